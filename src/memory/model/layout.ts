// Where each note lies in a store or a folder, and which note a file there is.
import { isProduct, isPrunedElsewhere, NOTES_FOLDER, SUMMARY } from '../../codex/stores.ts'
import { foldersOf, type Files } from './file-map.ts'
import {
  besideNamesake,
  isNoteName,
  isHandWrittenSummary,
  nameOnWindows,
  textOf,
  type Note,
} from './notes.ts'
import { linesBeyond } from './summary.ts'

/** The folder in which an export keeps its records. The name is not hidden, so that artifacts and `cp *` carry it. */
export const RECORDS = 'guard-records'
/** Where hand-written files lie while files of the hidden agent have their names. */
const ORIGINALS = `${RECORDS}/originals/`
/** Where a hand-written summary lies once the hidden agent has written memory_summary.md. */
export const HAND_WRITTEN_SUMMARY = `${NOTES_FOLDER}/hand-written-summary.md`
const HAND_WRITTEN_SUMMARIES = new RegExp(`^${NOTES_FOLDER}/hand-written-summary(-[\\da-f]{8})*\\.md$`)

/** Puts the notes beside the files of the hidden agent, so that no two share a name on any file system. */
export function layOut(notes: Note[], agentFiles: Files = new Map(), occupied: string[] = []): Files {
  const files = new Map(agentFiles)
  for (const [note, file] of placesOf(notes, agentFiles, occupied)) files.set(file, note.content)
  return files
}

/** The file that `layOut` gives each note. Of two notes with one name, the earlier keeps it. */
export function placesOf(notes: Note[], agentFiles: Files, occupied: string[] = []): Map<Note, string> {
  const keyOf = (name: string): string => name.normalize().toLowerCase()
  const parents = new Set(notes.map(({ name }) => name.slice(0, name.lastIndexOf('/') + 1)))
  const taken = new Set([...agentFiles.keys(), ...occupied, ...[...parents].flatMap(foldersOf)].map(keyOf))
  const places = new Map<Note, string>()
  let hasSummary = agentFiles.has(SUMMARY)
  for (const note of notes) {
    let name = process.platform === 'win32' ? nameOnWindows(note.name) : note.name
    if (hasSummary && isHandWrittenSummary(note)) name = HAND_WRITTEN_SUMMARY
    else if (agentFiles.has(name)) name = ORIGINALS + name
    while (taken.has(keyOf(name))) name = besideNamesake(name, note.content)
    taken.add(keyOf(name))
    hasSummary ||= name === SUMMARY
    places.set(note, name)
  }
  return places
}

/** Whether a file of this name is part of the memory. Any other file is not kept, whoever left it in the store. */
export function isMemoryFile(file: string): boolean {
  const name = noteNameOf(file)
  return isNoteName(name) || isProduct(name) || isPrunedElsewhere(name)
}

export function noteNameOf(file: string): string {
  return HAND_WRITTEN_SUMMARIES.test(file)
    ? SUMMARY
    : file.startsWith(ORIGINALS)
      ? file.slice(ORIGINALS.length)
      : file
}

/** The files as notes. A summary that says nothing is left out. */
export function notesIn(files: Files): Note[] {
  return [...files]
    .map(([file, content]) => ({ name: noteNameOf(file), content }))
    .filter((note) => !isHandWrittenSummary(note) || linesBeyond(textOf(note), '').length > 0)
}
