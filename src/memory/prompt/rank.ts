// How likely a session is to need each note. The numbers are fitted to the histories of curl, git and HAProxy.
import type { Change } from './change.ts'
import type { Ranking } from './choose.ts'
import type { SizedNote } from './plan.ts'
import type { Search } from './search-index.ts'
import { isQuestion, sentencesOf } from './words.ts'

const WEIGHTS = { title: 2.5, files: 1.3, questions: 2.5, statements: 1.5, age: 0.6, size: 0.3 }
/** The best matches for what people asked or said come first, whatever their age. */
const BEST_ANSWERS = 2
/** The share of their terms, by weight, that notes on one subject have in common. */
const SAME_SUBJECT = 0.35
const MAX_FOLLOW_UPS = 4

export function rank(notes: SizedNote[], search: Search, change: Change, prompt: string): Ranking {
  const dated = notes.filter((note) => note.date !== undefined).length
  const bulk = notes.map((note) => WEIGHTS.size * Math.log(note.bytes))
  const scores = bulk.map((bulk, at) => -bulk - WEIGHTS.age * Math.log(Math.max(dated - at, 0) + 3))

  /** Adds a signal to the scores, and returns its best matches. The more sentences it has, the less it counts. */
  const weigh = (sentences: string[], weight: number): number[] => {
    // Boilerplate matches a word here and there, while a question has its words in one sentence.
    const best = new Float64Array(notes.length)
    for (const sentence of sentences) {
      const matches = match(search(sentence), notes.length).scores
      for (let at = 0; at < best.length; at++) best[at] = Math.max(best[at] ?? 0, matches[at] ?? 0)
    }
    const matched: number[] = []
    best.forEach((score, at) => {
      if (score === 0) return
      scores[at] = (scores[at] ?? 0) + (weight * Math.sqrt(score)) / sentences.length
      best[at] = score - (bulk[at] ?? 0)
      matched.push(at)
    })
    return highestFirst(matched, best).slice(0, BEST_ANSWERS)
  }
  weigh([change.title], WEIGHTS.title)
  weigh([change.files.join(' ')], WEIGHTS.files)
  const answers = [prompt, change.description].map(sentencesOf).flatMap((sentences) => {
    const statements = sentences.filter((sentence) => !isQuestion(sentence))
    return [
      ...weigh(sentences.filter(isQuestion), WEIGHTS.questions),
      ...weigh(statements, WEIGHTS.statements),
    ]
  })
  return {
    bestFirst: [...answers, ...highestFirst([...scores.keys()], scores)].flatMap((at) => notes[at] ?? []),
    followUpsOf: (note) => followUpsOf(note, notes, search),
  }
}

/** A correction may have been corrected in its turn. */
function followUpsOf(note: SizedNote, notes: SizedNote[], search: Search): SizedNote[] {
  const chain = new Set([note])
  for (const link of chain) {
    if (chain.size > MAX_FOLLOW_UPS || link.date === undefined) continue
    for (const later of laterOnSubject(link, notes, search)) chain.add(later)
  }
  return [...chain].slice(1, 1 + MAX_FOLLOW_UPS)
}

/** Of the later notes on the same subject: the closest, the latest and the next closest. */
function laterOnSubject(note: SizedNote, notes: SizedNote[], search: Search): SizedNote[] {
  // The terms that no other note has count as one, or a path and a few numbers would outweigh the subject.
  const terms = search(note.text)
  const own = terms.filter((holders) => holders.length === 1).slice(0, 1)
  const { scores, full } = match([...own, ...terms.filter((holders) => holders.length > 1)], notes.length)
  const similar: number[] = []
  for (let at = notes.indexOf(note) + 1; at < notes.length; at++) {
    if (!scores[at]) continue
    // A short correction can repeat little of a long note, and a long note shares much by chance.
    const ratio = note.bytes / (notes[at] as SizedNote).bytes
    const share = ((scores[at] ?? 0) / full) * ratio ** (ratio > 1 ? 0.75 : 0.5)
    scores[at] = share
    if (share >= SAME_SUBJECT) similar.push(at)
  }
  const last = similar.slice(-1)
  return highestFirst(similar, scores)
    .slice(0, 2)
    .toSpliced(1, 0, ...last)
    .flatMap((at) => notes[at] ?? [])
}

function highestFirst(positions: number[], scores: ArrayLike<number>): number[] {
  return positions.sort((a, b) => (scores[b] ?? 0) - (scores[a] ?? 0) || b - a)
}

/** Scores notes by the terms of a text that they hold, rare ones most. One that has them all scores `full`. */
function match(holdersByTerm: number[][], noteCount: number): { scores: Float64Array; full: number } {
  const terms = holdersByTerm
    .filter((holders) => holders.length > 0)
    .map((holders) => ({ holders, weight: Math.log((noteCount + 1) / (holders.length + 0.5)) ** 2 }))
  const full = Math.sqrt(terms.reduce((total, { weight }) => total + weight, 0))
  const scores = new Float64Array(noteCount)
  for (const { holders, weight } of terms) {
    holders.forEach((at) => (scores[at] = (scores[at] ?? 0) + weight / full))
  }
  return { scores, full }
}
