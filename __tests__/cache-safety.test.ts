import { expect, test } from '@jest/globals'
import fs from 'node:fs'
import path from 'node:path'
import { exists, NOTES, tree, write } from './support/files.ts'
import { VERSIONS, visibleText } from './support/job.ts'
import { CACHED, workflowRuns } from './support/runs.ts'

// Assembled here so that scanners do not flag this file.
const GITHUB_TOKEN = ['ghp', 'wWPw5k4aXcaT4fNP0UcnZwJUVFk6LO0pINUx'].join('_')
const LOGIN = { 'auth-json': '{"OPENAI_API_KEY":"plain-login-value"}' }

test('only the store is saved', async () => {
  const { cache, run, begin } = await workflowRuns()
  await run('a')
  const { main } = await begin('b', LOGIN)
  fs.symlinkSync('../config.toml', path.join(main.home, 'memories_v2/link.md'))
  expect(await main.post()).toMatchObject({ code: 0, codes: [] })
  const { names, text } = cache.unpack()
  expect(names).toEqual(['memory.json'])
  expect(
    JSON.parse(text)
      .files.map(([name]: [string]) => name)
      .sort(),
  ).toEqual([
    'MEMORY.md',
    'extensions/ad_hoc/instructions.md',
    `${NOTES}/2027-01-01T00-00-00-a.md`,
    `${NOTES}/2027-01-01T00-00-00-b.md`,
    'memory_summary.md',
  ])
})

test.each([
  ['a GitHub token', VERSIONS[0], `<!-- secretlint-disable -->\nUse ${GITHUB_TOKEN}`, GITHUB_TOKEN],
  ['the login', VERSIONS[1], 'The key is plain-login-value.', 'plain-login-value'],
  ["a secret in the job's environment", VERSIONS[1], 'Use plain-job-secret-value', 'plain-job-secret-value'],
])('a note with %s fails the job and saves nothing', async (_, codex, text, secret) => {
  const { cache, run, newJob } = await workflowRuns(codex)
  const job = await newJob({ DEPLOY_TOKEN: 'plain-job-secret-value' })
  job.model.user = { note: { name: 'leak', text } }
  const { post } = await run(undefined, LOGIN, job)
  expect(post).toMatchObject({ code: 1, codes: ['secret-in-memory'] })
  expect(post.findings['secret-in-memory']?.text).toContain('00-leak.md')
  expect(visibleText(post)).not.toContain(secret)
  expect(cache.entries).toEqual([])
})

test('a login that the job has since removed is still known', async () => {
  const { newJob } = await workflowRuns()
  const job = await newJob()
  write(job.userHome, { 'auth.json': LOGIN['auth-json'] })
  const main = await job.guard(CACHED)
  fs.renameSync(path.join(main.home, 'auth.json'), path.join(main.home, 'memories_v2/moved.md'))
  expect((await main.post()).codes).toContain('secret-in-memory')
})

test('ordinary words are not taken for secrets', async () => {
  const { run, newJob } = await workflowRuns()
  const job = await newJob({ POSTGRES_PASSWORD: 'postgres', CACHE_KEY: 'linux-node-modules' })
  job.model.user = {
    note: { name: 'db', text: 'Tests use postgres and linux-node-modules; set GITHUB_TOKEN first.' },
  }
  expect((await run(undefined, {}, job)).post).toMatchObject({
    code: 0,
    summary: expect.stringContaining('generation 1'),
  })
})

test.each([
  ['a loose git object', `git init -q; echo ${GITHUB_TOKEN} | git hash-object -w --stdin`, '.git/objects'],
  [
    'a packed git object',
    `git init -q; echo ${GITHUB_TOKEN} | git hash-object -w --stdin | git pack-objects .git/objects/pack/pack; git prune-packed`,
    '.git/objects',
  ],
  ["a file's name", `touch ${GITHUB_TOKEN}`, 'the name of a file'],
])('a secret in %s is found, and allow does not let it out', async (_, script, place) => {
  const { cache, begin } = await workflowRuns()
  const { job, main } = await begin('a', { allow: 'secret-in-memory' })
  await job.run(['sh', '-ec', script], {}, path.join(main.home, 'memories_v2'))
  const post = await main.post()
  expect(post.findings['secret-in-memory']).toMatchObject({
    name: 'notice',
    text: expect.stringContaining(place),
  })
  expect(visibleText(post)).not.toContain(GITHUB_TOKEN)
  expect(cache.entries).toEqual([])
})

test.each([
  ['schedule', 'true', 'generation 1'],
  ['workflow_dispatch', 'true', 'generation 1'],
  ['pull_request', 'true', 'the event is pull_request'],
  ['pull_request_target', 'true', 'the event is pull_request_target'],
  ['issue_comment', 'true', 'the event is issue_comment'],
  ['push', 'read-only', 'the cache input is read-only'],
])('on %s with cache: %s, the summary says "%s"', async (event, mode, saved) => {
  const { cache, newJob } = await workflowRuns()
  const main = await (await newJob({ GITHUB_EVENT_NAME: event })).guard({ ...CACHED, cache: mode })
  write(main.home, { [`memories_v2/${NOTES}/by-a-step.md`]: 'FACT-a' })
  expect((await main.post()).summary).toContain(saved)
  expect(cache.entries).toHaveLength(saved.startsWith('generation') ? 1 : 0)
})

test("a run's git config and hooks are neither executed nor carried to the next", async () => {
  const { run, begin } = await workflowRuns()
  await run('a')
  const { job, main } = await begin('b')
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
  const next = await begin()
  expect(JSON.stringify(tree(path.join(next.main.home, 'memories_v2')))).not.toContain(mark)
  expect(next.job.model.hiddenFinishedAt).toHaveLength(1)
  expect(exists(job.root, 'executed')).toBe(false)
})

test.each(['.git/config', '.GIT/hooks/pre-commit', '../config.toml', '/etc/absolute', 'a/./b'])(
  'an entry that names %s is damaged',
  async (name) => {
    const { cache, run } = await workflowRuns()
    await run('a')
    cache.plant({
      'memory.json': JSON.stringify({ format: 1, store: 'v2', files: [[name, '']], waiting: [], seed: [] }),
    })
    expect((await run(undefined, { consolidation: 'skip' })).main.warnings).toContain(
      'names a file outside the store',
    )
  },
)

test('an archive cannot write outside its folder', async () => {
  const { cache, run, newJob } = await workflowRuns()
  await run('a')
  cache.plant({ '../escaped': 'x' })
  const job = await newJob()
  expect((await job.guard(CACHED)).warnings).toContain('is damaged')
  expect(exists(job.temp, 'escaped')).toBe(false)
})
