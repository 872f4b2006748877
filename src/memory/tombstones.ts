import { MAX_FILES } from './files.ts'

/**
 * By note id. A tombstone stays when its note is written again: a memory that holds both has seen the deletion and
 * written the note since, whereas one with the note and fewer deletions is merely out of date.
 */
export type Tombstones = Map<string, Tombstone>

export interface Tombstone {
  times: number
  /** Higher for later deletions. */
  order: number
}

export function timesDeleted(tombstones: Tombstones, id: string): number {
  return tombstones.get(id)?.times ?? 0
}

export function addTombstones(tombstones: Tombstones, ids: Iterable<string>): Tombstones {
  const order = 1 + Math.max(0, ...tombstones.values().map(({ order }) => order))
  const added = [...ids].map((id) => [id, { times: timesDeleted(tombstones, id) + 1, order }] as const)
  return mergeTombstones(tombstones, new Map(added))
}

/** Keeps as many as a store can have notes, so that even deleting them all is remembered. */
export function mergeTombstones(a: Tombstones, b: Tombstones): Tombstones {
  const merged = new Map(a)
  for (const [id, { times, order }] of b) {
    merged.set(id, {
      times: Math.max(times, timesDeleted(a, id)),
      order: Math.max(order, a.get(id)?.order ?? 0),
    })
  }
  return new Map([...merged].sort(([, x], [, y]) => x.order - y.order).slice(-MAX_FILES))
}

export function sameTombstones(a: Tombstones, b: Tombstones): boolean {
  return a.size === b.size && a.keys().every((id) => timesDeleted(a, id) === timesDeleted(b, id))
}
