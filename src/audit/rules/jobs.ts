import * as jobs from '../../codex/jobs.ts'
import { finding, type Finding } from '../../findings.ts'
import { count, quote, timestamp } from '../../platform/text.ts'
import { failedOnItsOwn, whyRefused, whySessionEnded } from '../causes.ts'
import { agentRan } from '../hidden-agent.ts'
import type { Snapshot } from '../snapshot.ts'
import type { Expectations } from '../expectations.ts'

const ERRORS_SHOWN = 3

function consolidations(snapshot: Snapshot, matches: (job: jobs.MemoryJob) => boolean): jobs.MemoryJob[] {
  return snapshot.jobs.filter((job) => jobs.isConsolidation(job) && matches(job))
}

function retry(time: number | null, { nowMs }: Snapshot): string {
  if (!time) return ''
  return time * 1000 > nowMs
    ? ` In this home, Codex would not retry before ${timestamp(time)}.`
    : ` A retry has been due since ${timestamp(time)}, but no session has finished one.`
}

export function failedAgent(snapshot: Snapshot, expected: Expectations): Finding[] {
  return consolidations(snapshot, (job) => job.error === jobs.FAILED_AGENT).map((job) => {
    const { why, fix } = (failedOnItsOwn(job, snapshot) ? whyRefused : whySessionEnded)(
      job,
      snapshot,
      expected,
    )
    const what = `The hidden agent that consolidates ${job.store} memories died (${jobs.FAILED_AGENT}).`
    return finding('failed-agent', `${what} ${why}${retry(job.retryAt, snapshot)}`, fix)
  })
}

export function jobAbandoned(snapshot: Snapshot, expected: Expectations): Finding[] {
  return consolidations(snapshot, (job) => job.status === 'running').map((job) => {
    const { why, fix } = whySessionEnded(job, snapshot, expected)
    const what = `The ${job.store} consolidation job never ended: its row is still marked as running.`
    return finding('job-abandoned', `${what} ${why}${retry(job.leaseUntil, snapshot)}`, fix)
  })
}

export function jobError(snapshot: Snapshot): Finding[] {
  const failed = (job: jobs.MemoryJob): boolean =>
    job.error !== jobs.FAILED_AGENT && (job.status === 'error' || job.error !== null)
  return consolidations(snapshot, failed).map((job) => {
    const what = `The ${job.store} consolidation job failed with ${job.error ? quote(job.error) : 'no error text'}.`
    return job.error === jobs.INVALID_ARTIFACTS
      ? finding(
          'job-error',
          `${what} The agent ended without a valid summary: its model is not up to the task, or its sandbox could not start.${retry(job.retryAt, snapshot)}`,
          'Set `consolidation-model` to a more capable model, if the sandbox works on this runner.',
        )
      : finding(
          'job-error',
          `${what} Codex could not prepare or record the work; it needs git and a writable home.${retry(job.retryAt, snapshot)}`,
          'Fix the `ERROR` that Codex printed in its step, or set `consolidation: skip`.',
        )
  })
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
      `The ${job.store} consolidation job is done, but an earlier attempt failed, most likely because its session ended first.`,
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
      'Run Codex with `--sandbox workspace-write`, or set `consolidation: skip` in jobs that need full access.',
    ),
  )
}
