import * as core from '@actions/core'
import fs from 'node:fs'
import type { Finding, Severity } from '../findings.ts'
import { logGroup, logInfo } from '../platform/log.ts'
import type { FailOn } from '../policy.ts'
import { annotationsFor } from './annotations.ts'
import { describeAgent, factsOf } from './facts.ts'
import { renderSummary } from './job-summary.ts'
import type { Report } from './report.ts'

const FAILING: Record<FailOn, Severity[]> = { error: ['error'], warning: ['error', 'warning'], never: [] }

/** Writes the annotations, and sets the step's exit code. */
export function publishFindings(findings: Finding[], failOn: FailOn): void {
  if (findings.some(({ severity }) => FAILING[failOn].includes(severity))) process.exitCode = 1
  for (const { severity, title, text } of annotationsFor(findings))
    ({ error: core.error, warning: core.warning, notice: core.notice })[severity](text, { title })
}

/** Writes the log and the job summary as well. */
export function publishReport(report: Report, failOn: FailOn): void {
  for (const [name, value] of factsOf(report)) logInfo(`${name}: ${value}`)
  for (const agent of report.hiddenAgents) {
    logInfo(describeAgent(agent))
    if (agent.commands.length > 0) logGroup("The hidden agent's commands", agent.commands)
  }
  publishFindings(report.findings, failOn)
  logInfo(`Verdict: ${report.verdict}${failOn === 'error' ? '' : ` (fail-on: ${failOn})`}`)
  // Not every runner that speaks the Actions protocol has job summaries.
  const summaryFile = process.env.GITHUB_STEP_SUMMARY
  // core.summary would do the same, after loading fs/promises.
  if (summaryFile) fs.appendFileSync(summaryFile, renderSummary(report))
}
