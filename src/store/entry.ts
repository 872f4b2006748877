import { isNote, STORES, type Store } from '../codex/stores.ts'
import { foldersOf, isPortable, MAX_BYTES, refuseOversizeFiles, type Files } from '../memory/files.ts'
import type { Failures, Memory, Origin } from '../memory/memory.ts'
import type { Tombstone } from '../memory/tombstones.ts'

export interface Entry {
  memory: Memory
  /** Undefined in an entry of release 1.0.0. */
  lineage?: Lineage
}

/** Which other entries this one includes. */
export interface Lineage {
  /** The branch or tag that it was saved on. */
  ref: string
  /** The lower generations that it does not include, each with the time at which it was first missed. */
  pending: [generation: number, sinceMs: number][]
  /** The entries in other kinds of archive that it includes. */
  imported: string[]
}

/** As described in docs/cache-format.md. A later format must still read this one. */
interface Encoded {
  format: number
  store: Store
  files: EncodedFile[]
  waiting: string[]
  seed: EncodedFile[]
  unscreened?: string[]
  revision?: number
  deleted?: [id: string, Tombstone][]
  origins?: [note: string, Origin][]
  failures?: Failures
  lineage?: Lineage
}

type EncodedFile = [name: string, base64: string]

const FORMAT = 1
/** The files and the seed, each at the size limit in base64, and room for the rest. */
export const MAX_ENTRY_BYTES = 3 * MAX_BYTES

/** Not damage: a later release wrote it, and it must not be replaced. */
export class NewerFormatError extends Error {}

export function encodeEntry({ memory, lineage }: Entry): string {
  const encode = (files: Files): EncodedFile[] =>
    [...files].map(([name, content]) => [name, content.toString('base64')])
  const encoded: Encoded = {
    format: FORMAT,
    store: memory.store,
    files: encode(memory.files),
    waiting: [...memory.waiting],
    seed: encode(memory.seed),
    unscreened: memory.unscreened.size > 0 ? [...memory.unscreened] : undefined,
    revision: memory.revision,
    deleted: [...memory.deleted],
    origins: [...memory.origins],
    failures: memory.failures,
    lineage,
  }
  return JSON.stringify(encoded)
}

/** Throws unless the text is a whole entry that is safe to write to disk. */
export function decodeEntry(text: string): Entry {
  const encoded = JSON.parse(text) as Encoded
  const { format, store, revision = 0, deleted = [], origins = [], failures, lineage } = encoded
  if (format > FORMAT) throw new NewerFormatError(`it has format ${format}; update this action`)
  if (format !== FORMAT || !STORES.includes(store)) throw new Error('it is not a memory entry')
  if (!hasSoundOptionalFields(encoded)) throw new Error('one of its fields has the wrong type')
  const files = decodeFiles(encoded.files)
  const isHeld = (name: string): boolean => isNote(name) && files.has(name)
  const memory: Memory = {
    store,
    files,
    waiting: new Set(encoded.waiting.filter(isHeld)),
    seed: decodeFiles(encoded.seed),
    unscreened: new Set(encoded.unscreened),
    revision,
    deleted: new Map(deleted),
    origins: new Map(origins.filter(([name]) => isHeld(name))),
    failures,
  }
  return { memory, lineage }
}

function hasSoundOptionalFields({
  revision = 0,
  deleted = [],
  origins = [],
  failures,
  lineage,
}: Encoded): boolean {
  const numbers = [
    revision,
    ...deleted.flatMap(([, { times, order }]) => [times, order]),
    ...(failures ? [failures.count, failures.lastAtMs] : []),
    ...(lineage?.pending.flatMap(([generation, sinceMs]) => [generation, sinceMs]) ?? []),
  ]
  const texts = [
    ...origins.flatMap(([, run]) => [
      run.serverUrl,
      run.repository,
      run.workflow,
      run.runId,
      run.attempt,
      run.at,
    ]),
    ...(lineage ? [lineage.ref, ...lineage.imported] : []),
  ]
  return (
    numbers.every((value) => Number.isSafeInteger(value) && value >= 0) &&
    texts.every((value) => typeof value === 'string')
  )
}

function decodeFiles(encoded: EncodedFile[]): Files {
  const files: Files = new Map(encoded.map(([name, base64]) => [name, Buffer.from(base64, 'base64')]))
  refuseOversizeFiles(files)
  for (const name of files.keys()) {
    if (!isPortable(name)) throw new Error('it names a file outside the store')
    if (foldersOf(name).some((folder) => files.has(folder)))
      throw new Error('it uses one name for a file and a folder')
  }
  return files
}
