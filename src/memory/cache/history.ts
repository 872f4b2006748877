import { messageOf } from '../../platform/errors.ts'
import type { Archive, Cache, CacheAccess } from './cache.ts'
import { decodeEntry, NewerFormatError, type Entry } from './entry.ts'
import { generationOf, generationsBefore, keyOf, prefixesAfter, prefixOf } from './keys.ts'

/** The entries that together hold all that one branch has saved in one kind of archive. */
export interface History {
  /** The highest generation that has an entry; 0 if there is none. */
  highest: number
  /** The branch, if the entries say. */
  ref: string | undefined
  entries: Map<number, Entry>
  /** The entries that were passed over for an earlier one. */
  damaged: { key: string; damage: string }[]
  /** The generations that none of `entries` is known to include, with the time at which each was first missed. */
  pending: Map<number, number>
}

const KEYS_IN_A_LOOKUP = 10
const MAX_FALLBACKS = 5
const FALLBACK_REACH = 50

/** Throws if the cache cannot say what it holds. */
export async function readHistory(
  { cache, cacheKey, branches, nowMs }: CacheAccess,
  archive: Archive,
): Promise<History> {
  const history: History = {
    highest: 0,
    ref: undefined,
    entries: new Map(),
    damaged: [],
    pending: new Map(),
  }
  /** What is wrong with each entry that cannot be used. The text is empty for a sound entry of another branch. */
  const unusable = new Map<number, string>()
  const keysOf = (generations: number[]): string[] => generations.map((each) => keyOf(cacheKey, each))

  /** Opens the first entry that matches, and returns its generation. */
  const openFirst = async (prefixes: string[]): Promise<number | undefined> => {
    for (let at = 0; at < prefixes.length; at += KEYS_IN_A_LOOKUP) {
      const key = await cache.find(prefixes.slice(at, at + KEYS_IN_A_LOOKUP), archive)
      if (!key) continue
      const generation = generationOf(key)
      const entry = await open(cache, key, archive)
      // Releases before 1.2.0 saved every branch under one key.
      if (typeof entry === 'string' || !branches.visible.includes(entry.lineage?.ref ?? '')) {
        unusable.set(generation, typeof entry === 'string' ? entry : '')
        return generation
      }
      // A lookup that misses on this branch goes on to the default branch, whose numbers stand for other entries.
      history.ref ??= entry.lineage?.ref
      if (entry.lineage && entry.lineage.ref !== history.ref) continue
      history.entries.set(generation, entry)
      for (const [missed, sinceMs] of entry.lineage?.pending ?? []) history.pending.set(missed, sinceMs)
      return generation
    }
    return undefined
  }

  // A prefix gives the most recent entry, which after a slow upload is not the highest.
  let found = await openFirst([prefixOf(cacheKey)])
  while (found !== undefined) {
    history.highest = found
    found = await openFirst(prefixesAfter(cacheKey, found))
  }

  for (
    let generation = history.highest;
    unusable.has(generation) && history.damaged.length <= MAX_FALLBACKS;
  ) {
    const damage = unusable.get(generation)
    if (damage) history.damaged.push({ key: keyOf(cacheKey, generation), damage })
    const earlier = generationsBefore(generation, FALLBACK_REACH)
    const fallback = (await openFirst(keysOf(earlier))) ?? 0
    // Nobody knows which generations the unusable entry lacked, and the fault may lie with this runner. So later runs
    // try all of these again.
    for (const passed of [generation, ...earlier]) if (passed > fallback) history.pending.set(passed, nowMs)
    generation = fallback
  }

  const unopened = (): number[] =>
    [...history.pending.keys()].filter((each) => !history.entries.has(each) && !unusable.has(each))
  while ((await openFirst(keysOf(unopened()))) !== undefined);
  for (const generation of history.entries.keys()) history.pending.delete(generation)
  return history
}

/** The entry, or what is wrong with it. */
async function open(cache: Cache, key: string, archive: Archive): Promise<Entry | string> {
  const text = await cache.download(key, archive)
  if (text === undefined) return 'its archive cannot be unpacked'
  try {
    return decodeEntry(text)
  } catch (error) {
    if (error instanceof NewerFormatError) throw error
    // The JSON parser's message quotes the entry.
    return error instanceof SyntaxError ? 'it is not valid JSON' : messageOf(error)
  }
}
