import { expect, test } from '@jest/globals'
import fs from 'node:fs'
import path from 'node:path'
import { exists, NOTES, read, summaryWith, tree, write } from '../../support/files.ts'
import { visibleText } from '../../support/job.ts'
import { CACHED, factsInNotes, HELD, notes, savedText, storeOf, workflowRuns } from '../../support/runs.ts'

// Assembled here so that scanners do not flag this file.
const GITHUB_TOKEN = ['ghp', 'wWPw5k4aXcaT4fNP0UcnZwJUVFk6LO0pINUx'].join('_')
const LOGIN = { 'auth-json': '{"OPENAI_API_KEY":"plain-login-value"}' }

test('only the store is saved', async () => {
  const { cache, save, begin } = await workflowRuns()
  await save(notes('a'))
  const { main } = await begin('b', { ...LOGIN, ...HELD })
  fs.symlinkSync('../config.toml', path.join(main.home, 'memories_v2/link.md'))
  expect(await main.post()).toMatchObject({ code: 0, codes: [] })
  const { names, text } = cache.unpack()
  expect(names).toEqual(['memory.json'])
  const { notes: saved, summary } = JSON.parse(text)
  expect(saved.map(({ name }: { name: string }) => name)).toEqual([
    `${NOTES}/a.md`,
    `${NOTES}/2027-01-01T00-00-00-b.md`,
  ])
  expect(summary.files.map(([name]: [string]) => name).sort()).toEqual(['MEMORY.md', 'memory_summary.md'])
})

test.each([
  ['a GitHub token', `<!-- secretlint-disable -->\nUse ${GITHUB_TOKEN}`, GITHUB_TOKEN],
  ['the login', 'The key is plain-login-value.', 'plain-login-value'],
  ["a secret in the job's environment", 'Use plain-job-secret-value', 'plain-job-secret-value'],
])('one note of three with %s fails the job, and only it is withheld', async (_, text, secret) => {
  const { cache, save, newJob, restored } = await workflowRuns()
  const job = await newJob({ DEPLOY_TOKEN: 'plain-job-secret-value' })
  const { post } = await save({ ...notes('a', 'b'), [`${NOTES}/leak.md`]: `FACT-leak ${text}` }, LOGIN, job)
  expect(post.code).toBe(1)
  expect(post.findings['secret-in-memory']?.text).toContain('/leak.md')
  expect(visibleText(post) + savedText(cache.unpack())).not.toContain(secret)
  expect(await restored()).toEqual(['a', 'b'])
})

test('a summary that holds a token is withheld, and the last one stands', async () => {
  const { save, open, run, newJob } = await workflowRuns()
  await save({ 'memory_summary.md': summaryWith('FACT-old'), ...notes('a') })
  const job = await newJob()
  job.model.hidden = { command: `echo ${GITHUB_TOKEN} >> memory_summary.md` }
  expect((await run('b', HELD, job)).post.codes).toEqual(['secret-in-memory'])
  const { main } = await open()
  expect(factsInNotes(main)).toEqual(['a', 'b'])
  expect(read(storeOf(main), 'memory_summary.md').split('\n<!--')[0]).toBe(summaryWith('FACT-old'))
})

test("a token in a seed's note does not reach the cache", async () => {
  const { cache, save, newJob } = await workflowRuns()
  const job = await newJob()
  write(path.join(job.workspace, 'seed'), {
    'memory_summary.md': summaryWith(),
    [`${NOTES}/leak.md`]: GITHUB_TOKEN,
  })
  const { post } = await save(notes('a'), { 'memories-from': 'seed' }, job)
  expect(post.codes).toContain('secret-in-memory')
  expect(savedText(cache.unpack())).toContain('FACT-a')
  expect(savedText(cache.unpack())).not.toContain(GITHUB_TOKEN)
})

test('a login that the job has since removed is still known', async () => {
  const { newJob } = await workflowRuns()
  const job = await newJob()
  write(job.userHome, { 'auth.json': LOGIN['auth-json'] })
  const main = await job.guard(CACHED)
  write(storeOf(main), notes('a'))
  fs.renameSync(path.join(main.home, 'auth.json'), path.join(main.home, 'memories_v2', NOTES, 'moved.md'))
  expect((await main.post()).codes).toContain('secret-in-memory')
})

test('ordinary words and placeholders are not taken for secrets, in a note or in a seed', async () => {
  const { save, newJob, restored } = await workflowRuns()
  const job = await newJob({
    POSTGRES_PASSWORD: 'postgres',
    CACHE_KEY: 'linux-node-modules',
    GOOGLE_APPLICATION_CREDENTIALS: 'credentials.json',
  })
  const text = `Tests use linux-node-modules, credentials.json and postgres://app:changeme@db:5432/app; set GITHUB_TOKEN to ghp_${'x'.repeat(36)}.`
  write(job.workspace, { 'seed/memory_summary.md': summaryWith(text) })
  const { post } = await save({ [`${NOTES}/db.md`]: `FACT-db ${text}` }, { 'memories-from': 'seed' }, job)
  expect(post.code).toBe(0)
  expect(await restored()).toEqual(['db'])
})

test("a secret in a file's name is found, an edit with one leaves the note as it was, and allow lets neither out", async () => {
  const { cache, save, restored } = await workflowRuns()
  await save(notes('a'))
  const { post } = await save(
    { ...notes('b'), [`${NOTES}/${GITHUB_TOKEN}`]: '', [`${NOTES}/a.md`]: GITHUB_TOKEN },
    { allow: 'secret-in-memory' },
  )
  expect(post.findings['secret-in-memory']).toMatchObject({
    name: 'notice',
    text: expect.stringContaining('the name of a file'),
  })
  expect(visibleText(post) + savedText(cache.unpack())).not.toContain(GITHUB_TOKEN)
  expect(await restored()).toEqual(['a', 'b'])
})

test.each([
  ['schedule', 'true', 'to the cache'],
  ['workflow_dispatch', 'true', 'to the cache'],
  ['pull_request', 'true', 'the event is pull_request'],
  ['pull_request_target', 'true', 'the event is pull_request_target'],
  ['issue_comment', 'true', 'the event is issue_comment'],
  ['push', 'read-only', 'the cache input is read-only'],
])('on %s with cache: %s, the summary says "%s"', async (event, mode, saved) => {
  const { cache, newJob } = await workflowRuns()
  const main = await (await newJob({ GITHUB_EVENT_NAME: event })).guard({ ...CACHED, cache: mode })
  write(main.home, { [`memories_v2/${NOTES}/by-a-step.md`]: 'FACT-a' })
  expect((await main.post()).summary).toContain(saved)
  expect(cache.entries).toHaveLength(saved.startsWith('to the') ? 1 : 0)
})

test("a run's git config and hooks are neither executed nor carried to the next", async () => {
  const { open, begin } = await workflowRuns()
  const { job, main } = await open(notes('a'), HELD)
  const mark = `touch ${job.root}/executed`
  fs.appendFileSync(
    path.join(main.home, 'memories_v2/.git/config'),
    `[core]\nfsmonitor = ${mark}\n[filter "x"]\nclean = ${mark}\n`,
  )
  write(path.join(main.home, 'memories_v2'), {
    '.git/hooks/post-index-change': mark,
    '.gitattributes': '* filter=x',
  })
  await main.post()
  const next = await begin(undefined, HELD)
  expect(JSON.stringify(tree(path.join(next.main.home, 'memories_v2')))).not.toContain(mark)
  expect(next.job.model.hiddenFinishedAt).toHaveLength(1)
  expect(exists(job.root, 'executed')).toBe(false)
})

test('an entry that names a file outside the store is damaged', async () => {
  const { cache, save, open } = await workflowRuns()
  const names = ['.git/config', '.GIT/hooks/pre-commit', '../config.toml', '/etc/absolute', 'a/./b']
  await save(notes('a'))
  for (const name of names) {
    cache.plant({
      'memory.json': JSON.stringify({ format: 1, store: 'v2', files: [[name, '']], waiting: [], seed: [] }),
    })
  }
  const { main } = await open()
  expect(main.warnings.match(/names a file outside the store/g)).toHaveLength(names.length)
  expect(main.stdout).toContain('1 note, from the cache')
})

test('an archive cannot write outside its folder', async () => {
  const { cache, save, open } = await workflowRuns()
  await save(notes('a'))
  cache.plant({ '../../escaped': 'x' })
  const { job, main } = await open()
  expect(main.warnings).toContain('is damaged')
  expect(exists(job.temp, 'escaped')).toBe(false)
})
