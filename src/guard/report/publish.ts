import * as core from '@actions/core'
import fs from 'node:fs'
import path from 'node:path'
import type { HiddenAgent } from '../audit/hidden-agent.ts'
import type { Finding, Severity } from '../findings.ts'
import { sha256 } from '../../platform/hashes.ts'
import { codeOf } from '../../platform/errors.ts'
import { logGroup, logInfo } from '../../platform/log.ts'
import type { FailOn } from '../policy.ts'
import { annotationsFor } from './annotations.ts'
import { describeAgent, factsOf } from './facts.ts'
import { renderSummary } from './job-summary.ts'
import type { Report, Section } from './report.ts'

const FAILING: Record<FailOn, Severity[]> = { error: ['error'], warning: ['error', 'warning'], never: [] }

/** Writes the annotations, and sets the exit code. `directory` holds the files of the guard step, if there is one. */
export function publishFindings(findings: Finding[], failOn: FailOn, directory: string | undefined): void {
  if (findings.some(({ severity }) => FAILING[failOn].includes(severity))) process.exitCode = 1
  if (core.isDebug()) core.debug(`Causes: ${findings.flatMap(({ causes = [] }) => causes).join(' ')}`)
  const fresh = directory ? findings.filter((found) => isFirstMention(found, directory)) : findings
  for (const { code, severity } of findings.filter((found) => !fresh.includes(found)))
    logInfo(`Finding: ${code} (${severity}). See its annotation from an earlier step.`)
  for (const { severity, title, text } of annotationsFor(fresh))
    ({ error: core.error, warning: core.warning, notice: core.notice })[severity](text, { title })
}

/**
 * Whether no earlier step has annotated this finding. It leaves a mark for later steps, so that a job shows it once.
 */
function isFirstMention({ severity, message }: Finding, directory: string): boolean {
  try {
    fs.writeFileSync(path.join(directory, `annotated-${sha256(severity + message)}`), '', { flag: 'wx' })
    return true
  } catch (error) {
    return codeOf(error) !== 'EEXIST'
  }
}

export function logAgents(agents: HiddenAgent[]): void {
  for (const agent of agents) {
    logInfo(describeAgent(agent))
    if (agent.commands.length > 0) logGroup("The hidden agent's commands", agent.commands)
  }
}

/** Writes the log, the annotations and the job summary, and sets the exit code. */
export function publishReport(
  report: Report,
  section: Section | undefined,
  failOn: FailOn,
  directory: string | undefined,
): void {
  for (const [name, value] of factsOf(report, section)) logInfo(`${name}: ${value}`)
  logAgents(report.hiddenAgents)
  publishFindings(report.findings, failOn, directory)
  logInfo(`Verdict: ${report.verdict}${failOn === 'error' ? '' : ` (fail-on: ${failOn})`}`)
  // Not every runner that speaks the Actions protocol has job summaries.
  const summaryFile = process.env.GITHUB_STEP_SUMMARY
  // core.summary would do the same, after loading fs/promises.
  if (summaryFile) fs.appendFileSync(summaryFile, renderSummary(report, section))
}
