import { messageOf } from '../platform/errors.ts'
import { logNotice, logWarning } from '../platform/log.ts'
import { count, quote } from '../platform/text.ts'
import { storeOf, type Policy } from '../policy.ts'
import type { Restored } from '../state.ts'
import { adapt } from '../memory/adapt.ts'
import { withCache } from './client.ts'
import type { Files } from '../memory/files.ts'
import { readCached, type Cached } from './generations.ts'
import { describeEntry, prefixOf } from './keys.ts'
import { emptyMemory, notesOf, type Memory } from '../memory/memory.ts'
import { sameTombstones } from '../memory/tombstones.ts'

export interface Carried {
  memory: Memory
  restored: Restored
}

/** The memory that the job starts with: the cache's, fitted to the seed. Undefined if it is to have none. */
export async function restoreMemory(policy: Policy, seed: Files): Promise<Carried | undefined> {
  const store = storeOf(policy)
  if (!policy.memoriesFrom && policy.cache === 'false') return undefined
  if (!store) {
    logWarning(
      'Inputs "memories-from" and "cache" have no effect while memories are off. Set "memories" to v1 or v2.',
    )
    return undefined
  }

  const cached = policy.cache === 'false' ? undefined : await readAndReport(policy.cacheKey)
  const held = cached?.held
  const memory = adapt(held?.memory ?? emptyMemory(store), store, seed)
  const sources = [
    ...(held ? [describeEntry(policy.cacheKey, held.generation, held.ref)] : []),
    ...(seed.size > 0 ? ['memories-from'] : []),
  ]
  const contents = `${count(memory.files.size, 'file')} with ${count(notesOf(memory).length, 'note')}, ${memory.waiting.size} waiting`
  const nothing = `nothing, because the cache ${cached ? 'has no usable entry yet' : 'is unreadable'}`
  return {
    memory,
    restored: {
      generation: held?.generation,
      repairNeeded: !!held && (cached.scattered || !sameTombstones(held.memory.deleted, memory.deleted)),
      cacheIsReadable: !!cached,
      description: sources.length > 0 ? `${contents}, from ${sources.join(' and ')}` : nothing,
    },
  }
}

async function readAndReport(cacheKey: string): Promise<Cached | undefined> {
  try {
    const cached = await withCache(cacheKey, readCached)
    for (const { key, damage } of cached.damaged)
      logWarning(`The cache entry ${key} is damaged and is passed over: ${damage}.`)
    if (!cached.held && cached.damaged.length === 0) {
      const text = `The cache holds no memory for the key ${quote(cacheKey)} (entries named ${prefixOf(cacheKey)}*). That is expected in a first run. Otherwise the key has changed, as it does when the workflow or job is renamed, or the entries are on another branch, or GitHub evicted them after 7 days unused.`
      logNotice(text)
    }
    return cached
  } catch (error) {
    logWarning(`The cache is unreadable, so the job goes on without its cached memory: ${messageOf(error)}`)
    return undefined
  }
}
