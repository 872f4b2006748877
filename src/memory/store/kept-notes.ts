// Copies of the notes that the job has written, outside the home, in case a step empties the store or deletes the home.
import fs from 'node:fs'
import path from 'node:path'
import { NOTES_FOLDER } from '../../codex/stores.ts'
import { sharedFolderIn } from '../../guard/keep-alive/hook-files.ts'
import { modifiedAt, readableNamesIn, statsOf } from '../../platform/files.ts'
import { STORE_MARKER } from '../model/wipes.ts'

/** The folder for the copies, which is laid out like a store. */
export function keptNotesIn(directory: string): string {
  return sharedFolderIn(directory, 'kept-notes')
}

/** Copies the new notes. The guard writes the marker last, so a note that is older than the marker was restored. */
export function keepNewNotes(store: string, directory: string): void {
  const sinceMs = modifiedAt(path.join(store, STORE_MARKER))
  const notes = path.join(store, NOTES_FOLDER)
  const copies = path.join(keptNotesIn(directory), NOTES_FOLDER)
  if (!statsOf(copies)) return
  for (const name of readableNamesIn(notes)) {
    const stats = statsOf(path.join(notes, name))
    if (!stats?.isFile() || stats.mtimeMs < sinceMs) continue
    const copy = path.join(copies, name)
    // An earlier copy can belong to another user.
    fs.rmSync(copy, { force: true })
    fs.copyFileSync(path.join(notes, name), copy)
    fs.utimesSync(copy, stats.atime, (Math.floor(stats.mtimeMs) + 0.5) / 1000)
  }
}

export function resetKeptNotes(directory: string): void {
  const copies = path.join(keptNotesIn(directory), NOTES_FOLDER)
  fs.rmSync(copies, { recursive: true, force: true })
  fs.mkdirSync(copies, { recursive: true, mode: 0o700 })
}
