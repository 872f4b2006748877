import { HANDBOOK, isNote, isProduct, SUMMARY, type Store } from '../codex/stores.ts'
import { changedNames, plainText, sameContent, sameFiles, type Files } from './files.ts'
import { notesOf, type Memory } from './memory.ts'
import { noteId, noteIdsIn, notesById, withNotes } from './notes.ts'
import { addTombstones } from './tombstones.ts'

/** Fits a memory to this run's store version and seed. A run with no seed leaves the last one in place. */
export function adapt(memory: Memory, store: Store, seed: Files): Memory {
  // The two versions have different summaries, so the notes are consolidated afresh.
  const converted = memory.store === store ? memory : { ...allWaiting(memory), store }
  if (seed.size === 0) return converted
  if (sameFiles(memory.seed, seed)) {
    return { ...converted, files: new Map([...withoutNotes(seed), ...converted.files]) }
  }
  const exported = isExportOf(converted, seed)
  return {
    ...withSeedNotes(withSeedSummary(converted, seed, exported), seed, exported),
    seed,
    unscreened: new Set(changedNames(memory.seed, seed)),
    revision: memory.revision + 1,
  }
}

function isExportOf({ files, store }: Memory, seed: Files): boolean {
  const products = [...files].filter(([name]) => isProduct(name, store))
  return (
    files.has(SUMMARY) && products.every(([name, content]) => sameContent(plainText(content), seed.get(name)))
  )
}

/** All that the cached summary had learned came from notes, so it can be replaced if they wait again. */
function withSeedSummary(memory: Memory, seed: Files, exported: boolean): Memory {
  const stays = (name: string): boolean =>
    isNote(name) || (!memory.seed.has(name) && (exported || name !== HANDBOOK))
  const files = new Map([...[...memory.files].filter(([name]) => stays(name)), ...withoutNotes(seed)])
  return { ...(exported ? memory : allWaiting(memory)), files }
}

function withSeedNotes(memory: Memory, seed: Files, exported: boolean): Memory {
  const notes = notesById(memory)
  const before = noteIdsIn(memory.seed)
  const dropped = before.difference(noteIdsIn(seed))
  for (const [name, content] of [...seed].filter(([name]) => isNote(name))) {
    const id = noteId(name, content)
    // One that the last seed had too is either here, or was deleted by a step.
    if (!before.has(id) && !notes.has(id)) notes.set(id, { name, content, waiting: true, origin: undefined })
  }
  // Once git has the summary, these would bring back whatever a pull request takes out of it.
  for (const [id, { waiting }] of notes) if (exported && !waiting) dropped.add(id)
  for (const id of dropped) notes.delete(id)
  return withNotes({ ...memory, deleted: addTombstones(memory.deleted, dropped) }, notes)
}

function allWaiting(memory: Memory): Memory {
  return { ...memory, waiting: new Set(notesOf(memory)) }
}

function withoutNotes(files: Files): [string, Buffer][] {
  return [...files].filter(([name]) => !isNote(name))
}
