import path from 'node:path'
import { isNote, STORES, type Store } from '../codex/stores.ts'
import { isPortable, MAX_BYTES, refuseOversizeFiles, type Files } from './files.ts'
import type { Memory } from './memory.ts'

/** The cache entry, described in docs/memory.md. A later format must still read this one. */
interface Entry {
  format: number
  store: Store
  files: EncodedFile[]
  waiting: string[]
  seed: EncodedFile[]
}

type EncodedFile = [name: string, base64: string]

const FORMAT = 1
/** The files and the seed, each at the size limit in base64, and room for their names. */
export const MAX_ENTRY_BYTES = 3 * MAX_BYTES

/** Not damage: a later release wrote it, and it must not be replaced. */
export class NewerFormatError extends Error {}

export function encodeEntry({ store, files, waiting, seed }: Memory): string {
  const encode = (files: Files): EncodedFile[] =>
    [...files].map(([name, content]) => [name, content.toString('base64')])
  const entry: Entry = {
    format: FORMAT,
    store,
    files: encode(files),
    waiting: [...waiting],
    seed: encode(seed),
  }
  return JSON.stringify(entry)
}

/** Throws unless the text is a whole entry that is safe to write to disk. */
export function decodeEntry(text: string): Memory {
  const entry = JSON.parse(text) as Entry
  if (entry.format > FORMAT) throw new NewerFormatError(`it has format ${entry.format}; update this action`)
  if (entry.format !== FORMAT || !STORES.includes(entry.store)) throw new Error('it is not a memory entry')
  const files = decodeFiles(entry.files)
  const waiting = new Set(entry.waiting.filter((name) => isNote(name) && files.has(name)))
  return { store: entry.store, files, waiting, seed: decodeFiles(entry.seed) }
}

function decodeFiles(encoded: EncodedFile[]): Files {
  const files: Files = new Map(encoded.map(([name, base64]) => [name, Buffer.from(base64, 'base64')]))
  refuseOversizeFiles(files)
  for (const name of files.keys()) {
    if (!isPortable(name)) throw new Error('it names a file outside the store')
    for (let folder = path.posix.dirname(name); folder !== '.'; folder = path.posix.dirname(folder)) {
      if (files.has(folder)) throw new Error('it uses one name for a file and a folder')
    }
  }
  return files
}
