import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { codeOf } from './errors.ts'

export const MIB = 1024 * 1024

export function expandTilde(file: string): string {
  return /^~($|[\\/])/.test(file) ? path.join(os.homedir(), file.slice(1)) : file
}

/** The path with links resolved, as far as it exists. */
export function realPath(file: string): string {
  if (fs.existsSync(file)) return fs.realpathSync.native(file)
  const absolute = path.resolve(file)
  const parent = path.dirname(absolute)
  return parent === absolute ? absolute : path.join(realPath(parent), path.basename(absolute))
}

export function isInside(folder: string, file: string): boolean {
  const relative = path.relative(folder, file)
  return relative.split(path.sep)[0] !== '..' && !path.isAbsolute(relative)
}

export function isFolder(file: string): boolean {
  return fs.existsSync(file) && fs.statSync(file).isDirectory()
}

/** The stats of the entry itself, even if it is a link. They are undefined if it is missing or out of reach. */
export function statsOf(file: string): fs.Stats | undefined {
  try {
    return fs.lstatSync(file, { throwIfNoEntry: false })
  } catch {
    return undefined
  }
}

export function isLink(file: string): boolean {
  return statsOf(file)?.isSymbolicLink() ?? false
}

export function modifiedAt(file: string): number {
  return statsOf(file)?.mtimeMs ?? 0
}

/** When the entry was made; 0 if it is missing, or if the file system does not record that. */
export function madeAt(file: string): number {
  return statsOf(file)?.birthtimeMs ?? 0
}

function allows(file: string, access: number): boolean {
  try {
    fs.accessSync(file, access)
    return true
  } catch {
    return false
  }
}

export function isReadable(file: string): boolean {
  // Most files that are asked about are missing, and an exception is slow.
  return fs.existsSync(file) && allows(file, fs.constants.R_OK)
}

/** Whether the file can be written or, if it is missing, made. */
export function isWritable(file: string): boolean {
  return statsOf(file) ? allows(file, fs.constants.W_OK) : isWritable(path.dirname(file))
}

export function namesIn(folder: string): string[] {
  return isFolder(folder) ? fs.readdirSync(folder).sort() : []
}

/** Lists a folder that may belong to another user. The list is empty if the folder cannot be read. */
export function readableNamesIn(folder: string): string[] {
  try {
    return fs.existsSync(folder) ? fs.readdirSync(folder).sort() : []
  } catch {
    return []
  }
}

export function readablePathsIn(folder: string): string[] {
  return readableNamesIn(folder).map((name) => path.join(folder, name))
}

/** Decodes UTF-8, dropping a byte order mark. */
export function decodeText(bytes: Uint8Array, origin: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    throw new Error(`${origin} is not UTF-8 text. Save it as UTF-8.`)
  }
}

export function refuseOverOneMiB(size: number, origin: string): void {
  if (size > MIB) throw new Error(`${origin} is larger than the limit of 1 MiB.`)
}

/** Reads a configuration or login file; undefined if there is none. */
export function readSmallText(file: string, origin: string = file): string | undefined {
  if (!fs.existsSync(file)) return undefined
  const stats = fs.statSync(file)
  if (!stats.isFile()) throw new Error(`${origin} is not a regular file.`)
  refuseOverOneMiB(stats.size, origin)
  return decodeText(fs.readFileSync(file), origin)
}

/** The text of a file, or an empty text if it cannot be read. So an empty result is no reason to delete anything. */
export function readTextLeniently(file: string): string {
  try {
    return readSmallText(file) ?? ''
  } catch {
    return ''
  }
}

/** Runs `use` on an open file, and closes the file whatever happens. */
export function withOpen<T>(descriptor: number, use: (descriptor: number) => T): T {
  try {
    return use(descriptor)
  } finally {
    fs.closeSync(descriptor)
  }
}

export function readStart(file: string, maxBytes: number): Buffer {
  return withOpen(fs.openSync(file, 'r'), (descriptor) => {
    const bytes = Buffer.allocUnsafe(Math.min(maxBytes, fs.fstatSync(descriptor).size))
    return bytes.subarray(0, fs.readSync(descriptor, bytes))
  })
}

export function writePrivate(file: string, content: string | Buffer): void {
  fs.writeFileSync(file, content, { mode: 0o600 })
}

/** Replaces a file, or the target of a link, so that a reader or a kill never meets half of it. */
export function replaceFile(link: string, content: string | Buffer): void {
  const file = realPath(link)
  const stats = statsOf(file)
  const next = `${file}.${process.pid}.tmp`
  try {
    fs.writeFileSync(next, content, { mode: 0o600 })
    if (stats) {
      fs.chownSync(next, stats.uid, stats.gid)
      fs.chmodSync(next, stats.mode)
    }
    fs.renameSync(next, file)
  } catch (error) {
    fs.rmSync(next, { force: true })
    // Rewriting it on a full disk would empty it.
    if (codeOf(error) === 'ENOSPC' || codeOf(error) === 'EDQUOT') throw error
    // A file that is mounted into a container, or shared with its owner, can only be rewritten in place.
    fs.writeFileSync(file, content, { mode: 0o600 })
  }
}

export function removeIfEmpty(folder: string): void {
  try {
    fs.rmdirSync(folder)
  } catch {
    // It holds something, or is gone already.
  }
}

export function writeFiles(root: string, files: Iterable<[string, Buffer]>): void {
  const made = new Set<string>()
  for (const [name, content] of files) {
    const file = path.join(root, name)
    if (!made.has(path.dirname(file))) fs.mkdirSync(path.dirname(file), { recursive: true })
    made.add(path.dirname(file))
    fs.writeFileSync(file, content)
  }
}

export function remove(target: string): void {
  const options = { recursive: true, force: true, maxRetries: 3 }
  try {
    fs.rmSync(target, options)
  } catch (error) {
    if (codeOf(error) === 'EBUSY') throw error
    // Copied skills and tools' caches can hold read-only folders.
    makeFoldersWritable(target)
    fs.rmSync(target, options)
  }
}

/** Goes on past a target that cannot be removed, and then throws its error. */
export function removeAll(targets: string[]): void {
  const errors: unknown[] = []
  for (const target of targets) {
    try {
      remove(target)
    } catch (error) {
      errors.push(error)
    }
  }
  if (errors.length > 0) throw errors[0]
}

function makeFoldersWritable(target: string): void {
  if (!fs.lstatSync(target).isDirectory()) return
  fs.chmodSync(target, 0o700)
  for (const name of fs.readdirSync(target)) makeFoldersWritable(path.join(target, name))
}
