import { describe, expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import fs from 'node:fs'
import path from 'node:path'
import type { Cache } from '../../src/cache/cache.ts'
import { readCached, saveMerged, type CacheAccess } from '../../src/cache/generations.ts'
import { keyOf } from '../../src/cache/keys.ts'
import { learn } from '../../src/memory/learn.ts'
import { emptyMemory, notesOf, type Memory } from '../../src/memory/memory.ts'
import { tempFolder } from '../support/cleanup.ts'
import { NOTES, read, summaryWith, write } from '../support/files.ts'
import { Job } from '../support/job.ts'
import { CACHED, factsInNotes, notes, storeOf, workflowRuns } from '../support/runs.ts'

const KEY = 'nightly'
const MAIN = 'refs/heads/main'
const BRANCH = 'refs/heads/topic'

interface Conduct {
  ref?: string
  uploadMs?: number
  /** `cancelled` never ends its upload, `broken` spends one key and goes on, `outage` fails its third lookup. */
  fate?: 'saves' | 'cancelled' | 'broken' | 'outage'
}

/** An in-memory cache, with a clock that jumps to whichever call ends next. The `describe` blocks run dist/ instead. */
class Service {
  nowMs = 0
  lookups = 0
  entries: { ref: string; key: string; text?: string; createdAt: number }[] = []
  private timers: { at: number; wake: () => void }[] = []

  /** GitHub does not say from which moment an entry's age counts. */
  createdOn: 'reserving' | 'finalising' = 'finalising'
  acceptsRepeatedKeys = false

  sleep(ms: number) {
    return new Promise<void>((wake) => this.timers.push({ at: this.nowMs + ms, wake }))
  }

  async finish<T>(work: Promise<T>): Promise<T> {
    for (;;) {
      await new Promise(setImmediate)
      const next = this.timers.sort((a, b) => a.at - b.at).shift()
      if (!next) return work
      this.nowMs = next.at
      next.wake()
    }
  }

  access({ ref = MAIN, uploadMs = 100, fate = 'saves' }: Conduct = {}): CacheAccess {
    let [lookups, uploads] = [0, 0]
    const match = (prefixes: string[]) =>
      [ref, MAIN].flatMap((scope) =>
        prefixes.flatMap((prefix) =>
          this.entries
            .filter((entry) => entry.ref === scope && entry.text && entry.key.startsWith(prefix))
            .sort((a, b) => b.createdAt - a.createdAt),
        ),
      )[0]
    const cache: Cache = {
      find: async (prefixes, archive) => {
        this.lookups++
        await this.sleep(50)
        if (prefixes.length > 10) throw new Error('too many keys')
        if (fate === 'outage' && ++lookups === 3) throw new Error('expected')
        return archive === 'gzip' ? match(prefixes)?.key : undefined
      },
      download: async (key) => (await this.sleep(100), match([key])?.text),
      upload: async (key, text) => {
        await this.sleep(50)
        const taken = this.entries.some((entry) => entry.ref === ref && entry.key === key)
        if (taken && !this.acceptsRepeatedKeys) return false
        const entry = { ref, key, createdAt: this.nowMs }
        this.entries.push(entry)
        await this.sleep(uploadMs)
        if (fate === 'cancelled') throw new Error('expected')
        if (fate === 'broken' && ++uploads === 1) return false
        Object.assign(entry, { text }, this.createdOn === 'finalising' && { createdAt: this.nowMs })
        return true
      },
    }
    return { cache, cacheKey: KEY, ref, nowMs: this.nowMs }
  }

  async restore(ref = MAIN): Promise<Memory> {
    return (await readCached(this.access({ ref }))).held?.memory ?? emptyMemory('v2')
  }

  /** Writes one note, and deletes the first of the others if told to. Undefined unless the run says that it saved. */
  async run(fact: string, conduct: Conduct & { startMs?: number; jobMs?: number; deletes?: boolean } = {}) {
    await this.sleep(conduct.startMs ?? 0)
    const start = await this.restore(conduct.ref)
    await this.sleep(conduct.jobMs ?? 0)
    const deleted = conduct.deletes ? factsOf(start)[0] : undefined
    const files = new Map(start.files)
    files.set('memory_summary.md', Buffer.from('v1')).set(`${NOTES}/${fact}.md`, Buffer.from(fact))
    files.delete(`${NOTES}/${deleted}.md`)
    const run = { serverUrl: '', repository: '', workflow: '', runId: fact, attempt: '1', at: '' }
    const learned = learn(start, {
      files,
      wiped: false,
      consolidation: 'none',
      wasRead: () => false,
      run,
    })
    try {
      return { fact, deleted, ref: conduct.ref ?? MAIN, ...(await saveMerged(this.access(conduct), learned)) }
    } catch (error) {
      if ((error as Error).message !== 'expected') throw error
      return undefined
    }
  }
}

const factsOf = (memory: Memory) =>
  notesOf(memory)
    .map((name) => String(memory.files.get(name)))
    .sort()

test('with slow, failing and cancelled saves on two branches, every note reported as saved is there in the end', async () => {
  const conduct = fc.record({
    ref: fc.constantFrom(MAIN, MAIN, BRANCH),
    startMs: fc.nat(15_000),
    jobMs: fc.nat(3000),
    uploadMs: fc.oneof(fc.nat(300), fc.integer({ min: 3000, max: 10_000 })),
    fate: fc.constantFrom('saves', 'saves', 'saves', 'cancelled', 'broken', 'outage'),
    deletes: fc.constantFrom(false, false, false, true),
  })
  const wave = fc.array(conduct, { minLength: 6, maxLength: 14 })
  const waves = fc.array(fc.tuple(wave, fc.constantFrom(0, 24 * 3_600_000)), { minLength: 1, maxLength: 3 })
  await fc.assert(
    fc.asyncProperty(waves, fc.constantFrom('reserving', 'finalising'), async (waves, createdOn) => {
      const service = Object.assign(new Service(), { createdOn })
      const saves = []
      for (const [index, [runs, pauseMs]] of waves.entries()) {
        const running = runs.map((conduct, number) => service.run(`${index}-${number}`, conduct))
        saves.push(...(await service.finish(Promise.all(running))).flatMap((saved) => saved ?? []))
        service.nowMs += pauseMs

        const deleted = saves.map(({ deleted }) => deleted)
        for (const ref of [MAIN, BRANCH]) {
          const facts = factsOf(await service.finish(service.restore(ref)))
          const own = saves.filter((saved) => saved.ref === ref)
          expect(own.filter(({ fact }) => !facts.includes(fact) && !deleted.includes(fact))).toEqual([])
          expect(own.filter(({ deleted }) => deleted && facts.includes(deleted))).toEqual([])
        }
      }
    }),
    { seed: 9, numRuns: 300 },
  )
})

test('a slow upload that lands after many later ones hides none of them', async () => {
  const service = new Service()
  const quick = Array.from({ length: 25 }, (_, i) => service.run(`quick${i}`, { startMs: 500 + i * 200 }))
  await service.finish(Promise.all([service.run('slow', { uploadMs: 10_000 }), ...quick]))
  expect(factsOf(await service.finish(service.restore()))).toHaveLength(26)
})

test('150 dead reservations are passed, and once they are old they cost readers nothing', async () => {
  const service = new Service()
  for (let i = 1; i <= 150; i++) service.entries.push({ ref: MAIN, key: keyOf(KEY, i), createdAt: 0 })
  expect(await service.finish(service.run('a'))).toMatchObject({ generation: 151 })
  service.nowMs += 2 * 3_600_000
  await service.finish(service.run('b'))
  service.lookups = 0
  expect(factsOf(await service.finish(service.restore()))).toEqual(['a', 'b'])
  expect(service.lookups).toBeLessThanOrEqual(4)
})

test("a branch starts from the default branch's memory, and then each keeps its own", async () => {
  const service = new Service()
  for (const [fact, ref] of Object.entries({ a: MAIN, b: BRANCH, c: MAIN, d: MAIN, e: BRANCH }))
    await service.finish(service.run(fact, { ref }))
  expect(factsOf(await service.finish(service.restore(MAIN)))).toEqual(['a', 'c', 'd'])
  expect(factsOf(await service.finish(service.restore(BRANCH)))).toEqual(['a', 'b', 'e'])
})

test('where a repeated key is accepted, a run whose entry is hidden saves again', async () => {
  const service = Object.assign(new Service(), { acceptsRepeatedKeys: true, createdOn: 'reserving' })
  const runs = [service.run('a', { uploadMs: 2000 }), service.run('b', { startMs: 500 })]
  await service.finish(Promise.all(runs))
  expect(factsOf(await service.finish(service.restore()))).toEqual(['a', 'b'])
})

describe('overlapping runs', () => {
  test('keep both notes, even under one file name', async () => {
    const { open, restored } = await workflowRuns()
    const [first, second] = [await open(notes('a')), await open({ [`${NOTES}/a.md`]: 'FACT-b' })]
    await first.main.post()
    expect((await second.main.post()).summary).toContain('merged with a newer entry')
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
      expect(post).toMatchObject({ warnings: '', stdout: expect.stringContaining('Saved: cache generation') })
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
    expect((await slowPost).summary).toContain('generation 1')
    expect((await save()).post.summary).toContain('generation 5')
    expect(await restored()).toEqual(['a', 'b', 'slow'])
  })

  test('the keys that dead runs reserved are passed over', async () => {
    const { cache, save, restored } = await workflowRuns()
    await save(notes('a'))
    for (let dead = 0; dead < 25; dead++) cache.plant({ 'memory.json': '' }).ready = false
    expect((await save(notes('b'))).post.summary).toContain('generation 27')
    expect(await restored()).toEqual(['a', 'b'])
  })

  test('a note that a step deletes stays deleted, until it is written again', async () => {
    const { open, save, restored } = await workflowRuns()
    await save(notes('right', 'wrong'))
    const [deleting, overlapping] = [await open(), await open(notes('more'))]
    fs.rmSync(path.join(storeOf(deleting.main), NOTES, 'wrong.md'))
    expect((await deleting.main.post()).summary).toContain('0 consolidated, 1 waiting, 1 deleted')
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
      expect(await main.post()).toMatchObject({ code: 0, summary: expect.stringContaining('generation 15') })
      expect((await open()).main.warnings).toBe('')
    },
  )

  test('an entry of a later format is neither used nor replaced', async () => {
    const { cache, save } = await workflowRuns()
    await save(notes('a'))
    cache.plant({ 'memory.json': '{"format":2}' })
    const { main, post } = await save(notes('b'))
    expect(main.warnings).toMatch(/format 2; update this action/)
    expect(post).toMatchObject({ code: 0, warnings: expect.stringContaining('not saved') })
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
