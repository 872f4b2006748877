import { INSTRUCTIONS, isNote, SUMMARY, type Store } from '../codex/stores.ts'
import { sameFiles, type Files } from './files.ts'
import { sameTombstones, type Tombstones } from './tombstones.ts'

/** A store as it travels between runs. Nothing changes one in place. */
export interface Memory {
  store: Store
  files: Files
  /** The notes that the summary does not reflect yet. */
  waiting: Set<string>
  /** The `memories-from` files that it was built on, so that a change to them can be told from learning. */
  seed: Files
  /** The seed's files that have not been scanned for credentials yet. */
  unscreened: Set<string>
  /** Rises whenever the summary is remade, so that a merge can tell the later one. */
  revision: number
  deleted: Tombstones
  /** By note. A seed's notes have none. */
  origins: Map<string, Origin>
  failures: Failures | undefined
}

/** The run in which a note was learned. */
export interface Origin {
  serverUrl: string
  repository: string
  workflow: string
  runId: string
  attempt: string
  /** ISO 8601. */
  at: string
}

/** The consolidations that have failed since the last one that worked. */
export interface Failures {
  count: number
  lastAtMs: number
}

export function emptyMemory(store: Store): Memory {
  return {
    store,
    files: new Map(),
    waiting: new Set(),
    seed: new Map(),
    unscreened: new Set(),
    revision: 0,
    deleted: new Map(),
    origins: new Map(),
    failures: undefined,
  }
}

export function notesOf({ files }: Pick<Memory, 'files'>): string[] {
  return [...files.keys()].filter(isNote)
}

/** Codex writes its instructions into every store, so they are no news. */
export function isKnowledge(name: string): boolean {
  return name !== INSTRUCTIONS
}

/** False if the difference is worth a save. */
export function sameMemory(a: Memory, b: Memory): boolean {
  return (
    sameFiles(a.files, b.files, isKnowledge) &&
    a.waiting.symmetricDifference(b.waiting).size === 0 &&
    sameTombstones(a.deleted, b.deleted) &&
    a.failures?.count === b.failures?.count &&
    a.failures?.lastAtMs === b.failures?.lastAtMs
  )
}

export function hasSummary(files: Files): boolean {
  return !!files.get(SUMMARY)?.toString().trim()
}
