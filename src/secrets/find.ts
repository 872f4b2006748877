import { mayHoldToken, mayHoldUrlPassword } from './cues.ts'
import { excerptsOf } from './excerpts.ts'
import type { Hit, Scanned } from './scan.lazy.ts'

/** The files that hold a credential, in their text or their name. Ordinary text does not even load the scanner. */
export async function findSecrets<T extends Scanned>(files: T[], known: string[]): Promise<Map<T, Hit<T>>> {
  // The start of a credential is enough here, and fits into any excerpt.
  const knownStarts = known.map((secret) => secret.slice(0, 1000))
  const hasCue = (text: string): boolean =>
    mayHoldUrlPassword(text) || mayHoldToken(text) || knownStarts.some((start) => text.includes(start))
  const suspects = files.filter(
    ({ name, content }) => hasCue(name) || excerptsOf(content).some(({ text }) => hasCue(text)),
  )
  if (suspects.length === 0) return new Map()
  const { scanFiles } = await import('./scan.lazy.ts')
  return new Map(scanFiles(suspects, known).map((hit) => [hit.file, hit]))
}
