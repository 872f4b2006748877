// Copies of the notes that the job has written, outside the home, in case a step empties the store or deletes the home.
import fs from 'node:fs'
import path from 'node:path'
import { NOTES_FOLDER } from '../../codex/stores.ts'
import { sharedFolderIn } from '../../guard/keep-alive/hook-files.ts'
import { modifiedAt, readableNamesIn, statsOf, writeFiles } from '../../platform/files.ts'
import { appendJsonLine, readJsonLines } from '../../platform/json-lines.ts'
import { findSecrets } from '../../secrets/find.ts'
import { placesOf } from '../model/layout.ts'
import { idOf, isNoteName, type Id, type Note } from '../model/notes.ts'
import { STORE_MARKER } from '../model/wipes.ts'
import type { Credential } from './journal.ts'
import { MAX_BYTES } from './listing.ts'

/** The folder for the copies, which is laid out like a store. */
export function keptNotesIn(directory: string): string {
  return sharedFolderIn(directory, 'kept-notes')
}

function credentialsFileIn(directory: string): string {
  return path.join(keptNotesIn(directory), 'credentials.jsonl')
}

/**
 * Copies the new notes, other than those named in `except`, and returns them. The guard writes the marker last, so a
 * note that is older than the marker was restored.
 */
export function keepNewNotes(store: string, directory: string, except?: Set<string>): Note[] {
  const sinceMs = modifiedAt(path.join(store, STORE_MARKER))
  return readableNamesIn(path.join(store, NOTES_FOLDER)).flatMap((baseName) => {
    const name = `${NOTES_FOLDER}/${baseName}`
    const stats = except?.has(baseName) ? undefined : statsOf(path.join(store, name))
    if (!stats?.isFile() || stats.mtimeMs < sinceMs || stats.size > MAX_BYTES) return []
    const note = { name, content: fs.readFileSync(path.join(store, name)) }
    writeCopy(directory, note, stats.mtimeMs)
    return [note]
  })
}

/** Copies the notes that a step has found to be new, whatever the folder and the time of their files. */
export function keepWrittenNotes(notes: Iterable<Note>, directory: string): void {
  if (!statsOf(keptNotesIn(directory))) return
  const written = [...notes].filter(({ name }) => isNoteName(name))
  for (const [{ content, origin }, name] of placesOf(written, new Map()))
    writeCopy(directory, { name, content }, origin ? Date.parse(origin.at) : Date.now())
}

function writeCopy(directory: string, { name, content }: Note, writtenAtMs: number): void {
  const copy = path.join(keptNotesIn(directory), name)
  // An earlier copy can belong to another user.
  fs.rmSync(copy, { force: true })
  writeFiles(keptNotesIn(directory), new Map([[name, content]]))
  const seconds = (Math.floor(writtenAtMs) + 0.5) / 1000
  fs.utimesSync(copy, seconds, seconds)
}

/** Records which of the notes hold a credential. By the time of the post step, the login that shows it can be gone. */
export async function recordCredentials(notes: Note[], secrets: string[], directory: string): Promise<void> {
  for (const { file, inName, kind } of (await findSecrets(notes, secrets)).values())
    appendJsonLine(credentialsFileIn(directory), [idOf(file), { inName, kind }])
}

export function credentialsSeenByHook(directory: string): [Id, Credential][] {
  return readJsonLines(credentialsFileIn(directory))
}

export function resetKeptNotes(directory: string): void {
  const copies = path.join(keptNotesIn(directory), NOTES_FOLDER)
  fs.rmSync(copies, { recursive: true, force: true })
  fs.mkdirSync(copies, { recursive: true, mode: 0o700 })
  // If a Codex that runs as root made this file, the hooks of later sessions could not add to it.
  if (!statsOf(credentialsFileIn(directory))) fs.writeFileSync(credentialsFileIn(directory), '')
}
