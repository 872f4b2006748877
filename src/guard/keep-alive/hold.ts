import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { TurnEnd } from '../../codex/hook-calls.ts'
import {
  isConsolidation,
  memoryDatabasesIn,
  selectWorkRows,
  succeeded,
  type WorkRow,
} from '../../codex/work-rows.ts'
import { isLocked, pipelineStarted } from '../../codex/stores.ts'
import { STATE_DATABASE } from '../../codex/threads.ts'
import { messageOf } from '../../platform/errors.ts'
import { namesIn } from '../../platform/files.ts'
import { readLive } from '../../platform/sqlite.ts'
import { isOverCap } from './budget.ts'
import { codexIsGone, POLL_MS } from './codex-alive.ts'
import { decide, isRowOfTurn } from './decide.ts'
import { appendEvent, holdsIn, readEvents, totalHeldMs, type Hold, type HookSettings } from './hook-files.ts'

/** A cancellation can kill the hook before it records the outcome, so it records the hold as it goes. */
const RECORD_EVERY_MS = 1000
/** Reads fail for a moment while SQLite recovers or checkpoints a WAL. */
const UNREADABLE_MS = 2000

type Result = Pick<Hold, 'outcome' | 'problem' | 'succeeded' | 'consolidations'>

/** Blocks until the memory work of this turn has ended. The session lives as long as its hook runs. */
export async function hold(turn: TurnEnd, settings: HookSettings): Promise<Result> {
  const startedAtMs = Date.now()
  // Every failed request calls the hook again; together they get one timeout.
  const earlier = holdsIn(readEvents(settings.directory)).filter((hold) => hold.turn === turn.turn)
  const deadline = startedAtMs + settings.timeoutSeconds * 1000 - totalHeldMs(earlier)
  const record = (result: Result): void =>
    appendEvent(settings, { ...turn, type: 'hold', startedAtMs, heldMs: Date.now() - startedAtMs, ...result })

  record({ outcome: 'holding' })
  const timer = setInterval(record, RECORD_EVERY_MS, { outcome: 'holding' })
  const result = await poll(turn, settings, deadline).finally(() => clearInterval(timer))
  record(result)
  return result
}

async function poll(turn: TurnEnd, settings: HookSettings, deadline: number): Promise<Result> {
  const { home, store, holdsAt } = settings
  let readableAt = Date.now()
  let extractingAtMs = 0
  for (;;) {
    const nowMs = Date.now()
    try {
      const rows = readWorkRows(settings.sqliteHome, turn.session)
      readableAt = nowMs
      if (rows.some((row) => isRowOfTurn(row, turn) && !isConsolidation(row) && row.status === 'running')) {
        extractingAtMs = nowMs
      }
      const seen = {
        rows,
        store,
        // In a store that a step has locked, the work begins and no claim follows.
        pipelineStarted: holdsAt === 'prompt' || (pipelineStarted(home, store) && !isLocked(home, store)),
        extractingAtMs,
        nowMs,
      }
      const outcome = decide(turn, seen)
      const own = rows.filter((row) => isRowOfTurn(row, turn) && isConsolidation(row))
      if (outcome !== 'wait') return { outcome, succeeded: own.every(succeeded), consolidations: own }
    } catch (error) {
      if (nowMs - readableAt > UNREADABLE_MS) return { outcome: 'failed', problem: messageOf(error) }
    }
    if (isOverCap(settings, turn.turnStartedAtMs)) return { outcome: 'over-budget' }
    if (nowMs >= deadline) return { outcome: 'timeout' }
    if (codexIsGone()) return { outcome: 'orphaned' }
    await sleep(POLL_MS)
  }
}

/** Reads the rows of every store, because a Codex that ignores the version pin consolidates the other one. */
function readWorkRows(sqliteHome: string, session: string): WorkRow[] {
  const databases = memoryDatabasesIn(sqliteHome)
  // Old releases of Codex keep the rows in the state database.
  const old = namesIn(sqliteHome).filter((name) => databases.length === 0 && STATE_DATABASE.test(name))
  return [...databases, ...old.map((name) => ({ file: path.join(sqliteHome, name), store: 'v1' }))].flatMap(
    ({ file, store }) => readLive(file, (database) => selectWorkRows(database, store, session)),
  )
}
