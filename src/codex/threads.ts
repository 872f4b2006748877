import path from 'node:path'
import { isReadable, MIB, readStart } from '../platform/files.ts'
import type { Connection } from '../platform/sqlite.ts'
import { SESSIONS } from './home-layout.ts'
import { MEMORY_SECTION } from './rollout.ts'
import { tablesOf } from './work-rows.ts'
import { STORE_FOLDERS, type Store } from './stores.ts'

/** A session, as the state database records it. */
export interface Thread {
  id: string
  transcript: string
  cwd: string
  version: string
  provider: string
  unsandboxed: boolean
  /** The program that started Codex. Old releases do not record it. */
  originator?: string | null
  tokensUsed?: number
  /** The thread belongs to a review, or to another agent that a session started. */
  isSubagent: boolean
  updatedAtMs: number
  /** When its last turn ended, in seconds. */
  turnEndedAt?: number
}

export const STATE_DATABASE = /^state_\d+\.sqlite$/
export const HISTORY_DATABASE = /^thread_history_\d+\.sqlite$/
export const BUILT_IN_PROVIDER = 'openai'
export const CODEX_ACTION_ORIGINATOR = 'codex_github_action'

const FULL_ACCESS = /"type":"(disabled|danger-full-access|external|external-sandbox|unrestricted)"/

/** The threads with the given ids, those used since `sinceMs`, and the latest; oldest first. */
export function selectThreads(database: Connection, ids: string[], sinceMs: number): Thread[] {
  if (!tablesOf(database).includes('threads')) return []
  const columns = database.all<{ name: string }>("SELECT name FROM pragma_table_info('threads')")
  const has = (column: string): boolean => columns.some(({ name }) => name === column)
  const originator = has('originator') ? 'originator' : 'NULL'
  const updatedAtMs = has('updated_at_ms')
    ? 'coalesce(updated_at_ms, updated_at * 1000)'
    : 'updated_at * 1000'
  return database
    .all<Omit<Thread, 'unsandboxed' | 'isSubagent'> & { sandbox: string; source: string }>(
      `SELECT id, rollout_path AS transcript, cwd, cli_version AS version, model_provider AS provider,
              sandbox_policy AS sandbox, source, tokens_used AS tokensUsed, ${originator} AS originator,
              ${updatedAtMs} AS updatedAtMs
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
export function hadInPrompt(thread: Thread, home: string, store: Store, sinceMs: number): boolean {
  const memory = new RegExp(
    `^{"timestamp":"([^"]+)".*"role":"developer".*[/\\\\]${STORE_FOLDERS[store]}/extensions/.*${MEMORY_SECTION}`,
    'gm',
  )
  return readTranscript(thread, home)
    .matchAll(memory)
    .some(([, time = '']) => Date.parse(time) >= sinceMs)
}

export function isFromSdk({ originator }: Thread): boolean {
  return !!originator?.startsWith('codex_sdk')
}

/** Whether no request of the session was answered, and one got a 401 that does not speak of a key or token. */
export function mayHaveLackedLogin(thread: Thread, home: string): boolean {
  if (thread.tokensUsed !== 0) return false
  const refusal = /"error":{"message":"unexpected status 401.*/.exec(readTranscript(thread, home))?.[0]
  return !!refusal && !/incorrect api key|invalid_api_key|expired/i.test(refusal)
}

function readTranscript({ transcript }: Thread, home: string): string {
  // A container can have had the home at another path.
  const file = path.join(home, transcript.slice(transcript.lastIndexOf(SESSIONS)))
  return isReadable(file) ? readStart(file, 16 * MIB).toString() : ''
}
