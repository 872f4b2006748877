import { messageOf } from '../../platform/errors.ts'
import { logInfo } from '../../platform/log.ts'
import type { MemoryInputs } from '../memory-inputs.ts'
import type { Memory } from '../model/memory.ts'
import { withCache } from './client.ts'
import { MemoryFullError } from './entry.ts'
import { saveMerged, type Screen } from './generations.ts'

/** Memory is prompt text for later runs, so only events that need write access to the repository may add to it. */
const SAVING_EVENTS = ['push', 'schedule', 'workflow_dispatch']

export interface NotSaved {
  cause: 'cache-off' | 'event' | 'tag' | 'memory-full' | 'cache-failed'
  reason: string
}

/** Why this run will not even try to save. */
export function whyNotSaved({ cache }: MemoryInputs): NotSaved | undefined {
  const { GITHUB_EVENT_NAME: event = 'unknown', GITHUB_REF: ref = '' } = process.env
  if (cache !== 'true') return { cause: 'cache-off', reason: `the cache input is ${cache}` }
  if (!SAVING_EVENTS.includes(event))
    return {
      cause: 'event',
      reason: `only ${SAVING_EVENTS.join(', ')} runs may shape later prompts, and the event is ${event}`,
    }
  if (ref.startsWith('refs/tags/'))
    return { cause: 'tag', reason: 'this run is for a tag, and no branch could read what it saved' }
  return undefined
}

/** Returns what kept the memory from being saved, if anything. Losing a run's notes is worth a warning, not a failed job. */
export async function saveToCache(
  cacheKey: string,
  memory: Memory,
  screen: Screen,
): Promise<NotSaved | undefined> {
  try {
    const key = await withCache(cacheKey, (access) => saveMerged(access, memory, screen))
    if (key) logInfo(`Cache entry: ${key}`)
    return undefined
  } catch (error) {
    return {
      cause: error instanceof MemoryFullError ? 'memory-full' : 'cache-failed',
      reason: messageOf(error),
    }
  }
}
