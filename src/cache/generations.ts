import { CURRENT_ARCHIVE, FORMER_ARCHIVES, type Cache } from './cache.ts'
import { encodeEntry, type Lineage } from '../store/entry.ts'
import { refuseOversizeFiles } from '../memory/files.ts'
import { generationOf, generationsBefore, keyOf, prefixOf } from './keys.ts'
import { readHistory, type History } from './history.ts'
import { sameMemory, type Memory } from '../memory/memory.ts'
import { merge } from '../memory/merge.ts'

// Cache entries are immutable, so each save takes the next free number, its generation. A save waits for no other:
// its entry lists the lower generations that it could not include, and readers merge those that have landed since.

/** Far longer than an upload can take, so that the runners' clocks need not agree. */
const PENDING_MS = 60 * 60_000
const MAX_TAKEN_KEYS = 200
/** How far the default branch can get ahead while a branch's first entry is on its way. */
const FIRST_ENTRY_MARGIN = 10

/** Where a memory is kept, as one step sees it. */
export interface CacheAccess {
  cache: Cache
  cacheKey: string
  /** This run's branch or tag. */
  ref: string
  nowMs: number
}

export interface Cached {
  /** All that was saved, merged, and the highest generation that went into it. */
  held: { memory: Memory; generation: number; ref: string | undefined } | undefined
  /** No one entry holds all of that in a form that every runner reads, so it is worth saving as it is. */
  scattered: boolean
  damaged: { key: string; damage: string }[]
  /** The number and the lineage of the next entry. */
  next: { generation: number; lineage: Lineage }
}

export interface Saved {
  /** Undefined if the cache already held everything. */
  generation: number | undefined
  /** Whether the entry also holds what other runs saved meanwhile. */
  merged: boolean
}

/** Throws if the cache cannot say what it holds. */
export async function readCached(access: CacheAccess): Promise<Cached> {
  const { cache, cacheKey, ref, nowMs } = access
  const line = await readHistory(cache, cacheKey, CURRENT_ARCHIVE, nowMs)
  const { former, imported } = await readFormerHistories(access, line)
  const lines = [line, ...former]
  const entries = lines.flatMap(({ entries }) => [...entries]).sort(([a], [b]) => b - a)
  const held = entries[0] && {
    generation: entries[0][0],
    ref: line.ref,
    memory: entries.map(([, { memory }]) => memory).reduce(merge),
  }
  const top = line.entries.get(line.highest)

  const generation = 1 + (line.highest || (held?.generation ?? 0))
  const pending = new Map([...line.pending].filter(([, sinceMs]) => nowMs - sinceMs < PENDING_MS))
  if (line.highest === 0 || (line.ref ?? ref) !== ref) {
    // The numbers so far were another line's, and say nothing of what is being uploaded to this one.
    for (const lower of generationsBefore(generation, FIRST_ENTRY_MARGIN)) pending.set(lower, nowMs)
  }
  return {
    held,
    scattered: !!held && !(top && sameMemory(top.memory, held.memory)),
    damaged: lines.flatMap(({ damage }) =>
      [...damage].map(([generation, damage]) => ({ key: keyOf(cacheKey, generation), damage })),
    ),
    next: { generation, lineage: { ref, pending: [...pending], imported } },
  }
}

/** What release 1.0.0 saved in other kinds of archive, unless `current` includes it. */
async function readFormerHistories(
  { cache, cacheKey, nowMs }: CacheAccess,
  current: History,
): Promise<{ former: History[]; imported: string[] }> {
  const included = new Set(current.entries.values().flatMap(({ lineage }) => lineage?.imported ?? []))
  const former: History[] = []
  const imported = new Set(included)
  for (const archive of FORMER_ARCHIVES) {
    const key = await cache.find([prefixOf(cacheKey)], archive)
    const name = key && `${archive}/${generationOf(key)}`
    if (!name || included.has(name)) continue
    const line = await readHistory(cache, cacheKey, archive, nowMs)
    if (line.entries.size > 0) {
      for (const older of imported) if (older.startsWith(`${archive}/`)) imported.delete(older)
      imported.add(name)
    }
    former.push(line)
  }
  return { former, imported: [...imported] }
}

/** Saves `ours` together with whatever the cache holds by now. */
export async function saveMerged(access: CacheAccess, ours: Memory): Promise<Saved> {
  // If this throws, what the cache holds is unknown, and saving could bury it.
  const { held, scattered, next } = await readCached(access)
  const memory = held ? merge(held.memory, ours) : ours
  const merged = !sameMemory(memory, ours)
  if (held && !scattered && sameMemory(memory, held.memory)) return { generation: undefined, merged }
  refuseOversizeFiles(memory.files)

  const pending = [...next.lineage.pending]
  for (let generation = next.generation; generation < next.generation + MAX_TAKEN_KEYS; generation++) {
    const text = encodeEntry({ memory, lineage: { ...next.lineage, pending } })
    if (await claim(access.cache, keyOf(access.cacheKey, generation), text)) return { generation, merged }
    pending.push([generation, access.nowMs])
  }
  throw new Error(`the cache service says that the next ${MAX_TAKEN_KEYS} keys are all taken`)
}

async function claim(cache: Cache, key: string, text: string): Promise<boolean> {
  if (!(await cache.upload(key, text))) return false
  // A server that accepts a repeated key, as act's does, may be serving another run's entry under it.
  const served = await cache.download(key, CURRENT_ARCHIVE).catch(() => undefined)
  return (served ?? text) === text
}
