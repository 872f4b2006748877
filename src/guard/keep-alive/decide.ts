import type { TurnEnd } from '../../codex/hook-calls.ts'
import { blocksClaimUntil, isConsolidation, startedSince, type MemoryJob } from '../../codex/jobs.ts'
import { claimWindowMs } from '../../codex/timing.ts'

export interface Observation {
  jobs: MemoryJob[]
  store: string
  pipelineStarted: boolean
  /** When this session's extraction was last seen running; the claim follows it. */
  extractingAtMs: number
  nowMs: number
}

export function isOwnJob(job: MemoryJob, turn: Omit<TurnEnd, 'type'>): boolean {
  // `exec resume` after a kill meets a row with its own id that nothing is working on.
  return job.worker === turn.session && startedSince(job, turn.turnStartedAtMs)
}

export function decide(turn: TurnEnd, seen: Observation): 'wait' | 'settled' | 'no-job' {
  const own = seen.jobs.filter((job) => isOwnJob(job, turn))
  if (own.some((job) => job.status === 'running')) return 'wait'
  if (own.some(isConsolidation)) return 'settled'

  const row = seen.jobs.find((job) => isConsolidation(job) && job.store === seen.store)
  if (row && blocksClaimUntil(row) > seen.nowMs / 1000) return 'no-job'
  const elapsed = seen.nowMs - Math.max(turn.turnStartedAtMs, seen.extractingAtMs)
  // Most turns outlast the window, and then nothing is waited for.
  return elapsed < claimWindowMs(seen.pipelineStarted) ? 'wait' : 'no-job'
}
