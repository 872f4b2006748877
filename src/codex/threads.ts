import type { Connection } from '../platform/sqlite.ts'
import { tablesOf } from './jobs.ts'

/** A session, as the state database records it. */
export interface Thread {
  id: string
  transcript: string
  cwd: string
  version: string
  provider: string
  unsandboxed: boolean
  updatedAtMs: number
  /** When its last turn ended, in seconds. */
  turnEndedAt?: number
}

export const STATE_DATABASE = /^state_\d+\.sqlite$/
export const HISTORY_DATABASE = /^thread_history_\d+\.sqlite$/
export const BUILT_IN_PROVIDER = 'openai'

const FULL_ACCESS = /"type":"(disabled|danger-full-access|external|external-sandbox|unrestricted)"/

/** The threads with the given ids, those used since `sinceMs`, and the latest; oldest first. */
export function selectThreads(database: Connection, ids: string[], sinceMs: number): Thread[] {
  if (!tablesOf(database).includes('threads')) return []
  const precise = database
    .prepare("SELECT 1 FROM pragma_table_info('threads') WHERE name = 'updated_at_ms'")
    .get()
  const updatedAtMs = precise ? 'coalesce(updated_at_ms, updated_at * 1000)' : 'updated_at * 1000'
  return database
    .prepare<[number, string], Omit<Thread, 'unsandboxed'> & { sandbox: string }>(
      `SELECT id, rollout_path AS transcript, cwd, cli_version AS version, model_provider AS provider,
              sandbox_policy AS sandbox, ${updatedAtMs} AS updatedAtMs
       FROM threads
       WHERE updated_at >= min(?, (SELECT max(updated_at) FROM threads)) OR id IN (SELECT value FROM json_each(?))
       ORDER BY updatedAtMs`,
    )
    .all(Math.floor(sinceMs / 1000), JSON.stringify(ids))
    .map(({ sandbox, ...thread }) => ({ ...thread, unsandboxed: FULL_ACCESS.test(sandbox) }))
}

/** When the turn that was under way at `time` (in seconds) ended, if it did. */
export function selectTurnEnd(database: Connection, thread: string, time: number): number | undefined {
  const end = database
    .prepare<[string, number], number | null>(
      'SELECT completed_at FROM thread_turns WHERE thread_id = ? AND started_at <= ? ORDER BY started_at DESC',
    )
    .pluck()
    .get(thread, time + 1)
  return end ?? undefined
}
