import { codeOf } from './errors.ts'

export type UnreadableCause = 'disk-full' | 'corrupt' | 'denied' | 'schema'

/** node:sqlite numbers the result codes that better-sqlite3 names: https://www.sqlite.org/rescode.html */
const RESULT_CODES: Record<number, string> = {
  1: 'SQLITE_ERROR',
  11: 'SQLITE_CORRUPT',
  13: 'SQLITE_FULL',
  26: 'SQLITE_NOTADB',
  4874: 'SQLITE_IOERR_SHMSIZE',
}
const PRIMARY_CODE_MASK = 0xff

/** Sorts an error from a read. `denied` is whatever else kept the file from us: permissions, a lock, its absence. */
export function whyUnreadable(error: unknown): UnreadableCause {
  const code = resultCodeOf(error)
  // SHMSIZE: there was no room for the index of a WAL.
  if (/^(ENOSPC|EDQUOT|SQLITE_FULL|SQLITE_IOERR_SHMSIZE)$/.test(code)) return 'disk-full'
  if (/^SQLITE_(CORRUPT|NOTADB)/.test(code)) return 'corrupt'
  // An error with no code is the caller's own, about rows that it did not expect.
  return /^(SQLITE_ERROR|$)/.test(code) ? 'schema' : 'denied'
}

function resultCodeOf(error: unknown): string {
  const number = (error as { errcode?: number } | undefined)?.errcode ?? 0
  return RESULT_CODES[number] ?? RESULT_CODES[number & PRIMARY_CODE_MASK] ?? codeOf(error) ?? ''
}
