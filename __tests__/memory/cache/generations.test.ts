import { describe, expect, test } from '@jest/globals'
import fs from 'node:fs'
import path from 'node:path'
import { tempFolder } from '../../support/cleanup.ts'
import { NOTES, read, summaryWith, write } from '../../support/files.ts'
import { Job } from '../../support/job.ts'
import { needProgram } from '../../support/needs.ts'
import { CACHED, factsInNotes, notes, storeOf, workflowRuns } from '../../support/runs.ts'

describe('overlapping runs', () => {
  test('keep both notes, even under one file name', async () => {
    const { open, restored } = await workflowRuns()
    const [first, second] = [await open(notes('a')), await open({ [`${NOTES}/a.md`]: 'FACT-b' })]
    await first.main.post()
    await second.main.post()
    expect(await restored()).toEqual(['a', 'b'])
  })

  test('six that save at once keep six notes, though no upload ends before all have begun', async () => {
    const { cache, open, restored } = await workflowRuns()
    const facts = ['a', 'b', 'c', 'd', 'e', 'f']
    const runs = await Promise.all(facts.map((fact) => open(notes(fact))))
    const { promise: allBegun, resolve } = Promise.withResolvers<void>()
    let uploads = 0
    cache.before = (method) => {
      if (method !== 'PUT') return undefined
      if (++uploads === facts.length) resolve()
      return allBegun
    }
    for (const post of await Promise.all(runs.map(({ main }) => main.post())))
      expect(post).toMatchObject({ warnings: '', stdout: expect.stringContaining('Saved: to the cache') })
    expect(await restored()).toEqual(facts)
  })

  test('an upload that outlasts two later runs is still merged, and a cancelled one harms nothing', async () => {
    const { cache, open, save, restored } = await workflowRuns()
    const [slow, cancelled] = [await open(notes('slow')), await open(notes('cancelled'))]
    const [begun, released] = [Promise.withResolvers<void>(), Promise.withResolvers<void>()]
    cache.before = (method) => method === 'PUT' && (begun.resolve(), released.promise)
    const slowPost = slow.main.post()
    await begun.promise
    await cancelled.main.post({
      watch: ({ child }) =>
        (cache.before = (method) => method === 'PUT' && child.kill() && new Promise(() => {})),
    })
    cache.before = undefined
    await save(notes('a'))
    await save(notes('b'))
    released.resolve()
    expect((await slowPost).stdout).toMatch(/Cache entry: .*01$/m)
    expect((await save()).post.stdout).toMatch(/Cache entry: .*05$/m)
    expect(await restored()).toEqual(['a', 'b', 'slow'])
  })

  test('the keys that dead runs reserved are passed over', async () => {
    const { cache, save, restored } = await workflowRuns()
    await save(notes('a'))
    for (let dead = 0; dead < 25; dead++) cache.plant({ 'memory.json': '' }).ready = false
    expect((await save(notes('b'))).post.stdout).toMatch(/Cache entry: .*27$/m)
    expect(await restored()).toEqual(['a', 'b'])
  })

  test('a note that a step deletes stays deleted, until it is written again', async () => {
    const { open, save, restored } = await workflowRuns()
    await save(notes('right', 'wrong'))
    const [deleting, overlapping] = [await open(), await open(notes('more'))]
    fs.rmSync(path.join(storeOf(deleting.main), NOTES, 'wrong.md'))
    expect((await deleting.main.post()).summary).toContain('<td>1 deleted')
    await overlapping.main.post()
    expect(await restored()).toEqual(['more', 'right'])
    await save(notes('wrong'))
    expect(await restored()).toEqual(['more', 'right', 'wrong'])
  })
})

describe('when the cache misbehaves', () => {
  test.each([
    ['while restoring', undefined, ['a', 'b']],
    ['throughout', 403, ['a']],
  ])('an outage %s gives a warning and a working job, and buries nothing', async (_, status, facts) => {
    const { cache, open, save } = await workflowRuns()
    await save({ 'memory_summary.md': summaryWith('FACT-summed'), ...notes('a') })
    cache.refuse = () => 403
    const { main } = await open(notes('b'))
    cache.refuse = () => status
    const post = await main.post()
    expect(main).toMatchObject({ code: 0, warnings: expect.stringMatching(/without its cached memory.*403/) })
    expect(post.code).toBe(0)
    expect([...main.commands, ...post.commands].filter(({ name }) => name === 'error')).toEqual([])
    cache.refuse = undefined
    const later = (await open()).main
    expect(read(storeOf(later), 'memory_summary.md')).toContain('FACT-summed')
    expect(factsInNotes(later)).toEqual(facts)
  })

  test('a 429 is retried, whichever call gets it', async () => {
    const { cache, open, save, restored } = await workflowRuns()
    await save(notes('a'))
    const refused: string[] = []
    cache.refuse = (method) => (refused.includes(method) ? undefined : refused.push(method) && 429)
    const { main } = await open(notes('b'))
    expect([main.warnings, factsInNotes(main)]).toEqual(['', ['a', 'b']])
    refused.length = 0
    expect((await main.post()).warnings).toBe('')
    expect(refused.sort()).toEqual([
      'CreateCacheEntry',
      'FinalizeCacheEntryUpload',
      'GET',
      'GetCacheEntryDownloadURL',
      'PUT',
    ])
    expect(await restored()).toEqual(['a', 'b'])
  })

  test.each([
    ['CreateCacheEntry', 403],
    ['CreateCacheEntry', 429],
    ['PUT', 403],
    ['GET', 403],
  ])('a lasting refusal of %s is reported as its status, %i', async (refused, status) => {
    const { cache, open, save } = await workflowRuns()
    await save(notes('a'))
    const { main } = await open(notes('b'))
    cache.refuse = (method) => (method === refused ? status : undefined)
    cache.retryAfter = status === 429 ? 3600 : undefined
    const post = await main.post({ env: { RUNNER_DEBUG: '1' } })
    expect(post).toMatchObject({ code: 0, errors: '' })
    expect(post.stdout).toContain(`Saved: nothing, because the cache service answered ${status}`)
    expect(post.summary).not.toContain('Failed to')
    expect(cache.entries.filter(({ ready }) => ready)).toHaveLength(1)
  })

  test('a service that never answers is given up on, and the step goes on', async () => {
    const { cache, open, newJob } = await workflowRuns()
    cache.before = () => new Promise(() => {})
    // Rings at once any timer of 50 to 60 s. With a longer limit or none, this test does not end.
    const hurry = `const wait = setTimeout; globalThis.setTimeout = (ring, ms, ...rest) => wait(ring, ms >= 5e4 && ms <= 6e4 ? 1500 : ms, ...rest)`
    const folder = tempFolder()
    write(folder, { 'hurry.cjs': hurry })
    const { job, main } = await open(
      notes('a'),
      {},
      await newJob({ NODE_OPTIONS: `--require ${folder}/hurry.cjs` }),
    )
    expect(main).toMatchObject({ code: 0, warnings: expect.stringContaining('did not finish within 55 s') })
    expect(main.stdout).toContain('Restored: nothing, because the cache is unreadable')
    const post = await main.post()
    expect(post).toMatchObject({ code: 0, summary: expect.stringContaining('did not finish within 55 s') })
    expect([fs.readdirSync(job.temp), fs.readdirSync(job.workspace)]).toEqual([[], []])
  })

  test.each([
    ['none', 'reads'],
    ['write-only', 'reads'],
    ['read', 'writes'],
  ])('cache-mode %s is said not to permit %s, and buries nothing', async (mode, denied) => {
    const { cache, save, newJob } = await workflowRuns()
    await save(notes('a'))
    const { main, post } = await save(notes('b'), {}, await newJob({ ACTIONS_CACHE_MODE: mode }))
    const reason = `the job's cache-mode '${mode}' does not permit ${denied}`
    expect(main.warnings).toMatch(mode === 'read' ? /^$/ : new RegExp(`unreadable.*${reason}`))
    expect(post.stdout).toContain(`Saved: nothing, because ${reason}`)
    expect(cache.entries).toHaveLength(1)
  })

  test("BusyBox's tar is named, and the entry is not called damaged", async () => {
    needProgram('busybox')
    const { save, newJob } = await workflowRuns()
    await save(notes('a'))
    const folder = tempFolder()
    fs.symlinkSync('/bin/busybox', `${folder}/tar`)
    const { main, post } = await save(notes('b'), {}, await newJob({ PATH: `${folder}:/usr/bin:/bin` }))
    expect(main.warnings).toMatch(/^The cache is unreadable.*needs GNU tar[^\n]*$/)
    expect(post.findings['note-not-kept']?.text).toContain('needs GNU tar')
  })

  test('no cache service at all is a warning', async () => {
    const main = await (await Job.create()).guard(CACHED)
    expect(main.warnings).toContain('no cache service')
    expect((await main.post()).code).toBe(0)
  })

  test.each(['archive', 'JSON'])(
    'a damaged %s falls back to the last good entry, and is repaired',
    async (part) => {
      const { cache, save, open } = await workflowRuns()
      await save(notes('a'))
      for (let dead = 0; dead < 12; dead++) cache.plant({ 'memory.json': '' }).ready = false
      const entry = cache.plant({ 'memory.json': '{"format":1,"store":"v2","files":[["mem' })
      if (part === 'archive') entry.archive = entry.archive.subarray(0, 40)
      const { main } = await open()
      expect(main.warnings).toMatch(/0014 is damaged/)
      expect(factsInNotes(main)).toEqual(['a'])
      expect(await main.post()).toMatchObject({
        code: 0,
        stdout: expect.stringMatching(/Cache entry: .*15$/m),
      })
      expect((await open()).main.warnings).toBe('')
    },
  )

  test('an entry of a later format is neither used nor replaced', async () => {
    const { cache, save } = await workflowRuns()
    await save(notes('a'))
    cache.plant({ 'memory.json': '{"format":3}' })
    const { main, post } = await save(notes('b'))
    expect(main.warnings).toMatch(/format 3; update this action/)
    expect(post).toMatchObject({ code: 0, codes: ['note-not-kept'] })
    expect(cache.entries).toHaveLength(2)
  })
})

describe("Enterprise Server's v1 service", () => {
  test('a dead reservation is passed over, and a 429 is retried whichever call gets it', async () => {
    const { cache, open, save, newJob, restored } = await workflowRuns()
    await save(notes('a'))
    cache.plant({ 'memory.json': '' }).ready = false
    const { main } = await open(notes('b'), {}, await newJob(cache.v1Env))
    const refused: string[] = []
    cache.refuse = (method) => (refused.includes(method) ? undefined : refused.push(method) && 429)
    expect((await main.post()).warnings).toBe('')
    expect(refused.sort()).toEqual(['GET', 'v1 commit', 'v1 lookup', 'v1 reserve', 'v1 upload'])
    expect(await restored()).toEqual(['a', 'b'])
  })

  test.each(['v1 reserve', 'v1 commit'])('a refused %s is not taken for a save', async (refused) => {
    const { cache, save, newJob } = await workflowRuns()
    cache.refuse = (method) => (method === refused ? 403 : undefined)
    const { post } = await save(notes('a'), {}, await newJob(cache.v1Env))
    expect(post.stdout).toContain('Saved: nothing, because the cache service answered 403')
  })
})
