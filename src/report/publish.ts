import * as core from '@actions/core'
import fs from 'node:fs'
import type { Severity } from '../findings.ts'
import type { FailOn } from '../policy.ts'
import { annotationsFor } from './annotations.ts'
import { logInfo } from '../platform/log.ts'
import type { Report } from './report.ts'
import { factsOf, renderSummary } from './job-summary.ts'

const FAILING: Record<FailOn, Severity[]> = { error: ['error'], warning: ['error', 'warning'], never: [] }

/** Writes the log, the annotations and the job summary, and sets the step's exit code. */
export function publishReport(report: Report, failOn: FailOn): void {
  if (report.findings.some(({ severity }) => FAILING[failOn].includes(severity))) process.exitCode = 1
  for (const [name, value] of factsOf(report)) logInfo(`${name}: ${value}`)
  for (const { severity, title, text } of annotationsFor(report.findings)) core[severity](text, { title })
  logInfo(`Verdict: ${report.verdict}${failOn === 'error' ? '' : ` (fail-on: ${failOn})`}`)
  // Not every runner that speaks the Actions protocol has job summaries.
  const summaryFile = process.env.GITHUB_STEP_SUMMARY
  // core.summary would do the same, after loading fs/promises.
  if (summaryFile) fs.appendFileSync(summaryFile, renderSummary(report))
}
