import * as core from '@actions/core'
import fs from 'node:fs'
import path from 'node:path'
import { LOGIN_FILE, LOGIN_FILES } from '../codex/home-layout.ts'
import { parseLogin } from '../codex/login.ts'
import { textInput } from '../inputs.ts'
import { sha256 } from '../platform/digest.ts'
import { messageOf } from '../platform/errors.ts'
import { modifiedAt, refuseOverOneMiB, statsOf, writePrivate } from '../platform/files.ts'
import { parseJsonObject } from '../platform/json.ts'
import { logInfo, logNotice, logWarning } from '../platform/log.ts'
import { secretsInLogin } from '../secrets/known.ts'
import type { Footprint } from './footprint.ts'
import { readLoginText, syncLogin } from './login-sync.ts'

/** Enough to recognise a login later. Digests only, since this is saved. */
export interface LoginDigest {
  /** Of the whole file, for a login that does not rotate. */
  account: string
  refreshToken: string | undefined
}

export function readLoginInput(): string | undefined {
  const text = textInput('auth-json')
  if (text === undefined) return undefined
  refuseOverOneMiB(Buffer.byteLength(text), 'Input "auth-json"')
  if (!parseJsonObject(text)) {
    throw new Error(
      'Input "auth-json" is not a JSON object. Pass the contents of an auth.json, not a path or a key.',
    )
  }
  for (const secret of secretsInLogin(text)) core.setSecret(secret)
  return text
}

export function installLogin(home: string, text: string): void {
  fs.writeFileSync(path.join(home, LOGIN_FILE), text, { mode: 0o600, flag: 'wx' })
}

export function digestOf(name: string, text: string): LoginDigest {
  const login = parseLogin(name, text)
  return { account: sha256(login?.account ?? text), refreshToken: login && sha256(login.refreshToken) }
}

export function loginsIn(home: string): Record<string, LoginDigest> {
  return Object.fromEntries(
    LOGIN_FILES.flatMap((name) => {
      const text = readLoginText(path.join(home, name))
      return text ? [[name, digestOf(name, text)]] : []
    }),
  )
}

/** Removes the login from `auth-json`, rotated or not, unless a step has put another in its place. */
export function removeGivenLogin({ home, givenLogin }: Footprint): void {
  const file = path.join(home, LOGIN_FILE)
  if (!givenLogin || !statsOf(file)?.isFile()) return
  const now = digestOf(LOGIN_FILE, readLoginText(file))
  if (now.account !== givenLogin.account) return
  fs.rmSync(file)
  if (now.refreshToken !== givenLogin.refreshToken)
    warnOfLoss('"auth-json"', 'the guard cannot update a secret')
}

/**
 * A refresh token works once, so the one in a copy may be the only live one. An API key stays nowhere. Returns the
 * names of the logins that have to stay, because the copy lies where the former home would.
 */
export function rescueLogins(footprint: Footprint, sinceMs: number): string[] {
  const { home, formerHome, owner } = footprint
  if (home === formerHome) {
    return LOGIN_FILES.filter(
      (name) => owner === undefined && parseLogin(name, readLoginText(path.join(home, name))),
    )
  }
  for (const name of LOGIN_FILES) {
    try {
      rescueLogin(footprint, name, sinceMs)
    } catch (error) {
      warnOfLoss(path.join(formerHome, name), `that file cannot be updated (${messageOf(error)})`)
    }
  }
  return []
}

function rescueLogin(
  { home, formerHome, inherits, inheritedLogins }: Footprint,
  name: string,
  sinceMs: number,
): void {
  const [file, destination] = [path.join(home, name), path.join(formerHome, name)]
  const text = readLoginText(file)
  const login = parseLogin(name, text)
  if (!login) return
  const inherited = inheritedLogins[name]
  const now = digestOf(name, text)
  const wasInherited = inherited?.account === now.account
  const rotated = wasInherited ? inherited.refreshToken !== now.refreshToken : login.refreshedAtMs > sinceMs

  if (syncLogin(file, destination)) {
    if (rotated && wasInherited) logInfo(`The login was rotated; ${destination} has the new one.`)
    else if (rotated)
      logWarning(
        `Codex rotated the login, and ${destination} has the new one only now: a step that read it there got a spent token. Write the login before the guard step.`,
      )
  } else if (inherits && !statsOf(destination)) {
    // A step that deleted the inherited login meant it to go.
    if (wasInherited) return
    fs.mkdirSync(formerHome, { recursive: true, mode: 0o700 })
    writePrivate(destination, text)
    logNotice(
      `The job's login can rotate, so it is kept where it would be without the guard: ${destination}. To prevent that, delete $CODEX_HOME/${name} in a step.`,
    )
  } else if (rotated) {
    const aside = `${destination}.rotated-${Date.now()}`
    fs.mkdirSync(formerHome, { recursive: true, mode: 0o700 })
    writePrivate(aside, text)
    logWarning(
      `Codex rotated the job's login, which is not the one in ${destination}. The live token is kept in ${aside}.`,
    )
  }
}

/** Logging out of a copy leaves the original, which is the job's own doing if the job wrote it. */
export function noticeIfLoginStays(
  { home, formerHome, inheritedLogins }: Footprint,
  jobStartedAtMs: number,
): void {
  const original = path.join(formerHome, LOGIN_FILE)
  if (
    inheritedLogins[LOGIN_FILE] &&
    !statsOf(path.join(home, LOGIN_FILE)) &&
    modifiedAt(original) > jobStartedAtMs
  ) {
    logNotice(
      `A step removed the login from the job's copy of the home, but ${original}, which this job wrote, is still there. Log in after the guard step, or delete that file.`,
    )
  }
}

function warnOfLoss(source: string, obstacle: string): void {
  logWarning(
    `Codex rotated the login from ${source}, and ${obstacle}. The stored login no longer works: ` +
      'log in again and replace it, or use an API key.',
  )
}
