import fs from 'node:fs'
import path from 'node:path'
import { isBookkeeping } from '../../codex/stores.ts'
import type { Files } from '../model/file-map.ts'
import { isInside, MIB, realPath } from '../../platform/files.ts'

export const MAX_BYTES = 50 * MIB
export const MAX_NOTES = 10_000
/** Leaves room for a receipt beside each note. */
const MAX_FILES = 2 * MAX_NOTES

export interface Listing {
  files: Files
  /** The links that lead elsewhere. */
  skipped: string[]
  /** The largest files, without which the others are within the limit. */
  tooLarge: string[]
}

/** Whether a name stays inside the store, and out of any git directory, where files are executed. */
export function isPortable(name: string): boolean {
  return (
    !name.includes('\0') &&
    !isBookkeeping(name) &&
    name.split('/').every((part) => !/^(\.git|git~1)?[. ]*$/i.test(part))
  )
}

/** Reads a folder's regular files, or those at and under the names that it `wants`. */
export function readFiles(folder: string, wants: (name: string) => boolean = () => true): Listing {
  const root = realPath(folder)
  const found: { name: string; file: string; size: number }[] = []
  const skipped: string[] = []
  let entries = 0

  const walk = (directory: string, prefix: string): void => {
    for (const entry of fs.readdirSync(directory, { withFileTypes: true })) {
      const name = prefix + entry.name
      if (!isPortable(name) || !wants(name)) continue
      // Folders count too, as links between them can multiply the paths without adding a file.
      if (++entries > MAX_FILES) throw new Error('it has more than the limit of 20,000 files')
      const own = directory + path.sep + entry.name
      const file = entry.isSymbolicLink() ? targetWithin(root, own) : own
      const stats = file ? fs.statSync(file) : undefined
      if (!file || !stats) skipped.push(name)
      else if (stats.isDirectory()) walk(file, `${name}/`)
      else if (stats.isFile()) found.push({ name, file, size: stats.size })
    }
  }
  walk(root, '')
  let bytes = 0
  const tooLarge = new Set(
    found.toSorted((a, b) => a.size - b.size).filter(({ size }) => (bytes += size) > MAX_BYTES),
  )
  return {
    files: new Map(
      found.filter((each) => !tooLarge.has(each)).map(({ name, file }) => [name, fs.readFileSync(file)]),
    ),
    skipped,
    tooLarge: [...tooLarge].map(({ name }) => name),
  }
}

/** A store's files. A link in its place is not followed to wherever that leads. */
export function readStore(folder: string): Listing {
  const isThere = fs.lstatSync(folder, { throwIfNoEntry: false })?.isDirectory()
  return isThere ? readFiles(folder) : { files: new Map(), skipped: [], tooLarge: [] }
}

/** Undefined if the link dangles, leads out of `root` or into its git directory, or loops back. */
export function targetWithin(root: string, link: string): string | undefined {
  if (!fs.existsSync(link)) return undefined
  const target = realPath(link)
  const inside = isInside(root, target) && isPortable(path.relative(root, target).replaceAll(path.sep, '/'))
  return inside && !isInside(target, link) ? target : undefined
}

/** For values that only the guard's own steps and hooks read back. A hook can run as another user of the group. */
export function writeValue(file: string, value: unknown): void {
  fs.writeFileSync(file, process.getBuiltinModule('node:v8').serialize(value), { mode: 0o640 })
}

export function readValue<T>(file: string): T {
  return process.getBuiltinModule('node:v8').deserialize(fs.readFileSync(file)) as T
}
