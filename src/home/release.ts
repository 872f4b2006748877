import fs from 'node:fs'
import path from 'node:path'
import {
  CONFIG_FILE,
  HOOKS_FILE,
  isSecretEntry,
  isSetupEntry,
  LOGIN_FILES,
  PACKAGES,
} from '../codex/home-layout.ts'
import { stringifyHooksJson, withoutHooks } from '../codex/hook-config.ts'
import { isLocked, lockOf } from '../codex/stores.ts'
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
import {
  differences,
  parseToml,
  readTomlLeniently,
  sameToml,
  stringifyToml,
  valueAt,
  withoutEmptyTables,
  withValue,
} from '../platform/toml.ts'
import { redactor } from '../secrets/known.ts'
import { displacedLock, MARKER, ownLocks, readMarker, writeMarker, type Footprint } from './footprint.ts'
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
  const staying = rescueLogins(footprint, modifiedAt(path.join(home, MARKER)))
  for (const name of namesIn(home).filter(isSecretEntry))
    if (!staying.includes(name)) remove(path.join(home, name))
}

/** Removes a copy; of the workflow's own home, only what the guard put there. */
export function releaseHome(footprint: Footprint): void {
  const { directory, home, formerHome, inPlace, homeExisted } = footprint
  try {
    releaseCredentials(footprint)
    if (isLink(home)) return inPlace ? undefined : remove(home)
    if (inPlace) return restoreHome(footprint)
    // What would have moved to the former home is there already.
    clear(home, homeExisted, home === formerHome ? [...LOGIN_FILES, PACKAGES] : [])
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
  // Nobody can say what else the former home held, such as other logins or a backup of its config.
  for (const name of footprint.copied.filter((name) => !isSetupEntry(name))) remove(path.join(home, name))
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

function clear(folder: string, keepFolder: boolean, keepNames: string[] = []): void {
  if (!keepFolder && keepNames.length === 0) return remove(folder)
  for (const name of namesIn(folder)) if (!keepNames.includes(name)) remove(path.join(folder, name))
  if (!keepFolder) removeIfEmpty(folder)
}

function removeDirectory(directory: string): void {
  remove(directory)
  removeIfEmpty(path.dirname(directory))
}

function restoreHome(footprint: Footprint): void {
  try {
    for (const name of configFilesIn(footprint.home)) restoreConfig(footprint, name)
    restoreHooksJson(footprint)
  } finally {
    // A step may have left one of those files unreadable.
    removeAdditions(footprint)
  }
}

function removeAdditions(footprint: Footprint): void {
  const { home, homeExisted } = footprint
  for (const store of ownLocks(footprint)) {
    if (isLocked(home, store)) removeIfEmpty(lockOf(home, store))
    if (statsOf(displacedLock(home, store)) && !isLocked(home, store)) {
      fs.renameSync(displacedLock(home, store), lockOf(home, store))
    }
  }
  if (footprint.marked) remove(path.join(home, MARKER))
  if (!homeExisted) removeIfEmpty(home)
}

function restoreConfig({ directory, home, hadConfig }: Footprint, name: string): void {
  const file = path.join(home, name)
  const text = fs.readFileSync(file, 'utf8')
  const undone = undoMarked(text)
  if (undone !== text)
    return name === CONFIG_FILE && !hadConfig && undone === '' ? remove(file) : replaceFile(file, undone)

  // A program that rewrites the file drops the marks with every other comment. It still has all of the guard's keys.
  const written = readSmallText(path.join(originalsIn(directory), name))
  if (!written) return
  const [ours, original, now] = [
    parseToml(written, file),
    parseToml(undoMarked(written), file),
    readTomlLeniently(file),
  ]
  const changes = differences(original, ours)
  // One key alone may be what the workflow itself wrote.
  if (changes.length < 2 || !changes.every((keys) => sameToml(valueAt(now, ...keys), valueAt(ours, ...keys))))
    return
  const restored = changes.reduce((next, keys) => withValue(next, keys, valueAt(original, ...keys)), now)
  replaceFile(file, stringifyToml(withoutEmptyTables(restored, original)))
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
