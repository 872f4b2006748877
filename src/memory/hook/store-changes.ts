// What sessions and steps have done to the store's notes since the main step wrote them.
import fs from 'node:fs'
import path from 'node:path'
import { NOTES_FOLDER } from '../../codex/stores.ts'
import { isInside, isReadable, readableNamesIn, readStart, statsOf } from '../../platform/files.ts'
import { findSecrets } from '../../secrets/find.ts'
import { knownSecrets } from '../../secrets/known.ts'
import { isNoteName, textOf } from '../model/notes.ts'
import { MAX_SUMMARY_BYTES, type PlannedNote } from '../prompt/plan.ts'
import { fileOf, readNoteText, type SavedPlan } from '../prompt/prompt-records.ts'
import type { WrittenNote } from '../prompt/top-up.ts'

/** The hook reads no more new notes than this, the newest first. It is more than any prompt holds. */
const MAX_WRITTEN_NOTES = 500

export interface RestoredStore {
  folder: string
  plan: SavedPlan
  restoredAtMs: number
}

/** A copy that keeps its original's time is still born later. */
function changedAtMs({ mtimeMs, birthtimeMs }: fs.Stats): number {
  return Math.max(mtimeMs, birthtimeMs)
}

/** The files in the notes folder that the plan does not name. */
export function unplannedFiles({ folder, plan }: RestoredStore): string[] {
  const planned = new Set(plan.notes.filter(({ isPrivate }) => !isPrivate).map(({ name }) => name))
  const notesFolder = path.join(folder, NOTES_FOLDER)
  return readableNamesIn(notesFolder)
    .filter((name) => !planned.has(name) && isNoteName(`${NOTES_FOLDER}/${name}`))
    .map((name) => path.join(notesFolder, name))
}

/** Whether a step has deleted or edited the note. Files outside the store can come and go with a checkout. */
export function hasChanged({ folder, plan, restoredAtMs }: RestoredStore, note: PlannedNote): boolean {
  const file = fileOf(plan, note)
  if (!isInside(path.join(folder, NOTES_FOLDER), file)) return false
  const stats = statsOf(file)
  if (!stats?.isFile()) return true
  if (changedAtMs(stats) <= restoredAtMs) return false
  // The plan has only the start of such a note, and the prompt only its first line.
  if (note.bytes > plan.budget && !note.always) return false
  // Line endings can double a note's size. The consolidate step writes notes again without changing them.
  return textOf({ content: readStart(file, 2 * note.bytes) }) !== readNoteText(plan, note)
}

/** Those of the files that were written in this job and hold no secret. A link is not followed. */
export async function readWrittenNotes(
  { plan, restoredAtMs }: RestoredStore,
  files: string[],
  home: string,
): Promise<WrittenNote[]> {
  // Of a larger note, a prompt shows only the first line.
  const maxBytes = Math.max(plan.budget, MAX_SUMMARY_BYTES) + 1
  const notes = files
    .flatMap((file) => {
      const stats = statsOf(file)
      return stats?.isFile() ? [{ file, writtenAtMs: changedAtMs(stats) }] : []
    })
    .filter(({ file, writtenAtMs }) => writtenAtMs > restoredAtMs && isReadable(file))
    .sort((a, b) => a.writtenAtMs - b.writtenAtMs)
    .slice(-MAX_WRITTEN_NOTES)
    .map((note) => ({
      ...note,
      name: path.basename(note.file),
      content: readStart(note.file, maxBytes),
    }))
  if (notes.length === 0) return []
  const hits = await findSecrets(notes, knownSecrets(home))
  return notes.filter((note) => !hits.has(note))
}
