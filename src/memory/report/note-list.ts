import path from 'node:path'
import { lines, text } from '../../guard/report/html.ts'
import { quote } from '../../platform/text.ts'
import type { Notes } from '../model/notes.ts'

/** A report shows this much of a note. */
export const MAX_NOTE_LENGTH = 10_000

interface NoteLabel {
  name: string
  date?: string | null
  /** The URL of the run that wrote it. */
  run?: string | null
}

export function noteLabel({ name, date, run }: NoteLabel): string {
  const link = run && `<a href="${text(run)}">run ${text(run.replace(/.*\/runs\/(\d+).*/, '$1'))}</a>`
  // An ISO time is shown to the second, as in the prompt.
  const time = date && text(date.replace(/T([\d:]+).*Z$/, ' $1'))
  return [`<code>${text(name)}</code>`, time, link].filter(Boolean).join(', ')
}

/** One note in a list of the job summary. */
export function noteItem(note: NoteLabel & { text: string }): string {
  return `<li>${noteLabel(note)}<pre>${lines(note.text.split(/\r?\n/))}</pre></li>`
}

export function namesOf(notes: Notes): string {
  return quote([...notes.values()].map(({ name }) => path.posix.basename(name)).join(', '))
}
