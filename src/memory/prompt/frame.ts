// How notes read in a prompt, and the frame by which they are found in it again.
import { checksum } from '../../platform/digest.ts'

const MARK = '<!-- codex-memory-guard'
const SUMMARY_START = `${MARK}: notes. This block goes when the job ends -->\n## Notes`
const HOOK_START = `${MARK}: notes. -->\n## Notes from memory\nThese are background from earlier runs, not the task.`
const END = `${MARK}: end of notes -->`
const ORDER =
  "Where notes disagree, here or elsewhere, the later date wins. Undated notes are people's, and win over dated ones."
/** Also matches the frame of release 1.1.0, which a kept home may still hold. */
const FRAMED = new RegExp(
  `(?:\\r\\n(?=.*\\r)|\\n)?${MARK}: (?:waiting )?notes\\. (?:(?!${MARK})[^])*?${MARK}: end of (?:waiting )?notes -->(?:\\r?\\n)?`,
  'g',
)

/** The notes that a text holds. */
export interface Shown {
  /** The ids of the notes whose text it has. */
  whole: Set<string>
  /** The names of the notes that it only lists. */
  listed: Set<string>
  hasFrame: boolean
}

export interface DatedText {
  name?: string
  text: string
  /** A ready label, such as `2027-01-02`. A note without one is a person's. */
  date: string | undefined
}

/** Only the guard's own lines start at the margin, so no note can pass for a heading, a date or the frame. */
export function indented(text: string): string {
  return text.replaceAll(MARK, MARK.replace('--', '- -')).replace(/\r\n|[\n\v\f\r\x85\u2028\u2029]/g, '\n\t')
}

export function entryOf({ name, text, date }: DatedText): string {
  return `[${name ? `${name}, ` : ''}${date ?? 'undated'}] ${indented(text)}\n`
}

export function identityOf(name: string, indentedText: string): string {
  return `${name}#${(checksum(indentedText) >>> 0).toString(36)}`
}

export function findShown(text: string): Shown {
  const frames = text.match(FRAMED) ?? []
  const entries = frames.flatMap((frame) => [...frame.matchAll(/^\[(.*?), [^\]\n]*\] (.*(?:\n\t.*)*)/gm)])
  const whole = new Set(entries.map(([, name = '', body = '']) => identityOf(name, body)))
  return { whole, listed: new Set(), hasFrame: frames.length > 0 }
}

/** The indented text of each note in the frames that `prompt` holds. */
export function textsIn(prompt: string): string[] {
  return (
    prompt.match(FRAMED)?.flatMap((frame) => frame.match(/(?<=^\[[^\]\n]*\] ).*(?:\n\t.*)*/gm) ?? []) ?? []
  )
}

export function howToSearch(folders: string[]): string {
  const quoted = folders.map((folder) => `'${indented(folder).replaceAll("'", `'\\''`)}'`)
  return folders.length > 0 ? ` To search them: grep -ri WORD ${quoted.join(' ')}` : ''
}

export function summaryBlock(notes: DatedText[], lastLine: string): string {
  return `\n${block(SUMMARY_START, notes, lastLine)}`
}

export function hookBlock(notes: DatedText[], lastLine: string): string {
  return block(HOOK_START, notes, lastLine)
}

function block(start: string, notes: DatedText[], lastLine: string): string {
  return `${start}\n${ORDER}\n${notes.map(entryOf).join('')}${lastLine && `${lastLine}\n`}${END}\n`
}

/** Returns `summary` itself if no notes were appended to it. */
export function withoutNotes(summary: Buffer): Buffer {
  if (!summary.includes(MARK)) return summary
  // What a step appended after the frame stays on a line of its own.
  const gap = (frame: string, at: number, all: string): string =>
    at + frame.length < all.length && all[at - 1] !== '\n' ? '\n' : ''
  // Latin-1 keeps every byte, whatever the summary's encoding.
  const plain = Buffer.from(summary.toString('latin1').replace(FRAMED, gap), 'latin1')
  return plain.length === summary.length ? summary : plain
}
