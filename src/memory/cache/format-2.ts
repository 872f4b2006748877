import type { Store } from '../../codex/stores.ts'
import type { Id, Origin } from '../model/notes.ts'

/** Which other entries this one includes. */
export interface Lineage {
  /** The branch or tag that it was saved on. */
  ref: string
  /** The lower generations that it does not include, each with the time at which it was first missed. */
  pending: [generation: number, sinceMs: number][]
  /** The entries in other kinds of archive that it includes. */
  imported: string[]
}

export interface EncodedContents {
  notes: { name: string; content: string; origin?: Origin; replaces?: Id }[]
  summary:
    | undefined
    | {
        store: Store
        files: [name: string, base64: string][]
        covers: string[]
        sources: string[]
        revision: number
        instructions: string
      }
}

/** The entry that this release saves. A release with a later format must still read this one. */
export interface Format2 extends EncodedContents {
  format: 2
  store: Store
  deleted: [Id, number][]
  seed: EncodedContents & { folder?: string; receipts: [Id, number][]; readAtMs: number }
  lineage?: Lineage
}
