// Where each note lies in a store or a folder, and which note a file there is.
import { NOTES_FOLDER, SUMMARY } from '../../codex/stores.ts'
import { foldersOf, type Files } from './file-map.ts'
import { besideNamesake, isPeoplesSummary, nameOnWindows, textOf, type Note } from './notes.ts'
import { linesBeyond } from './summary.ts'

/** The guard's own files in an exported folder. The name is not hidden, so that artifacts and `cp *` carry it. */
export const RECORDS = 'guard-records'
/** Where people's files wait while the agent's have their names. */
const ORIGINALS = `${RECORDS}/originals/`
const PEOPLES_NOTE = `${NOTES_FOLDER}/hand-written-summary`
const PEOPLES_NOTES = new RegExp(`^${PEOPLES_NOTE}(-[\\da-f]{8})*\\.md$`)

/** Puts the notes beside the agent's files, so that no two share a name on any file system. Earlier notes keep theirs. */
export function layOut(notes: Note[], agentsFiles: Files = new Map(), occupied: string[] = []): Files {
  const files = new Map(agentsFiles)
  const keyOf = (name: string): string => name.normalize().toLowerCase()
  const taken = new Set(
    [...files.keys(), ...occupied, ...notes.flatMap(({ name }) => foldersOf(name))].map(keyOf),
  )
  for (const note of notes) {
    let name = process.platform === 'win32' ? nameOnWindows(note.name) : note.name
    if (files.has(name) && isPeoplesSummary(note)) name = `${PEOPLES_NOTE}.md`
    else if (agentsFiles.has(name)) name = ORIGINALS + name
    while (taken.has(keyOf(name))) name = besideNamesake(name, note.content)
    taken.add(keyOf(name))
    files.set(name, note.content)
  }
  return files
}

export function noteNameOf(file: string): string {
  return PEOPLES_NOTES.test(file) ? SUMMARY : file.startsWith(ORIGINALS) ? file.slice(ORIGINALS.length) : file
}

/** Leaves out a summary that says nothing. */
export function notesIn(files: Files): Note[] {
  return [...files]
    .map(([file, content]) => ({ name: noteNameOf(file), content }))
    .filter((note) => !isPeoplesSummary(note) || linesBeyond(textOf(note), '').length > 0)
}
