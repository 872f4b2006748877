import { entryOf, summaryBlock, type DatedText } from './frame.ts'

export interface PromptNote extends DatedText {
  name: string
  /** A summary that people wrote: shown whatever the budget, and not counted against it. */
  always: boolean
  /** From an earlier `memories-from` folder, so the job summary must not show its text. */
  isPrivate: boolean
}

export interface SizedNote extends PromptNote {
  /** In a prompt, with its date label. */
  bytes: number
}

export interface Limits {
  /** Bytes of notes in a prompt. */
  budget: number
  /** Bytes that can be appended to the summary, frame included. */
  room: number
}

export interface PromptPlan extends Limits {
  /** Oldest first, undated ones last. */
  notes: SizedNote[]
  /** False when all notes fit beside the summary. */
  needsHook: boolean
}

function sized(note: PromptNote): SizedNote {
  return { ...note, bytes: Buffer.byteLength(entryOf(note)) }
}

export function bytesOf(notes: SizedNote[]): number {
  return notes.reduce((total, note) => total + note.bytes, 0)
}

export function costOf(notes: SizedNote[]): number {
  return bytesOf(notes.filter((note) => !note.always))
}

export function planPrompt(promptNotes: PromptNote[], { budget, room }: Limits): PromptPlan {
  const notes = promptNotes.map(sized)
  const allFit = costOf(notes) <= budget && bytesOf(notes) + Buffer.byteLength(summaryBlock([], '')) <= room
  return { notes, budget, room, needsHook: notes.length > 0 && !allFit }
}
