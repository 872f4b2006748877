import { isNote } from '../codex/stores.ts'
import { sha256 } from '../platform/digest.ts'
import { foldersOf, plainText, type Files } from './files.ts'
import type { Memory, Origin } from './memory.ts'

export interface Note {
  name: string
  content: Buffer
  waiting: boolean
  origin: Origin | undefined
}

/** Stands for a name and a text. It survives a move beside a namesake, and git's conversion of line endings. */
export function noteId(name: string, content: Buffer): string {
  const digest = digestOf(content)
  const givenName = name.replace(new RegExp(`(?:-${digest.slice(0, 8)})+(\\.md)?$`), '$1')
  return sha256(`${digest} ${givenName}`).slice(0, 16)
}

export function noteIdsIn(files: Files): Set<string> {
  return new Set([...files].filter(([name]) => isNote(name)).map((file) => noteId(...file)))
}

export function notesById({ files, waiting, origins }: Memory): Map<string, Note> {
  return new Map(
    [...files]
      .filter(([name]) => isNote(name))
      .map(([name, content]) => [
        noteId(name, content),
        { name, content, waiting: waiting.has(name), origin: origins.get(name) },
      ]),
  )
}

/** Replaces a memory's notes. Of several with one name, the same one keeps it whatever their order. */
export function withNotes(memory: Memory, notes: Map<string, Note>): Memory {
  const files = new Map([...memory.files].filter(([name]) => !isNote(name)))
  const waiting = new Set<string>()
  const origins = new Map<string, Origin>()
  const folders = new Set(notes.values().flatMap(({ name }) => foldersOf(name)))
  for (const [, note] of [...notes].sort(([a], [b]) => (a < b ? -1 : 1))) {
    let { name } = note
    while (files.has(name) || folders.has(name)) name = besideNamesake(name, note.content)
    files.set(name, note.content)
    if (note.waiting) waiting.add(name)
    if (note.origin) origins.set(name, note.origin)
  }
  return { ...memory, files, waiting, origins }
}

export function besideNamesake(name: string, content: Buffer): string {
  return name.replace(/(\.md)?$/, `-${digestOf(content).slice(0, 8)}$1`)
}

function digestOf(content: Buffer): string {
  return sha256(plainText(content))
}
