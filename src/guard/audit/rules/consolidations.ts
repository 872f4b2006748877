import * as jobs from '../../../codex/jobs.ts'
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

function consolidations(
  evidence: AgentEvidence,
  matches: (job: jobs.MemoryJob) => boolean,
): jobs.MemoryJob[] {
  return evidence.jobs.filter((job) => jobs.isConsolidation(job) && matches(job))
}

/** What differs between the consolidate step and the sessions of a workflow. */
export interface Circumstances {
  model: string | undefined
  maxTokens: number | undefined
  whyEnded: (job: jobs.MemoryJob) => Cause<LostCause>
  /** A sentence on when Codex would try again, or nothing. */
  retryAfter: (time: number | null) => string
  /** How to do without the hidden agent. The consolidate step leaves this out. */
  stopConsolidating?: Remedy
}

export function failedConsolidation(snapshot: Snapshot, expected: Expectations): Finding[] {
  const { guard } = expected
  return failuresIn(snapshot, {
    model: guard?.policy.consolidationModel,
    maxTokens: guard?.policy.maxHiddenTokens,
    whyEnded: (job) => whySessionEnded(job, snapshot, expected),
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
  return consolidations(evidence, (job) => !endedWell(job, evidence)).map((job) =>
    explainFailure(job, evidence, circumstances),
  )
}

function explainFailure(job: jobs.MemoryJob, evidence: AgentEvidence, circumstances: Circumstances): Finding {
  const { model, maxTokens, whyEnded, retryAfter } = circumstances
  const explain = (id: CauseId, what: string, { why, fix }: Cause<string>): Finding =>
    finding(id, `${what} ${why}${retryAfter(job.status === 'running' ? job.leaseUntil : job.retryAt)}`, fix)

  if (wasStoppedAtCap(job, evidence)) {
    const tokens = runOf(job, evidence)?.tokens
    return finding(
      'over-budget/cap-reached',
      `The hidden agent for ${job.store} memories was stopped${tokens ? ` after ${grouped(spent(tokens))} tokens` : ''}, past the cap of ${grouped(maxTokens ?? 0)}. Its work is discarded, and no note is lost.`,
      'Raise `max-hidden-tokens`.',
    )
  }
  if (job.status === 'running') {
    const cause = whyEnded(job)
    const what = `The ${job.store} consolidation never ended: Codex still records it as running.`
    return explain(`job-abandoned/${cause.id}`, what, cause)
  }
  if (job.error === jobs.FAILED_AGENT || jobs.succeeded(job)) {
    const cause = failedOnItsOwn(job, evidence) ? whyRefused(job, evidence, model) : whyEnded(job)
    const what = `The hidden agent that consolidates ${job.store} memories died${job.error ? ` (${job.error})` : ''}.`
    return explain(`failed-agent/${cause.id}`, what, cause)
  }
  const cause = whyFailed(job, evidence, circumstances.stopConsolidating ?? 'remove the `consolidate` step')
  const what = `The ${job.store} consolidation failed with ${job.error ? quote(job.error) : 'no error text'}.`
  return explain(`job-error/${cause.id}`, what, cause)
}

export function extractionError(snapshot: Snapshot): Finding[] {
  const failed = snapshot.jobs.filter((job) => job.kind === 'extraction' && job.status === 'error')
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

export function jobRecovered(snapshot: Snapshot, expected: Expectations): Finding[] {
  const { guard } = expected
  // In shared databases the failure belongs to an earlier job, unless this job has outlasted the retry delay.
  const earliest = snapshot.databasesShared && guard ? guard.startedAtMs / 1000 + jobs.RETRY_DELAY_SECONDS : 0
  const recovered = (job: jobs.MemoryJob): boolean =>
    jobs.succeeded(job) && jobs.failedBefore(job) && (job.startedAt ?? 0) >= earliest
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
  const unsandboxed = (job: jobs.MemoryJob): boolean =>
    snapshot.threads.get(job.worker)?.unsandboxed === true && agentRan(job, snapshot)
  const canLockOut = expected.guard && expected.guard.mode !== 'skip'
  return consolidations(snapshot, unsandboxed).map((job) =>
    finding(
      'agent-unsandboxed/full-access',
      `The hidden agent for ${job.store} memories ran with full access and no approvals, which it inherited from its session.`,
      either(
        'run Codex with `--sandbox workspace-write`',
        canLockOut && lockAgentOut(expected, snapshot.codexVersion),
      ),
    ),
  )
}
