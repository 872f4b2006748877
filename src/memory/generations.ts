import { sha256 } from '../platform/digest.ts'
import { messageOf } from '../platform/errors.ts'
import { logWarning } from '../platform/log.ts'
import { decodeEntry, encodeEntry, NewerFormatError } from './entry.ts'
import type { Memory } from './memory.ts'

// Cache entries are immutable, so each save takes the next number. The service refuses a repeated key, which makes
// saving a compare-and-swap: of two runs that want the same number, one is told to merge and try again.

const DIGITS = 8
const FALLBACK_GENERATIONS = 5

export interface Newest {
  /** The highest number in use; 0 if there is none. */
  latest: number
  /** The newest entry that can be read. */
  good: { generation: number; memory: Memory } | undefined
}

function service(): Promise<typeof import('./cache-service.lazy.ts')> {
  return import('./cache-service.lazy.ts')
}

function prefixOf(cacheKey: string): string {
  const label = cacheKey.replace(/[^a-z0-9]+/g, '-').slice(0, 80)
  // The digest keeps one key from being the prefix of another.
  return `codex-memory-${label}-${sha256(cacheKey).slice(0, 16)}-`
}

function keyOf(cacheKey: string, generation: number): string {
  return prefixOf(cacheKey) + String(generation).padStart(DIGITS, '0')
}

/** Reads the newest good entry after generation `known`. Throws if the cache cannot say what that is. */
export async function readNewest(cacheKey: string, known: number = 0): Promise<Newest> {
  const key = await (await service()).newestKey(prefixOf(cacheKey))
  const latest = Number(key?.slice(-DIGITS)) || 0
  for (
    let generation = latest;
    generation > Math.max(known, latest - FALLBACK_GENERATIONS - 1);
    generation--
  ) {
    const memory = await readGeneration(cacheKey, generation)
    if (typeof memory === 'object') return { latest, good: { generation, memory } }
  }
  return { latest, good: undefined }
}

export async function readGeneration(
  cacheKey: string,
  generation: number,
): Promise<Memory | 'missing' | 'damaged'> {
  const key = keyOf(cacheKey, generation)
  const entry = await (await service()).download(key)
  if (entry.status === 'missing') return 'missing'
  let damage = 'its archive cannot be unpacked'
  try {
    if (entry.status === 'found') return decodeEntry(entry.text)
  } catch (error) {
    if (error instanceof NewerFormatError) throw error
    // The JSON parser's message quotes the entry.
    damage = error instanceof SyntaxError ? 'it is not valid JSON' : messageOf(error)
  }
  logWarning(`The cache entry ${key} is damaged and is passed over: ${damage}.`)
  return 'damaged'
}

/** False if another run has taken that generation. */
export async function writeGeneration(
  cacheKey: string,
  generation: number,
  memory: Memory,
): Promise<boolean> {
  return (await service()).upload(keyOf(cacheKey, generation), encodeEntry(memory))
}
