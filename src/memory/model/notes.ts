import { NOTES_FOLDER, SUMMARY } from '../../codex/stores.ts'
import { sha256 } from '../../platform/hashes.ts'
import { timeIn } from './dates.ts'
import { isText, plainText } from './file-map.ts'

/** A note. Any other hand-written file in a store is carried as a note too, but is not put in the prompt. */
export interface Note {
  /** Its path within a store. */
  name: string
  content: Buffer
  origin?: Origin
  /** A release before 1.2.0 made this file by editing one in git. This file hides that one while that one is unchanged. */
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
  /** When the note was written, in ISO 8601. */
  at: string
}

/** Stands for a note's name and text together, so that an edit is a deletion and a new note. */
export type Id = string
export type Notes = Map<Id, Note>

/** Files among the notes that are no notes: hidden files, a README, and what file browsers leave. */
const CLUTTER = /\/(\.[^/]*|readme(\.\w+)?|thumbs\.db|desktop\.ini)(\/|$)/i
// eslint-disable-next-line no-control-regex -- Windows forbids them too
const NOT_ON_WINDOWS = /[<>:"\\|?*\0-\x1f]/g
/**
 * The endings of backup files: the usual suffixes, and any other after `.md` that does not make the file a kind of
 * text.
 */
const BACKUP = /(\.(bak|backup|orig|old|rej|swp|tmp)|~|\.md[^a-z/][^/]*(?<!\.md|\.txt))$/i
const MAX_LFS_POINTER_BYTES = 1024
const LFS_MARK = Buffer.from('oid sha256:')
const LFS_POINTER = /^version https:\/\/\S+\n(?:ext-.*\n)*oid sha256:[\da-f]{64}\nsize \d+$/
/** A long text is decoded in pieces of about this size. */
const PIECE_BYTES = 256 * 1024
/** Notes that one run wrote closer together than this were written at once. */
const BATCH_GAP_MS = 100
/** Stands for the time of an undated note. As text, it sorts after every real time. */
export const AFTER_EVERY_TIME = '~'

/**
 * The id of a note. It stays the same when the file is renamed to avoid a clash, is restored on Windows, or has its
 * line endings converted by git.
 */
export function idOf({ name, content }: Note): Id {
  const hash = textHashOf(content)
  return sha256(`${hash} ${nameOnWindows(name).replaceAll(`-${hash.slice(0, 8)}`, '')}`).slice(0, 16)
}

const textHashes = new WeakMap<Buffer, string>()

function textHashOf(content: Buffer): string {
  const hash = textHashes.get(content) ?? sha256(plainText(content))
  textHashes.set(content, hash)
  return hash
}

export function byId(notes: Note[]): Notes {
  return new Map(notes.map((note) => [idOf(note), note]))
}

export function nameOnWindows(name: string): string {
  return name.replace(NOT_ON_WINDOWS, '_')
}

export function besideNamesake(name: string, content: Buffer): string {
  return name.replace(/(\.md)?$/, `-${textHashOf(content).slice(0, 8)}$1`)
}

export function isNoteName(name: string): boolean {
  return name.startsWith(`${NOTES_FOLDER}/`) && !CLUTTER.test(name)
}

/** A backup, as `sed -i.bak` leaves one, would keep a fact alive after its note is corrected. */
export function isBackup(name: string): boolean {
  return BACKUP.test(name)
}

/** Whether the file lies where notes do. It can still be unfit for the prompt. */
export function isMeantAsNote(note: Note): boolean {
  return isNoteName(note.name) || ('folder' in note && note.name !== SUMMARY)
}

export function isForPrompt(note: Note): boolean {
  return isMeantAsNote(note) && isText(note.content) && !isBlank(note) && !isLfsPointer(note)
}

/** Whether this is the pointer that a checkout without Git LFS has in place of the file. */
export function isLfsPointer({ content }: Pick<Note, 'content'>): boolean {
  return (
    content.length < MAX_LFS_POINTER_BYTES &&
    content.includes(LFS_MARK) &&
    LFS_POINTER.test(textOf({ content }))
  )
}

function isBlank({ content }: Note): boolean {
  // The first byte settles it for most notes, which are then not decoded.
  const first = content[0] ?? 0
  return !(first > 0x20 && first < 0x7f) && startOf({ content }, 100) === '' && textOf({ content }) === ''
}

/** A hand-written summary, or one of unknown authorship. One that the hidden agent wrote is a `Summary`, not a note. */
export function isHandWrittenSummary({ name }: Note): boolean {
  return name === SUMMARY
}

export function textOf({ content }: Pick<Note, 'content'>): string {
  return plainText(content).toString().trim()
}

/** The text of a note's first bytes, for where the whole can be too large to decode. */
export function startOf({ content }: Pick<Note, 'content'>, maxBytes: number): string {
  const text = new TextDecoder().decode(content.subarray(0, maxBytes), { stream: true })
  return text.replaceAll('\r\n', '\n').trim()
}

/** The text without bullets and extra spaces, so that it is the same before and after a formatter has run. */
export function wordingOf(text: string): string {
  return text
    .replace(/^[ \t]*[*+-] /gm, '')
    .replace(/\s\s+|[^\S ]/g, ' ')
    .trim()
}

const wordingHashes = new WeakMap<Buffer, string>()

/** A hash of `wordingOf` a note's text. Stored summaries name their sources by it, so it must never change. */
export function wordingHashOf({ content }: Pick<Note, 'content'>): string {
  const known = wordingHashes.get(content)
  if (known) return known
  const hash =
    content.length <= PIECE_BYTES ? sha256(wordingOf(content.toString().trim())) : hashInPieces(content)
  wordingHashes.set(content, hash.slice(0, 16))
  return hash.slice(0, 16)
}

/**
 * Hashes the wording of a long text piece by piece. It cuts only within a word, where the cut cannot change the
 * wording.
 */
function hashInPieces(content: Buffer): string {
  const hash = process.getBuiltinModule('node:crypto').createHash('sha256')
  const isInWord = (at: number): boolean => /^\w\w$/.test(content.toString('latin1', at - 1, at + 1))
  let start = 0
  while (start < content.length) {
    let end = start + PIECE_BYTES
    while (end < content.length && !isInWord(end)) end++
    hash.update(wordingOf(content.toString('utf8', start, end).trim()))
    start = end
  }
  return hash.digest('hex')
}

/** The time in a note's file name, as `YYYY-MM-DD` or `YYYY-MM-DDTHH-MM-SS`. */
export function timeInName({ name }: Note): string | undefined {
  return timeIn(baseNameOf(name))
}

function baseNameOf(name: string): string {
  return name.slice(name.lastIndexOf('/') + 1)
}

/** Oldest first. A model can get the time in a name wrong, so the time of the run counts first. Undated notes are last. */
export function inOrder<T extends Note>(notes: Iterable<T>): T[] {
  const timeOf = (note: Note): string =>
    note.origin?.at.replaceAll(':', '-') ?? timeInName(note) ?? AFTER_EVERY_TIME
  const batches: T[][] = []
  for (const note of sortedBy([...notes], (each) => `${timeOf(each)} ${baseNameOf(each.name)}`)) {
    const batch = batches.at(-1)
    if (batch && cameTogether(batch.at(-1)?.origin, note.origin)) batch.push(note)
    else batches.push([note])
  }
  // A step that copies many notes into the store writes them in no particular order.
  return batches.flatMap((batch) =>
    batch.length > 1 ? sortedBy(batch, (note) => timeInName(note) ?? AFTER_EVERY_TIME) : batch,
  )
}

function cameTogether(earlier: Origin | undefined, later: Origin | undefined): boolean {
  if (!earlier || !later || earlier.runId !== later.runId) return false
  return earlier.at === later.at || Date.parse(later.at) - Date.parse(earlier.at) < BATCH_GAP_MS
}

function sortedBy<T>(items: T[], rankOf: (item: T) => string): T[] {
  return items
    .map((item) => ({ item, rank: rankOf(item) }))
    .sort((a, b) => (a.rank < b.rank ? -1 : Number(a.rank !== b.rank)))
    .map(({ item }) => item)
}

/** The page of the run that wrote a note. */
export function runUrlOf({ serverUrl, repository, runId, attempt }: Origin): string | undefined {
  const url = `${serverUrl}/${repository}/actions/runs/${runId}${Number(attempt) > 1 ? `/attempts/${attempt}` : ''}`
  // An origin can come from a file in git, which anyone may have written.
  return /^https?:\/\/[\w.:/-]+\/actions\/runs\/\d+(\/attempts\/\d+)?$/.test(url) ? url : undefined
}
