// The notes that a job's prompts are chosen from, and what each one costs there.
import { firstLineOf } from './first-line.ts'
import { adviceOnWriting, framed, identityOf, indented, listedEntry, wholeEntry } from './frame.ts'

/** Of a note that is larger than the budget, only this much is ever decoded, indexed or copied. */
const START_BYTES = 4000
/** A hand-written summary is shown whatever the budget up to this size. A larger one would crowd the task out. */
export const MAX_SUMMARY_BYTES = 100_000

interface Labelled {
  /** As its label shows it, and unique within a plan. It leads from the note's folder to its file. */
  name: string
  /** Absent for the notes folder of the store. */
  folder?: string
  /** In UTC, such as `2027-01-02 09:00` or `2027-01-02`. A note without one is hand-written. */
  time: string | undefined
  /** A summary that is not in the place where Codex reads one. */
  isSummary?: boolean
  /** A hand-written summary: shown whatever the budget, and not counted against it. */
  always?: boolean
  /** From an earlier `memories-from` folder, so no report may show its name, id or text. */
  isPrivate?: boolean
}

export interface PromptNote extends Labelled {
  content: Buffer
}

/** A note as the hook and the report know it. */
export interface PlannedNote extends Labelled {
  /** The same in every job, and different for two texts of one name. */
  id: string
  /** Its size in a prompt, with its label. */
  bytes: number
  /** The size of its line in a list. */
  listedBytes: number
}

interface Limits {
  /** Bytes of notes in a prompt, whole and listed. */
  budget: number
  /** Bytes that can be appended to the summary, frame included. */
  room: number
  /** Whether the job can keep a note that a session writes. */
  keepsNotes: boolean
}

export interface PromptPlan extends Limits {
  /** Summaries first, then the oldest notes, and undated ones last. */
  notes: PlannedNote[]
  /** For each note, as much of its content as a prompt could show. */
  contents: Buffer[]
  /** False when all notes fit beside the summary. */
  needsHook: boolean
}

export function planPrompt(promptNotes: PromptNote[], limits: Limits): PromptPlan {
  const notes = promptNotes.map((note) => planNote(note, limits.budget))
  const contents = promptNotes.map((note) => usableContent(note, limits.budget))
  const lastLines = [adviceOnWriting(limits.keepsNotes)]
  const frameBytes = Buffer.byteLength(
    framed({ route: 'summary', whole: [''], listed: new Map(), lastLines }),
  )
  const allFit = costOf(notes) <= limits.budget && bytesOf(notes) + frameBytes <= limits.room
  return { ...limits, notes, contents, needsHook: notes.length > 0 && !allFit }
}

export function planNote(note: PromptNote, budget: number): PlannedNote {
  const { name, folder, time, isSummary, always, isPrivate } = note
  const content = usableContent(note, budget)
  const text = decoded(content)
  const body = indented(text)
  const bytes = Buffer.byteLength(wholeEntry(name, timeInLabel(note), body))
  return {
    id: identityOf(name, body),
    name,
    folder,
    time,
    isSummary,
    always,
    isPrivate,
    bytes: content === note.content ? bytes : note.content.length,
    listedBytes: Buffer.byteLength(listedEntry(name, firstLineOf(text))),
  }
}

function usableContent({ content, always }: PromptNote, budget: number): Buffer {
  return always || content.length <= Math.max(budget, START_BYTES)
    ? content
    : content.subarray(0, START_BYTES)
}

/** The text of a note. Trimming also removes a byte order mark. */
export function decoded(content: Buffer): string {
  return content.toString().trim()
}

export function timeInLabel({ time, isSummary }: Labelled): string {
  return isSummary ? 'summary' : (time ?? 'undated')
}

/** Takes a time as ISO 8601 or a file name spells it. Midnight is dropped: a model is told only the date, and makes it up. */
export function readableTime(time: string): string {
  const clock = time.slice(11, 19).replaceAll('-', ':').replace(/:00$/, '')
  return clock === '' || clock === '00:00' ? time.slice(0, 10) : `${time.slice(0, 10)} ${clock}`
}

export function bytesOf(notes: PlannedNote[]): number {
  return notes.reduce((total, note) => total + note.bytes, 0)
}

/** The bytes of these notes that count against the budget. */
export function costOf(notes: PlannedNote[]): number {
  return bytesOf(notes.filter((note) => !note.always))
}
