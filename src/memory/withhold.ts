import { HANDBOOK, isNote, SUMMARY } from '../codex/stores.ts'
import { sameContent, type Files } from './files.ts'
import { notesOf, type Memory } from './memory.ts'
import { noteId } from './notes.ts'

/** The names of the files that must not be kept, in each of their versions. */
export interface Tainted {
  learned: Set<string>
  start: Set<string>
  seed: Set<string>
}

/** Takes the tainted files out of `learned`. Each falls back to its version in `start`, if that is clean. */
export function withhold(start: Memory, learned: Memory, tainted: Tainted): Memory {
  const files = without(learned.files, tainted.learned)
  const origins = new Map([...learned.origins].filter(([name]) => files.has(name)))
  const deleted = new Map(learned.deleted)
  for (const name of tainted.learned.difference(tainted.start)) {
    const earlier = start.files.get(name)
    if (!earlier) continue
    files.set(name, earlier)
    if (!isNote(name)) continue
    const origin = start.origins.get(name)
    if (origin) origins.set(name, origin)
    // Rewriting the note had counted as deleting this version.
    const id = noteId(name, earlier)
    const tombstone = start.deleted.get(id)
    if (tombstone) deleted.set(id, tombstone)
    else deleted.delete(id)
  }

  const summaries = [SUMMARY, HANDBOOK].filter((name) => tainted.learned.has(name))
  const waitedOrIsNew = (note: string): boolean =>
    start.waiting.has(note) || !sameContent(files.get(note), start.files.get(note))
  const waits = (note: string): boolean => {
    if (summaries.some((name) => !files.has(name))) return true
    if (tainted.learned.has(note)) return start.waiting.has(note)
    return learned.waiting.has(note) || (summaries.length > 0 && waitedOrIsNew(note))
  }
  const waiting = new Set(notesOf({ files }).filter(waits))
  return { ...learned, files, waiting, origins, deleted, seed: without(learned.seed, tainted.seed) }
}

function without(files: Files, names: Set<string>): Files {
  return new Map([...files].filter(([name]) => !names.has(name)))
}
