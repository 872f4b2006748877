import { merge, sameMemory, type Memory } from '../model/memory.ts'
import { keyOnBranch } from './branches.ts'
import { CURRENT_ARCHIVE, FORMER_ARCHIVES, type Cache, type CacheAccess } from './cache.ts'
import { encodeEntry, refuseOversize } from './entry.ts'
import { hashOfText, type EntryText } from './entry-text.ts'
import type { Lineage } from './format-2.ts'
import { readHistory, type History } from './history.ts'
import { generationOf, keyOf, prefixOf } from './keys.ts'

// Cache entries are immutable, so each save takes the next free number, its generation. A save waits for no other:
// its entry lists the lower generations that it could not include, and readers merge those that have landed since.

/**
 * How long readers keep looking for a missed generation. It is far longer than an upload can take, so that the clocks
 * of the runners need not agree.
 */
const PENDING_MS = 60 * 60_000
const MAX_TAKEN_KEYS = 200

export interface Cached {
  /** All that was saved, merged; undefined if nothing was. */
  memory: Memory | undefined
  /** The branch on which it was saved, if the entries say. */
  ref: string | undefined
  /** False on a branch that reads the memory of another. It would stop reading that memory once it saved its own. */
  isOwn: boolean
  /** No single entry holds all of `memory` in a form that every runner reads, so it is worth saving even unchanged. */
  needsSaving: boolean
  damaged: { key: string; damage: string }[]
  /** The lowest number that this branch's next entry can have, and its lineage. */
  next: { generation: number; lineage: Lineage }
}

/** Reads the memory of the nearest branch that has one. Throws if the cache cannot say what it holds. */
export async function readCached(access: CacheAccess): Promise<Cached> {
  const { cacheKey, branches, nowMs } = access
  const histories = new Map<string, History>()
  let current: History | undefined
  for (const key of new Set(branches.visible.map((ref) => keyOnBranch(cacheKey, ref, branches)))) {
    histories.set(key, (current = await readHistory({ ...access, cacheKey: key }, CURRENT_ARCHIVE)))
    if (current.entries.size > 0) break
  }
  const { former, imported } = await readFormerHistories(access, histories.get(cacheKey))
  const all = [...histories.values(), ...former]
  const memories = all
    .flatMap(({ entries }) => [...entries])
    .sort(([a], [b]) => a - b)
    .map(([, { memory }]) => memory)
  const memory = memories.length > 0 ? memories.reduce(merge) : undefined
  const top = current?.entries.get(current.highest)

  const own = histories.get(keyOnBranch(cacheKey, branches.own, branches))
  const pending = [...(own?.pending ?? [])].filter(([, sinceMs]) => nowMs - sinceMs < PENDING_MS)
  return {
    memory,
    ref: current?.ref,
    isOwn: branches.defaults.includes(branches.own) || current?.ref === branches.own,
    needsSaving: !!memory && !(top && sameMemory(top.memory, memory)),
    damaged: all.flatMap(({ damaged }) => damaged),
    next: { generation: 1 + (own?.highest ?? 0), lineage: { ref: branches.own, pending, imported } },
  }
}

/** What release 1.0.0 saved in other kinds of archive, unless `current` includes it or a branch has its own memory. */
async function readFormerHistories(
  access: CacheAccess,
  current: History | undefined,
): Promise<{ former: History[]; imported: string[] }> {
  const imported = new Set(current?.entries.values().flatMap(({ lineage }) => lineage?.imported ?? []))
  const former: History[] = []
  for (const archive of current ? FORMER_ARCHIVES : []) {
    const key = await access.cache.find([prefixOf(access.cacheKey)], archive)
    const name = key && `${archive}/${generationOf(key)}`
    if (!name || imported.has(name)) continue
    const history = await readHistory(access, archive)
    if (history.entries.size > 0) imported.add(name)
    former.push(history)
  }
  return { former, imported: [...imported] }
}

/** Takes out of a memory what must not be saved. */
export type Screen = (memory: Memory) => Promise<Memory>

/** Saves `ownMemory` together with whatever the cache holds by now. Returns the entry's key, unless the cache held it all. */
export async function saveMerged(
  access: CacheAccess,
  ownMemory: Memory,
  screen: Screen = (memory) => Promise.resolve(memory),
): Promise<string | undefined> {
  // If this throws, what the cache holds is unknown, and saving could bury it.
  const { memory: cached, needsSaving, next } = await readCached(access)
  const memory = cached ? await screen(merge(cached, ownMemory)) : ownMemory
  if (cached && !needsSaving && sameMemory(memory, cached)) return undefined
  refuseOversize([...memory.notes.values()])

  const cacheKey = keyOnBranch(access.cacheKey, access.branches.own, access.branches)
  const pending = [...next.lineage.pending]
  for (let generation = next.generation; generation < next.generation + MAX_TAKEN_KEYS; generation++) {
    const key = keyOf(cacheKey, generation)
    if (await claimKey(access.cache, key, encodeEntry({ memory, lineage: { ...next.lineage, pending } })))
      return key
    pending.push([generation, access.nowMs])
  }
  throw new Error(`the cache service says that the next ${MAX_TAKEN_KEYS} keys are all taken`)
}

async function claimKey(cache: Cache, key: string, text: EntryText): Promise<boolean> {
  if (!(await cache.upload(key, text))) return false
  // A server that accepts a repeated key, as act's does, may be serving another run's entry under it.
  const served = await cache.download(key, CURRENT_ARCHIVE).catch(() => undefined)
  return !served || hashOfText(served) === hashOfText(text)
}
