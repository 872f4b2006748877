import type { Store } from '../../codex/stores.ts'
import { filter } from './file-map.ts'
import {
  AFTER_EVERY_TIME,
  isForPrompt,
  timeInName,
  wordingHashOf,
  type Id,
  type Note,
  type Notes,
} from './notes.ts'
import { bestSummary, sameSummary, summaryId, type Contents, type Summary } from './summary.ts'

/** A memory as it travels between runs. Its own notes and summary are kept in the cache, and those of its seed in git. */
export interface Memory extends Contents {
  store: Store
  /**
   * How often each note has left the cache, because it was deleted or moved to git. The count stays when the note is
   * written again. So of two memories that have the note, one with a lower count is out of date.
   */
  deleted: Map<Id, number>
  seed: Seed
}

/** The last folder of `memories-from`, as a run found it. */
export interface Seed extends Contents {
  /** Relative to the workspace. */
  folder?: string
  /** The notes that exports have written to this folder, each with its count in `deleted` at that time. */
  receipts: Map<Id, number>
  readAtMs: number
}

/** What one job did. */
export interface Outcome {
  written: Notes
  removed: Notes
  summary?: Summary
}

/** Twice the notes that a store can hold, so that even deleting them all is remembered. */
const MAX_DELETED = 20_000

export function emptyMemory(store: Store): Memory {
  const nothing = { notes: new Map(), summary: undefined }
  return { ...nothing, store, deleted: new Map(), seed: { ...nothing, receipts: new Map(), readAtMs: 0 } }
}

/** The notes and the summary that a run starts with, from the cache and the seed together. */
export function contentsOf(memory: Memory): Contents {
  const notes = notesOf(memory)
  const summaries = [memory.seed.summary, memory.summary].filter((each) => each?.store === memory.store)
  return { notes, summary: bestSummary(summaries, notes) }
}

function notesOf({ notes, seed }: Memory): Notes {
  const replaced = new Set(notes.values().map(({ replaces }) => replaces))
  return new Map([...filter(seed.notes, (_, id) => !replaced.has(id)), ...notes])
}

/**
 * Joins the memory with its folder. A note is kept in the cache until the folder has it, or records that an export
 * wrote it there. After that, only the folder counts.
 */
export function withSeed(memory: Memory, seed: Seed): Memory {
  const isInGit = belongsTo(seed, memory.deleted)
  const isOutgrown = ({ replaces }: Note): boolean =>
    !!replaces && seed.notes.size > 0 && !seed.notes.has(replaces)
  const next = without(
    { ...memory, seed },
    filter(memory.notes, (note, id) => isInGit(note, id) || isOutgrown(note)),
  )
  const wasOffered = memory.summary && seed.receipts.has(summaryId(memory.summary))
  return { ...next, summary: wasOffered ? undefined : bestSummary([memory.summary], notesOf(next)) }
}

/** Whether the folder holds a note, perhaps renamed or reformatted, or has a receipt for it. */
export function belongsTo(seed: Seed, deleted: Memory['deleted']): (note: Note, id: Id) => boolean {
  let byWording: Map<string, Note[]> | undefined
  return (note, id) => {
    if (seed.notes.has(id) || (seed.receipts.get(id) ?? -1) >= (deleted.get(id) ?? 0)) return true
    if (seed.notes.size === 0 || !isForPrompt(note)) return false
    byWording ??= Map.groupBy(seed.notes.values().filter(isForPrompt), wordingHashOf)
    // A note that repeats an older one may be overruling a third, so it needs its own date.
    const isNoOlder = (copy: Note): boolean =>
      copy.origin && note.origin
        ? copy.origin.at >= note.origin.at
        : (timeInName(copy) ?? AFTER_EVERY_TIME) >= (timeInName(note) ?? '')
    return byWording.get(wordingHashOf(note))?.some(isNoOlder) ?? false
  }
}

function without(memory: Memory, gone: Notes): Memory {
  const counts = [...gone.keys()].map((id): [Id, number] => [id, (memory.deleted.get(id) ?? 0) + 1])
  return {
    ...memory,
    notes: filter(memory.notes, (_, id) => !gone.has(id)),
    deleted: raised(memory.deleted, counts),
  }
}

function raised(deleted: Memory['deleted'], counts: Iterable<[Id, number]>): Memory['deleted'] {
  const next = new Map(deleted)
  for (const [id, times] of counts) {
    if (times <= (next.get(id) ?? 0)) continue
    // The entry moves to the end, so that the oldest deletions are the first to be forgotten.
    next.delete(id)
    next.set(id, times)
  }
  return new Map([...next].slice(-MAX_DELETED))
}

/** The memory to save after a job. Only an export can delete or edit a note in git. */
export function apply(memory: Memory, { written, removed, summary = memory.summary }: Outcome): Memory {
  const { seed } = memory
  const edited = new Set([...filter(removed, (_, id) => seed.notes.has(id)).values()].map(({ name }) => name))
  const own = filter(written, ({ name }) => !edited.has(name))
  const rest = without(
    memory,
    filter(removed, (_, id) => memory.notes.has(id)),
  )
  // A receipt for an earlier note of the same name and text says nothing of this one.
  const counts = [...own.keys()].map((id): [Id, number] => [id, (seed.receipts.get(id) ?? -1) + 1])
  const notes = new Map([...rest.notes, ...own])
  return withSeed({ ...rest, notes, deleted: raised(rest.deleted, counts), summary }, seed)
}

/** Joins any two memories. The notes that result depend neither on the order nor on merging twice. */
export function merge(earlier: Memory, later: Memory): Memory {
  const deleted = raised(earlier.deleted, later.deleted)
  const survivorsOf = (memory: Memory): Notes =>
    filter(memory.notes, (_, id) => memory.deleted.get(id) === deleted.get(id))
  const seed = later.seed.readAtMs >= earlier.seed.readAtMs ? later.seed : earlier.seed
  const notes = new Map([...survivorsOf(earlier), ...survivorsOf(later)])
  const merged = { ...later, notes, deleted, seed }
  const summaries = [earlier.summary, later.summary].filter((each) => each?.store === later.store)
  return withSeed({ ...merged, summary: bestSummary(summaries, notesOf(merged)) }, seed)
}

/** Whether two memories are so alike that there is nothing to save. */
export function sameMemory(a: Memory, b: Memory): boolean {
  const sameCounts = (x: Map<Id, number>, y: Map<Id, number>): boolean =>
    x.size === y.size && x.entries().every(([id, times]) => y.get(id) === times)
  const sameContents = (x: Contents, y: Contents): boolean =>
    x.notes.size === y.notes.size &&
    x.notes.keys().every((id) => y.notes.has(id)) &&
    sameSummary(x.summary, y.summary)
  return (
    sameContents(a, b) &&
    sameContents(a.seed, b.seed) &&
    sameCounts(a.deleted, b.deleted) &&
    sameCounts(a.seed.receipts, b.seed.receipts)
  )
}
