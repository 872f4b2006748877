import { INSTRUCTIONS, NOTES_FOLDER, type Store } from '../../codex/stores.ts'
import { idOf, isNoteName, type Id, type Origin } from '../model/notes.ts'
import type { Format2, Lineage } from './format-2.ts'

type EncodedFile = [name: string, base64: string]

/** What releases 1.0.0 and 1.1.0 saved: a whole store, the seed's files in it included, and the seed again. */
export interface Format1 {
  format: 1
  store: Store
  files: EncodedFile[]
  seed: EncodedFile[]
  deleted?: [Id, { times: number }][]
  origins?: [name: string, Origin][]
  lineage?: Lineage
}

/** Nobody knows what such an entry's summary was made from, so it becomes people's, and every note waits again. */
export function fromFormat1({ store, files, seed, deleted = [], origins = [], lineage }: Format1): Format2 {
  const [inStore, inSeed, runs] = [new Map(files), new Map(seed), new Map(origins)]
  const isInNotes = (name: string): boolean => name.startsWith(`${NOTES_FOLDER}/`)
  const notes = files
    .filter(([name, content]) => name !== INSTRUCTIONS && content !== inSeed.get(name))
    .map(([name, content]) => {
      const seeded = isInNotes(name) ? undefined : inSeed.get(name)
      const replaces =
        seeded === undefined ? undefined : idOf({ name, content: Buffer.from(seeded, 'base64') })
      return { name, content, origin: runs.get(name), replaces }
    })
  const seeds = seed
    .filter(([name, content]) => !isInNotes(name) || (isNoteName(name) && inStore.get(name) === content))
    .map(([name, content]) => ({ name, content }))
  return {
    format: 2,
    store,
    notes,
    summary: undefined,
    deleted: deleted.map(([id, { times }]) => [id, times]),
    // Later than no seed, and earlier than any that a run reads now.
    seed: { notes: seeds, summary: undefined, receipts: [], readAtMs: 1 },
    lineage,
  }
}
