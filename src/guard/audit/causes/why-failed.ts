import { INVALID_ARTIFACTS, type WorkRow } from '../../../codex/work-rows.ts'
import { SUMMARY_LIMIT_BYTES } from '../../../codex/stores.ts'
import { grouped } from '../../../platform/text.ts'
import type { Cause, Causes } from '../../findings.ts'
import { runOf, type AgentEvidence } from '../hidden-agent.ts'
import { either, type Remedy } from '../remedies.ts'
import { whyBlocked } from './why-blocked.ts'
import { changeModel } from './why-refused.ts'

/** Why a consolidation failed although its agent did not die. `stopConsolidating` is the remedy of last resort. */
export function whyFailed(
  row: WorkRow,
  evidence: AgentEvidence,
  stopConsolidating: Remedy,
): Cause<Causes['job-error']> {
  if (row.error !== INVALID_ARTIFACTS) {
    return {
      id: 'cannot-prepare',
      why: 'Codex could not prepare or record the work. It needs git, free disk space, and a store that it can write and that belongs to its user.',
      fix: either('fix the `ERROR` that Codex printed in its step', stopConsolidating),
    }
  }
  const fix = either(changeModel(evidence, 'a more capable model'), stopConsolidating)
  const bytes = evidence.folders.find(({ store }) => store === row.store)?.summaryBytes ?? 0
  if (row.store === 'v2' && bytes >= SUMMARY_LIMIT_BYTES) {
    const why = `The summary has ${grouped(bytes)} bytes, and v2 accepts only one of under ${grouped(SUMMARY_LIMIT_BYTES)}.`
    return { id: 'summary-too-large', why, fix }
  }
  // The trace would show a sandbox that could not start.
  const orSandbox = runOf(row, evidence) ? '' : ', or its sandbox could not start'
  const why = `The agent ended without a valid summary: its model is not up to the task${orSandbox}.`
  return whyBlocked(row, evidence) ?? { id: 'no-valid-summary', why, fix }
}
