import fs from 'node:fs'
import path from 'node:path'
import { isBookkeeping } from '../../codex/stores.ts'
import { isInside, MIB, realPath, withOpen } from '../../platform/files.ts'
import { grouped } from '../../platform/text.ts'
import type { Files } from '../model/file-map.ts'
import { readShared } from './shared-bytes.ts'

export const MAX_BYTES = 50 * MIB
export const MAX_NOTES = 10_000
/** The limit on the files in a folder, which leaves room for as many records as notes. */
export const MAX_FOLDER_FILES = 2 * MAX_NOTES
/** A store holds a folder and the cache together, and must still be readable if notes are to be deleted from it. */
const MAX_STORE_FILES = MAX_FOLDER_FILES + 2 * MAX_NOTES

export interface Listing {
  files: Files
  modifiedAtMs: Map<string, number>
  /** The links that lead elsewhere. */
  skipped: string[]
  /** The largest files, without which the others are within the limit, and their sizes. */
  tooLarge: Map<string, number>
}

/** Files that the guard wrote, and the span of time in which it did. */
export interface KnownFiles {
  files: Files
  writtenMs?: { from: number; to: number }
}

interface Reading {
  wants?: (name: string) => boolean
  maxFiles?: number
  /** Those of these files that nothing has touched since are not read again. */
  known?: KnownFiles
}

const GIT_OR_DOTS = /(^|\/)(\.git|git~1)?[. ]*(\/|$)/i

/** Whether a name stays inside the store, and out of any git directory, where files are executed. */
export function isPortable(name: string): boolean {
  return !name.includes('\0') && !isBookkeeping(name) && !GIT_OR_DOTS.test(name)
}

/** Reads a folder's regular files, or those at and under the names that it `wants`. */
export function readFiles(
  folder: string,
  { wants = () => true, maxFiles = MAX_FOLDER_FILES, known }: Reading,
): Listing {
  const root = realPath(folder)
  const found: { name: string; file: string; size: number; content?: Buffer }[] = []
  const modifiedAtMs = new Map<string, number>()
  const skipped: string[] = []
  let entries = 0

  const walk = (directory: string, prefix: string): void => {
    for (const entry of fs.readdirSync(directory, { withFileTypes: true })) {
      const name = prefix + entry.name
      if (!isPortable(name) || !wants(name)) continue
      // Folders count too, as links between them can multiply the paths without adding a file.
      if (++entries > maxFiles)
        throw new Error(
          `it has more than the limit of ${grouped(maxFiles)} files. Delete some notes from it.`,
        )
      const own = directory + path.sep + entry.name
      const file = entry.isSymbolicLink() ? targetWithin(root, own) : own
      const stats = file ? fs.statSync(file) : undefined
      if (!file || !stats) skipped.push(name)
      else if (stats.isDirectory()) walk(file, `${name}/`)
      else if (stats.isFile()) {
        found.push({ name, file, size: stats.size, content: known && untouched(known, name, stats) })
        modifiedAtMs.set(name, stats.mtimeMs)
      }
    }
  }
  walk(root, '')

  const tooLarge = new Map<string, number>()
  let bytes = 0
  for (const { name, size } of found.toSorted((a, b) => a.size - b.size)) {
    bytes += size
    if (bytes > MAX_BYTES) tooLarge.set(name, size)
  }
  const files: Files = new Map()
  for (const { name, file, size, content } of found.filter(({ name }) => !tooLarge.has(name)))
    files.set(name, content ?? withOpen(fs.openSync(file, 'r'), (descriptor) => readShared(descriptor, size)))
  return { files, modifiedAtMs, skipped, tooLarge }
}

/**
 * The known content of a file that nothing has touched since the guard wrote it. The time of the last status change
 * shows that: no program can set it, and writing or renaming the file moves it on.
 */
function untouched(
  { files, writtenMs }: KnownFiles,
  name: string,
  { size, ctimeMs }: fs.Stats,
): Buffer | undefined {
  const content = files.get(name)
  const isAsWritten =
    writtenMs && ctimeMs > writtenMs.from && ctimeMs < writtenMs.to && size === content?.length
  return isAsWritten ? content : undefined
}

/** A store's files. A link in its place is not followed to wherever that leads. */
export function readStore(folder: string, known?: KnownFiles): Listing {
  const isThere = fs.lstatSync(folder, { throwIfNoEntry: false })?.isDirectory()
  return isThere
    ? readFiles(folder, { maxFiles: MAX_STORE_FILES, known })
    : { files: new Map(), modifiedAtMs: new Map(), skipped: [], tooLarge: new Map() }
}

/** Undefined if the link dangles, leads out of `root` or into its git directory, or loops back. */
export function targetWithin(root: string, link: string): string | undefined {
  if (!fs.existsSync(link)) return undefined
  const target = realPath(link)
  const inside = isInside(root, target) && isPortable(path.relative(root, target).replaceAll(path.sep, '/'))
  return inside && !isInside(target, link) ? target : undefined
}
