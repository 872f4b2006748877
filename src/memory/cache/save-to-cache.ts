import type { Memory } from '../model/memory.ts'
import { messageOf } from '../../platform/errors.ts'
import { logInfo } from '../../platform/log.ts'
import type { MemoryInputs } from '../memory-inputs.ts'
import { withCache } from './client.ts'
import { saveMerged } from './generations.ts'

/** Memory is prompt text for later runs, so only events that need write access to the repository may add to it. */
const SAVING_EVENTS = ['push', 'schedule', 'workflow_dispatch']

/** Why this run will not even try to save. */
export function whyNotSaved({ cache }: MemoryInputs): string | undefined {
  const { GITHUB_EVENT_NAME: event = 'unknown' } = process.env
  if (cache !== 'true') return `the cache input is ${cache}`
  if (SAVING_EVENTS.includes(event)) return undefined
  return `only ${SAVING_EVENTS.join(', ')} runs may shape later prompts, and the event is ${event}`
}

/** Returns what kept the memory from being saved, if anything. Losing a run's notes is worth a warning, not a failed job. */
export async function saveToCache(cacheKey: string, memory: Memory): Promise<string | undefined> {
  try {
    const key = await withCache(cacheKey, (access) => saveMerged(access, memory))
    if (key) logInfo(`Cache entry: ${key}`)
    return undefined
  } catch (error) {
    return messageOf(error)
  }
}
