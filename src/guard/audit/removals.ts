// What steps have removed from the guarded home.
import { lastUsedAt } from '../../codex/home-layout.ts'
import { isLocked, type Store } from '../../codex/stores.ts'
import { isLink, readableNamesIn, statsOf } from '../../platform/files.ts'
import { recordFileOf } from '../home/marker.ts'
import type { GuardState } from '../state.ts'

export interface Removals {
  /** A step deleted or emptied the whole home, or put a link in its place. */
  wiped: false | 'deleted' | 'emptied' | 'linked'
  /** The stores that the guard locked, and that are no longer locked. */
  lostLocks: Store[]
}

export function findRemovals({ guarded, home }: GuardState): Removals {
  if (isLink(home)) return { wiped: 'linked', lostLocks: [] }
  const lostLocks = guarded.locked.filter((store) => !isLocked(home, store))
  if (!statsOf(home)) return { wiped: 'deleted', lostLocks }
  const lostAllLocks = lostLocks.length === guarded.locked.length
  // `find -type f -delete` leaves the locks, which are folders, and `rm -r *` leaves the marker, which is hidden.
  const isEmptied = recordFileOf(guarded)
    ? lostAllLocks && readableNamesIn(home).every((name) => name.startsWith('.'))
    : lostAllLocks || lastUsedAt(home) === 0
  return { wiped: isEmptied && 'emptied', lostLocks }
}
