import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { codeOf } from './errors.ts'

export const MIB = 1024 * 1024

export function expandTilde(file: string): string {
  return /^~($|[\\/])/.test(file) ? path.join(os.homedir(), file.slice(1)) : file
}

/** The path with links resolved, or the path itself if it cannot be reached. */
export function realPath(file: string): string {
  return fs.existsSync(file) ? fs.realpathSync.native(file) : path.resolve(file)
}

export function isInside(folder: string, file: string): boolean {
  const relative = path.relative(folder, file)
  return relative.split(path.sep)[0] !== '..' && !path.isAbsolute(relative)
}

export function isFolder(file: string): boolean {
  return fs.existsSync(file) && fs.statSync(file).isDirectory()
}

export function isReadable(folder: string): boolean {
  try {
    fs.accessSync(folder, fs.constants.R_OK | fs.constants.X_OK)
    return true
  } catch {
    return false
  }
}

export function namesIn(folder: string): string[] {
  return isFolder(folder) ? fs.readdirSync(folder).sort() : []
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
export function readSmallText(file: string): string | undefined {
  const stats = fs.statSync(file, { throwIfNoEntry: false })
  if (!stats) return undefined
  if (!stats.isFile()) throw new Error(`${file} is not a regular file.`)
  refuseOverOneMiB(stats.size, file)
  return decodeText(fs.readFileSync(file), file)
}

export function writePrivate(file: string, content: string): void {
  fs.writeFileSync(file, content, { mode: 0o600 })
}

export function writeFiles(root: string, files: Iterable<[string, Buffer]>): void {
  for (const [name, content] of files) {
    const file = path.join(root, name)
    fs.mkdirSync(path.dirname(file), { recursive: true })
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

function makeFoldersWritable(target: string): void {
  if (!fs.lstatSync(target).isDirectory()) return
  fs.chmodSync(target, 0o700)
  for (const name of fs.readdirSync(target)) makeFoldersWritable(path.join(target, name))
}
