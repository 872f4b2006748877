import { agentRan, runOf } from '../audit/hidden-agent.ts'
import type { Snapshot } from '../audit/snapshot.ts'
import { isConsolidation } from '../codex/jobs.ts'
import { requestsPastCap } from '../keep-alive/budget.ts'
import { readJournal } from '../store/journal.ts'
import { reviewMemory } from '../store/review.ts'
import { notesNotKept, saveMemory, whyNotSaved } from '../cache/save.ts'
import { messageOf } from '../platform/errors.ts'
import { logWarning } from '../platform/log.ts'
import { count } from '../platform/text.ts'
import { storeOf } from '../policy.ts'
import { describeMemory } from '../report/memory-report.ts'
import type { Extras } from '../report/report.ts'
import type { GuardState } from '../state.ts'
import { printStack } from './run.ts'

/** All that the audit step and the post step report besides the snapshot. Only the post step saves. */
export async function inspectMemory(
  guard: GuardState,
  snapshot: Snapshot,
  secrets: string[],
  isLast: boolean,
): Promise<Extras> {
  const store = storeOf(guard.policy)
  if (!store) return {}
  const { hiddenAgents, findings } = readJournal(guard.footprint)
  warnIfCapFailed(guard, snapshot)
  try {
    const repairs = isLast && !!guard.memory?.repairNeeded && !whyNotSaved(guard.policy)
    const review = await reviewMemory(guard, store, snapshot, secrets, repairs)
    const saved = isLast ? await saveMemory(guard, review) : undefined
    if (isLast && hiddenAgents.length === 0) warnIfNeverStarted(guard, snapshot)
    return {
      hiddenAgents,
      findings: [
        ...findings,
        ...review.findings,
        ...(saved ? notesNotKept(guard, snapshot, review, saved) : []),
      ],
      memory: await describeMemory(
        guard,
        review,
        secrets,
        guard.policy.cache === 'false' ? undefined : saved?.description,
      ),
    }
  } catch (error) {
    // The audit step must not pass what it could not scan. Later, a lost note is worth a warning, not a failed job.
    if (!isLast && guard.memory)
      throw new Error(`The memory cannot be checked: ${messageOf(error)}`, { cause: error })
    printStack(error, secrets)
    if (guard.memory) logWarning(`Memory was not saved: ${messageOf(error)}`)
    return { hiddenAgents, findings }
  }
}

export function warnIfCapFailed(
  { policy: { maxHiddenTokens: cap }, mode }: GuardState,
  snapshot: Snapshot,
): void {
  if (!cap || mode !== 'keep-alive') return
  for (const job of snapshot.jobs.filter((job) => isConsolidation(job) && agentRan(job, snapshot))) {
    const run = runOf(job, snapshot)
    const late = requestsPastCap(run, cap)
    const problem = !run?.tokens
      ? "the hidden agent's tokens are unknown. Its Codex wrote no trace that the guard reads, or the provider reports no usage"
      : late > (job.status === 'done' ? 0 : 2) &&
        `the hidden agent made ${count(late, 'request')} past it without meeting a hook`
    if (problem) logWarning(`"max-hidden-tokens" could not be enforced: ${problem}.`)
  }
}

function warnIfNeverStarted({ due, mode, policy }: GuardState, { codexRan, jobs }: Snapshot): void {
  if (!due || !codexRan || jobs.some(isConsolidation)) return
  const step = 'Add the consolidate step (codex-memory-guard/consolidate) after Codex'
  if (mode === 'keep-alive') {
    logWarning(
      `Consolidation is due, but no Codex command of this job started it: "exec review" and "--ephemeral" never do. ${step}.`,
    )
  } else if (policy.consolidation === 'auto' && policy.cache === 'false') {
    logWarning(
      `Consolidation is due, but with the cache off "auto" cannot know that the result would be kept. ${step}, and the export step after that.`,
    )
  }
}
