import { setTimeout as sleep } from 'node:timers/promises'
import { refuseOversizeFiles } from './files.ts'
import { readGeneration, readNewest, writeGeneration } from './generations.ts'
import { adapt, merge, sameMemory, type Memory } from './memory.ts'

const MAX_ATTEMPTS = 20
/** A taken key that never becomes an entry belongs to a run that died while uploading. */
const MAX_DEAD_KEYS = 3
const UPLOAD_POLLS_MS = [250, 750, 2000]

export interface Uploaded {
  /** Undefined if the cache already held everything. */
  generation: number | undefined
  merged: boolean
}

/** Saves `learned` on top of whatever other runs have saved since generation `restored`. */
export async function uploadMerged(
  cacheKey: string,
  restored: number | undefined,
  start: Memory,
  learned: Memory,
): Promise<Uploaded> {
  // If this throws, what the cache holds is unknown, and saving could bury it.
  const { latest, good } = await readNewest(cacheKey, restored)
  let generation = Math.max(latest, restored ?? 0)
  let other = good?.memory
  let memory = learned
  let merged = false
  let deadKeys = 0

  for (let attempt = 0; attempt < MAX_ATTEMPTS && deadKeys < MAX_DEAD_KEYS; attempt++) {
    if (other) {
      const theirs = adapt(other, start.store, start.seed)
      memory = merge(start, memory, theirs)
      merged = true
      if (sameMemory(memory, theirs)) return { generation: undefined, merged }
    }
    refuseOversizeFiles(memory.files)
    if (await writeGeneration(cacheKey, ++generation, memory)) return { generation, merged }

    const winner = await awaitGeneration(cacheKey, generation)
    if (winner === 'missing') deadKeys++
    other = typeof winner === 'object' ? winner : undefined
  }
  throw new Error('the cache refused every key')
}

async function awaitGeneration(cacheKey: string, generation: number): ReturnType<typeof readGeneration> {
  for (const delay of UPLOAD_POLLS_MS) {
    await sleep(delay)
    const entry = await readGeneration(cacheKey, generation)
    if (entry !== 'missing') return entry
  }
  return 'missing'
}
