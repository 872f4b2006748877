// How notes read in a prompt, and the frame by which they are found in it again.
import { checksum } from '../../platform/hashes.ts'
import { shellWord } from '../../platform/text.ts'

const MARK = '<!-- codex-memory-guard'
const STARTS = {
  summary: `${MARK}: notes. This block goes when the job ends -->\n## Notes`,
  hook: `${MARK}: notes. -->\n## Notes from memory\nThese are background from earlier work, not the task.`,
}
const END = `${MARK}: end of notes -->`
/** Also matches the frames of releases 1.1.0 and 1.2.0, which a kept home may still hold. */
const FRAMED = new RegExp(
  `(?:\\r\\n(?=.*\\r)|\\n)?${MARK}: (?:waiting )?notes\\. (?:(?!${MARK})[^])*?${MARK}: end of (?:waiting )?notes -->(?:\\r?\\n)?`,
  'g',
)
/** A note with its label. Release 1.2.0 wrote no name in a label, so its entries do not match. */
const WHOLE_ENTRY = /^\[([^\]\n]*), (?:undated|summary|[\d :-]+)\] (.*(?:\n\t.*)*)/gm
const LISTED_ENTRY = /^- (.*?): /gm
const LINE_BREAK = /\r\n|[\n\v\f\r\x85\u2028\u2029]/g
/** What could end a label, a line or the frame. */
const UNSAFE_IN_NAME = /[%\]<\p{Cc}\u2028\u2029]|(?<=:) /gu

const HOW_TO_READ =
  'Each note starts with [file name, time]. Where they disagree, here or elsewhere, a note wins over a summary and the later time wins. Undated notes are hand-written, and win over dated ones.'
const HOW_TO_WRITE = 'When you are asked to remember something, write short notes with one fact each.'
const DO_NOT_WRITE =
  'This job cannot keep new notes, so the instructions for writing them do not apply. If you are asked to remember something, say that you cannot.'

/** The notes that a text holds. */
export interface Shown {
  /** The ids of the notes whose text it has. */
  whole: Set<string>
  /** The names of the notes that it only lists. */
  listed: Set<string>
  hasFrame: boolean
}

/** What stands between the start and the end of a frame. */
export interface Block {
  route: keyof typeof STARTS
  /** From `wholeEntry`. */
  whole: string[]
  /** From `listedEntry`, by the folder that their names are relative to. */
  listed: Map<string, string[]>
  lastLines: string[]
}

/** A file's name as a label can hold it. `decodeURIComponent` gives the name back. */
export function nameInLabel(file: string): string {
  return file.toWellFormed().replace(UNSAFE_IN_NAME, encodeURIComponent)
}

/**
 * Indents the text of a note. Only the frame starts at the margin, so no note can pass for a heading, a label or the
 * frame.
 */
export function indented(text: string): string {
  return text.replaceAll(MARK, MARK.replace('--', '- -')).replace(LINE_BREAK, '\n\t')
}

export function identityOf(name: string, indentedText: string): string {
  return `${name}#${(checksum(indentedText) >>> 0).toString(36)}`
}

export function wholeEntry(name: string, time: string, indentedText: string): string {
  return `[${name}, ${time}] ${indentedText}\n`
}

export function listedEntry(name: string, firstLine: string): string {
  return `- ${name}: ${indented(firstLine)}\n`
}

export function findShown(text: string): Shown {
  const frames = (text.match(FRAMED) ?? []).join('\n')
  const whole = frames.matchAll(WHOLE_ENTRY).map(([, name = '', body = '']) => identityOf(name, body))
  const listed = frames.matchAll(LISTED_ENTRY).map(([, name = '']) => name)
  return { whole: new Set(whole), listed: new Set(listed), hasFrame: frames !== '' }
}

/** Codex's own instructions tell the model to write notes, even where it has no tool for that. */
export function adviceOnWriting(keepsNotes: boolean): string {
  return keepsNotes ? HOW_TO_WRITE : DO_NOT_WRITE
}

export function howToSearch(folders: string[]): string {
  return `To search them: grep -ri WORD ${folders.map(quotedForShell).join(' ')}`
}

function quotedForShell(folder: string): string {
  return shellWord(indented(folder))
}

export function framed({ route, whole, listed, lastLines }: Block): string {
  const lists = [...listed].map(
    ([folder, entries]) =>
      `More notes, by file name and first line. If one may matter, read it in ${quotedForShell(folder)}:\n${entries.join('')}`,
  )
  return [
    route === 'summary' ? '\n' : '',
    `${STARTS[route]}\n`,
    whole.length > 0 ? `${HOW_TO_READ}\n` : '',
    ...whole,
    ...lists,
    ...lastLines.map((line) => `${line}\n`),
    `${END}\n`,
  ].join('')
}

/** The summary without the notes that the guard appended. Returns the same buffer if there are none. */
export function withoutNotes(summary: Buffer): Buffer {
  if (!summary.includes(MARK)) return summary
  // What a step appended after the frame stays on a line of its own.
  const gap = (frame: string, at: number, all: string): string =>
    at + frame.length < all.length && all[at - 1] !== '\n' ? '\n' : ''
  // Latin-1 keeps every byte, whatever the summary's encoding.
  const plain = Buffer.from(summary.toString('latin1').replace(FRAMED, gap), 'latin1')
  return plain.length === summary.length ? summary : plain
}
