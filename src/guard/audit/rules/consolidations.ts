import * as jobs from '../../../codex/jobs.ts'
import { SUMMARY_LIMIT_BYTES } from '../../../codex/stores.ts'
import { spent } from '../../../codex/trace.ts'
import { finding, type Code, type Finding } from '../../findings.ts'
import { count, grouped, quote, timestamp } from '../../../platform/text.ts'
import { failedOnItsOwn, whyBlocked, whyRefused, whySessionEnded, type Cause } from '../causes.ts'
import { agentRan, endedWell, runOf, wasStoppedAtCap, type AgentEvidence } from '../hidden-agent.ts'
import type { Snapshot } from '../snapshot.ts'
import type { Expectations } from '../expectations.ts'

const ERRORS_SHOWN = 3

function consolidations(
  snapshot: AgentEvidence,
  matches: (job: jobs.MemoryJob) => boolean,
): jobs.MemoryJob[] {
  return snapshot.jobs.filter((job) => jobs.isConsolidation(job) && matches(job))
}

/** What the consolidate step and a workflow's own sessions differ in. */
export interface Circumstances {
  model: string | undefined
  maxTokens: number | undefined
  whyEnded: (job: jobs.MemoryJob) => Cause
  /** A sentence on when Codex would try again, or nothing. */
  retryAfter: (time: number | null) => string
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
  })
}

/** One finding for each consolidation that did not end well. */
export function failuresIn(
  evidence: AgentEvidence,
  { model, maxTokens, whyEnded, retryAfter }: Circumstances,
): Finding[] {
  return consolidations(evidence, (job) => !endedWell(job, evidence)).map((job) => {
    const explain = (code: Code, what: string, { why, fix }: Cause, retryAt = job.retryAt): Finding =>
      finding(code, `${what} ${why}${retryAfter(retryAt)}`, fix)
    if (wasStoppedAtCap(job, evidence)) {
      const tokens = runOf(job, evidence)?.tokens
      return finding(
        'over-budget',
        `The hidden agent for ${job.store} memories was stopped${tokens ? ` after ${grouped(spent(tokens))} tokens` : ''}, past the cap of ${grouped(maxTokens ?? 0)}. Its work is discarded, and no note is lost.`,
        'Raise `max-hidden-tokens`.',
      )
    }
    if (job.status === 'running') {
      const what = `The ${job.store} consolidation never ended: Codex still has it down as running.`
      return explain('job-abandoned', what, whyEnded(job), job.leaseUntil)
    }
    if (job.error === jobs.FAILED_AGENT || jobs.succeeded(job)) {
      const what = `The hidden agent that consolidates ${job.store} memories died${job.error ? ` (${job.error})` : ''}.`
      return explain(
        'failed-agent',
        what,
        failedOnItsOwn(job, evidence) ? whyRefused(job, evidence, model) : whyEnded(job),
      )
    }
    const what = `The ${job.store} consolidation failed with ${job.error ? quote(job.error) : 'no error text'}.`
    return explain('job-error', what, whyFailed(job, evidence))
  })
}

function whyFailed(job: jobs.MemoryJob, snapshot: AgentEvidence): Cause {
  if (job.error !== jobs.INVALID_ARTIFACTS) {
    return {
      why: "Codex could not prepare or record the work; it needs git, a writable home and free disk space. Some releases also fail in a store of another user's, as in a Docker action.",
      fix: 'Fix the `ERROR` that Codex printed in its step, or set `consolidation: auto`.',
    }
  }
  const bytes = snapshot.folders.find(({ store }) => store === job.store)?.summaryBytes ?? 0
  if (job.store === 'v2' && bytes >= SUMMARY_LIMIT_BYTES) {
    return {
      why: `The summary has ${grouped(bytes)} bytes, and v2 accepts only one of under ${grouped(SUMMARY_LIMIT_BYTES)}.`,
      fix: 'Set `consolidation-model` to a more capable model, or do not consolidate: the notes reach the prompt without it.',
    }
  }
  return (
    whyBlocked(job, snapshot) ?? {
      why: 'The agent ended without a valid summary, which for v2 has under 10,000 bytes: its model is not up to the task, or its sandbox could not start.',
      fix: 'Set `consolidation-model` to a more capable model, if the sandbox works on this runner.',
    }
  )
}

export function extractionError(snapshot: Snapshot): Finding[] {
  const failed = snapshot.jobs.filter((job) => job.kind === 'extraction' && job.status === 'error')
  if (failed.length === 0) return []
  const times = new Map<string | null, number>()
  for (const { error } of failed) times.set(error, (times.get(error) ?? 0) + 1)
  const errors = [...times.keys()].sort((a, b) => (times.get(b) ?? 0) - (times.get(a) ?? 0))
  const shown = errors.slice(0, ERRORS_SHOWN).map((error) => `${times.get(error)} with ${quote(error ?? '')}`)
  if (errors.length > ERRORS_SHOWN)
    shown.push(`the rest with ${count(errors.length - ERRORS_SHOWN, 'other error')}`)
  return [
    finding(
      'extraction-error',
      `Extracting memories from ${count(failed.length, 'earlier session')} failed: ${shown.join(', ')}.`,
      'Set `memories.extract_model` to a model that the provider serves, or `memories.generate_memories = false`.',
    ),
  ]
}

export function jobRecovered(snapshot: Snapshot, { guard }: Expectations): Finding[] {
  // In shared databases the failure may be an earlier job's. It is, unless the retry delay has passed in this one.
  const earliest = snapshot.databasesShared && guard ? guard.startedAtMs / 1000 + jobs.RETRY_DELAY_SECONDS : 0
  const recovered = (job: jobs.MemoryJob): boolean =>
    jobs.succeeded(job) && jobs.failedBefore(job) && (job.startedAt ?? 0) >= earliest
  return consolidations(snapshot, recovered).map((job) =>
    finding(
      'job-recovered',
      `The ${job.store} consolidation is done, but an earlier attempt failed, most likely because its session ended first.`,
      'Set `consolidation: keep-alive`, so that the first attempt finishes.',
    ),
  )
}

export function agentUnsandboxed(snapshot: Snapshot): Finding[] {
  const unsandboxed = (job: jobs.MemoryJob): boolean =>
    snapshot.threads.get(job.worker)?.unsandboxed === true && agentRan(job, snapshot)
  return consolidations(snapshot, unsandboxed).map((job) =>
    finding(
      'agent-unsandboxed',
      `The hidden agent for ${job.store} memories ran with full access and no approvals, which it inherited from its session.`,
      'Run Codex with `--sandbox workspace-write`, or set `consolidation: auto` in jobs that need full access.',
    ),
  )
}
