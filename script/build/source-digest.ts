import { createHash } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'

const ROOT = path.join(import.meta.dirname, '../..')
const SOURCES = ['src/**/*.ts', 'script/build/*.ts', 'package-lock.json']

/** The file in dist/ that says which source it was built from. */
export const DIGEST_FILE = 'source.sha256'

export function sourceDigest(root = ROOT): string {
  const digest = createHash('sha256')
  const names = fs.globSync(SOURCES, { cwd: root }).map((name) => name.replaceAll(path.sep, '/'))
  for (const name of names.sort()) digest.update(`${name}\0`).update(fs.readFileSync(path.join(root, name)))
  return `${digest.digest('hex')}\n`
}

/** Takes milliseconds, where `npm run build -- --check` builds everything again. */
export function isDistStale(root = ROOT): boolean {
  const file = path.join(root, 'dist', DIGEST_FILE)
  return !fs.existsSync(file) || fs.readFileSync(file, 'utf8') !== sourceDigest(root)
}
