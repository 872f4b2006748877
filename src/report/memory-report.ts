import path from 'node:path'
import { SUMMARY } from '../codex/stores.ts'
import { sameContent } from '../memory/files.ts'
import { notesOf, type Memory, type Origin } from '../memory/memory.ts'
import { waitingInOrder } from '../memory/prompt.ts'
import type { Review } from '../store/review.ts'
import { additionFor } from '../store/store.ts'
import { count, shorten } from '../platform/text.ts'
import { redactor } from '../secrets/known.ts'
import type { GuardState } from '../state.ts'

/** What the job did with its memory, for people to read. */
export interface MemoryReport {
  restored: string | undefined
  /** How many of the waiting notes were in the prompt. */
  prompt: string | undefined
  learned: string | undefined
  /** From the post step only. */
  saved: string | undefined
  newNotes: { name: string; text: string }[]
  /** The restored notes that still wait, newest first, and the run that wrote each. */
  waitingNotes: { name: string; origin: Origin | 'memories-from' | null }[]
  summaryDiff: string[]
}

const MAX_NOTE_LENGTH = 10_000

export async function describeMemory(
  guard: GuardState,
  review: Review,
  secrets: string[],
  saved?: string,
): Promise<MemoryReport> {
  const { start, memory, newNotes } = review
  const redact = redactor(secrets)
  const nameOf = (note: string): string => redact(path.posix.basename(note))
  const summaryIn = ({ files }: Memory): string => redact(String(files.get(SUMMARY) ?? ''))
  // A line that the agent took out can hold the secret too.
  const showsDiff =
    !!guard.memory &&
    review.withheld.length === 0 &&
    !sameContent(start.files.get(SUMMARY), memory.files.get(SUMMARY))
  const added = new Set(newNotes)
  return {
    restored: guard.memory?.description,
    prompt: describePrompt(start, guard),
    learned: describeLearning(review, !!guard.memory),
    saved: saved && redact(saved),
    newNotes: newNotes.map((note) => ({
      name: nameOf(note),
      text: shorten(redact(String(memory.files.get(note))), MAX_NOTE_LENGTH),
    })),
    waitingNotes: waitingInOrder(memory)
      .filter((note) => !added.has(note))
      .reverse()
      .map((note) => ({
        name: nameOf(note),
        origin: memory.origins.get(note) ?? (memory.seed.has(note) ? 'memories-from' : null),
      })),
    summaryDiff: showsDiff
      ? (await import('./diff.lazy.ts')).diffLines(summaryIn(start), summaryIn(memory))
      : [],
  }
}

function describePrompt(start: Memory, { mode, memory }: GuardState): string | undefined {
  if (start.waiting.size === 0) return undefined
  if (!memory)
    return "the summary only: the guard adds no notes to the workflow's own store. The consolidate step works them in"
  const { leftOut } = additionFor(start, mode)
  const notes = count(start.waiting.size, 'waiting note')
  return leftOut > 0
    ? `the summary, and ${start.waiting.size - leftOut} of ${notes}: the others did not fit`
    : `the summary and ${notes}`
}

function describeLearning(
  { start, memory, newNotes, consolidation }: Review,
  isCarried: boolean,
): string | undefined {
  const gone = new Set(notesOf(start).filter((note) => !memory.files.has(note)))
  const consolidated = start.waiting.union(new Set(newNotes)).difference(memory.waiting).difference(gone)
  const failed = consolidation === 'failed' && isCarried
  if (newNotes.length + consolidated.size + gone.size === 0 && !failed && consolidation !== 'blocked')
    return undefined
  const deleted = gone.size > 0 ? `, ${gone.size} deleted` : ''
  const failure =
    failed && start.files.has(SUMMARY) ? '; the consolidation failed, so the last good summary stands' : ''
  return `${count(newNotes.length, 'new note')}, ${consolidated.size} consolidated, ${memory.waiting.size} waiting${deleted}${failure}`
}
