import { describe, expect, test } from '@jest/globals'
import fs from 'node:fs'
import net from 'node:net'
import path from 'node:path'
import { tempFolder } from '../../support/cleanup.ts'
import { noteLoop } from '../../support/contract.ts'
import { NOTES, tree, write } from '../../support/files.ts'
import { Job, visibleText } from '../../support/job.ts'
import { CACHED, factsIn, factsInNotes, HELD, notes, storeOf, workflowRuns } from '../../support/runs.ts'
import { serve } from '../../support/server.ts'

function pathOf(...programs: string[]): string {
  const folder = tempFolder()
  for (const program of programs) fs.symlinkSync(`/usr/bin/${program}`, `${folder}/${program}`)
  return folder
}

test.each([
  ['0.165.0', 'v1'],
  ['0.177.4', 'v2'],
] as const)(
  'on Codex %s with %s, a note is written, consolidated once and remembered',
  async (codex, memories) => {
    const { runs, cache, works } = await noteLoop(codex, memories)
    expect(works).toBe(true)
    expect(runs.map(({ model }) => model.hiddenFinishedAt.length)).toEqual([0, 1, 0])
    expect(runs.map(({ main }) => main.outputs['cache-hit'])).toEqual(['false', 'true', 'true'])
    expect(runs.map(({ main, post }) => main.warnings + post.warnings)).toEqual(['', '', ''])
    expect(runs.map(({ post }) => /^Learned: (.*)/m.exec(post.stdout)?.[1])).toEqual([
      '1 new note',
      '1 consolidated',
      undefined,
    ])

    const held = await Job.create({ codex, env: cache.env })
    const { post } = await held.guarded({ ...CACHED, ...HELD, memories })
    expect(held.model.hiddenRequests).toEqual([])
    expect(post).toMatchObject({ code: 0, codes: [] })
    expect(cache.entries).toHaveLength(2)
  },
)

test('auto starts no agent and needs no git, however many notes wait', async () => {
  const { save, run, newJob } = await workflowRuns()
  const facts = Array.from({ length: 30 }, (_, index) => `n${index}`).sort()
  await save(notes(...facts))
  const job = await newJob()
  job.env.PATH = `${job.root}/bin:${pathOf('tar', 'gzip', 'sh')}`
  const { main, post } = await run(undefined, {}, job)
  expect([factsIn(job), job.model.hiddenRequests, main.warnings, post.code]).toEqual([facts, [], '', 0])
  expect((await job.guard({ ...CACHED, ...HELD })).warnings).toContain('Consolidation needs git')
  expect((await job.step('consolidate', {})).errors).toContain('needs git')
})

test('changing the store version keeps the notes, and drops only the summary', async () => {
  const { open, save } = await workflowRuns()
  await save(notes('a'))
  for (const memories of ['v2', 'v1']) {
    const { job, main } = await open({}, { memories })
    expect((await job.step('consolidate', {})).outputs.consolidated).toBe('1')
    await main.post()
  }
})

test("a service with no branch scopes gives a run only its own branch's notes, or its base's, or the default branch's", async () => {
  const { save, newJob, restored } = await workflowRuns()
  const on = async (ref: string, env = {}) => {
    const job = await newJob({ GITHUB_REF: ref, ...env })
    write(job.root, { 'event.json': '{"repository":{"default_branch":"trunk"}}' })
    job.env.GITHUB_EVENT_PATH = `${job.root}/event.json`
    return job
  }
  await save(notes('a'), {}, await on('refs/heads/trunk'))
  await save(notes('b'), {}, await on('refs/heads/topic'))
  expect(await restored(await on('refs/heads/trunk'))).toEqual(['a'])
  expect(await restored(await on('refs/pull/1/merge', { GITHUB_BASE_REF: 'topic' }))).toEqual(['a', 'b'])
  expect(await restored(await on('refs/heads/other'))).toEqual(['a'])
})

describe('runners that differ', () => {
  const pathWithoutZstd = () => pathOf('tar', 'gzip', 'git', 'sh')

  test('share one memory whether zstd is there, is not, or appears during the job', async () => {
    const { open, save, newJob, restored } = await workflowRuns()
    const PATH = pathWithoutZstd()
    await save(notes('a'))
    const { main } = await open(notes('b'), {}, await newJob({ PATH }))
    write(PATH, { zstd: '#!/bin/sh\necho 1.5.7' })
    fs.chmodSync(`${PATH}/zstd`, 0o755)
    await main.post()
    expect(await restored(await newJob({ PATH: pathWithoutZstd() }))).toEqual(['a', 'b'])
  })

  test.each([
    [['zstd'], ['zread', 'zwaiting']],
    [
      ['zstd', 'gzip'],
      ['gfirst', 'gread', 'gwaiting', 'zread', 'zwaiting'],
    ],
  ])('open what release 1.0.0 saved with %j, whole, with no zstd', async (kinds, facts) => {
    const { cache, open, newJob } = await workflowRuns()
    for (const kind of kinds) cache.load(`release-1.0.0-${kind}.json`)
    const { main } = await open({}, {}, await newJob({ PATH: pathWithoutZstd() }))
    const before = tree(storeOf(main))
    expect([main.warnings, factsInNotes(main).filter((fact) => fact !== 'seeded')]).toEqual([
      '',
      expect.arrayContaining(facts),
    ])
    expect(before['memory_summary.md']).toMatch(/^v1[^<]*FACT-.read/)

    write(storeOf(main), notes('added'))
    await main.post()
    const later = await open()
    const kept = (files: object) => Object.keys(files).filter((name) => !name.startsWith('.'))
    expect(kept(tree(storeOf(later.main))).sort()).toEqual([...kept(before), `${NOTES}/added.md`].sort())
    expect((await later.main.post()).stdout).not.toContain('Saved')
  })

  test('a space, quotes or a colon in RUNNER_TEMP are no obstacle', async () => {
    const { cache, save, restored } = await workflowRuns()
    const oddJob = () => Job.create({ env: cache.env, folderName: `it's "a runner": [1] ` })
    cache.load('release-1.0.0-zstd.json')
    await save(notes('a'), {}, await oddJob())
    expect(await restored(await oddJob())).toEqual(['a', 'zread', 'zwaiting'])
  })
})

test('an empty cache is a notice with the key, and an entry has the run behind each note', async () => {
  const { save, open, newJob, cache } = await workflowRuns()
  const job = await newJob({ GITHUB_REPOSITORY: 'team/app', GITHUB_RUN_ATTEMPT: '2', RUNNER_DEBUG: '1' })
  const first = await save(notes('a'), {}, job)
  expect(first.main.commands.find(({ name }) => name === 'notice')?.text).toContain('"nightly/agent/null"')
  expect(cache.newest.key).toBe('codex-memory-nightly-agent-null-1a0b285b42115a50-00000001')
  expect(first.post.stdout).toContain('::add-mask::signature')
  expect(visibleText(first.post)).not.toContain(cache.env.ACTIONS_RUNTIME_TOKEN)
  expect(first.post).toMatchObject({ codes: [], summary: expect.not.stringContaining('1a0b285b') })
  const second = await open()
  expect(second.main.stdout).not.toContain('::notice')
  expect((await second.job.audit()).report.memory?.waitingNotes).toMatchObject([
    { name: 'a.md', origin: { repository: 'team/app', workflow: 'Nightly', runId: '4242', attempt: '2' } },
  ])
})

test('nothing learned, nothing saved; other keys have other memories', async () => {
  const { cache, save, open } = await workflowRuns()
  const hits = async (key: string) => (await open({}, { 'cache-key': key })).main.outputs['cache-hit']
  await save()
  expect(cache.entries).toEqual([])
  await save(notes('a'), { 'cache-key': 'Team, "all" ✓'.repeat(100) })
  expect([await hits('Team'), await hits('team, "ALL" ✓'.repeat(100))]).toEqual(['false', 'true'])
})

test('a file past the size limit is left out, and the rest is saved', async () => {
  const { open, restored } = await workflowRuns()
  const { main } = await open(notes('a', 'huge'))
  fs.truncateSync(path.join(storeOf(main), NOTES, 'huge.md'), 5 * 1024 ** 3)
  expect((await main.post()).findings['note-not-kept']?.text).toMatch(/huge\.md.*50 MiB/)
  expect(await restored()).toEqual(['a'])
})

test('the cache is reached through an HTTP proxy', async () => {
  const { cache, save, newJob } = await workflowRuns()
  const proxy = await serve(() => undefined)
  proxy.server.on('connect', (_, socket: net.Socket) => {
    const upstream = net.connect(Number(new URL(cache.url).port), '127.0.0.1')
    socket.write('HTTP/1.1 200 OK\r\n\r\n')
    socket
      .on('error', () => upstream.destroy())
      .pipe(upstream)
      .on('error', () => socket.destroy())
      .pipe(socket)
  })
  await save(notes('a'))
  // Only the proxy can turn this name into the stand-in.
  const job = await newJob({
    ACTIONS_RESULTS_URL: 'http://cache.invalid',
    http_proxy: proxy.url,
    no_proxy: '127.0.0.1',
  })
  const { main, post } = await save(notes('b'), {}, job)
  expect(main.outputs['cache-hit']).toBe('true')
  expect(post.summary).toContain('to the cache')
})
