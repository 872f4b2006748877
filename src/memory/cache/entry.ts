import { STORES } from '../../codex/stores.ts'
import type { Memory } from '../model/memory.ts'
import { byId, type Note } from '../model/notes.ts'
import { isSoundOrigin } from '../model/receipts.ts'
import type { Contents } from '../model/summary.ts'
import { isPortable, MAX_BYTES, MAX_NOTES } from '../store/listing.ts'
import { parseEntry, printEntry, type EntryText } from './entry-text.ts'
import { fromFormat1, type Format1 } from './format-1.ts'
import type { EncodedContents, Format2, Lineage } from './format-2.ts'

export interface Entry {
  memory: Memory
  /** Undefined in an entry of release 1.0.0. */
  lineage?: Lineage
}

const FORMAT = 2
/** The notes and the seed, each at the size limit in base64, and room for the rest. */
export const MAX_ENTRY_BYTES = 3 * MAX_BYTES

/** A later release wrote the entry. It is not damaged, and must not be replaced. */
export class NewerFormatError extends Error {}

export function encodeEntry({ memory, lineage }: Entry): EntryText {
  const { store, deleted, seed } = memory
  return printEntry((encode): Format2 => ({
    format: FORMAT,
    store,
    ...encodeContents(memory, encode),
    deleted: [...deleted],
    seed: { ...seed, ...encodeContents(seed, encode), receipts: [...seed.receipts] },
    lineage,
  }))
}

function encodeContents({ notes, summary }: Contents, encode: (content: Buffer) => string): EncodedContents {
  return {
    notes: [...notes.values()].map((note) => ({ ...note, content: encode(note.content) })),
    summary: summary && {
      ...summary,
      files: [...summary.files].map(([name, content]) => [name, encode(content)]),
      covers: [...summary.covers],
      sources: [...summary.sources],
    },
  }
}

/** Throws unless the text is a whole entry that is safe to write to disk. */
export function decodeEntry(text: EntryText): Entry {
  const { outline, decode } = parseEntry(text)
  const parsed = outline as Format1 | Format2
  if (parsed.format > FORMAT) throw new NewerFormatError(`it has format ${parsed.format}; update this action`)
  if (![1, 2].includes(parsed.format) || !STORES.includes(parsed.store))
    throw new Error('it is not a memory entry')
  const encoded = parsed.format === 1 ? fromFormat1(parsed, decode) : parsed
  if (!hasSoundFields(encoded)) throw new Error('one of its fields has the wrong type')
  const { store, deleted, seed, lineage } = encoded
  const memory: Memory = {
    store,
    ...decodeContents(encoded, decode),
    deleted: new Map(deleted),
    seed: { ...seed, ...decodeContents(seed, decode), receipts: new Map(seed.receipts) },
  }
  return { memory, lineage }
}

function decodeContents({ notes, summary }: EncodedContents, decode: (encoded: string) => Buffer): Contents {
  const contentOf = (name: string, base64: string): Buffer => {
    if (!isPortable(name)) throw new Error('it names a file outside the store')
    return decode(base64)
  }
  return {
    notes: byId(notes.map((note) => ({ ...note, content: contentOf(note.name, note.content) }))),
    summary: summary && {
      ...summary,
      files: new Map(summary.files.map(([name, base64]) => [name, contentOf(name, base64)])),
      covers: new Set(summary.covers),
      sources: new Set(summary.sources),
    },
  }
}

function hasSoundFields({ notes, deleted, seed, lineage }: Format2): boolean {
  const numbers = [
    seed.readAtMs,
    ...[...deleted, ...seed.receipts].map(([, times]) => times),
    ...(lineage?.pending.flat() ?? []),
  ]
  const texts = lineage ? [lineage.ref, ...lineage.imported] : []
  return (
    numbers.every((value) => Number.isSafeInteger(value) && value >= 0) &&
    [...notes, ...seed.notes].every(({ origin }) => !origin || isSoundOrigin(origin)) &&
    texts.every((value) => typeof value === 'string')
  )
}

export class MemoryFullError extends Error {}

export function refuseOversize(notes: Note[]): void {
  if (notes.length > MAX_NOTES)
    throw new MemoryFullError('the memory has more than the limit of 10,000 notes')
  if (notes.reduce((total, { content }) => total + content.length, 0) > MAX_BYTES)
    throw new MemoryFullError('the memory is larger than the limit of 50 MiB')
}
