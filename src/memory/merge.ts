import type { Failures, Memory, Origin } from './memory.ts'
import { notesById, withNotes, type Note } from './notes.ts'
import { mergeTombstones, timesDeleted } from './tombstones.ts'

/**
 * Joins any two memories. The notes that result depend neither on the order nor on merging twice. Summaries cannot be
 * joined, so the later one stands, or else the first, and the notes that it has not seen wait.
 */
export function merge(first: Memory, second: Memory): Memory {
  const [standing, other] = second.revision > first.revision ? [second, first] : [first, second]
  const deleted = mergeTombstones(first.deleted, second.deleted)
  const survivorsOf = (memory: Memory): [string, Note][] =>
    [...notesById(memory)].filter(([id]) => timesDeleted(memory.deleted, id) >= timesDeleted(deleted, id))

  const notes = new Map(survivorsOf(standing))
  for (const [id, note] of survivorsOf(other)) {
    const seen = notes.get(id)
    notes.set(id, {
      // Once moved beside a namesake, a note stays there.
      ...(seen && seen.name.length >= note.name.length ? seen : note),
      waiting: seen?.waiting ?? true,
      origin: earlier(seen?.origin, note.origin),
    })
  }
  const failures =
    standing.revision > other.revision ? standing.failures : longer(standing.failures, other.failures)
  return withNotes({ ...standing, deleted, failures }, notes)
}

function earlier(a: Origin | undefined, b: Origin | undefined): Origin | undefined {
  return a && b && b.at < a.at ? b : (a ?? b)
}

function longer(a: Failures | undefined, b: Failures | undefined): Failures | undefined {
  if (!a || !b) return a ?? b
  return { count: Math.max(a.count, b.count), lastAtMs: Math.max(a.lastAtMs, b.lastAtMs) }
}
