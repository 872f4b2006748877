// What sessions and steps have done to the store's notes since the main step wrote them.
import path from 'node:path'
import { NOTES_FOLDER } from '../../codex/stores.ts'
import { isReadable, readableNamesIn, readStart, statsOf } from '../../platform/files.ts'
import { findSecrets } from '../../secrets/find.ts'
import { knownSecrets } from '../../secrets/known.ts'
import { withoutAddedText } from '../model/added-text.ts'
import { isBackup, isNoteName, textOf } from '../model/notes.ts'
import { MAX_SUMMARY_BYTES, type PlannedNote } from '../prompt/plan.ts'
import { fileOf, folderOf, readNoteText, type SavedPlan } from '../prompt/prompt-records.ts'
import type { WrittenNote } from '../prompt/top-up.ts'

/** The hook reads no more new notes than this, the newest first. It is more than any prompt holds. */
const MAX_WRITTEN_NOTES = 500

/** The files that have come into the notes folder, and are named like notes. */
export function newFilesIn({ notesFolder }: SavedPlan, restoredNames: Set<string>): string[] {
  return readableNamesIn(notesFolder)
    .filter((name) => !restoredNames.has(name) && isNoteName(`${NOTES_FOLDER}/${name}`) && !isBackup(name))
    .map((name) => path.join(notesFolder, name))
}

/** Whether a step has deleted or edited the note. Files outside the store can come and go with a checkout. */
export function hasChanged(plan: SavedPlan, note: PlannedNote, restoredAtMs: number): boolean {
  if (folderOf(plan, note) !== plan.notesFolder) return false
  const file = fileOf(plan, note)
  const stats = statsOf(file)
  if (!stats?.isFile()) return true
  if (stats.ctimeMs < restoredAtMs) return false
  // The plan has only the start of such a note, and the prompt only its first line.
  if (note.bytes > plan.budget && !note.always) return false
  // Line endings can double a note's size. A step can touch a file without changing it.
  return textOf({ content: readStart(file, 2 * note.bytes) }) !== readNoteText(plan, note)
}

/**
 * The files as notes, less those that hold a secret. Text that was copied from beside the summary is left out, as it can
 * be private. A link is not followed.
 */
export async function readWrittenNotes(
  files: string[],
  { budget, beside }: SavedPlan,
  home: string,
): Promise<WrittenNote[]> {
  // Of a larger note, a prompt shows only the first line.
  const maxBytes = Math.max(budget, MAX_SUMMARY_BYTES) + 1
  const added = { summary: '', addition: beside.text }
  const notes = files
    .flatMap((file) => {
      const stats = statsOf(file)
      return stats?.isFile() && isReadable(file) ? [{ file, writtenAtMs: stats.mtimeMs }] : []
    })
    .sort((a, b) => a.writtenAtMs - b.writtenAtMs)
    .slice(-MAX_WRITTEN_NOTES)
    .flatMap((note) => {
      const name = path.basename(note.file)
      const content = withoutAddedText(`${NOTES_FOLDER}/${name}`, readStart(note.file, maxBytes), added)
      return content ? [{ ...note, name, content }] : []
    })
  if (notes.length === 0) return []
  const hits = await findSecrets(notes, knownSecrets(home))
  return notes.filter((note) => !hits.has(note))
}
