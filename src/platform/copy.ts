import fs from 'node:fs'
import path from 'node:path'
import { isFolder, MIB, realPath } from './files.ts'

/** How much of one entry is copied. The rest is linked, so that its size costs nothing. */
const BUDGET = { files: 200, bytes: 4 * MIB }
/** A folder with more children is linked whole. */
const MAX_CHILDREN = 1000
/** A file of this size is always copied, because Codex passes over a link where it looks for files, as among its rules. */
const SMALL_BYTES = 64 * 1024

/**
 * Copies a file, or a folder child by child, even if it is itself a link. A child is linked if it is too large or among
 * `shared`; with no `shared`, nothing is. Goes on past a child that cannot be copied, and then throws its error.
 */
export function copyEntry(from: string, to: string, excluded: string[], shared: string[] | undefined): void {
  let budget = BUDGET
  const copyOrLink = (source: string, target: string): void => {
    const stats = fs.lstatSync(source)
    if (shared && (stats.isDirectory() || stats.size > SMALL_BYTES)) {
      const left = shared.includes(source) ? undefined : leftAfter(source, budget)
      if (!left) return link(source, target)
      budget = left
    }
    copyTree(source, target, excluded)
  }

  const real = realPath(from)
  if (excluded.includes(real)) return
  if (!isFolder(real)) return copyOrLink(real, to)
  const names = fs.readdirSync(real)
  if (shared && names.length > MAX_CHILDREN) return link(real, to)
  fs.mkdirSync(to, { recursive: true, mode: fs.statSync(real).mode | 0o700 })
  const errors: unknown[] = []
  for (const name of names.filter((name) => !excluded.includes(path.join(real, name)))) {
    try {
      copyOrLink(path.join(real, name), path.join(to, name))
    } catch (error) {
      errors.push(error)
    }
  }
  if (errors.length > 0) throw errors[0]
}

/** What is left of the budget after this file or folder; undefined as soon as it does not fit. */
function leftAfter(file: string, { files, bytes }: typeof BUDGET): typeof BUDGET | undefined {
  const stats = fs.lstatSync(file)
  const names = stats.isDirectory() ? fs.readdirSync(file) : []
  const left = { files: files - 1, bytes: bytes - (stats.isFile() ? stats.size : 0) }
  if (left.files < names.length || left.bytes < 0) return undefined
  return names.reduce<typeof BUDGET | undefined>(
    (rest, name) => rest && leftAfter(path.join(file, name), rest),
    left,
  )
}

/** fs.cp would do, but it stops at a dangling link or a socket. */
function copyTree(from: string, to: string, excluded: string[]): void {
  const stats = fs.lstatSync(from)
  if (stats.isSymbolicLink()) link(path.resolve(path.dirname(from), fs.readlinkSync(from)), to)
  if (stats.isFile()) fs.copyFileSync(from, to, fs.constants.COPYFILE_FICLONE)
  if (!stats.isDirectory() || excluded.includes(from)) return
  fs.mkdirSync(to, { mode: stats.mode | 0o700 })
  for (const name of fs.readdirSync(from)) copyTree(path.join(from, name), path.join(to, name), excluded)
}

function link(source: string, target: string): void {
  try {
    fs.symlinkSync(source, target, isFolder(source) ? 'junction' : 'file')
  } catch {
    // Windows lets most users make no link but a junction, and some file systems have none at all.
    if (fs.existsSync(source)) fs.cpSync(source, target, { recursive: true, dereference: true })
  }
}
