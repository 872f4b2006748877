import { DISPLACED } from '../codex/home-layout.ts'
import { storeFolder, STORES } from '../codex/stores.ts'
import type { GuardedHome, InPlaceHome } from '../guard/home/guarded-home.ts'
import { giveBack, takeBack } from '../guard/home/handover.ts'
import { takeOutLogins } from '../guard/home/job-login.ts'
import { isUntouched, releaseHome, undoAdditions } from '../guard/home/release.ts'
import { isLink, statsOf } from '../platform/files.ts'

/** Takes a restored memory out of a home. Most homes have no store, and are spared loading the code for it. */
async function takeOutMemory(home: string): Promise<void> {
  const folders = STORES.map((store) => storeFolder(home, store))
  const hasStore = folders.some((folder) => statsOf(folder) ?? statsOf(folder + DISPLACED))
  if (hasStore) (await import('./shared.lazy.ts')).takeOutStores(home)
}

/** Takes out what a job that died, or a run whose home was cached, has left in a home. */
export async function clearEarlierGuards(guarded: InPlaceHome): Promise<void> {
  if (guarded.owner !== undefined) await takeBack(guarded)
  if (isUntouched(guarded)) return
  takeOutLogins(guarded)
  await takeOutMemory(guarded.home)
  undoAdditions(guarded)
}

/** Gives up a home whose logins have been taken out. `staying` names the logins that had to stay in a copy. */
export async function leaveHome(guarded: GuardedHome, staying: string[]): Promise<void> {
  try {
    if (guarded.kind !== 'copy' && !isLink(guarded.home)) await takeOutMemory(guarded.home)
  } finally {
    releaseHome(guarded, staying)
    await giveBack(guarded)
  }
}

/** Gives up a home with no audit, after a main step that failed or a job that died. */
export async function abandonHome(guarded: GuardedHome): Promise<void> {
  // Without sudo, the files of the guard step can still be removed.
  await takeBack(guarded).catch(() => undefined)
  await leaveHome(guarded, takeOutLogins(guarded))
}
