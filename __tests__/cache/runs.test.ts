import { describe, expect, test } from '@jest/globals'
import fs from 'node:fs'
import net from 'node:net'
import path from 'node:path'
import { tempFolder } from '../support/cleanup.ts'
import { noteLoop } from '../support/contract.ts'
import { exists, NOTES, read, summaryWith, write } from '../support/files.ts'
import { EVERY_STORE, Job, VERSIONS, visibleText } from '../support/job.ts'
import { NEVER } from '../support/model.ts'
import { CACHED, factsIn, factsInNotes, HELD, notes, storeOf, workflowRuns } from '../support/runs.ts'
import { serve } from '../support/server.ts'

describe.each(EVERY_STORE)('Codex %s, memories: %s', (codex, memories) => {
  test('a note is written, consolidated and remembered over three runs, and then starts no agent', async () => {
    const { runs, cache, works } = await noteLoop(codex, memories)
    expect(works).toBe(true)
    expect(runs.map(({ model }) => model.hiddenFinishedAt.length)).toEqual([0, 1, 0])
    expect(runs[2].model.hiddenRequests).toEqual([])
    expect(runs[2].codex.stderr).not.toContain('hook:')
    expect(runs.map(({ main }) => main.outputs['cache-hit'])).toEqual(['false', 'true', 'true'])
    expect(runs.map(({ main, post }) => main.warnings + post.warnings)).toEqual(['', '', ''])
    expect(cache.entries).toHaveLength(2)
    expect(runs[0].post.summary).toMatch(
      /Restored.*nothing[^]*1 new note, 0 consolidated, 1 waiting[^]*generation 1/,
    )
    expect(runs[1].post.summary).toMatch(
      /from cache generation 1[^]*1 consolidated, 0 waiting[^]*generation 2/,
    )
    expect(runs[2].post.summary).toContain('the store is unchanged')

    const held = await Job.create({ codex, env: cache.env })
    const { post } = await held.guarded({ ...CACHED, ...HELD, memories })
    expect(held.model.hiddenRequests).toEqual([])
    expect(post.summary).toMatch(/consolidation done[^]*the store is unchanged/)
  })
})

describe.each(VERSIONS)('Codex %s', (codex) => {
  test('a note written during a consolidation is not lost in its baseline', async () => {
    const { save, open, remembered } = await workflowRuns(codex)
    await save(notes('a'))
    const { job, main } = await open({}, HELD)
    job.model.hidden = { delayMs: 1000 }
    job.model.user = { note: { name: 'b', text: 'FACT-b' }, until: () => job.model.hiddenRequests.length > 0 }
    await job.exec()
    expect((await main.post()).summary).toContain('1 new note, 1 consolidated, 1 waiting')
    expect(await remembered()).toEqual(['a', 'b'])
  })

  test('clearing the memories deletes nothing from the cache, even if the agent then writes a summary', async () => {
    const { save, open, restored } = await workflowRuns(codex)
    await save(notes('a'))
    const { job, main } = await open({}, HELD)
    await job.exec()
    await job.run(['codex', 'debug', 'clear-memories'])
    expect(factsInNotes(main)).toEqual([])
    write(storeOf(main), { 'memory_summary.md': summaryWith() })
    await main.post()
    expect(await restored()).toEqual(['a'])
  })
})

test.each([
  ['fails', VERSIONS[0], { command: 'echo half written > memory_summary.md' }],
  ['is cut off', VERSIONS[1], NEVER],
])('a consolidation that %s on Codex %s keeps the summary and the notes', async (_, codex, hidden) => {
  const { cache, save, run, newJob } = await workflowRuns(codex)
  await save({ 'memory_summary.md': summaryWith('FACT-a'), ...notes('b') })
  const job = await newJob()
  job.model.hidden = hidden
  const failed = await run('c', { ...HELD, 'keep-alive-timeout': '3' }, job)
  expect(failed.post).toMatchObject({
    code: 1,
    summary: expect.stringContaining('the last good summary stands'),
  })
  expect(JSON.parse(cache.unpack().text).failures).toMatchObject({ count: 1 })

  const next = await run(undefined, HELD)
  expect(factsIn(next.job)).toContain('a')
  expect(next.job.model.prompt).not.toContain('half written')
  expect(next.post).toMatchObject({ code: 0, codes: [] })
  expect(JSON.parse(cache.unpack().text).failures).toBeUndefined()
  expect(factsIn((await run()).job)).toEqual(['a', 'b', 'c'])
})

test('changing from v1 to v2 carries the notes over', async () => {
  const { run, remembered } = await workflowRuns()
  await run('a', { memories: 'v1' })
  await run(undefined, { memories: 'v1', ...HELD })
  expect(await remembered()).toEqual(['a'])
})

describe('runners that differ', () => {
  /** A PATH with all that the guard needs, and no zstd. */
  function pathWithoutZstd(): string {
    const folder = tempFolder()
    for (const program of ['tar', 'gzip', 'git', 'sh'])
      fs.symlinkSync(`/usr/bin/${program}`, `${folder}/${program}`)
    return folder
  }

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
    [['zstd'], 'zread', ['zread', 'zwaiting'], '4 files with 2 notes, 1 waiting', 3],
    [['gzip'], 'gread', ['gfirst', 'gread', 'gwaiting'], '5 files with 3 notes, 1 waiting', 4],
    [
      ['zstd', 'gzip'],
      'gread',
      ['gfirst', 'gread', 'gwaiting', 'zread', 'zwaiting'],
      '7 files with 5 notes, 3 waiting',
      4,
    ],
  ])(
    'open what release 1.0.0 saved with %j, whole, with no zstd',
    async (kinds, summed, facts, contents, next) => {
      const { cache, open, newJob } = await workflowRuns()
      for (const kind of kinds) cache.load(`release-1.0.0-${kind}.json`)
      const job = await newJob({ PATH: pathWithoutZstd() })
      write(job.workspace, { 'seed/memory_summary.md': summaryWith('FACT-seeded') })
      const { main } = await open({}, { 'memories-from': 'seed' }, job)
      expect(main).toMatchObject({ warnings: '', stdout: expect.stringContaining(contents) })
      expect(factsInNotes(main)).toEqual(facts)
      expect(read(storeOf(main), 'memory_summary.md')).toContain(`FACT-${summed}`)

      write(storeOf(main), notes('added'))
      expect((await main.post()).summary).toContain(`generation ${next}`)
      const later = await open()
      expect(factsInNotes(later.main)).toEqual(['added', ...facts])
      expect((await later.main.post()).summary).toContain('the store is unchanged')
    },
  )

  test('a space, quotes or a colon in RUNNER_TEMP are no obstacle', async () => {
    const { cache, save, restored } = await workflowRuns()
    const oddJob = () => Job.create({ env: cache.env, folderName: `it's "a runner": [1] ` })
    cache.load('release-1.0.0-zstd.json')
    await save(notes('a'), {}, await oddJob())
    expect(await restored(await oddJob())).toEqual(['a', 'zread', 'zwaiting'])
  })
})

test('an empty cache is a notice with the key, and an entry names its key and the run behind each note', async () => {
  const { cache, save, open, newJob } = await workflowRuns()
  const prefix = 'codex-memory-nightly-agent-null-1a0b285b42115a50-'
  const job = await newJob({ GITHUB_REPOSITORY: 'team/app', GITHUB_RUN_ATTEMPT: '2', RUNNER_DEBUG: '1' })
  const first = await save(notes('a'), {}, job)
  expect(first.main.commands.find(({ name }) => name === 'notice')?.text).toContain(
    `"nightly/agent/null" (entries named ${prefix}*)`,
  )
  expect(first.post.stdout).toContain('::add-mask::signature')
  expect(visibleText(first.post)).not.toContain(cache.env.ACTIONS_RUNTIME_TOKEN)
  expect(JSON.parse(cache.unpack().text).origins).toEqual([
    [
      `${NOTES}/a.md`,
      expect.objectContaining({ repository: 'team/app', workflow: 'Nightly', runId: '4242', attempt: '2' }),
    ],
  ])
  const { main } = await open()
  expect(main.stdout).toContain(`from cache generation 1 (${prefix}00000001)`)
  expect(main.stdout).not.toContain('::notice')
})

test('nothing learned, nothing saved; other keys have other memories', async () => {
  const { cache, save, open } = await workflowRuns()
  const hits = async (key: string) => (await open({}, { 'cache-key': key })).main.outputs['cache-hit']
  await save()
  expect(cache.entries).toEqual([])
  await save(notes('a'), { 'cache-key': 'Team, "all" ✓'.repeat(100) })
  expect([await hits('Team'), await hits('team, "ALL" ✓'.repeat(100))]).toEqual(['false', 'true'])
})

test('a large seed that the agent had reworded reaches the prompt whole once it changes, and no note is lost', async () => {
  const { run, save, newJob, restored } = await workflowRuns()
  const lines = (word: string) =>
    Array.from({ length: 140 }, (_, i) => `FACT-${word}${i} ${'and so on '.repeat(4)}`)
  const seeded = async (files: Record<string, string>) => {
    const job = await newJob()
    write(path.join(job.workspace, 'seed'), files)
    return job
  }
  const FROM = { 'memories-from': 'seed', consolidation: 'skip' }
  const before = await seeded({ 'memory_summary.md': summaryWith(...lines('seed')), 'old.md': 'x' })
  await save({ 'memory_summary.md': summaryWith(...lines('reworded')), ...notes('learned') }, FROM, before)

  const edited = await seeded({ 'memory_summary.md': summaryWith(...lines('seed'), 'FACT-seed140') })
  const { job, main } = await run('later', { ...FROM, 'keep-home': 'true' }, edited)
  expect(factsIn(job).filter((fact) => fact.startsWith('seed'))).toHaveLength(141)
  expect(job.model.prompt).not.toContain('reworded')
  expect(exists(storeOf(main), 'old.md')).toBe(false)
  expect(await restored()).toEqual(['later', 'learned'])
})

test('a store past the size limit is not saved', async () => {
  const { cache, open } = await workflowRuns()
  const { main } = await open(notes('huge'))
  fs.truncateSync(path.join(storeOf(main), NOTES, 'huge.md'), 5 * 1024 ** 3)
  expect(await main.post()).toMatchObject({ code: 0, warnings: expect.stringContaining('50 MiB') })
  expect(cache.entries).toEqual([])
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
  expect(post.summary).toContain('generation 2')
})
