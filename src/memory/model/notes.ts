import path from 'node:path'
import { NOTES_FOLDER, SUMMARY } from '../../codex/stores.ts'
import { sha256 } from '../../platform/digest.ts'
import { isText, plainText } from './file-map.ts'

/** A note. Any other file that people keep in a store is carried as one too, but is not put in the prompt. */
export interface Note {
  /** Its path within a store. */
  name: string
  content: Buffer
  origin?: Origin
  /** The seed's file from which a release before 1.2.0 grew this one, which it hides for as long as that file is unchanged. */
  replaces?: Id
}

/** A note that is for the prompt only. It stays in its folder, and `name` is its path there. */
export interface FolderNote extends Note {
  /** An absolute path. */
  folder: string
  /** It is from an earlier folder of `memories-from`, so no report may show its name or text. */
  isPrivate: boolean
}

/** The run that wrote a note. */
export interface Origin {
  serverUrl: string
  repository: string
  workflow: string
  runId: string
  attempt: string
  /** ISO 8601. */
  at: string
}

/** Stands for a note's name and text together, so that an edit is a deletion and a new note. */
export type Id = string
export type Notes = Map<Id, Note>

/** What git, people and file browsers leave in a folder. */
const CLUTTER = /\/(\.[^/]*|readme(\.\w+)?|thumbs\.db|desktop\.ini)(\/|$)/i
// eslint-disable-next-line no-control-regex -- Windows forbids them too
const NOT_ON_WINDOWS = /[<>:"\\|?*\0-\x1f]/g

/** The id survives a move beside a namesake, a restore on Windows, and git's conversion of line endings. */
export function idOf({ name, content }: Note): Id {
  const digest = sha256(plainText(content))
  return sha256(`${digest} ${nameOnWindows(name).replaceAll(`-${digest.slice(0, 8)}`, '')}`).slice(0, 16)
}

export function byId(notes: Note[]): Notes {
  return new Map(notes.map((note) => [idOf(note), note]))
}

export function nameOnWindows(name: string): string {
  return name.replace(NOT_ON_WINDOWS, '_')
}

export function besideNamesake(name: string, content: Buffer): string {
  return name.replace(/(\.md)?$/, `-${sha256(plainText(content)).slice(0, 8)}$1`)
}

export function isNoteName(name: string): boolean {
  return name.startsWith(`${NOTES_FOLDER}/`) && !CLUTTER.test(name)
}

export function isForPrompt({ name, content }: Note): boolean {
  return isNoteName(name) && isText(content) && textOf({ content }) !== ''
}

/** A summary that was written by hand, or by nobody knows whom. The agent's own is a `Summary`, not a note. */
export function isPeoplesSummary({ name }: Note): boolean {
  return name === SUMMARY
}

export function textOf({ content }: Pick<Note, 'content'>): string {
  return plainText(content).toString().trim()
}

/** Is the same for texts that differ only in what a formatter changes. */
export function wordingOf(text: string): string {
  return text
    .replace(/^[ \t]*[*+-] /gm, '')
    .replace(/\s+/g, ' ')
    .trim()
}

/** Codex starts a note's name with the time. */
export function timeInName({ name }: Note): string | undefined {
  return /^\d{4}-\d\d-\d\d(T[\d-]{8})?/.exec(path.posix.basename(name))?.[0]
}

/** Oldest first. A model can get the time in a name wrong, so the run's comes first. A note with neither is people's, and last. */
export function inOrder(notes: Iterable<Note>): Note[] {
  const rankOf = (note: Note): string =>
    (note.origin?.at.replaceAll(':', '-') ?? (timeInName(note) ? '' : '~')) + path.posix.basename(note.name)
  return [...notes]
    .map((note) => ({ note, rank: rankOf(note) }))
    .sort((a, b) => Number(a.rank > b.rank) - Number(a.rank < b.rank))
    .map(({ note }) => note)
}

export function dateOf(note: Note): string | undefined {
  const [saved, named] = [note.origin?.at, timeInName(note)].map((time) => time?.slice(0, 10))
  return saved && named && saved !== named ? `${saved}, named ${named}` : (saved ?? named)
}
