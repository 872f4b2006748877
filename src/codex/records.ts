import path from 'node:path'
import { messageOf } from '../platform/errors.ts'
import { namesIn } from '../platform/files.ts'
import {
  modifiedSince,
  readCopy,
  whyUnreadable,
  type Connection,
  type UnreadableCause,
} from '../platform/sqlite.ts'
import {
  isConsolidation,
  memoryDatabasesIn,
  selectWorkRows,
  succeeded,
  tablesOf,
  type WorkRow,
} from './work-rows.ts'
import { HISTORY_DATABASE, selectThreads, selectTurnEnd, STATE_DATABASE, type Thread } from './threads.ts'

export interface Unreadable {
  file: string
  reason: string
  cause: UnreadableCause
}

/** What the databases in one folder say. */
export interface DatabaseRecords {
  /** The stores for which a database there has, or should have, a jobs table. */
  stores: string[]
  rows: WorkRow[]
  threads: Thread[]
  unreadable: Unreadable[]
}

export function readRecords(
  folder: string,
  sinceMs: number,
  open: typeof readCopy = readCopy,
): DatabaseRecords {
  const databases = memoryDatabasesIn(folder)
  const stores = databases.map(({ store }) => store)
  const records: DatabaseRecords = { stores, rows: [], threads: [], unreadable: [] }
  const read = (file: string, isEvidence: boolean, query: (database: Connection) => void): void => {
    try {
      open(file, query)
    } catch (error) {
      if (isEvidence) records.unreadable.push(unreadable(file, error))
    }
  }

  for (const { file, store } of databases) {
    read(file, true, (database) => (records.rows = records.rows.concat(selectWorkRows(database, store))))
  }
  // The state database holds the threads, which only help to explain a row. In old homes it holds the rows too.
  for (const file of filesNamed(folder, STATE_DATABASE)) {
    read(file, databases.length === 0, (database) => {
      if (tablesOf(database).includes('jobs')) {
        stores.push('v1')
        records.rows = records.rows.concat(selectWorkRows(database, 'v1'))
      }
      const workers = new Set(records.rows.filter(isConsolidation).flatMap((row) => row.worker ?? []))
      records.threads = records.threads.concat(selectThreads(database, [...workers], sinceMs))
    })
  }

  const failures = records.rows.filter((row) => isConsolidation(row) && !succeeded(row))
  const startTimes = new Map(failures.map((row) => [row.worker, row.startedAt]))
  for (const file of failures.length > 0 ? filesNamed(folder, HISTORY_DATABASE) : []) {
    read(file, false, (database) => {
      for (const thread of records.threads) {
        const startedAt = startTimes.get(thread.id)
        if (startedAt) thread.turnEndedAt = selectTurnEnd(database, thread.id, startedAt)
      }
    })
  }
  return records
}

/**
 * Finds any database in the folder that cannot be read. Once one fails to open, Codex opens no memory database, and
 * says nothing of it.
 */
export function checkOtherDatabases(folder: string): Unreadable[] {
  return filesNamed(folder, /\.sqlite$/).flatMap((file) => {
    try {
      readCopy(file, tablesOf)
      return []
    } catch (error) {
      return unreadable(file, error)
    }
  })
}

function unreadable(file: string, error: unknown): Unreadable {
  return { file, reason: messageOf(error), cause: whyUnreadable(error) }
}

/** A cheap test that spares opening the databases of a home in which nothing has run. */
export function usedSince(folder: string, sinceMs: number): boolean {
  // File times can lag the clock, by up to two seconds on some file systems.
  return filesNamed(folder, STATE_DATABASE).some((file) => modifiedSince(file, sinceMs - 2000))
}

function filesNamed(folder: string, pattern: RegExp): string[] {
  return namesIn(folder)
    .filter((name) => pattern.test(name))
    .map((name) => path.join(folder, name))
}
