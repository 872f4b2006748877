import { entryOf, summaryBlock } from './frame.ts'

export interface PromptNote {
  name: string
  text: string
  /** A ready label, such as `2027-01-02`. A note without one is a person's. */
  date: string | undefined
  /** A summary that people wrote: shown whatever the budget, and not counted against it. */
  always: boolean
  /** From an earlier `memories-from` folder, so the job summary must not show its text. */
  isPrivate: boolean
}

export interface PromptPlan {
  notes: PromptNote[]
  besideSummary: PromptNote[]
  byHook: PromptNote[]
  /** False when all notes fit beside the summary. */
  needsHook: boolean
}

/** What notes take of the budget: their text and their date labels. */
export function sizeOfNotes(notes: PromptNote[]): number {
  return notes.reduce((size, note) => size + (note.always ? 0 : Buffer.byteLength(entryOf(note))), 0)
}

/** `notes` are oldest first, undated ones last. `room` is the bytes that may be appended to the summary. */
export function planPrompt(notes: PromptNote[], options: { budget: number; room: number }): PromptPlan {
  let budget = options.budget
  let room = options.room - Buffer.byteLength(summaryBlock([]))
  const besideSummary: PromptNote[] = []
  const byHook: PromptNote[] = []
  for (const note of notes.toReversed()) {
    if (sizeOfNotes([note]) > budget) continue
    budget -= sizeOfNotes([note])
    const size = Buffer.byteLength(entryOf(note))
    if (size > room) byHook.unshift(note)
    else {
      room -= size
      besideSummary.unshift(note)
    }
  }
  return { notes, besideSummary, byHook, needsHook: besideSummary.length < notes.length }
}
