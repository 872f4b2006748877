import * as core from '@actions/core'
import fs from 'node:fs'
import path from 'node:path'
import { isSecretEntry, LOGIN_FILE, LOGIN_FILES } from '../../codex/home-layout.ts'
import { parseLogin } from '../../codex/login.ts'
import { textInput } from '../inputs.ts'
import { checksum } from '../../platform/hashes.ts'
import { messageOf } from '../../platform/errors.ts'
import * as files from '../../platform/files.ts'
import { parseJsonObject } from '../../platform/json.ts'
import { logInfo, logNotice, logWarning } from '../../platform/log.ts'
import { secretsInLogin } from '../../secrets/known.ts'
import type { CopiedHome, GuardedHome, LoginHashes } from './guarded-home.ts'
import { stopWatchingLogins, syncLogin } from './login-sync.ts'
import { markersIn } from './marker.ts'
import { isSecretLink, linksToOwnSecret, secretFileIn, writeBehindLink } from './secret-files.ts'

export function readLoginInput(): string | undefined {
  const text = textInput('auth-json')
  if (text === undefined) return undefined
  files.refuseOverOneMiB(Buffer.byteLength(text), 'Input "auth-json"')
  if (!parseJsonObject(text))
    throw new Error(
      'Input "auth-json" is not a JSON object. Pass the contents of an auth.json, not a path or a key.',
    )
  for (const secret of secretsInLogin(text)) core.setSecret(secret)
  return text
}

/**
 * Links the home to the login from `auth-json`. The link leads to the same path in each run, so a cached home gets the
 * login of the run that restores it.
 */
export function installLogin(guarded: GuardedHome, text: string): void {
  writeBehindLink(guarded, LOGIN_FILE, text)
}

/** Whether this is the link to the `auth-json` of any guard step. */
export function isGivenLogin(file: string): boolean {
  return path.basename(file) === LOGIN_FILE && isSecretLink(file)
}

export function hashLogin(name: string, text: string): LoginHashes {
  const login = parseLogin(name, text)
  return { account: checksum(login?.account ?? text), refreshToken: login && checksum(login.refreshToken) }
}

/**
 * Takes out the credentials that the guard put in a home, having passed on any token that lives nowhere else. Returns
 * the names of the logins that have to stay in a copy.
 */
export function takeOutLogins(guarded: GuardedHome): string[] {
  const { home, directory } = guarded
  stopWatchingLogins(directory)
  if (files.isLink(home)) return []
  const copy = guarded.kind === 'copy' ? guarded : undefined
  // A cache can have brought the link of an earlier run into the original.
  if (copy && linksToOwnSecret({ home: copy.original, directory }, LOGIN_FILE))
    takeOutGivenLogin({ ...copy, home: copy.original })
  // A login that came from an earlier guard step is passed back to that step like any other inherited login.
  if (!copy?.logins[LOGIN_FILE]) takeOutGivenLogin(guarded)
  const staying = copy ? LOGIN_FILES.filter((name) => !passOn(copy, name)) : []
  const credentials = copy ? files.namesIn(home).filter(isSecretEntry) : []
  files.removeAll([
    secretFileIn(directory, LOGIN_FILE),
    ...credentials.filter((name) => !staying.includes(name)).map((name) => path.join(home, name)),
  ])
  return staying
}

function takeOutGivenLogin(guarded: GuardedHome): void {
  const { kind, home, givenLogin } = guarded
  const file = path.join(home, LOGIN_FILE)
  const isLinked = isGivenLogin(file)
  if (!givenLogin && !isLinked) return
  const text = files.readTextLeniently(file)
  const now = hashLogin(LOGIN_FILE, text)
  const isRotated = now.refreshToken !== givenLogin?.refreshToken
  const isGiven = now.account === givenLogin?.account && (isLinked || kind === 'copy' || !isRotated)
  // A step that logs in writes through the link. Its login stays in the home, as it would without the guard.
  const isWrittenThrough = !isGiven && linksToOwnSecret(guarded, LOGIN_FILE)
  const leadsElsewhere =
    isLinked && !fs.existsSync(file) && fs.existsSync(secretFileIn(guarded.directory, LOGIN_FILE))
  if (givenLogin && leadsElsewhere)
    logWarning(
      'A step replaced the link to "auth-json" with one that leads nowhere, so Codex had no login. If it restored a cache that an earlier release of this action saved, change the key of that cache, or restore it above the guard step.',
    )
  if (isLinked || isGiven) files.remove(file)
  if (isWrittenThrough && text) files.writePrivate(file, text)
  if (isGiven && isRotated)
    logWarning(
      'Codex rotated the login from "auth-json", and the guard cannot update a secret. The stored login no longer works: log in again and replace it, or use an API key.',
    )
  if (givenLogin && text && !isGiven && !isLinked)
    logWarning(
      'A step put another login in the place of "auth-json". If it restored a cache, delete that entry, which holds a login.',
    )
}

/**
 * Passes a login from the copy on to the original. A refresh token works once, so the copy may have the only live one.
 * Returns false if the login has to stay in the copy.
 */
function passOn(copy: CopiedHome, name: string): boolean {
  const file = path.join(copy.home, name)
  const original = path.join(copy.original, name)
  try {
    if (fs.existsSync(file)) passOnLogin(copy, name, file, original)
    return true
  } catch (error) {
    logWarning(`${original} cannot be updated, so the only live login may be ${file}: ${messageOf(error)}`)
    return false
  }
}

function passOnLogin(copy: CopiedHome, name: string, file: string, original: string): void {
  const aside = `${original}.rotated-${Date.now()}`
  if (!files.isReadable(file)) {
    fs.renameSync(file, aside)
    return logWarning(
      `Codex wrote its login as another user, and the guard cannot read it. It is kept in ${aside}: move it to ${original}.`,
    )
  }
  const text = files.readTextLeniently(file)
  const login = parseLogin(name, text)
  if (!login) return
  const now = hashLogin(name, text)
  const inherited = copy.logins[name]
  const wasInherited = inherited?.account === now.account
  const copiedAtMs = Math.min(
    ...[path.join(copy.directory, copy.id), ...markersIn(copy.home)].map(files.modifiedAt),
  )
  const isRotated = wasInherited
    ? inherited.refreshToken !== now.refreshToken
    : login.refreshedAtMs > copiedAtMs
  const keepAt = (place: string): void => {
    fs.mkdirSync(copy.original, { recursive: true, mode: 0o700 })
    files.writePrivate(place, text)
  }

  if (syncLogin(file, original)) {
    if (isRotated && wasInherited) logInfo(`The login was rotated; ${original} has the new one.`)
    else if (isRotated)
      logWarning(
        `Codex rotated the login, and ${original} has the new one only now: a step that read it there got a spent token. Write the login before the guard step.`,
      )
  } else if (copy.inherits && !files.statsOf(original)) {
    // A step that deleted the inherited login meant it to go.
    if (wasInherited) return
    keepAt(original)
    copy.setup[name] = checksum(String(now.account))
    logNotice(
      `The login of this job can rotate, so it is kept where it would be without the guard: ${original}. To prevent that, delete $CODEX_HOME/${name} in a step.`,
    )
  } else if (isRotated) {
    keepAt(aside)
    logWarning(
      `Codex rotated the login of this job, which is not the one in ${original}. The live token is kept in ${aside}.`,
    )
  }
}
