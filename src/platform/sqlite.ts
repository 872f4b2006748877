import fs from 'node:fs'
import path from 'node:path'
import { codeOf } from './errors.ts'
import { remove } from './files.ts'
import { scratchFolder } from './runner.ts'
import { ADDON_FILE, addonDriver, addonFitsHere } from './sqlite-addon.ts'
import { builtinDriver } from './sqlite-builtin.ts'
import type { Connection, Driver } from './sqlite-driver.ts'

export type { Connection }
export { whyUnreadable, type UnreadableCause } from './sqlite-errors.ts'

const COPY_ATTEMPTS = 5
const DATABASE_PARTS = ['', '-wal', '-journal']

let driver: Driver | undefined

/** The files of dist/ that a copy of a bundle needs beside it, to read a database. */
export function driverFiles(): string[] {
  return addonFitsHere() ? [ADDON_FILE] : []
}

/** better-sqlite3 where it loads, else node:sqlite. Throws only on a Node too old for both. */
export function loadDriver(): Driver {
  return (driver ??= addonDriver() ?? builtinDriver())
}

/** Reads a database where it is, beside its writer. SQLite may create its -shm file. */
export function readLive<T>(file: string, read: (database: Connection) => T, readonly = true): T {
  // The drivers differ on a missing file, which a writable connection would create.
  fs.accessSync(file, fs.constants.R_OK)
  const database = loadDriver()(file, readonly)
  try {
    return read(database)
  } finally {
    database.close()
  }
}

/** Reads a copy of a database with its WAL: this sees every row, changes nothing and needs no write access. */
export function readCopy<T>(file: string, read: (database: Connection) => T): T {
  const scratch = scratchFolder()
  try {
    for (let attempt = 0; attempt < COPY_ATTEMPTS; attempt++) {
      const copy = path.join(scratch, `${attempt}.sqlite`)
      const before = fingerprint(file)
      copyParts(file, copy)
      // Only a writable connection can roll a journal back.
      if (fingerprint(file) === before) return readLive(copy, read, !fs.existsSync(`${copy}-journal`))
    }
    return readLive(file, read)
  } finally {
    remove(scratch)
  }
}

/** For a database that is about to be deleted, and so need not be spared. A copy opens where the file itself does not. */
export function readDisposable<T>(file: string, read: (database: Connection) => T): T {
  try {
    return readLive(file, read)
  } catch {
    return readCopy(file, read)
  }
}

export function modifiedSince(file: string, time: number): boolean {
  return DATABASE_PARTS.some(
    (part) => (fs.statSync(file + part, { throwIfNoEntry: false })?.mtimeMs ?? 0) >= time,
  )
}

/** Changes when a checkpoint runs, which would tear a copy. A WAL that only grows leaves a copy whole. */
function fingerprint(file: string): string {
  const { mtimeNs, size } = fs.statSync(file, { bigint: true })
  return `${mtimeNs}:${size}`
}

function copyParts(file: string, copy: string): void {
  for (const part of DATABASE_PARTS) {
    try {
      fs.copyFileSync(file + part, copy + part, fs.constants.COPYFILE_FICLONE)
    } catch (error) {
      if (codeOf(error) !== 'ENOENT') throw error
    }
  }
}
