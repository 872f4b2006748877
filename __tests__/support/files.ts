import Database from 'better-sqlite3'
import { hash } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'

export const REPO = path.resolve(import.meta.dirname, '../..')

export function write(root: string, files: Record<string, string | Buffer>): void {
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true })
    fs.writeFileSync(path.join(root, name), content)
  }
}

export function read(...parts: string[]): string {
  return fs.readFileSync(path.join(...parts), 'utf8')
}

export function exists(...parts: string[]): boolean {
  return fs.existsSync(path.join(...parts))
}

/** Every file under a folder, with its bytes as text. */
export function tree(root: string): Record<string, string> {
  const entries = fs
    .readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
  const files = entries.map((entry) => path.join(entry.parentPath, entry.name))
  return Object.fromEntries(files.map((file) => [path.relative(root, file), fs.readFileSync(file, 'latin1')]))
}

/** For comparing folders: a difference between two databases would be too large to print. */
export function digests(root: string): Record<string, string> {
  return Object.fromEntries(
    Object.entries(tree(root)).map(([name, content]) => [name, hash('sha1', content)]),
  )
}

export function sql(file: string, statement: string, ...values: unknown[]): Record<string, unknown>[] {
  const database = new Database(file)
  try {
    const prepared = database.prepare<unknown[], Record<string, unknown>>(statement)
    return prepared.reader ? prepared.all(...values) : (prepared.run(...values), [])
  } finally {
    database.close()
  }
}

export const FOLDERS = { v1: 'memories', v2: 'memories_v2' }
export const DATABASES = { v1: 'memories_1.sqlite', v2: 'memories_v2_1.sqlite' }
export const NOTES = 'extensions/ad_hoc/notes'

/** A summary that both stores accept. */
export function summaryWith(...lines: string[]): string {
  const headings = ['## User Profile', '## User preferences', '## General Tips', "## What's in Memory"]
  return ['v1', ...headings, ...lines, ''].join('\n')
}
