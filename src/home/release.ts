import fs from 'node:fs'
import path from 'node:path'
import { CONFIG_FILE, HOOKS_FILE, isSecretEntry } from '../codex/home-layout.ts'
import { stringifyHooksJson, withoutHooks } from '../codex/hook-config.ts'
import { isLocked, lockOf, storeFolder } from '../codex/stores.ts'
import { isGuardHook } from '../keep-alive/install.ts'
import {
  isLink,
  modifiedAt,
  namesIn,
  readSmallText,
  remove,
  removeIfEmpty,
  replaceFile,
  statsOf,
} from '../platform/files.ts'
import { parseJsonObject } from '../platform/json.ts'
import { undoMarked } from '../platform/toml-marks.ts'
import { readTomlLeniently, stringifyToml } from '../platform/toml.ts'
import { redactor } from '../secrets.ts'
import { displacedLock, identityOf, MARKER, readMarker, writeMarker, type Footprint } from './footprint.ts'
import { originalsIn } from './inherit.ts'
import { stopWatchingLogins } from './login-sync.ts'
import { removeGivenLogin, rescueLogins } from './login.ts'
import { configFilesIn } from './setup.ts'

// If a step has swapped the home for a link, what that points to is not ours to clear.

/** Takes out the credentials that the guard put there, having passed on any token that lives nowhere else. */
export function releaseCredentials(footprint: Footprint): void {
  const { directory, home, inPlace } = footprint
  stopWatchingLogins(directory)
  if (isLink(home)) return
  removeGivenLogin(footprint)
  if (inPlace) return
  rescueLogins(footprint, modifiedAt(path.join(home, MARKER)))
  for (const name of namesIn(home).filter(isSecretEntry)) remove(path.join(home, name))
}

/** Removes a copy; of the workflow's own home, only what the guard put there. */
export function releaseHome(footprint: Footprint): void {
  const { directory, home, inPlace, homeExisted } = footprint
  try {
    releaseCredentials(footprint)
    if (!inPlace) clear(home, homeExisted && !isLink(home))
    else if (!isLink(home)) restoreHome(footprint)
  } finally {
    removeDirectory(directory)
  }
}

/** After a failure in the main step, when the home may not have become ours. */
export function abandonHome(footprint: Footprint): void {
  const { directory, home, marked } = footprint
  const isOurs = marked ? readMarker(home)?.directory === directory : !!statsOf(directory)
  if (isOurs) releaseHome(footprint)
  else removeDirectory(directory)
}

/** For `keep-home`: a config file can hold a provider's or an MCP server's token. */
export function keepCopy(footprint: Footprint, secrets: string[]): void {
  const { directory, home } = footprint
  for (const name of namesIn(directory))
    if (path.join(directory, name) !== home) remove(path.join(directory, name))
  if (path.dirname(home) !== directory) removeDirectory(directory)
  if (!statsOf(home)?.isDirectory()) return
  const redact = redactor(secrets)
  for (const name of configFilesIn(home)) {
    const file = path.join(home, name)
    const text = redact(fs.readFileSync(file, 'utf8'))
    // Removed first, in case a step made it a link to a file that is not ours.
    remove(file)
    replaceFile(file, text)
  }
  writeMarker({ ...footprint, kept: true })
}

function clear(folder: string, keepFolder: boolean): void {
  if (keepFolder) for (const name of namesIn(folder)) remove(path.join(folder, name))
  else remove(folder)
}

function removeDirectory(directory: string): void {
  remove(directory)
  removeIfEmpty(path.dirname(directory))
}

function restoreHome(footprint: Footprint): void {
  const { home, homeExisted, locked, foundLocked, restoredStore } = footprint
  for (const name of configFilesIn(home))
    restoreConfig(path.join(home, name), name === CONFIG_FILE && !footprint.hadConfig)
  restoreHooksJson(footprint)
  for (const store of locked.filter((store) => !foundLocked.includes(store))) {
    if (isLocked(home, store)) removeIfEmpty(lockOf(home, store))
    if (statsOf(displacedLock(home, store)) && !isLocked(home, store)) {
      fs.renameSync(displacedLock(home, store), lockOf(home, store))
    }
  }
  if (restoredStore) {
    const folder = storeFolder(home, restoredStore.store)
    if (identityOf(folder) === restoredStore.identity) clear(folder, restoredStore.existed)
  }
  if (footprint.marked) remove(path.join(home, MARKER))
  if (!homeExisted) removeIfEmpty(home)
}

function restoreConfig(file: string, madeByGuard: boolean): void {
  const text = fs.readFileSync(file, 'utf8')
  if (!text.includes('codex-memory-guard')) return
  const undone = undoMarked(text)
  if (madeByGuard && undone === '') return remove(file)
  if (undone !== text) replaceFile(file, undone)
  // A program that rewrote the file has dropped the marks, with every other comment. The hook is about to be gone.
  const config = readTomlLeniently(file)
  const rest = withoutHooks(config, isGuardHook)
  if (rest !== config) replaceFile(file, stringifyToml(rest))
}

function restoreHooksJson({ directory, home }: Footprint): void {
  const [file, original] = [path.join(home, HOOKS_FILE), path.join(originalsIn(directory), HOOKS_FILE)]
  const hooks = parseJsonObject(readSmallText(file))
  const rest = hooks && withoutHooks(hooks, isGuardHook)
  if (!rest || rest === hooks) return
  const text = stringifyHooksJson(rest)
  const before = parseJsonObject(readSmallText(original))
  const isAsBefore = before && stringifyHooksJson(before) === text
  replaceFile(file, isAsBefore ? fs.readFileSync(original) : text)
}
