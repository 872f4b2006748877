// How likely a session is to need each note. The weights are fitted to the histories of curl, git and HAProxy.
import type { Change } from './change.ts'
import { followUpsIn } from './follow-ups.ts'
import { matchTerms } from './match-terms.ts'
import type { PlannedNote } from './plan.ts'
import type { IndexedNotes } from './search-index.ts'
import { headingTermsOf, isQuestion, sentencesOf, termsOf } from './words.ts'

const WEIGHTS = {
  title: 1.2,
  titleInHeading: 1,
  files: 1,
  diff: 1.8,
  questions: 2.5,
  statements: 1,
  age: 0.45,
  size: 0.55,
}
const BEST_MATCHES = 2
/** Saved scores are rounded to a hundredth, so that the hook has less to read. */
const SCORE_STEPS = 100

/** How well the notes of a plan match the run's event and diff. Notes are given by their positions in the plan. */
export interface Relevance {
  scores: number[]
  /** The best matches for the whole change, for its title and for its description. */
  answers: number[]
}

/** The positions of the notes that best match the questions of a text, and its other sentences. */
interface SentenceMatches {
  answers: number[]
  topics: number[]
}

export interface Ranking {
  /** The order for showing notes whole. It favours small notes, which leave room for others. */
  bestFirst: PlannedNote[]
  /** The order for listing notes. Size does not count, since every note takes one line. */
  bestToList: PlannedNote[]
  /** What the event or the prompt points to most clearly, whatever its age. */
  answers: PlannedNote[]
  /** The best matches for sentences that may be the same in every run. They deserve a line in the list. */
  hints: PlannedNote[]
  /** Later notes on the same subject, which may correct this one. The closest and the latest come first. */
  followUpsOf: (note: PlannedNote) => PlannedNote[]
}

export function relevanceOfChange(index: IndexedNotes, change: Change): Relevance {
  const scores = new Float64Array(index.notes.length)
  addSignal(scores, index, [termsOf(change.title)], WEIGHTS.title)
  addSignal(scores, index, [headingTermsOf(change.title)], WEIGHTS.titleInHeading)
  const bestForTitle = bestMatches(index.notes, scores).slice(0, 1)
  addSignal(scores, index, [termsOf(change.files.join(' '))], WEIGHTS.files)
  addSignal(scores, index, [termsOf(change.diff)], WEIGHTS.diff)
  const best = bestMatches(index.notes, scores).slice(0, 1)
  const { answers, topics } = addSentences(scores, index, change.description)
  return {
    scores: Array.from(scores, (score) => Math.round(score * SCORE_STEPS) / SCORE_STEPS),
    answers: [...best, ...bestForTitle, ...answers, ...topics.slice(0, 1)],
  }
}

export function rank(index: IndexedNotes, change: Relevance, prompt: string): Ranking {
  const { notes } = index
  const scores = Float64Array.from(change.scores)
  const { answers, topics } = addSentences(scores, index, prompt)
  const end = notes.findLastIndex(({ time }) => time !== undefined) + 1
  notes.forEach(({ time }, at) => {
    // A hand-written note counts as new.
    const age = time === undefined ? 0 : end - at
    scores[at] = (scores[at] ?? 0) - WEIGHTS.age * Math.log(age + 3)
  })
  const notesAt = (positions: number[]): PlannedNote[] => positions.map((at) => notes[at] as PlannedNote)
  const perByte = scores.map((score, at) => score - WEIGHTS.size * Math.log(notes[at]?.bytes ?? 1))
  // Where the event says what the run is about, the prompt is often the same in every run.
  const isTaskKnown = change.answers.length > 0
  return {
    bestFirst: notesAt(highestFirst(perByte)),
    bestToList: notesAt(highestFirst(scores)),
    answers: notesAt([...change.answers, ...answers, ...(isTaskKnown ? [] : topics)]),
    hints: notesAt(topics),
    followUpsOf: followUpsIn(index),
  }
}

/** The ranking to use where there is no index. */
export function newestFirst(notes: PlannedNote[]): Ranking {
  const bestFirst = notes.toReversed()
  return { bestFirst, bestToList: bestFirst, answers: [], hints: [], followUpsOf: () => [] }
}

/** The positions of the scores. Of two equal ones the later comes first. */
function highestFirst(scores: Float64Array): number[] {
  return [...scores.keys()].sort((a, b) => (scores[b] ?? 0) - (scores[a] ?? 0) || b - a)
}

function addSentences(scores: Float64Array, index: IndexedNotes, text: string): SentenceMatches {
  const sentences = sentencesOf(text)
  const add = (some: string[], weight: number): number[] =>
    some.length > 0 ? bestMatches(index.notes, addSignal(scores, index, some.map(termsOf), weight)) : []
  return {
    answers: add(sentences.filter(isQuestion), WEIGHTS.questions),
    topics: add(
      sentences.filter((sentence) => !isQuestion(sentence)),
      WEIGHTS.statements,
    ),
  }
}

/** Adds to `scores` how well each note matches any one query, and returns that. The more queries, the less it counts. */
function addSignal(
  scores: Float64Array,
  index: IndexedNotes,
  queries: string[][],
  weight: number,
): Float64Array {
  // Boilerplate matches a word here and there, while a question has its words in one sentence.
  const best = new Float64Array(scores.length)
  for (const terms of queries) {
    const matches = matchTerms(index.search(terms), scores.length).scores
    for (let at = 0; at < best.length; at++) best[at] = Math.max(best[at] ?? 0, matches[at] ?? 0)
  }
  for (let at = 0; at < best.length; at++)
    scores[at] = (scores[at] ?? 0) + (weight * Math.sqrt(best[at] ?? 0)) / queries.length
  return best
}

/** The positions of the best matches. Age does not count here. Size does, since a long note matches much by chance. */
function bestMatches(notes: PlannedNote[], scores: Float64Array): number[] {
  let best: { at: number; score: number }[] = []
  notes.forEach(({ bytes }, at) => {
    if (!scores[at]) return
    const score = scores[at] - WEIGHTS.size * Math.log(bytes)
    if (score < (best[BEST_MATCHES - 1]?.score ?? -Infinity)) return
    best = [{ at, score }, ...best].sort((a, b) => b.score - a.score).slice(0, BEST_MATCHES)
  })
  return best.map(({ at }) => at)
}
