import fs from 'node:fs'
import path from 'node:path'
import { isFolder, MIB, realPath } from './files.ts'

/** What is copied of one entry. The rest is linked, so that its size costs nothing. */
const BUDGET = { files: 200, bytes: 4 * MIB }
/** A folder with more children is linked whole. */
const MAX_CHILDREN = 1000
/** A child of this size is always copied. */
const SMALL_BYTES = 64 * 1024

type Budget = typeof BUDGET

export interface CopyOptions {
  excluded: string[]
  mayLink: boolean
}

/**
 * Copies a file, or a folder child by child, even if it is itself a link. Goes on past a child that cannot be
 * copied, and then throws the first such error. Sockets and pipes are passed over.
 */
export function copyEntry(from: string, to: string, { excluded, mayLink }: CopyOptions): void {
  if (excluded.includes(from)) return
  const real = realPath(from)
  let budget = BUDGET
  const copyOrLink = (source: string, target: string, available: Budget): void => {
    const left = mayLink ? leftAfter(source, available) : available
    // A junction is the link to a folder that Windows lets every user make.
    if (!left) return fs.symlinkSync(source, target, isFolder(source) ? 'junction' : 'file')
    budget = {
      files: budget.files - (available.files - left.files),
      bytes: budget.bytes - (available.bytes - left.bytes),
    }
    copyTree(source, target, excluded)
  }

  if (!isFolder(real)) return copyOrLink(real, to, BUDGET)
  const children = fs.readdirSync(real, { withFileTypes: true })
  if (mayLink && children.length > MAX_CHILDREN) return fs.symlinkSync(real, to, 'junction')
  fs.mkdirSync(to, { recursive: true, mode: fs.statSync(real).mode | 0o700 })
  const errors: unknown[] = []
  for (const child of children.filter(({ name }) => !excluded.includes(path.join(from, name)))) {
    try {
      // Codex passes over a link where it looks for files, as among its rules.
      copyOrLink(
        path.join(real, child.name),
        path.join(to, child.name),
        isSmallFile(path.join(real, child.name)) ? BUDGET : budget,
      )
    } catch (error) {
      errors.push(error)
    }
  }
  if (errors.length > 0) throw errors[0]
}

function isSmallFile(file: string): boolean {
  const stats = fs.lstatSync(file)
  return !stats.isDirectory() && stats.size <= SMALL_BYTES
}

/** What is left of the budget after this file or folder; undefined as soon as it does not fit. */
function leftAfter(file: string, budget: Budget): Budget | undefined {
  const stats = fs.lstatSync(file)
  let left: Budget | undefined = {
    files: budget.files - 1,
    bytes: budget.bytes - (stats.isFile() ? stats.size : 0),
  }
  const names = stats.isDirectory() && left.files >= 0 ? fs.readdirSync(file) : []
  if (left.files < names.length || left.bytes < 0) return undefined
  for (const name of names) left &&= leftAfter(path.join(file, name), left)
  return left
}

/** fs.cp would do, but for stopping at a dangling link or a socket. */
function copyTree(from: string, to: string, excluded: string[]): void {
  const stats = fs.lstatSync(from)
  if (stats.isSymbolicLink()) {
    fs.symlinkSync(
      path.resolve(path.dirname(from), fs.readlinkSync(from)),
      to,
      isFolder(from) ? 'junction' : 'file',
    )
  } else if (stats.isFile()) {
    fs.copyFileSync(from, to, fs.constants.COPYFILE_FICLONE)
  } else if (stats.isDirectory() && !excluded.includes(from)) {
    fs.mkdirSync(to, { mode: stats.mode | 0o700 })
    for (const name of fs.readdirSync(from)) copyTree(path.join(from, name), path.join(to, name), excluded)
  }
}
