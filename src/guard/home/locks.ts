// A folder in the place of Codex's lock file keeps the hidden agent out. Several jobs can need the locks of one home: the
// job that guards it in place, and any job that works on a copy but has named it. Each of the latter leaves a marker
// inside the locks, and the last job to end removes them.
import fs from 'node:fs'
import path from 'node:path'
import { DISPLACED } from '../../codex/home-layout.ts'
import { isLocked, lockOf, STORES, type Store } from '../../codex/stores.ts'
import { messageOf } from '../../platform/errors.ts'
import { removeIfEmpty, statsOf } from '../../platform/files.ts'
import { logWarning } from '../../platform/log.ts'
import type { Claim, CopiedHome } from './guarded-home.ts'
import { holderOf, mayBeAtWork, recordsIn, removeMarker, writeMarker } from './marker.ts'

/** A job that works on a copy, and the lock of the original in which it has left its marker. */
interface Sharer {
  record: Claim
  lock: string
}

export function lockStores(home: string, stores: readonly Store[]): void {
  for (const store of stores.filter((each) => !isLocked(home, each))) {
    const lock = lockOf(home, store)
    if (statsOf(lock)?.isDirectory() === false) fs.renameSync(lock, lock + DISPLACED)
    fs.mkdirSync(lock, { recursive: true })
  }
}

/** The names of all that guards have added to this home, once these stores are locked. */
export function addedOnceLocked(home: string, stores: readonly Store[]): string[] {
  // The records are read first, because a guard that leaves removes its locks before its record.
  const earlier = addedByGuards(home)
  const missing = stores.filter((store) => !isLocked(home, store))
  return [...new Set([...earlier, ...missing.map((store) => path.basename(lockOf(home, store)))])]
}

export function addedByGuards(home: string): string[] {
  return [...recordsIn(home), ...sharersOf(home).map(({ record }) => record)].flatMap(({ added }) => added)
}

/** Whether another running job, which works on a copy, needs this home locked. */
export function isLockedForAnotherJob(home: string): boolean {
  return sharersOf(home).some((sharer) => isRunning(home, sharer))
}

function sharersOf(home: string): Sharer[] {
  return STORES.map((store) => lockOf(home, store)).flatMap((lock) =>
    recordsIn<Claim>(lock).map((record) => ({ record, lock })),
  )
}

/** Locks the original of a copy. Where another job guards it in place under keep-alive, that store stays open. */
export function lockOriginal({ original: home, directory, id, runner }: CopiedHome): void {
  const added = addedOnceLocked(home, STORES)
  const locked = holderOf(home)?.locked ?? [...STORES]
  try {
    lockStores(home, locked)
    for (const store of locked)
      writeMarker(lockOf(home, store), { home, directory, id, runner, locked, added })
  } catch (error) {
    logWarning(`${home} cannot be locked, so let no step give Codex that path: ${messageOf(error)}`)
  }
}

/** Removes the locks that guards have `added`. Returns false if they stay, because another running job needs them. */
export function releaseLocks(home: string, added: string[]): boolean {
  if (removeEndedSharers(home) > 0) {
    lockStores(home, STORES)
    return false
  }
  for (const store of STORES) {
    const lock = lockOf(home, store)
    if (added.includes(path.basename(lock)) && isLocked(home, store)) removeIfEmpty(lock)
    if (statsOf(lock + DISPLACED) && !isLocked(home, store)) fs.renameSync(lock + DISPLACED, lock)
  }
  return true
}

/** Releases the locks of a home that this job does not guard in place. If another job does, that job releases them. */
export function releaseUnheldLocks(home: string, added: string[]): void {
  if (holderOf(home)) removeEndedSharers(home)
  else releaseLocks(home, added)
}

/** Gives up the share of this job in the locks of an original, and that of any job that died. */
export function releaseSharedLocks(home: string): void {
  if (sharersOf(home).length > 0) releaseUnheldLocks(home, addedByGuards(home))
}

/** Takes the markers of this job and of jobs that died out of the locks. Returns how many markers are left. */
function removeEndedSharers(home: string): number {
  const sharers = sharersOf(home)
  const ended = sharers.filter((sharer) => !isRunning(home, sharer))
  for (const { record, lock } of ended) removeMarker(lock, record)
  return sharers.length - ended.length
}

function isRunning(home: string, { record, lock }: Sharer): boolean {
  return record.home === home && mayBeAtWork(record, lock)
}
