import { expect, test } from '@jest/globals'
import fs from 'node:fs'
import path from 'node:path'
import { NOTES, summaryWith, tree, write } from '../../support/files.ts'
import { Job, visibleText } from '../../support/job.ts'
import { CONSOLIDATE } from '../../support/model.ts'
import { factsIn, HELD, notes, SEEDED, seededJob, storeOf, workflowRuns } from '../../support/runs.ts'

const exportFrom = (job: Job, inputs = {}) => job.step('export', inputs)
const folderOf = (job: Job, name = 'memory') => tree(path.join(job.workspace, name))
const lessReceipts = (files: Record<string, string>) =>
  Object.fromEntries(Object.entries(files).filter(([name]) => !name.startsWith('guard-records/receipts/')))
const OTHERS = { 'README.md': 'Ours.\r\n', [`${NOTES}/.gitkeep`]: '', 'docs/plan.txt': 'Plan.' }

test('memory goes on through git, on a comment and with no cache: noted, exported, consolidated, exported', async () => {
  const job = await seededJob(OTHERS, { env: { GITHUB_EVENT_NAME: 'issue_comment' } })
  const seeded = folderOf(job)
  job.model.user = { note: { name: 'a', text: 'FACT-a' } }
  let main = await job.guard(SEEDED)
  await job.exec()
  expect(await exportFrom(job)).toMatchObject({ code: 0, outputs: { changed: 'true' } })
  expect(lessReceipts(folderOf(job))).toEqual({ ...seeded, [`${NOTES}/2027-01-01T00-00-00-a.md`]: 'FACT-a' })
  expect((await exportFrom(job)).outputs.changed).toBe('false')
  expect(await main.post()).toMatchObject({ code: 0, codes: [] })

  job.next()
  job.model.user = {}
  main = await job.guard(SEEDED)
  await job.exec()
  expect(factsIn(job)).toEqual(['a', 'seeded'])
  expect((await exportFrom(job)).outputs.changed).toBe('false')
  await main.post()

  job.next()
  job.model.hidden = { command: `${CONSOLIDATE}; cp MEMORY.md x.bak; echo Spoilt > README.md` }
  await job.guard({ ...SEEDED, ...HELD })
  await job.exec()
  await exportFrom(job)
  expect(lessReceipts(folderOf(job))).toEqual({
    ...seeded,
    [`${NOTES}/2027-01-01T00-00-00-a.md`]: 'FACT-a',
    [`${NOTES}/hand-written-summary.md`]: seeded['memory_summary.md'],
    'memory_summary.md': summaryWith('FACT-a', 'FACT-seeded'),
    'MEMORY.md': 'FACT-a\nFACT-seeded\n',
    'guard-records/summary.json': expect.any(String),
  })

  job.next()
  await job.guard(SEEDED)
  expect((await job.step('consolidate', {})).outputs).toEqual({ consolidated: '0', tokens: '0' })
  expect((await exportFrom(job)).outputs.changed).toBe('false')
})

test('a folder as Windows checks it out gives no diff', async () => {
  const crlf = {
    'memory_summary.md': `\ufeff${summaryWith('FACT-b').replaceAll('\n', '\r\n')}`,
    [`${NOTES}/a.md`]: 'FACT-a\r\n',
  }
  const job = await seededJob(crlf)
  const before = folderOf(job)
  fs.cpSync(path.join(job.workspace, 'memory'), path.join(job.workspace, 'other'), { recursive: true })
  await job.guard(SEEDED)
  for (const name of ['memory', 'other']) {
    expect((await exportFrom(job, { path: name })).outputs.changed).toBe('false')
    expect(folderOf(job, name)).toEqual(before)
  }
})

test("a deleted note goes; others' notes and edits stay, even under the same name", async () => {
  const job = await seededJob({ ...OTHERS, ...notes('wrong', 'right') })
  const main = await job.guard(SEEDED)
  fs.rmSync(path.join(storeOf(main), NOTES, 'wrong.md'))
  fs.rmSync(path.join(storeOf(main), 'docs/plan.txt'))
  write(storeOf(main), notes('new'))
  const edits = { 'README.md': 'Edited.', [`${NOTES}/new.md`]: 'FACT-theirs\n' }
  write(path.join(job.workspace, 'memory'), edits)
  await exportFrom(job)
  expect(folderOf(job)).toMatchObject({ ...OTHERS, ...edits })
  expect(Object.values(folderOf(job, `memory/${NOTES}`)).sort()).toEqual([
    '',
    'FACT-new\n',
    'FACT-right\n',
    'FACT-theirs\n',
  ])
  expect((await exportFrom(job)).outputs.changed).toBe('false')
})

test("the cache's memory can be exported to a new folder, which then works as a seed", async () => {
  const { open, save } = await workflowRuns()
  await save(notes('a'))
  const { job, main } = await open()
  await exportFrom(job, { path: 'new folder/memory' })
  expect((await main.post()).codes).toEqual([])
  job.next()
  await job.guarded({ ...SEEDED, 'memories-from': 'new folder/memory' })
  expect(factsIn(job)).toEqual(['a'])
  expect(JSON.stringify(folderOf(job, 'new folder'))).not.toContain('<!--')
})

test('a secret is withheld and fails the step, and a note written after the export is not kept', async () => {
  const job = await seededJob({}, { env: { MY_TOKEN: 'the-jobs-own-secret' } })
  const main = await job.guard(SEEDED)
  write(storeOf(main), { ...notes('a'), [`${NOTES}/leak.md`]: 'the-jobs-own-secret' })
  const step = await exportFrom(job)
  expect(step).toMatchObject({ code: 1, codes: ['secret-in-memory'] })
  expect(Object.keys(folderOf(job, `memory/${NOTES}`))).toEqual(['a.md'])
  expect(visibleText(step)).not.toContain('the-jobs-own-secret')
  write(storeOf(main), notes('late'))
  const post = await main.post()
  expect(post).toMatchObject({ code: 1, codes: ['note-not-kept'] })
  expect(post.findings['note-not-kept']?.text).toMatch(/^1 note .*"late\.md"/)
})

test.each([
  ['the folder', 'out', '../outside'],
  ['a folder in it', 'out/extensions', '../../outside'],
  ['a file in it', 'out/memory_summary.md', '../../outside/file'],
  ['a file in it, and dangles', 'out/memory_summary.md', '../../outside/new'],
])('nothing is written through a link that is %s', async (_, link, target) => {
  const job = await seededJob(notes('a'))
  write(job.root, { 'outside/file': 'Not ours.' })
  fs.mkdirSync(path.dirname(path.join(job.workspace, link)), { recursive: true })
  fs.symlinkSync(target, path.join(job.workspace, link))
  await job.guard(SEEDED)
  const before = [tree(job.workspace), tree(path.join(job.root, 'outside'))]
  expect(await exportFrom(job, { path: 'out' })).toMatchObject({
    code: 1,
    errors: expect.stringContaining('link that leads out'),
  })
  expect([tree(job.workspace), tree(path.join(job.root, 'outside'))]).toEqual(before)
})

test.each([
  [undefined, {}, /needs a codex-memory-guard step before it/],
  [{}, { path: 'out' }, /memories are off/],
  [{ memories: 'v2' }, {}, /no folder to export to.*"path"/],
  [SEEDED, { path: 'memory/memory_summary.md' }, /not a folder/],
])('after the guard %j, %j is refused', async (guard, inputs, message) => {
  const job = await seededJob({})
  if (guard) await job.guard(guard)
  expect(await exportFrom(job, inputs)).toMatchObject({ code: 1, errors: expect.stringMatching(message) })
})

test('a note that is deleted after an export goes with the next one', async () => {
  const job = await seededJob({})
  const before = folderOf(job)
  const main = await job.guard(SEEDED)
  write(storeOf(main), notes('a'))
  await exportFrom(job)
  fs.rmSync(path.join(storeOf(main), NOTES, 'a.md'))
  expect((await exportFrom(job)).outputs.changed).toBe('true')
  expect(lessReceipts(folderOf(job))).toEqual(before)
})
