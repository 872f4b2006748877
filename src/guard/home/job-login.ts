import * as core from '@actions/core'
import fs from 'node:fs'
import path from 'node:path'
import { isSecretEntry, LOGIN_FILE, LOGIN_FILES } from '../../codex/home-layout.ts'
import { parseLogin } from '../../codex/login.ts'
import { textInput } from '../inputs.ts'
import { checksum } from '../../platform/digest.ts'
import { messageOf } from '../../platform/errors.ts'
import * as files from '../../platform/files.ts'
import { parseJsonObject } from '../../platform/json.ts'
import { logInfo, logNotice, logWarning } from '../../platform/log.ts'
import { isInRunnerTemp, jobStartedAtMs } from '../../platform/runner.ts'
import { secretsInLogin } from '../../secrets/known.ts'
import type { CopiedHome, GuardedHome, LoginDigest } from './guarded-home.ts'
import { stopWatchingLogins, syncLogin } from './login-sync.ts'
import { markersIn } from './marker.ts'

const GIVEN_LOGIN = 'codex-memory-guard-login.json'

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

export function givenLoginIn(directory: string): string {
  return path.join(directory, GIVEN_LOGIN)
}

/** The home gets only a link to the login, so a cache of the home holds no key, and leads to the next run's. */
export function installLogin({ home, directory }: GuardedHome, text: string): void {
  const [link, file] = [path.join(home, LOGIN_FILE), givenLoginIn(directory)]
  // On Windows a link needs a privilege, so there the home is a copy and holds the login itself.
  if (process.platform === 'win32') return files.writePrivate(link, text)
  files.writePrivate(file, text)
  // A Docker action has RUNNER_TEMP at another path.
  fs.symlinkSync(isInRunnerTemp(home) ? path.relative(home, file) : file, link)
}

/** Whether this is the link to the `auth-json` of any guard step. */
export function isGivenLogin(file: string): boolean {
  return files.isLink(file) && path.basename(fs.readlinkSync(file)) === GIVEN_LOGIN
}

export function digestOf(name: string, text: string): LoginDigest {
  const login = parseLogin(name, text)
  return { account: checksum(login?.account ?? text), refreshToken: login && checksum(login.refreshToken) }
}

/**
 * Takes out the credentials that the guard put in a home, having passed on any token that lives nowhere else. Returns
 * the names of the logins that have to stay in a copy.
 */
export function takeOutLogins(guarded: GuardedHome): string[] {
  const { home } = guarded
  stopWatchingLogins(guarded.directory)
  if (files.isLink(home)) return []
  const given = givenLoginIn(guarded.directory)
  // A cache can have brought an earlier run's link to the same place into a copy's original.
  if (guarded.kind === 'copy' && files.realPath(path.join(guarded.original, LOGIN_FILE)) === given)
    takeOutGivenLogin({ ...guarded, home: guarded.original })
  takeOutGivenLogin(guarded)
  files.remove(given)
  if (guarded.kind === 'workflow') return []
  const staying = LOGIN_FILES.filter((name) => !passOn(guarded, name))
  for (const name of files.namesIn(home).filter(isSecretEntry))
    if (!staying.includes(name)) files.remove(path.join(home, name))
  return staying
}

function takeOutGivenLogin({ kind, home, directory, givenLogin }: GuardedHome): void {
  const file = path.join(home, LOGIN_FILE)
  if (!givenLogin && !isGivenLogin(file)) return
  const [text, isLinked] = [files.readTextLeniently(file), isGivenLogin(file)]
  const now = digestOf(LOGIN_FILE, text)
  const isRotated = now.refreshToken !== givenLogin?.refreshToken
  const isGiven = now.account === givenLogin?.account && (isLinked || kind === 'copy' || !isRotated)
  // A step that logs in writes through the link, and that login is the workflow's.
  const isWrittenThrough = !isGiven && files.realPath(file) === givenLoginIn(directory)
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

/** A refresh token works once, so the one in a copy may be the only live one. Returns false if it has to stay there. */
function passOn(copy: CopiedHome, name: string): boolean {
  const [file, original] = [path.join(copy.home, name), path.join(copy.original, name)]
  try {
    if (fs.existsSync(file)) passOnLogin(copy, name, file, original)
    else if (copy.logins[name]) passOnLogout(copy.logins[name], name, original)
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
  const [login, now, inherited] = [parseLogin(name, text), digestOf(name, text), copy.logins[name]]
  if (!login) return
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
      `The job's login can rotate, so it is kept where it would be without the guard: ${original}. To prevent that, delete $CODEX_HOME/${name} in a step.`,
    )
  } else if (isRotated) {
    keepAt(aside)
    logWarning(
      `Codex rotated the job's login, which is not the one in ${original}. The live token is kept in ${aside}.`,
    )
  }
}

/** Logging out of the copy also removes a key that this job wrote to the original. The machine's own login stays. */
function passOnLogout(inherited: LoginDigest, name: string, original: string): void {
  const now = digestOf(name, files.readTextLeniently(original))
  if (now.account !== inherited.account) return
  // A login that rotates is written by any job that uses it, so its time does not show whose it is.
  const isThisJobs =
    inherited.refreshToken === undefined &&
    !files.isLink(original) &&
    files.modifiedAt(original) > jobStartedAtMs()
  if (isThisJobs) files.remove(original)
  else logNotice(`A step removed the login from the job's copy of the home, but ${original} is still there.`)
}
