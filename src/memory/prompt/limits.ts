// What a prompt cannot show, and the warnings that say so.
import { lacks, SINCE } from '../../codex/capabilities.ts'
import { NOTES_FOLDER } from '../../codex/stores.ts'
import { logWarning } from '../../platform/log.ts'
import { count, grouped, quote } from '../../platform/text.ts'
import { isText } from '../model/file-map.ts'
import {
  isForPrompt,
  isLfsPointer,
  isMeantAsNote,
  isHandWrittenSummary,
  type FolderNote,
  type Note,
} from '../model/notes.ts'
import { MAX_SUMMARY_BYTES } from './plan.ts'

/** The budget under an old Codex, which cuts what a hook adds at 10,000 bytes. The rest is room for the frame. */
const CUT_HOOK_BYTES = 9000
/** The most that a label adds to a note, besides the name. */
const LABEL_BYTES = 25

export async function budgetFor(notes: Note[], wanted: number): Promise<number> {
  const bytes = notes.reduce(
    (total, { name, content }) => total + name.length + LABEL_BYTES + content.length,
    0,
  )
  if (Math.min(bytes, wanted) <= CUT_HOOK_BYTES) return wanted
  const version = await (await import('../../codex/version.lazy.ts')).versionOnPath()
  if (!lacks(version, 'uncutHook')) return wanted
  logWarning(
    `Codex ${version} cuts what a hook adds, so a prompt has at most ${grouped(CUT_HOOK_BYTES)} bytes of notes. Upgrade to ${SINCE.uncutHook} or later.`,
  )
  return CUT_HOOK_BYTES
}

/**
 * Whether a summary is shown whatever the budget. That of an earlier folder is not: it shares the budget with the
 * notes.
 */
export function isAlwaysShown(summary: Note): boolean {
  return !('folder' in summary) && summary.content.length <= MAX_SUMMARY_BYTES
}

export function isShowableSummary(summary: Note, budget: number): boolean {
  return isText(summary.content) && !isLfsPointer(summary) && !isTooLarge(summary, budget)
}

function isTooLarge(summary: Note, budget: number): boolean {
  return !isAlwaysShown(summary) && summary.content.length > budget
}

export function warnOfUnusable(all: Note[], budget: number): void {
  const notes = all.filter((note) => isMeantAsNote(note) || isHandWrittenSummary(note))
  const warn = (problem: string, fix: string, hasProblem: (note: Note) => boolean): void => {
    const affected = notes.filter(hasProblem)
    if (affected.length > 0) logWarning(`${problem}: ${describeFiles(affected)}. ${fix}`)
  }
  warn(
    'The prompt leaves out files that are not text in UTF-8',
    'Save each note as UTF-8.',
    ({ content }) => !isText(content),
  )
  warn(
    'The prompt leaves out files that are only Git LFS pointers',
    'Set "lfs: true" on actions/checkout, or keep the notes out of Git LFS.',
    isLfsPointer,
  )
  warn(
    'The prompt leaves out a summary that is too large',
    'Split it into notes, or set "notes-budget" above its size.',
    (note) => isHandWrittenSummary(note) && isText(note.content) && isTooLarge(note, budget),
  )
  warn(
    'The prompt can only list notes that are larger than all of "notes-budget"',
    'Split them into shorter notes, or raise the budget.',
    (note) => note.content.length > budget && isForPrompt(note),
  )
}

/** The notes of a private folder are only counted. The name of its summary gives nothing away. */
function describeFiles(notes: (Note | FolderNote)[]): string {
  const names: string[] = []
  const privateCounts = new Map<string, number>()
  for (const note of notes) {
    if (!('folder' in note)) names.push(note.name.replace(`${NOTES_FOLDER}/`, ''))
    else if (!note.isPrivate || isHandWrittenSummary(note)) names.push(`${note.folder}/${note.name}`)
    else privateCounts.set(note.folder, (privateCounts.get(note.folder) ?? 0) + 1)
  }
  return [
    ...(names.length > 0 ? [quote(names.join(', '))] : []),
    ...privateCounts.entries().map(([folder, files]) => `${count(files, 'file')} in ${quote(folder)}`),
  ].join(' and ')
}
