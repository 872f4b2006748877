import { expect, test } from '@jest/globals'
import fs from 'node:fs'
import { DIGEST_FILE, isDistStale, sourceDigest } from '../../script/build/source-digest.ts'
import { tempFolder } from '../support/cleanup.ts'
import { write } from '../support/files.ts'

test.each<[string, (root: string) => void, boolean]>([
  ['an edit of the source', (root) => write(root, { 'src/steps/a.ts': 'b' }), true],
  ['a renamed source file', (root) => fs.renameSync(`${root}/src/steps/a.ts`, `${root}/src/b.ts`), true],
  ['an edit of the build', (root) => write(root, { 'script/build/bundle.ts': 'b' }), true],
  ['another version of a package', (root) => write(root, { 'package-lock.json': 'b' }), true],
  ['deleting dist/', (root) => fs.rmSync(`${root}/dist`, { recursive: true }), true],
  ['a new test', (root) => write(root, { '__tests__/a.test.ts': 'b' }), false],
  ['a checkout, which changes only times', (root) => write(root, { 'src/steps/a.ts': 'a' }), false],
])('whether dist/ is stale after %s', (_, change, stale) => {
  const root = tempFolder()
  write(root, { 'src/steps/a.ts': 'a', 'script/build/bundle.ts': 'a', 'package-lock.json': 'a' })
  write(root, { [`dist/${DIGEST_FILE}`]: sourceDigest(root) })
  change(root)
  expect(isDistStale(root)).toBe(stale)
})
