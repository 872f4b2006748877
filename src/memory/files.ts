import { isUtf8 } from 'node:buffer'
import fs from 'node:fs'
import path from 'node:path'
import { isBookkeeping } from '../codex/stores.ts'
import { isInside, MIB, realPath } from '../platform/files.ts'

/** A store's files, by their path within it, with forward slashes. */
export type Files = Map<string, Buffer>

export const MAX_BYTES = 50 * MIB
export const MAX_FILES = 10_000

function refuseOversize(files: number, bytes: number): void {
  if (files > MAX_FILES) throw new Error('the store has more than the limit of 10,000 files')
  if (bytes > MAX_BYTES) throw new Error('the store is larger than the limit of 50 MiB')
}

export function refuseOversizeFiles(files: Files): void {
  refuseOversize(
    files.size,
    files.values().reduce((total, content) => total + content.length, 0),
  )
}

/** Whether a name stays inside the store, and out of any git directory, where files are executed. */
export function isPortable(name: string): boolean {
  if (name.includes('\0') || (process.platform === 'win32' && /[\\:]/.test(name))) return false
  return !isBookkeeping(name) && name.split('/').every((part) => !/^(\.git|git~1)?[. ]*$/i.test(part))
}

/** Reads a folder's regular files, after checking the limits. `skipped` names the links that lead elsewhere. */
export function readFiles(folder: string): { files: Files; skipped: string[] } {
  const root = realPath(folder)
  const found: [name: string, file: string][] = []
  const skipped: string[] = []
  let bytes = 0
  let folders = 0

  const walk = (directory: string, prefix: string): void => {
    // Links between folders can multiply the paths without adding a file.
    refuseOversize(++folders, 0)
    for (const entry of fs.readdirSync(directory, { withFileTypes: true })) {
      const name = prefix + entry.name
      if (!isPortable(name)) continue
      const own = path.join(directory, entry.name)
      const file = entry.isSymbolicLink() ? targetWithin(root, own) : own
      if (!file) {
        skipped.push(name)
        continue
      }
      const stats = fs.statSync(file)
      if (stats.isDirectory()) walk(file, `${name}/`)
      else if (stats.isFile()) refuseOversize(found.push([name, file]), (bytes += stats.size))
    }
  }
  walk(root, '')
  return { files: new Map(found.map(([name, file]) => [name, fs.readFileSync(file)])), skipped }
}

/** Undefined if the link dangles, leads out of `root` or into its git directory, or loops back. */
export function targetWithin(root: string, link: string): string | undefined {
  if (!fs.existsSync(link)) return undefined
  const target = realPath(link)
  const inside = isInside(root, target) && isPortable(path.relative(root, target).replaceAll(path.sep, '/'))
  return inside && !isInside(target, link) ? target : undefined
}

export function sameContent(a: Buffer | undefined, b: Buffer | undefined): boolean {
  return a && b ? a.equals(b) : a === b
}

export function sameFiles(a: Files, b: Files, counts: (name: string) => boolean = () => true): boolean {
  return [...a.keys(), ...b.keys()].every((name) => !counts(name) || sameContent(a.get(name), b.get(name)))
}

/** The files that `now` has added or rewritten. */
export function changedNames(before: Files, now: Files): string[] {
  return [...now.keys()].filter((name) => !sameContent(now.get(name), before.get(name)))
}

/** The folders that a name lies in. */
export function foldersOf(name: string): string[] {
  return [...name.matchAll(/\//g)].map(({ index }) => name.slice(0, index))
}

/** Text with no byte order mark and with Unix line endings. Anything else is left as it is. */
export function plainText(content: Buffer): Buffer {
  if (!isUtf8(content) || content.includes(0)) return content
  return Buffer.from(
    content
      .toString()
      .replace(/^\ufeff/, '')
      .replaceAll('\r\n', '\n'),
  )
}
