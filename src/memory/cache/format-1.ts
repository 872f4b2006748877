import { INSTRUCTIONS, NOTES_FOLDER, type Store } from '../../codex/stores.ts'
import { idOf, isNoteName, type Id, type Origin } from '../model/notes.ts'
import type { Format2, Lineage } from './format-2.ts'

type EncodedFile = [name: string, base64: string]

/**
 * What releases 1.0.0 and 1.1.0 saved: `files` is a whole store, and `seed` repeats those that came from
 * `memories-from`.
 */
export interface Format1 {
  format: 1
  store: Store
  files: EncodedFile[]
  seed: EncodedFile[]
  deleted?: [Id, { times: number }][]
  origins?: [name: string, Origin][]
  lineage?: Lineage
}

/**
 * Converts an old entry. It does not record what its summary was made from, so that summary counts as hand-written, and
 * no note counts as consolidated.
 */
export function fromFormat1(
  { store, files, seed, deleted = [], origins = [], lineage }: Format1,
  decode: (encoded: string) => Buffer,
): Format2 {
  const inStore = new Map(files)
  const inSeed = new Map(seed)
  const runs = new Map(origins)
  const isInNotes = (name: string): boolean => name.startsWith(`${NOTES_FOLDER}/`)
  const notes = files
    .filter(([name, content]) => name !== INSTRUCTIONS && content !== inSeed.get(name))
    .map(([name, content]) => {
      const seeded = isInNotes(name) ? undefined : inSeed.get(name)
      const replaces = seeded === undefined ? undefined : idOf({ name, content: decode(seeded) })
      return { name, content, origin: runs.get(name), replaces }
    })
  const seedNotes = seed
    .filter(([name, content]) => !isInNotes(name) || (isNoteName(name) && inStore.get(name) === content))
    .map(([name, content]) => ({ name, content }))
  return {
    format: 2,
    store,
    notes,
    summary: undefined,
    deleted: deleted.map(([id, { times }]) => [id, times]),
    // This time is later than that of an empty memory, and earlier than that of any folder which a run reads now.
    seed: { notes: seedNotes, summary: undefined, receipts: [], readAtMs: 1 },
    lineage,
  }
}
