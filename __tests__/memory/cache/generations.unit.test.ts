import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import type { Cache } from '../../../src/memory/cache/cache.ts'
import { encodeEntry } from '../../../src/memory/cache/entry.ts'
import { readCached, saveMerged } from '../../../src/memory/cache/generations.ts'
import type { CacheAccess } from '../../../src/memory/cache/cache.ts'
import { keyOf } from '../../../src/memory/cache/keys.ts'
import { filter } from '../../../src/memory/model/file-map.ts'
import { apply, emptyMemory, type Memory } from '../../../src/memory/model/memory.ts'
import { notesOf } from '../../support/memory.ts'

const KEY = 'nightly'
const MAIN = 'refs/heads/main'
const BRANCH = 'refs/heads/topic'

interface Conduct {
  ref?: string
  uploadMs?: number
  /** `cancelled` never ends its upload, `broken` spends one key and goes on, `outage` fails its third lookup. */
  fate?: 'saves' | 'cancelled' | 'broken' | 'outage'
}

/** An in-memory cache, with a clock that jumps to whichever call ends next. */
class Service {
  nowMs = 0
  lookups = 0
  entries: { ref: string; key: string; text?: Iterable<string>; createdAt: number }[] = []
  private timers: { at: number; wake: () => void }[] = []

  /** GitHub does not say from which moment an entry's age counts. */
  createdOn: 'reserving' | 'finalising' = 'finalising'
  acceptsRepeatedKeys = false
  /** False for a service that shows every branch all entries. */
  hasScopes = true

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
            .filter(
              (entry) =>
                (entry.ref === scope || !this.hasScopes) && entry.text && entry.key.startsWith(prefix),
            )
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
        const taken = this.entries.some(
          (entry) => (entry.ref === ref || !this.hasScopes) && entry.key === key,
        )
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
    return {
      cache,
      cacheKey: KEY,
      branches: { own: ref, visible: [ref, MAIN], defaults: [MAIN] },
      nowMs: this.nowMs,
    }
  }

  async restore(ref = MAIN): Promise<Memory> {
    return (await readCached(this.access({ ref }))).memory ?? emptyMemory('v2')
  }

  /** Writes one note, and deletes the first of the others if told to. Undefined unless the run says that it saved. */
  async run(fact: string, conduct: Conduct & { startMs?: number; jobMs?: number; deletes?: boolean } = {}) {
    await this.sleep(conduct.startMs ?? 0)
    const start = await this.restore(conduct.ref)
    await this.sleep(conduct.jobMs ?? 0)
    const deleted = conduct.deletes ? factsOf(start)[0] : undefined
    const removed = filter(start.notes, ({ content }) => String(content) === deleted)
    const learned = apply(start, { written: notesOf({ [`${fact}.md`]: fact }), removed })
    try {
      return { fact, deleted, ref: conduct.ref ?? MAIN, key: await saveMerged(this.access(conduct), learned) }
    } catch (error) {
      if ((error as Error).message !== 'expected') throw error
      return undefined
    }
  }
}

const factsOf = ({ notes }: Memory) => [...notes.values()].map(({ content }) => String(content)).sort()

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
    { seed: 9, numRuns: 100 },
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
  expect(await service.finish(service.run('a'))).toMatchObject({ key: keyOf(KEY, 151) })
  service.nowMs += 2 * 3_600_000
  await service.finish(service.run('b'))
  service.lookups = 0
  expect(factsOf(await service.finish(service.restore()))).toEqual(['a', 'b'])
  expect(service.lookups).toBeLessThanOrEqual(4)
})

test.each([true, false])(
  "a branch starts from the default branch's memory, and then each keeps its own (the service has scopes: %s)",
  async (hasScopes) => {
    const service = Object.assign(new Service(), { hasScopes })
    for (const [fact, ref] of Object.entries({ a: MAIN, b: BRANCH, c: MAIN, d: MAIN, e: BRANCH }))
      await service.finish(service.run(fact, { ref }))
    expect(factsOf(await service.finish(service.restore(MAIN)))).toEqual(['a', 'c', 'd'])
    expect(factsOf(await service.finish(service.restore(BRANCH)))).toEqual(['a', 'b', 'e'])
  },
)

test("what release 1.1.0 saved on another branch is passed over, and a branch's own is found", async () => {
  const service = Object.assign(new Service(), { hasScopes: false })
  for (const [index, ref] of [MAIN, BRANCH, BRANCH].entries()) {
    const text = encodeEntry({
      memory: { ...emptyMemory('v2'), notes: notesOf({ 'a.md': ref }) },
      lineage: { ref, pending: [], imported: [] },
    })
    service.entries.push({ ref, key: keyOf(KEY, index + 1), text, createdAt: index - 9 })
  }
  expect(factsOf(await service.finish(service.restore(BRANCH)))).toEqual([BRANCH])
  await service.finish(service.run('new'))
  expect(factsOf(await service.finish(service.restore(MAIN)))).toEqual(['new', MAIN])
})

test('where a repeated key is accepted, a run whose entry is hidden saves again', async () => {
  const service = Object.assign(new Service(), { acceptsRepeatedKeys: true, createdOn: 'reserving' })
  const runs = [service.run('a', { uploadMs: 2000 }), service.run('b', { startMs: 500 })]
  await service.finish(Promise.all(runs))
  expect(factsOf(await service.finish(service.restore()))).toEqual(['a', 'b'])
})
