import { lines, text } from '../../guard/report/html.ts'

/** A report shows this much of a note. */
export const MAX_NOTE_LENGTH = 10_000

/** One note in a list of the job summary. */
export function noteItem(note: { name: string; date?: string | null; text: string }): string {
  const date = note.date ? `, ${text(note.date)}` : ''
  return `<li><code>${text(note.name)}</code>${date}<pre>${lines(note.text.split(/\r?\n/))}</pre></li>`
}
