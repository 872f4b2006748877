// Memories as values, for the tests of the model.
import type { Files } from '../../src/memory/model/file-map.ts'
import { parseFolder } from '../../src/memory/model/folder.ts'
import type { Seed } from '../../src/memory/model/memory.ts'
import { byId, type Notes, type Origin } from '../../src/memory/model/notes.ts'
import { NOTES } from './files.ts'

export const RUN: Origin = {
  serverUrl: '',
  repository: '',
  workflow: '',
  runId: '1',
  attempt: '1',
  at: '2027-01-02T00:00:00.000Z',
}

export const filesOf = (texts: Record<string, string>): Files =>
  new Map(Object.entries(texts).map(([name, text]) => [name, Buffer.from(text)]))

export const textsOf = (files: Files): Record<string, string> =>
  Object.fromEntries(
    [...files].sort(([a], [b]) => (a < b ? -1 : 1)).map(([name, content]) => [name, String(content)]),
  )

/** By name within the notes folder. */
export const notesOf = (texts: Record<string, string>): Notes =>
  byId(
    Object.entries(texts).map(([name, text]) => ({ name: `${NOTES}/${name}`, content: Buffer.from(text) })),
  )

export const factsOf = (notes: Notes): string[] =>
  [...notes.values()].map(({ content }) => String(content)).sort()

export const seedOf = (texts: Record<string, string>, readAtMs = 1): Seed => ({
  ...parseFolder(filesOf(texts)),
  readAtMs,
})
