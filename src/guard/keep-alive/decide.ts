import type { TurnEnd } from '../../codex/hook-calls.ts'
import { blocksClaimUntil, isConsolidation, startedSince, type WorkRow } from '../../codex/work-rows.ts'
import { claimWindowMs } from '../../codex/timing.ts'

interface Observation {
  rows: WorkRow[]
  store: string
  pipelineStarted: boolean
  /** When the extraction of this session was last seen running. Codex claims the consolidation after that. */
  extractingAtMs: number
  nowMs: number
}

export function isRowOfTurn(row: WorkRow, turn: Omit<TurnEnd, 'type'>): boolean {
  // `exec resume` after a kill meets a row with its own id that nothing is working on.
  return row.worker === turn.session && startedSince(row, turn.turnStartedAtMs)
}

export function decide(turn: TurnEnd, seen: Observation): 'wait' | 'settled' | 'no-job' {
  const own = seen.rows.filter((row) => isRowOfTurn(row, turn))
  if (own.some((row) => row.status === 'running')) return 'wait'
  if (own.some(isConsolidation)) return 'settled'

  const consolidation = seen.rows.find((row) => isConsolidation(row) && row.store === seen.store)
  if (consolidation && blocksClaimUntil(consolidation) > seen.nowMs / 1000) return 'no-job'
  const elapsed = seen.nowMs - Math.max(turn.turnStartedAtMs, seen.extractingAtMs)
  // Most turns outlast the window, and then nothing is waited for.
  return elapsed < claimWindowMs(seen.pipelineStarted) ? 'wait' : 'no-job'
}
