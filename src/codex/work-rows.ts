import path from 'node:path'
import { namesIn } from '../platform/files.ts'
import type { Connection } from '../platform/sqlite.ts'

/** A consolidation or an extraction, as a row of the table that Codex calls `jobs`. Times are in seconds. */
export interface WorkRow {
  /** v1, v2, or whatever a later release calls its store. */
  store: string
  kind: 'consolidation' | 'extraction'
  status: 'pending' | 'running' | 'done' | 'error'
  /** The id of the thread whose session does the work. */
  worker: string | null
  startedAt: number | null
  finishedAt: number | null
  leaseUntil: number | null
  retryAt: number | null
  retriesLeft: number
  error: string | null
}

export const FAILED_AGENT = 'failed_agent'
export const INVALID_ARTIFACTS = 'failed_invalid_artifacts'
export const RETRY_DELAY_SECONDS = 3600
const RETRIES_AT_FIRST = 3
const COOLDOWN_SECONDS = 6 * 3600
const STATUSES = new Set(['pending', 'running', 'done', 'error'])

export function memoryDatabasesIn(folder: string): { file: string; store: string }[] {
  return namesIn(folder)
    .filter((name) => /^memories.*\.sqlite$/.test(name))
    .map((name) => ({ file: path.join(folder, name), store: /^memories_(v\d+)/.exec(name)?.[1] ?? 'v1' }))
}

export function tablesOf(database: Connection): string[] {
  return database
    .all<{ name: string }>("SELECT name FROM sqlite_master WHERE type = 'table'")
    .map(({ name }) => name)
}

/**
 * The rows of a database. Given a worker, it leaves out the extractions of other sessions. Throws on an unknown schema.
 */
export function selectWorkRows(database: Connection, store: string, worker: string | null = null): WorkRow[] {
  // Codex has created the file but not yet its first migration.
  if (tablesOf(database).every((table) => table === '_sqlx_migrations')) return []
  const rows = database.all<WorkRow>(
    `SELECT :store AS store, iif(kind = 'memory_stage1', 'extraction', 'consolidation') AS kind, status,
              worker_id AS worker, started_at AS startedAt, finished_at AS finishedAt, lease_until AS leaseUntil,
              retry_at AS retryAt, retry_remaining AS retriesLeft,
              substr(CAST(last_error AS TEXT), 1, 8192) AS error
       FROM jobs WHERE :worker IS NULL OR kind != 'memory_stage1' OR worker_id = :worker`,
    { store, worker },
  )
  const unknown = rows.find((row) => !STATUSES.has(row.status))
  if (unknown) throw new Error(`it records the unknown status "${unknown.status}"`)
  return rows
}

export function isConsolidation(row: WorkRow): boolean {
  return row.kind === 'consolidation'
}

/** Rows have whole seconds, so this is also true of one that began earlier in the same second. */
export function startedSince(row: WorkRow, sinceMs: number): boolean {
  return (row.startedAt ?? 0) >= Math.floor(sinceMs / 1000)
}

export function wasClaimed(row: WorkRow): boolean {
  return row.status !== 'pending' || row.error !== null
}

export function succeeded(row: WorkRow): boolean {
  return row.status === 'done' && row.error === null
}

export function failedBefore(row: WorkRow): boolean {
  return row.retriesLeft < RETRIES_AT_FIRST
}

/** The time until which this row makes Codex skip consolidation. */
export function blocksClaimUntil(row: WorkRow): number {
  if (row.status === 'running') return row.leaseUntil ?? 0
  return Math.max(row.retryAt ?? 0, row.error === null ? (row.finishedAt ?? 0) + COOLDOWN_SECONDS : 0)
}
