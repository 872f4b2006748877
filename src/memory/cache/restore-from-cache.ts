import { messageOf } from '../../platform/errors.ts'
import { logNotice, logWarning } from '../../platform/log.ts'
import { quote } from '../../platform/text.ts'
import { withCache } from './client.ts'
import { readCached, type Cached } from './generations.ts'

/** Undefined, after a warning, if the cache cannot be read. */
export async function restoreFromCache(cacheKey: string): Promise<Cached | undefined> {
  try {
    const cached = await withCache(cacheKey, readCached)
    for (const { key, damage } of cached.damaged)
      logWarning(`The cache entry ${key} is damaged and is passed over: ${damage}.`)
    if (!cached.memory && cached.damaged.length === 0) {
      logNotice(
        `The cache holds no memory for the key ${quote(cacheKey)}. That is expected in a first run. Otherwise the workflow or job was renamed, the memory was saved on another branch, or GitHub evicted it, as it does after 7 days unused or when the repository's caches pass their size limit.`,
      )
    }
    return cached
  } catch (error) {
    logWarning(`The cache is unreadable, so the job goes on without its cached memory: ${messageOf(error)}`)
    return undefined
  }
}
