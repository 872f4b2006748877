import path from 'node:path'
import { isReadable, MIB, readStart } from '../platform/files.ts'
import type { Connection } from '../platform/sqlite.ts'
import { SESSIONS } from './home-layout.ts'
import { tablesOf } from './jobs.ts'
import { STORE_FOLDERS, type Store } from './stores.ts'

/** A session, as the state database records it. */
export interface Thread {
  id: string
  transcript: string
  cwd: string
  version: string
  provider: string
  unsandboxed: boolean
  /** A review's, or that of another agent which a session started. */
  isSubagent: boolean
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
  const precise =
    database.all("SELECT 1 FROM pragma_table_info('threads') WHERE name = 'updated_at_ms'").length > 0
  const updatedAtMs = precise ? 'coalesce(updated_at_ms, updated_at * 1000)' : 'updated_at * 1000'
  return database
    .all<Omit<Thread, 'unsandboxed' | 'isSubagent'> & { sandbox: string; source: string }>(
      `SELECT id, rollout_path AS transcript, cwd, cli_version AS version, model_provider AS provider,
              sandbox_policy AS sandbox, source, ${updatedAtMs} AS updatedAtMs
       FROM threads
       WHERE updated_at >= min(:since, (SELECT max(updated_at) FROM threads)) OR id IN (SELECT value FROM json_each(:ids))
       ORDER BY updatedAtMs`,
      { since: Math.floor(sinceMs / 1000), ids: JSON.stringify(ids) },
    )
    .map(({ sandbox, source, ...thread }) => ({
      ...thread,
      unsandboxed: FULL_ACCESS.test(sandbox),
      isSubagent: source.includes('subagent'),
    }))
}

/** When the turn that was under way at `time` (in seconds) ended, if it did. */
export function selectTurnEnd(database: Connection, thread: string, time: number): number | undefined {
  const [turn] = database.all<{ end: number | null }>(
    `SELECT completed_at AS "end" FROM thread_turns WHERE thread_id = :thread AND started_at <= :time
     ORDER BY started_at DESC LIMIT 1`,
    { thread, time: time + 1 },
  )
  return turn?.end ?? undefined
}

/** Whether Codex has put this store's summary into the session's prompt since `sinceMs`. Only the transcript says. */
export function hadInPrompt({ transcript }: Thread, home: string, store: Store, sinceMs: number): boolean {
  // A container can have had the home at another path.
  const file = path.join(home, transcript.slice(transcript.lastIndexOf(SESSIONS)))
  const memory = new RegExp(
    `^{"timestamp":"([^"]+)".*"role":"developer".*[/\\\\]${STORE_FOLDERS[store]}/extensions/.*MEMORY_SUMMARY BEGINS`,
    'gm',
  )
  const text = isReadable(file) ? readStart(file, 16 * MIB).toString() : ''
  return text.matchAll(memory).some(([, time = '']) => Date.parse(time) >= sinceMs)
}
