import fs from 'node:fs'
import path from 'node:path'
import { isSetupEntry } from '../../codex/home-layout.ts'
import { isLocked, lockOf, STORES } from '../../codex/stores.ts'
import {
  isLink,
  namesIn,
  readTextLeniently,
  remove,
  removeIfEmpty,
  replaceFile,
  statsOf,
} from '../../platform/files.ts'
import { redactor } from '../../secrets/known.ts'
import { undoEdits } from './edits.ts'
import type { CopiedHome, GuardedHome, WorkflowHome } from './guarded-home.ts'
import { carriedEntries } from './inherit.ts'
import { takeOutLogins } from './job-login.ts'
import { IGNORE_ALL, isMarker, markersIn, recordFileOf, recordsIn } from './marker.ts'
import { DISPLACED } from './prepare.ts'
import { configFilesIn } from './setup.ts'

/** Takes out of the workflow's home all that this guard or an earlier run's put there, except for this one's marker. */
export function undoAdditions(guarded: WorkflowHome): void {
  const { home } = guarded
  const added = [guarded, ...recordsIn(home)].flatMap((record) => record.added)
  for (const store of STORES) {
    const lock = lockOf(home, store)
    if (added.includes(path.basename(lock)) && isLocked(home, store)) removeIfEmpty(lock)
    if (statsOf(lock + DISPLACED) && !isLocked(home, store)) fs.renameSync(lock + DISPLACED, lock)
  }
  if (readTextLeniently(path.join(home, '.gitignore')) === IGNORE_ALL) remove(path.join(home, '.gitignore'))
  removeOtherMarkers(guarded)
  undoEdits(guarded, added)
}

/** Empties the copy of a job that died, for another to take its place. Returns false if a live login has to stay in it. */
export function emptyCopy(copy: CopiedHome): boolean {
  if (takeOutLogins(copy).length > 0) return false
  removeOtherMarkers(copy)
  clear(copy.home, namesIn(copy.home).filter(isMarker))
  return true
}

function removeOtherMarkers(guarded: GuardedHome): void {
  const own = path.dirname(recordFileOf(guarded) ?? '')
  for (const marker of markersIn(guarded.home)) if (marker !== own) remove(marker)
}

/** Removes a copy, all but the entries that are `staying`. Of the workflow's home it removes only what guards put there. */
export function releaseHome(guarded: GuardedHome, staying: string[]): void {
  const { kind, home, made } = guarded
  // If a step has put a link in the home's place, what that leads to is not the guard's to clear.
  if (isLink(home)) return kind === 'copy' ? remove(home) : undefined
  try {
    if (guarded.kind === 'copy') clear(home, staying)
    else undoAdditions(guarded)
  } finally {
    markersIn(home).forEach(remove)
    if (made) removeIfEmpty(home)
  }
}

/** For `keep-home`. A config file can hold a provider's or an MCP server's token. */
export function keepCopy(copy: CopiedHome, secrets: string[]): void {
  const { home, original, inherits } = copy
  if (!statsOf(home)?.isDirectory()) return
  // The original can hold any other secret, such as a second login or a backup of its config.
  for (const name of inherits ? carriedEntries(original) : [])
    if (!isSetupEntry(name)) remove(path.join(home, name))
  const redact = redactor(secrets)
  for (const file of configFilesIn(home).map((name) => path.join(home, name))) {
    const text = redact(fs.readFileSync(file, 'utf8'))
    // It is removed first, in case a step made it a link to a file that is not the guard's.
    remove(file)
    replaceFile(file, text)
  }
  const record = recordFileOf(copy)
  if (record) fs.writeFileSync(record, JSON.stringify({ ...copy, kept: true }))
}

/** Removes the guard's own files, but not a copy among them that is kept or has a live login. */
export function removeDirectory(directory: string): void {
  clear(directory, ['home'])
  for (const folder of [path.join(directory, 'home'), directory, path.dirname(directory)])
    removeIfEmpty(folder)
}

function clear(folder: string, staying: string[]): void {
  for (const name of namesIn(folder)) if (!staying.includes(name)) remove(path.join(folder, name))
}
