import Database from 'better-sqlite3'
import fs from 'node:fs'
import { shippedFile } from './runner.ts'
import { BUSY_TIMEOUT_MS, type Driver } from './sqlite-driver.ts'

/** The one prebuild of better-sqlite3 in dist/. Each adds 1 MB to what every job downloads. */
export const ADDON_FILE = 'sqlite/linux-x64.node'
const NODE_API_NEEDED = 10

export function addonFitsHere(): boolean {
  return process.platform === 'linux' && process.arch === 'x64'
}

/** better-sqlite3, or undefined where it cannot load. */
export function addonDriver(): Driver | undefined {
  const addon = { exports: {} }
  try {
    if (!addonFitsHere() || addonWouldCrash()) return undefined
    process.dlopen(addon, shippedFile(ADDON_FILE))
  } catch {
    // It needs glibc 2.34, and a file system that lets programs run.
    return undefined
  }
  // The published types lack the form of nativeBinding that takes a loaded addon.
  const nativeBinding = addon.exports as unknown as string
  return (file, readonly) => {
    const database = new Database(file, { readonly, timeout: BUSY_TIMEOUT_MS, nativeBinding })
    return {
      all: <Row>(query: string, parameters = {}) => database.prepare(query).all(parameters) as Row[],
      run: (statement, parameters = {}) => void database.prepare(statement).run(parameters),
      close: () => database.close(),
    }
  }
}

/** Neither an older Node nor musl's loader can be relied on to refuse it, and a segfault cannot be caught. */
function addonWouldCrash(): boolean {
  return (
    Number(process.versions.napi) < NODE_API_NEEDED ||
    fs.readFileSync('/proc/self/maps', 'latin1').includes('/ld-musl-')
  )
}
