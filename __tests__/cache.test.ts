import { describe, expect, test } from '@jest/globals'
import fs from 'node:fs'
import net from 'node:net'
import path from 'node:path'
import { noteLoop } from './support/contract.ts'
import { NOTES, read, REPO, summaryWith, write } from './support/files.ts'
import { EVERY_STORE, Job, VERSIONS } from './support/job.ts'
import { NEVER } from './support/model.ts'
import { CACHED, factsIn, workflowRuns } from './support/runs.ts'
import { serve } from './support/server.ts'

describe.each(EVERY_STORE)('Codex %s, memories: %s', (codex, memories) => {
  test('a note is written, consolidated and remembered over three runs', async () => {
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
  })

  test('keep-alive on a consolidated store starts no agent', async () => {
    const { run } = await workflowRuns(codex)
    await run('a', { memories })
    await run(undefined, { memories })
    const { job, post } = await run(undefined, { memories, consolidation: 'keep-alive' })
    expect(job.model.hiddenRequests).toEqual([])
    expect(post.summary).toMatch(/job done[^]*the store is unchanged/)
  })
})

describe.each(VERSIONS)('Codex %s', (codex) => {
  test('a note written during a consolidation is not lost in its baseline', async () => {
    const { run, newJob, remembered } = await workflowRuns(codex)
    await run('a')
    const job = await newJob()
    job.model.hidden = { delayMs: 1000 }
    const main = await job.guard(CACHED)
    job.model.user = { note: { name: 'b', text: 'FACT-b' }, until: () => job.model.hiddenRequests.length > 0 }
    await job.exec()
    expect((await main.post()).summary).toContain('1 new note, 1 consolidated, 1 waiting')
    expect(await remembered()).toEqual(['a', 'b'])
  })

  test.each([
    ['fails', { command: 'echo half written > memory_summary.md' }],
    ['is cut off', NEVER],
  ])(
    'a consolidation that %s keeps the summary and the notes, and the next run is sound',
    async (_, hidden) => {
      const { run, newJob } = await workflowRuns(codex)
      await run('a')
      await run('b')
      const job = await newJob()
      job.model.hidden = hidden
      const failed = await run('c', { 'keep-alive-timeout': '3' }, job)
      expect(failed.post).toMatchObject({
        code: 1,
        summary: expect.stringContaining('the last good summary stands'),
      })

      const next = await run()
      expect(factsIn(next.job)).toContain('a')
      expect(next.job.model.prompt).not.toContain('half written')
      expect(next.post).toMatchObject({ code: 0, codes: [] })
      expect(factsIn((await run()).job)).toEqual(['a', 'b', 'c'])
    },
  )

  test('changing from v1 to v2 carries the notes over', async () => {
    const { run, remembered } = await workflowRuns(codex)
    await run('a', { memories: 'v1' })
    await run('b', { memories: 'v1' })
    const { main } = await run(undefined, { cache: 'read-only' })
    expect(main.stdout).toContain('2 notes, 2 waiting')
    expect(await remembered()).toEqual(['a', 'b'])
  })
})

describe('overlapping runs', () => {
  test('keep both notes, also when both consolidate', async () => {
    const { run, begin, remembered } = await workflowRuns()
    await run('a')
    const [first, second] = [await begin('b'), await begin('c')]
    await first.main.post()
    expect((await second.main.post()).summary).toContain('merged with a newer entry')
    expect(await remembered()).toEqual(['a', 'b', 'c'])
  })

  test('that save at the same moment keep every note, even under one file name', async () => {
    const { cache, newJob, begin, remembered } = await workflowRuns()
    const runs = []
    for (const fact of ['a', 'b', 'c']) {
      const job = await newJob()
      job.model.user = { note: { name: 'same-name', text: `FACT-${fact}` } }
      runs.push(await begin(undefined, {}, job))
    }
    // None may reserve a key until all have seen an empty cache.
    const { promise: allLooked, resolve } = Promise.withResolvers<void>()
    let reservations = 0
    cache.before = (method) => {
      if (method !== 'CreateCacheEntry') return undefined
      if (++reservations === runs.length) resolve()
      return allLooked
    }
    const posts = await Promise.all(runs.map(({ main }) => main.post()))
    expect(posts.map(({ warnings }) => warnings)).toEqual(['', '', ''])
    expect(await remembered()).toEqual(['a', 'b', 'c'])
  })

  test('a key that a dead run reserved is passed over', async () => {
    const { cache, run, remembered } = await workflowRuns()
    await run('a')
    cache.plant({ 'memory.json': '' }).ready = false
    expect((await run('b')).post.summary).toContain('generation 3')
    expect(await remembered()).toEqual(['a', 'b'])
  })
})

describe('when the cache misbehaves', () => {
  test.each([
    ['while restoring', (phase: string) => phase === 'main', ['a', 'b']],
    ['throughout', () => true, ['a']],
  ])('an outage %s gives a warning and a working job, and buries nothing', async (_, isDown, facts) => {
    const { cache, run, begin, remembered } = await workflowRuns()
    await run('a')
    await run()
    let phase = 'main'
    cache.refuse = () => (isDown(phase) ? 403 : undefined)
    const { main } = await begin('b')
    phase = 'post'
    const post = await main.post()
    expect(main).toMatchObject({ code: 0, warnings: expect.stringMatching(/without its cached memory.*403/) })
    expect(post).toMatchObject({ code: 0, codes: [] })
    expect([...main.commands, ...post.commands].filter(({ name }) => name === 'error')).toEqual([])
    cache.refuse = undefined
    expect(factsIn((await run(undefined, { cache: 'read-only' })).job)).toContain('a')
    expect(await remembered()).toEqual(facts)
  })

  test('no cache service at all is a warning', async () => {
    const { main, post } = await (await Job.create()).guarded(CACHED)
    expect(main.warnings).toContain('no cache service')
    expect(post.code).toBe(0)
  })

  test.each(['archive', 'JSON'])(
    'a damaged %s falls back to the last good entry, and is repaired',
    async (part) => {
      const { cache, run } = await workflowRuns()
      await run('a')
      await run()
      const entry = cache.plant({ 'memory.json': '{"format":1,"store":"v2","files":[["mem' })
      if (part === 'archive') entry.archive = entry.archive.subarray(0, 40)
      const { job, main, post } = await run()
      expect(main.warnings).toMatch(/0003 is damaged/)
      expect(factsIn(job)).toEqual(['a'])
      expect(post).toMatchObject({ code: 0, summary: expect.stringContaining('generation 4') })
      expect((await run()).main.warnings).toBe('')
    },
  )

  test('an entry of a later format is neither used nor replaced', async () => {
    const { cache, run } = await workflowRuns()
    await run('a')
    cache.plant({ 'memory.json': '{"format":2}' })
    const { main, post } = await run('b')
    expect(main.warnings).toMatch(/format 2; update this action/)
    expect(post).toMatchObject({ code: 0, warnings: expect.stringContaining('not saved') })
    expect(cache.entries).toHaveLength(2)
  })
})

test('an entry of format 1 opens, whole, under the key and path with which it was saved', async () => {
  const { cache, run } = await workflowRuns()
  await run('replaced')
  expect(cache.newest.key).toBe('codex-memory-nightly-agent-null-1a0b285b42115a50-00000001')
  expect(cache.unpack().names).toEqual(['memory.json'])
  cache.plant({ 'memory.json': read(REPO, '__tests__/fixtures/format-1.json') })
  const { job, main } = await run()
  expect(main.stdout).toContain('4 files with 2 notes, 1 waiting')
  expect(factsIn(job)).toEqual(['old', 'seeded'])
  expect(factsIn((await run()).job)).toEqual(['new', 'old', 'seeded'])
})

test('nothing learned, nothing saved; other keys have other memories', async () => {
  const { cache, run } = await workflowRuns()
  await run()
  expect(cache.entries).toEqual([])
  await run('a', { 'cache-key': 'Team, "all" ✓'.repeat(100) })
  expect((await run(undefined, { 'cache-key': 'Team' })).main.outputs['cache-hit']).toBe('false')
  expect((await run(undefined, { 'cache-key': 'team, "ALL" ✓'.repeat(100) })).main.outputs['cache-hit']).toBe(
    'true',
  )
})

test('a seed and the cache combine, and an edit to the seed loses neither', async () => {
  const { run, newJob } = await workflowRuns()
  const withSeed = async (fact: string | undefined, ...seeded: string[]) => {
    const job = await newJob()
    write(job.workspace, {
      'seed/memory_summary.md': summaryWith(...seeded),
      'seed/rollout_summaries/a.md': 'kept',
    })
    return run(fact, { 'memories-from': 'seed', memories: 'v1' }, job)
  }
  await withSeed('learned', 'FACT-wrong', 'FACT-stays')
  await withSeed(undefined, 'FACT-wrong', 'FACT-stays')
  const edited = await withSeed(undefined, 'FACT-right', 'FACT-stays')
  expect(factsIn(edited.job)).toEqual(['learned', 'right', 'stays'])
  expect(edited.job.model.hiddenRequests).toEqual([])

  const main = await (await newJob()).guard({ ...CACHED, memories: 'v1' })
  expect(read(main.home, 'memories/rollout_summaries/a.md')).toBe('kept')
})

test('a store past the size limit is not saved', async () => {
  const { cache, begin } = await workflowRuns()
  const { main } = await begin('a')
  write(main.home, { [`memories_v2/${NOTES}/huge.md`]: '' })
  fs.truncateSync(path.join(main.home, 'memories_v2', NOTES, 'huge.md'), 5 * 1024 ** 3)
  expect(await main.post()).toMatchObject({ code: 0, warnings: expect.stringContaining('50 MiB') })
  expect(cache.entries).toEqual([])
})

test('the cache is reached through an HTTP proxy', async () => {
  const { cache, run, newJob } = await workflowRuns()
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
  await run('a')
  // Only the proxy can turn this name into the stand-in.
  const job = await newJob({
    ACTIONS_RESULTS_URL: 'http://cache.invalid',
    http_proxy: proxy.url,
    no_proxy: '127.0.0.1',
  })
  const { main, post } = await run('b', {}, job)
  expect(main.outputs['cache-hit']).toBe('true')
  expect(post.summary).toContain('generation 2')
})
