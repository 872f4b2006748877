// Any job of the repository can write a cache entry, with whatever it likes in the archive.
import { expect, test } from '@jest/globals'
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { gzipSync } from 'node:zlib'
import { tempFolder } from '../support/cleanup.ts'
import { read, tree, write } from '../support/files.ts'
import { factsInNotes, notes, workflowRuns } from '../support/runs.ts'

const ENTRY_FILE = 'memory.json'
const ESCAPING_NAME = '../AGENTS.md'
const CONTENT = Buffer.from('FACT-planted').toString('base64')
const NOTE = { notes: [{ name: ESCAPING_NAME, content: CONTENT }] }
const SUMMARY = {
  summary: {
    store: 'v2',
    files: [
      ['memory_summary.md', CONTENT],
      [ESCAPING_NAME, CONTENT],
    ],
    covers: [],
    sources: [],
    revision: 1,
    instructions: '',
  },
}

test.each([
  ['a note', NOTE, {}],
  ['a file of the summary', SUMMARY, {}],
  ['a note from git', {}, NOTE],
  ['a file of the summary from git', {}, SUMMARY],
])('an entry in which %s lies outside the store is passed over', async (_, ownPart, seedPart) => {
  const { cache, save, open } = await workflowRuns()
  await save(notes('a'))
  const seed = { notes: [], receipts: [], readAtMs: 1, ...seedPart }
  const entry = { format: 2, store: 'v2', notes: [], deleted: [], seed, ...ownPart }
  cache.plant({ [ENTRY_FILE]: JSON.stringify(entry) })

  const { main } = await open()
  expect(main.warnings).toContain('outside the store')
  expect(factsInNotes(main)).toEqual(['a'])
  expect(JSON.stringify(tree(main.home))).not.toContain('FACT-planted')
})

test('a link in an archive is neither read nor written through', async () => {
  const elsewhere = await workflowRuns()
  await elsewhere.save(notes('elsewhere'))
  const folder = tempFolder()
  const target = elsewhere.cache.unpack().text
  write(folder, { target })
  fs.symlinkSync(path.join(folder, 'target'), path.join(folder, ENTRY_FILE))

  const { cache, save, restored } = await workflowRuns()
  await save(notes('a'))
  cache.newest.archive = gzipSync(execFileSync('tar', ['-cf', '-', ENTRY_FILE], { cwd: folder }))
  const { main } = await save(notes('b'))
  expect(main.warnings).toContain('is damaged')
  expect(read(folder, 'target')).toBe(target)
  expect(await restored()).toEqual(['b'])
})
