import { entryOf, identityOf, indented, summaryBlock, type DatedText } from './frame.ts'

export interface PromptNote extends DatedText {
  name: string
  /** A summary that people wrote: shown whatever the budget, and not counted against it. */
  always: boolean
  /** From an earlier `memories-from` folder, so the job summary must not show its text. */
  isPrivate: boolean
}

/** A note as the hook and the report know it. */
export interface PlannedNote {
  /** The same in every job, and different for two texts of one name. */
  id: string
  name: string
  time: string | undefined
  /** In a prompt, with its label. */
  bytes: number
  always: boolean
  isPrivate: boolean
}

export interface SizedNote extends PromptNote, PlannedNote {}

export interface Limits {
  /** Bytes of notes in a prompt. */
  budget: number
  /** Bytes that can be appended to the summary, frame included. */
  room: number
  /** Whether the job can keep a note that a session writes. */
  keepsNotes?: boolean
}

export interface PromptPlan extends Limits {
  /** Oldest first, undated ones last. */
  notes: SizedNote[]
  /** False when all notes fit beside the summary. */
  needsHook: boolean
}

export function sized(note: PromptNote): SizedNote {
  const id = identityOf(note.name, indented(note.text))
  return { ...note, id, time: note.date, bytes: Buffer.byteLength(entryOf(note)) }
}

export function bytesOf(notes: SizedNote[]): number {
  return notes.reduce((total, note) => total + note.bytes, 0)
}

export function costOf(notes: SizedNote[]): number {
  return bytesOf(notes.filter((note) => !note.always))
}

export function planPrompt(promptNotes: PromptNote[], { budget, room, keepsNotes }: Limits): PromptPlan {
  const notes = promptNotes.map(sized)
  const allFit = costOf(notes) <= budget && bytesOf(notes) + Buffer.byteLength(summaryBlock([], '')) <= room
  return { notes, budget, room, keepsNotes, needsHook: notes.length > 0 && !allFit }
}
