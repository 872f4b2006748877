import { sha256 } from '../../platform/hashes.ts'

const DIGITS = 8

/** What the keys of all of a memory's generations start with. */
export function prefixOf(cacheKey: string): string {
  const label = cacheKey.replace(/[^a-z0-9]+/g, '-').slice(0, 80)
  // The hash keeps one key from being the prefix of another.
  return `codex-memory-${label}-${sha256(cacheKey).slice(0, 16)}-`
}

export function keyOf(cacheKey: string, generation: number): string {
  return prefixOf(cacheKey) + String(generation).padStart(DIGITS, '0')
}

export function generationOf(key: string): number {
  return Number(key.slice(-DIGITS)) || 0
}

/** Prefixes that match only later generations, at least the next hundred, highest first. */
export function prefixesAfter(cacheKey: string, generation: number): string[] {
  const prefixes: string[] = []
  let next = generation + 1
  for (; next % 10 !== 0; next += 1) prefixes.push(keyOf(cacheKey, next))
  for (; next % 100 !== 0; next += 10) prefixes.push(keyOf(cacheKey, next).slice(0, -1))
  return [...prefixes, keyOf(cacheKey, next).slice(0, -2)].reverse()
}

/** Up to `count` generations, highest first. */
export function generationsBefore(generation: number, count: number): number[] {
  return Array.from({ length: Math.min(count, generation - 1) }, (_, index) => generation - 1 - index)
}
