import fs from 'node:fs'
import path from 'node:path'
import { HOOKS_FILE, isConfigFile, isSetupEntry } from '../../codex/home-layout.ts'
import {
  isLink,
  namesIn,
  readTextLeniently,
  remove,
  removeAll,
  removeIfEmpty,
  replaceFile,
  statsOf,
} from '../../platform/files.ts'
import { redactor } from '../../secrets/known.ts'
import { mentionsGuard, undoEdits } from './edits.ts'
import type { CopiedHome, GuardedHome, InPlaceHome } from './guarded-home.ts'
import { carriedEntries } from './inherit.ts'
import { takeOutLogins } from './job-login.ts'
import { addedByGuards, releaseLocks, releaseSharedLocks, releaseUnheldLocks } from './locks.ts'
import { IGNORE_ALL, isMarker, markersIn, recordFileOf } from './marker.ts'
import { removeRelays, unuploadedFolderIn } from './secret-files.ts'
import { configFilesIn } from './setup.ts'

/** A quick test that most homes pass: they hold only files that users write, and no guard has edited those. */
export function isUntouched({ home }: InPlaceHome): boolean {
  const names = namesIn(home)
  const isPlain = (name: string): boolean => {
    const file = path.join(home, name)
    const isEditable = isConfigFile(name) || name === HOOKS_FILE
    return isSetupEntry(name) && !isLink(file) && !(isEditable && mentionsGuard(readTextLeniently(file)))
  }
  // The one marker is that of this guard step.
  return names.filter(isMarker).length === 1 && names.every((name) => isMarker(name) || isPlain(name))
}

/**
 * Takes out of a home all that this guard or an earlier one put there, except for the marker of this one. Returns false
 * if the locks stay for another job.
 */
export function undoAdditions(guarded: InPlaceHome): boolean {
  const { home } = guarded
  const added = [...guarded.added, ...addedByGuards(home)]
  removeOtherMarkers(guarded)
  const isUnlocked = releaseLocks(home, added)
  if (readTextLeniently(path.join(home, '.gitignore')) === IGNORE_ALL) remove(path.join(home, '.gitignore'))
  undoEdits(guarded, added)
  return isUnlocked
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

/** Removes a copy, all but the entries that are `staying`. A home guarded in place loses only what guards put there. */
export function releaseHome(guarded: GuardedHome, staying: string[]): void {
  const { kind, home, made } = guarded
  if (guarded.kind === 'copy') releaseOriginal(guarded)
  // If a step has put a link in the home's place, the folder that it leads to is left alone.
  if (isLink(home)) return kind === 'copy' ? remove(home) : undefined
  let leftLocks = false
  try {
    if (guarded.kind === 'copy') clear(home, staying)
    else leftLocks = !undoAdditions(guarded)
  } finally {
    markersIn(home).forEach(remove)
    // A job that shared the locks and ended just now saw this marker, and left them for this job to remove.
    if (leftLocks) releaseUnheldLocks(home, guarded.added)
    if (made) removeIfEmpty(home)
  }
}

function releaseOriginal({ original, locksOriginal }: CopiedHome): void {
  if (locksOriginal) releaseSharedLocks(original)
}

/**
 * Takes the secrets out of a copy that `keep-home` keeps. A config file can hold a token for a provider or an MCP
 * server.
 */
export function keepCopy(copy: CopiedHome, secrets: string[]): void {
  const { home, original, inherits } = copy
  releaseOriginal(copy)
  if (!statsOf(home)?.isDirectory()) return
  // The original can hold any other secret, such as a second login or a backup of its config.
  for (const name of inherits ? carriedEntries(original) : [])
    if (!isSetupEntry(name)) remove(path.join(home, name))
  // A token from the `config` input can have any name, so every line of that input goes.
  if (copy.linksConfig) undoEdits(copy, [])
  const redact = redactor(secrets)
  for (const file of configFilesIn(home).map((name) => path.join(home, name))) {
    const text = redact(fs.readFileSync(file, 'utf8'))
    // It is removed first, so that nothing is written to the target of a link.
    remove(file)
    replaceFile(file, text)
  }
  const record = recordFileOf(copy)
  if (record) fs.writeFileSync(record, JSON.stringify({ ...copy, kept: true }))
}

/** Removes the files of a guard step, but not a copy among them that is kept or has a live login. */
export function removeDirectory(directory: string): void {
  removeRelays(directory)
  const unuploaded = unuploadedFolderIn(directory)
  const copies = [directory, unuploaded].map((parent) => path.join(parent, 'home'))
  clear(directory, ['home', path.basename(path.dirname(unuploaded))])
  const folders = [...copies, unuploaded, path.dirname(unuploaded), directory, path.dirname(directory)]
  folders.filter(statsOf).forEach(removeIfEmpty)
}

function clear(folder: string, staying: string[]): void {
  const leaving = namesIn(folder).filter((name) => !staying.includes(name))
  removeAll(leaving.map((name) => path.join(folder, name)))
}
