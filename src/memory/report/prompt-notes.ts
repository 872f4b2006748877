// The notes that a report on the prompt can speak of, and how much of each it may show.
import { shorten } from '../../platform/text.ts'
import { findSecrets } from '../../secrets/find.ts'
import { redactor } from '../../secrets/known.ts'
import type { HookRecord } from '../prompt/deliveries.ts'
import type { PlannedNote } from '../prompt/plan.ts'
import { readTextAt, type SavedPlan } from '../prompt/prompt-records.ts'
import { MAX_NOTE_LENGTH } from './note-list.ts'

/** A note of the plan, or one that was written in this job. */
export interface KnownNote extends Pick<PlannedNote, 'id' | 'name' | 'time' | 'isPrivate'> {
  readText: () => string
}

export interface GivenNote {
  name: string
  date: string | null
  text: string
}

export interface NoteNames {
  count: number
  /** Fewer than `count` where a note is private, or its name holds a secret. */
  names: string[]
}

type NamedNote = Pick<PlannedNote, 'name' | 'isPrivate'>

export function knownNotes(plan: SavedPlan, records: HookRecord[]): KnownNote[] {
  const planned = plan.notes.map(({ id, name, time, isPrivate }, position) => ({
    id,
    name,
    time,
    isPrivate,
    readText: () => readTextAt(plan, position),
  }))
  const written = records
    .flatMap((record) => (record.type === 'delivery' ? record.written : []))
    .map(({ text, ...note }) => ({ ...note, readText: () => text }))
  // The consolidate step plans again, with the notes that were written before it.
  return [...new Map<string, KnownNote>([...planned, ...written].map((note) => [note.id, note])).values()]
}

/** A label escapes some characters of a file's name. */
export function unescapedName({ name }: NamedNote): string {
  return decodeURIComponent(name)
}

export async function nameNotes(notes: NamedNote[], secrets: string[]): Promise<NoteNames> {
  const files = notes
    .filter(({ isPrivate }) => !isPrivate)
    .map((note) => ({ name: unescapedName(note), content: Buffer.alloc(0) }))
  const hits = await findSecrets(files, secrets)
  return { count: notes.length, names: files.filter((file) => !hits.has(file)).map(({ name }) => name) }
}

/** This step knows of secrets that the main step and the hook did not, so the notes are scanned again. */
export async function showNotes(notes: KnownNote[], secrets: string[]): Promise<GivenNote[]> {
  const redact = redactor(secrets)
  const files = notes
    .filter(({ isPrivate }) => !isPrivate)
    .map((note) => ({ name: unescapedName(note), time: note.time, content: Buffer.from(note.readText()) }))
  const hits = await findSecrets(files, secrets)
  return files
    .filter((file) => !hits.has(file))
    .map(({ name, time, content }) => ({
      name: redact(name),
      date: time ?? null,
      text: shorten(redact(content.toString()), MAX_NOTE_LENGTH),
    }))
}
