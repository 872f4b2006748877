import fs from 'node:fs'
import path from 'node:path'
import { CONFIG_FILE, lastUsedAt } from '../codex/home-layout.ts'
import { isLocked, lockOf, type Store } from '../codex/stores.ts'
import { isLink, readSmallText, realPath, statsOf, writePrivate } from '../platform/files.ts'
import { parseJsonObject } from '../platform/json.ts'
import { runnerTemp } from '../platform/runner.ts'
import type { LoginDigest } from './login.ts'

/** What one guard step puts on disk. It is saved before any of it is there, so that a kill leaves nothing unknown. */
export interface Footprint {
  /** The guard's own files, and a copy unless `codex-home` puts it elsewhere. */
  directory: string
  /** A real path, by which Codex keys hook trust. */
  home: string
  /** The home is the workflow's own rather than a disposable copy. */
  inPlace: boolean
  /** The folder was there before, perhaps as a mount point, and is left. */
  homeExisted: boolean
  /** The uid of that folder's owner, if it is another user: Codex will run as them. */
  owner: number | undefined
  /** The home that this one stands in for, which gets what must outlive a copy. */
  formerHome: string
  /** Whether a copy starts with the former home's files. */
  inherits: boolean
  locked: Store[]
  /** Those of the locks that were there before. */
  foundLocked: Store[]
  /** False in the workflow's own home in the workspace, where `git add` would take a marker. */
  marked: boolean
  hadConfig: boolean
  /** The login from `auth-json`. */
  givenLogin: LoginDigest | undefined
  /** By the name of their file. */
  inheritedLogins: Record<string, LoginDigest>
  /** The names of the former home's entries that a copy starts with. */
  copied: string[]
  /** The runner's name. */
  runner: string | undefined
  /** The copy was left for debugging, and is no longer ours to remove. */
  kept?: boolean
}

export const MARKER = '.codex-memory-guard'
/** Codex's sandbox keeps a folder of this name read-only, even where TMPDIR or a flag makes RUNNER_TEMP writable. */
const PROTECTED_FOLDER = '.agents'

export function newDirectory(): string {
  const name = `codex-memory-guard-${Math.random().toString(36).slice(2, 10)}`
  return path.join(realPath(runnerTemp()), PROTECTED_FOLDER, name)
}

export function createFootprint(footprint: Footprint): void {
  const { directory, home, inPlace, homeExisted, owner } = footprint
  fs.mkdirSync(path.dirname(directory), { recursive: true })
  fs.mkdirSync(directory, { mode: 0o700 })
  if (!homeExisted) {
    fs.mkdirSync(path.dirname(home), { recursive: true })
    fs.mkdirSync(home, { mode: 0o700 })
  } else if (!inPlace && owner === undefined && fs.statSync(home).uid === process.getuid?.()) {
    fs.chmodSync(home, 0o700)
  }
  if (footprint.marked) writeMarker(footprint)
  if (!inPlace) fs.writeFileSync(path.join(home, '.gitignore'), '*\n')
  if (!inPlace && !footprint.inherits) writePrivate(path.join(home, CONFIG_FILE), '')
}

export function ownLocks({ locked, foundLocked }: Footprint): Store[] {
  return locked.filter((store) => !foundLocked.includes(store))
}

export function lockStores(footprint: Footprint): void {
  const { home } = footprint
  for (const store of ownLocks(footprint)) {
    if (statsOf(lockOf(home, store))) fs.renameSync(lockOf(home, store), displacedLock(home, store))
    fs.mkdirSync(lockOf(home, store))
  }
}

/** Where Codex's own lock file waits while the guard's folder has its name. */
export function displacedLock(home: string, store: Store): string {
  return `${lockOf(home, store)}.before-guard`
}

/** The marker tells other jobs that the home is taken, and what to take out of it if this one dies. */
export function writeMarker(footprint: Footprint): void {
  fs.writeFileSync(path.join(footprint.home, MARKER), JSON.stringify(footprint))
}

export function readMarker(home: string): Footprint | undefined {
  const marker = parseJsonObject(readSmallText(path.join(home, MARKER)))
  return marker?.home === home && Array.isArray(marker.locked) ? (marker as unknown as Footprint) : undefined
}

/** Whether a step has deleted, emptied or replaced the home. */
export function wasWiped({ home, locked, marked }: Footprint): boolean {
  // `find -type f -delete` leaves the locks, which are folders.
  const filesAreGone = marked && !statsOf(path.join(home, MARKER)) && lastUsedAt(home) === 0
  return isLink(home) || filesAreGone || !locked.some((store) => isLocked(home, store))
}
