import Database from 'better-sqlite3'
import fs from 'node:fs'
import path from 'node:path'
import { codeOf, messageOf } from './errors.ts'
import { remove } from './files.ts'
import { scratchFolder, shippedFile } from './runner.ts'

export interface Connection {
  /** Parameters are named in the query, as `:name`. */
  all<Row>(query: string, parameters?: Record<string, string | number | null>): Row[]
}

const NODE_API_NEEDED = 10
const COPY_ATTEMPTS = 5
const DATABASE_PARTS = ['', '-wal', '-journal']

let addon: object | undefined

/** The files of dist/ that a copy of a bundle needs beside it, to read a database. */
export function driverFiles(): string[] {
  return [addonName()]
}

function addonName(): string {
  const musl =
    process.platform === 'linux' && fs.readFileSync('/proc/self/maps', 'latin1').includes('/ld-musl-')
  return `sqlite/${musl ? 'linuxmusl' : process.platform}-${process.arch}.node`
}

export function loadDriver(): object {
  if (addon) return addon
  // An older Node does not refuse the addon: it segfaults.
  if (Number(process.versions.napi) < NODE_API_NEEDED) {
    throw new Error(
      `This action needs Node 24, but was started with Node ${process.version}. Update the runner.`,
    )
  }
  const loaded = { exports: {} }
  try {
    process.dlopen(loaded, shippedFile(addonName()))
  } catch (error) {
    throw new Error(
      'The SQLite library cannot be loaded here. It needs x64 or arm64 and, on Linux, glibc 2.34 or musl: ' +
        `use a newer image, such as Ubuntu 22.04, Debian 12 or RHEL 9. (${messageOf(error)})`,
      { cause: error },
    )
  }
  return (addon = loaded.exports)
}

/** Reads a database where it is, beside its writer. SQLite may create its -shm file. */
export function readLive<T>(file: string, read: (database: Connection) => T, readonly = true): T {
  // The published types lack the form of nativeBinding that takes a loaded addon.
  const nativeBinding = loadDriver() as unknown as string
  const database = new Database(file, { readonly, fileMustExist: true, nativeBinding })
  try {
    return read({
      all: <Row>(query: string, parameters = {}) => database.prepare(query).all(parameters) as Row[],
    })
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
