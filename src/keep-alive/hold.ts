import { setTimeout as sleep } from 'node:timers/promises'
import type { TurnEnd } from '../codex/hook-calls.ts'
import { isConsolidation, memoryDatabasesIn, selectJobs, type MemoryJob } from '../codex/jobs.ts'
import { pipelineStarted } from '../codex/stores.ts'
import { messageOf } from '../platform/errors.ts'
import { readLive } from '../platform/sqlite.ts'
import { isOverCap } from './budget.ts'
import { codexIsGone, POLL_MS } from './codex-alive.ts'
import { decide, isOwnJob } from './decide.ts'
import { appendEvent, holdsIn, readEvents, totalHeldMs, type Hold, type HookSettings } from './hook-files.ts'

/** A cancellation can kill the hook before it has its say, so it records the hold as it goes. */
const RECORD_EVERY_MS = 1000
/** Reads fail for a moment while SQLite recovers or checkpoints a WAL. */
const UNREADABLE_MS = 2000

type Result = Pick<Hold, 'outcome' | 'problem'>

/** Blocks until this turn's memory job has settled. The session lives as long as its hook runs. */
export async function hold(turn: TurnEnd, settings: HookSettings): Promise<Hold['outcome']> {
  const startedAtMs = Date.now()
  // Every failed request calls the hook again; together they get one timeout.
  const earlier = holdsIn(readEvents(settings.eventLog)).filter((hold) => hold.turn === turn.turn)
  const deadline = startedAtMs + settings.timeoutSeconds * 1000 - totalHeldMs(earlier)
  const record = (result: Result): void =>
    appendEvent(settings, { ...turn, type: 'hold', startedAtMs, heldMs: Date.now() - startedAtMs, ...result })

  record({ outcome: 'holding' })
  const timer = setInterval(record, RECORD_EVERY_MS, { outcome: 'holding' })
  const result = await poll(turn, settings, deadline).finally(() => clearInterval(timer))
  record(result)
  return result.outcome
}

async function poll(turn: TurnEnd, settings: HookSettings, deadline: number): Promise<Result> {
  const { home, store, standalone } = settings
  let readableAt = Date.now()
  let extractingAtMs = 0
  for (;;) {
    const nowMs = Date.now()
    try {
      const jobs = readJobs(settings.sqliteHome, turn.session)
      readableAt = nowMs
      if (jobs.some((job) => isOwnJob(job, turn) && !isConsolidation(job) && job.status === 'running')) {
        extractingAtMs = nowMs
      }
      const seen = {
        jobs,
        store,
        pipelineStarted: standalone || pipelineStarted(home, store),
        extractingAtMs,
        nowMs,
      }
      const outcome = decide(turn, seen)
      if (outcome !== 'wait') return { outcome }
    } catch (error) {
      if (nowMs - readableAt > UNREADABLE_MS) return { outcome: 'failed', problem: messageOf(error) }
    }
    if (isOverCap(settings, turn.turnStartedAtMs)) return { outcome: 'over-budget' }
    if (nowMs >= deadline) return { outcome: 'timeout' }
    if (codexIsGone()) return { outcome: 'orphaned' }
    await sleep(POLL_MS)
  }
}

/** Every store, because a release that ignores the version pin runs its job in the other one. */
function readJobs(sqliteHome: string, session: string): MemoryJob[] {
  return memoryDatabasesIn(sqliteHome).flatMap(({ file, store }) =>
    readLive(file, (database) => selectJobs(database, store, session)),
  )
}
