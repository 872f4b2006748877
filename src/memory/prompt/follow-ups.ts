// The later notes that may correct a note, and so have to be shown with it.
import { matchTerms } from './match-terms.ts'
import type { PlannedNote } from './plan.ts'
import type { IndexedNotes } from './search-index.ts'
import { termsOf } from './words.ts'

/** The share of their terms, by weight, that notes on one subject have in common. */
const SAME_SUBJECT = 0.35
const MAX_FOLLOW_UPS = 4

export function followUpsIn(index: IndexedNotes): (note: PlannedNote) => PlannedNote[] {
  const { notes } = index
  const known = new Map<number, number[]>()
  return (note) => {
    // A correction may have been corrected in its turn.
    const chain = new Set([notes.indexOf(note)])
    for (const link of chain) {
      if (chain.size > MAX_FOLLOW_UPS || notes[link]?.time === undefined) continue
      if (!known.has(link)) known.set(link, laterOnSubject(index, link))
      for (const later of known.get(link) ?? []) chain.add(later)
    }
    return [...chain].slice(1, 1 + MAX_FOLLOW_UPS).flatMap((at) => notes[at] ?? [])
  }
}

/** Of the later notes on the same subject: the closest, the latest and the next closest. */
function laterOnSubject({ notes, search, textAt }: IndexedNotes, position: number): number[] {
  // The terms that no other note has count as one, or a path and a few numbers would outweigh the subject.
  const terms = search(termsOf(textAt(position)))
  const own = terms.filter((holders) => holders.length === 1).slice(0, 1)
  const { scores, full } = matchTerms(
    [...own, ...terms.filter((holders) => holders.length > 1)],
    notes.length,
  )
  const { bytes } = notes[position] as PlannedNote
  const similar: { at: number; share: number }[] = []
  for (let at = position + 1; at < notes.length; at++) {
    if (!scores[at]) continue
    // A short correction can repeat little of a long note, and a long note shares much by chance.
    const ratio = bytes / (notes[at] as PlannedNote).bytes
    const share = ((scores[at] ?? 0) / full) * ratio ** (ratio > 1 ? 0.75 : 0.5)
    if (share >= SAME_SUBJECT) similar.push({ at, share })
  }
  const latest = similar.at(-1)
  const [closest, nextClosest] = similar.sort((a, b) => b.share - a.share || b.at - a.at)
  return [closest, latest, nextClosest].flatMap((each) => each?.at ?? [])
}
