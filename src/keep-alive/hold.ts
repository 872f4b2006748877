import fs from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import type { TurnEnd } from '../codex/hook-calls.ts'
import { isConsolidation, memoryDatabasesIn, selectJobs, type MemoryJob } from '../codex/jobs.ts'
import { pipelineStarted } from '../codex/stores.ts'
import { codeOf, messageOf } from '../platform/errors.ts'
import { readLive } from '../platform/sqlite.ts'
import { decide, isOwnJob } from './decide.ts'
import { holdsIn, readEvents, totalHeldMs, type Hold, type HookSettings } from './hook-files.ts'

const POLL_MS = 25
/** Reads fail for a moment while SQLite recovers or checkpoints a WAL. */
const UNREADABLE_MS = 2000

type Result = Pick<Hold, 'outcome' | 'problem'>

/** Blocks until this turn's memory job has settled. The session lives as long as its hook runs. */
export async function hold(turn: TurnEnd, settings: HookSettings): Promise<Hold> {
  const startedAt = Date.now()
  // Every failed request calls the hook again; together they get one timeout.
  const earlier = holdsIn(readEvents(settings.eventLog)).filter((hold) => hold.turn === turn.turn)
  const deadline = startedAt + settings.timeoutSeconds * 1000 - totalHeldMs(earlier)
  const result = await poll(turn, settings, deadline)
  return { ...turn, type: 'hold', heldMs: Date.now() - startedAt, ...result }
}

async function poll(turn: TurnEnd, settings: HookSettings, deadline: number): Promise<Result> {
  const { home, store } = settings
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
      const seen = { jobs, store, pipelineStarted: pipelineStarted(home, store), extractingAtMs, nowMs }
      const outcome = decide(turn, seen)
      if (outcome !== 'wait') return { outcome }
    } catch (error) {
      if (nowMs - readableAt > UNREADABLE_MS) return { outcome: 'failed', problem: messageOf(error) }
    }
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

/** Codex reads our stderr and discards it, so the pipe breaks exactly when Codex dies. */
function codexIsGone(): boolean {
  try {
    fs.writeSync(2, ' ')
    return false
  } catch (error) {
    return codeOf(error) !== 'EAGAIN'
  }
}
