import * as work from '../../../codex/work-rows.ts'
import { spent } from '../../../codex/trace.ts'
import { count, grouped, quote, timestamp } from '../../../platform/text.ts'
import { finding, type Cause, type CauseId, type Finding, type LostCause } from '../../findings.ts'
import { holdsIn } from '../../keep-alive/hook-files.ts'
import { whyFailed } from '../causes/why-failed.ts'
import { whySessionEnded } from '../causes/why-lost.ts'
import { failedOnItsOwn, whyRefused } from '../causes/why-refused.ts'
import type { Expectations } from '../expectations.ts'
import { agentRan, endedWell, runOf, wasStoppedAtCap, type AgentEvidence } from '../hidden-agent.ts'
import { either, lockAgentOut, setInput, type Remedy } from '../remedies.ts'
import type { Snapshot } from '../snapshot.ts'

const ERRORS_SHOWN = 3

function consolidations(evidence: AgentEvidence, matches: (row: work.WorkRow) => boolean): work.WorkRow[] {
  return evidence.rows.filter((row) => work.isConsolidation(row) && matches(row))
}

/** What differs between the consolidate step and the sessions of a workflow. */
interface Circumstances {
  model: string | undefined
  maxTokens: number | undefined
  whyEnded: (row: work.WorkRow) => Cause<LostCause>
  /** Gives a sentence on when Codex would try again, or an empty text. */
  retryAfter: (time: number | null) => string
  /** How to do without the hidden agent. The consolidate step leaves this out. */
  stopConsolidating?: Remedy
}

export function failedConsolidation(snapshot: Snapshot, expected: Expectations): Finding[] {
  const { guard } = expected
  return failuresIn(snapshot, {
    model: guard?.policy.consolidationModel,
    maxTokens: guard?.policy.maxHiddenTokens,
    whyEnded: (row) => whySessionEnded(row, snapshot, expected),
    retryAfter: (time) => {
      if (!time || (guard && !guard.homeLasts)) return ''
      return time * 1000 > snapshot.nowMs
        ? ` In this home, Codex would not retry before ${timestamp(time)}.`
        : ` A retry has been due since ${timestamp(time)}, but no session has finished one.`
    },
    stopConsolidating: guard
      ? guard.mode !== 'skip' && lockAgentOut(expected, snapshot.codexVersion)
      : 'add the codex-memory-guard step before Codex runs',
  })
}

/** One finding for each consolidation that did not end well. */
export function failuresIn(evidence: AgentEvidence, circumstances: Circumstances): Finding[] {
  return consolidations(evidence, (row) => !endedWell(row, evidence)).map((row) =>
    explainFailure(row, evidence, circumstances),
  )
}

function explainFailure(row: work.WorkRow, evidence: AgentEvidence, circumstances: Circumstances): Finding {
  const { model, maxTokens, whyEnded, retryAfter } = circumstances
  const explain = (id: CauseId, what: string, { why, fix }: Cause<string>): Finding =>
    finding(id, `${what} ${why}${retryAfter(row.status === 'running' ? row.leaseUntil : row.retryAt)}`, fix)

  if (wasStoppedAtCap(row, evidence)) {
    const tokens = runOf(row, evidence)?.tokens
    return finding(
      'over-budget/cap-reached',
      `The hidden agent for ${row.store} memories was stopped${tokens ? ` after ${grouped(spent(tokens))} tokens` : ''}, past the cap of ${grouped(maxTokens ?? 0)}. Its work is discarded, and no note is lost.`,
      'Raise `max-hidden-tokens`.',
    )
  }
  if (row.status === 'running') {
    const cause = whyEnded(row)
    const what = `The ${row.store} consolidation never ended: Codex still records it as running.`
    return explain(`job-abandoned/${cause.id}`, what, cause)
  }
  if (row.error === work.FAILED_AGENT || work.succeeded(row)) {
    const cause = failedOnItsOwn(row, evidence) ? whyRefused(row, evidence, model) : whyEnded(row)
    const what = `The hidden agent that consolidates ${row.store} memories died${row.error ? ` (${row.error})` : ''}.`
    return explain(`failed-agent/${cause.id}`, what, cause)
  }
  const cause = whyFailed(row, evidence, circumstances.stopConsolidating ?? 'remove the `consolidate` step')
  const what = `The ${row.store} consolidation failed with ${row.error ? quote(row.error) : 'no error text'}.`
  return explain(`job-error/${cause.id}`, what, cause)
}

export function extractionError(snapshot: Snapshot): Finding[] {
  const failed = snapshot.rows.filter((row) => row.kind === 'extraction' && row.status === 'error')
  if (failed.length === 0) return []
  const byError = [...Map.groupBy(failed, ({ error }) => error ?? '')]
    .map(([error, group]) => ({ error, times: group.length }))
    .sort((a, b) => b.times - a.times)
  const shown = byError.slice(0, ERRORS_SHOWN).map(({ error, times }) => `${times} with ${quote(error)}`)
  if (byError.length > ERRORS_SHOWN)
    shown.push(`the rest with ${count(byError.length - ERRORS_SHOWN, 'other error')}`)
  return [
    finding(
      'extraction-error/request-failed',
      `Codex failed to extract memories from ${count(failed.length, 'earlier session')}: ${shown.join(', ')}.`,
      'In the `config` input, set `memories.extract_model` to a model that the provider serves.',
    ),
  ]
}

export function recoveredFromFailure(snapshot: Snapshot, expected: Expectations): Finding[] {
  const { guard } = expected
  // In shared databases the failure belongs to an earlier job, unless this job has outlasted the retry delay.
  const earliest = snapshot.databasesShared && guard ? guard.startedAtMs / 1000 + work.RETRY_DELAY_SECONDS : 0
  const recovered = (row: work.WorkRow): boolean =>
    work.succeeded(row) && work.failedBefore(row) && (row.startedAt ?? 0) >= earliest
  return consolidations(snapshot, recovered).map(({ store }) => {
    const what = `The ${store} consolidation is done, but an earlier attempt failed`
    const status = snapshot.agentRuns.find((run) => run.store === store && run.refusedWith)?.refusedWith
    if (holdsIn(snapshot.hookEvents).some(({ outcome }) => outcome === 'timeout')) {
      const message = `${what}: the keep-alive hook timed out.`
      return finding('job-recovered/hook-timed-out', message, 'Raise `keep-alive-timeout`.')
    }
    if (status || (guard && guard.mode !== 'unmanaged')) {
      return finding(
        'job-recovered/first-attempt-failed',
        status ? `${what}: the provider refused it with status ${status}.` : `${what}.`,
        'Fix the `ERROR` that the first Codex of this job printed. If the provider was at fault, run the job again.',
      )
    }
    const hold = setInput(expected, 'consolidation', 'keep-alive', 'so that the first attempt finishes')
    return finding(
      'job-recovered/session-not-held',
      `${what}, most likely because its session ended first.`,
      either(guard ? hold : `add the codex-memory-guard step before Codex runs, and ${hold}`),
    )
  })
}

export function agentUnsandboxed(snapshot: Snapshot, expected: Expectations): Finding[] {
  const unsandboxed = (row: work.WorkRow): boolean =>
    snapshot.threads.get(row.worker)?.unsandboxed === true && agentRan(row, snapshot)
  const canLockOut = expected.guard && expected.guard.mode !== 'skip'
  return consolidations(snapshot, unsandboxed).map((row) =>
    finding(
      'agent-unsandboxed/full-access',
      `The hidden agent for ${row.store} memories ran with full access and no approvals, which it inherited from its session.`,
      either(
        'run Codex with `--sandbox workspace-write`',
        canLockOut && lockAgentOut(expected, snapshot.codexVersion),
      ),
    ),
  )
}
