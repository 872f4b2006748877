// Builds dist/. With --check, fails instead if dist/ is not what the source builds.
import fs from 'node:fs'
import path from 'node:path'
import { buildDist } from './build/dist.ts'
import { readShipped, writeShipped } from './build/packing.ts'
import { DIGEST_FILE, sourceDigest } from './build/source-digest.ts'
import { readArguments } from './usage.ts'

const { flags } = readArguments('npm run build [-- --check]', { flags: ['check'] })
const root = path.dirname(import.meta.dirname)
const dist = path.join(root, 'dist')

const digest = Buffer.from(sourceDigest())
const files = (await buildDist(path.join(root, 'src'))).set(DIGEST_FILE, digest)
if (flags.has('check')) {
  const present = fs
    .readdirSync(dist, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.relative(dist, path.join(entry.parentPath, entry.name)).replaceAll(path.sep, '/'))
  const stale = [...new Set([...present, ...files.keys()])].filter(
    (name) => !present.includes(name) || !files.get(name)?.equals(readShipped(path.join(dist, name))),
  )
  if (stale.length > 0) throw new Error(`dist/ is out of date (${stale.join(', ')}). Run: npm run build`)
  console.log('dist/ is what the source builds.')
} else {
  fs.rmSync(dist, { recursive: true, force: true })
  for (const [name, content] of files) {
    fs.mkdirSync(path.dirname(path.join(dist, name)), { recursive: true })
    writeShipped(path.join(dist, name), content)
  }
}
