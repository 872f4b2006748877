import * as core from '@actions/core'
import fs from 'node:fs'
import path from 'node:path'
import { LOGIN_FILE, LOGIN_FILES } from '../codex/home-layout.ts'
import { parseLogin } from '../codex/login.ts'
import { textInput } from '../inputs.ts'
import { sha256 } from '../platform/digest.ts'
import { messageOf } from '../platform/errors.ts'
import { refuseOverOneMiB, statsOf, writePrivate } from '../platform/files.ts'
import { parseJsonObject } from '../platform/json.ts'
import { logInfo, logWarning } from '../platform/log.ts'
import { secretsInLogin } from '../secrets.ts'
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

export function rotatingLoginsIn(home: string): Record<string, LoginDigest> {
  return Object.fromEntries(
    LOGIN_FILES.flatMap((name) => {
      const text = readLoginText(path.join(home, name))
      return parseLogin(name, text) ? [[name, digestOf(name, text)]] : []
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

/** A refresh token works once, so the one in a copy may be the only live one. An API key stays nowhere. */
export function rescueLogins(footprint: Footprint, sinceMs: number): void {
  for (const name of LOGIN_FILES) {
    const destination = path.join(footprint.formerHome, name)
    try {
      rescueLogin(footprint, name, sinceMs)
    } catch (error) {
      warnOfLoss(destination, `that file cannot be updated (${messageOf(error)})`)
    }
  }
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
    if (rotated) logInfo(`The login was rotated; ${destination} has the new one.`)
  } else if (!statsOf(destination)) {
    // A step that deleted the inherited login meant it to go.
    if (wasInherited || !(inherits || rotated)) return
    fs.mkdirSync(formerHome, { recursive: true, mode: 0o700 })
    writePrivate(destination, text)
    logInfo(
      `The job's login can rotate, so it is kept where it would have been without the guard: ${destination}`,
    )
  } else if (rotated) {
    const aside = `${destination}.rotated-${Date.now()}`
    writePrivate(aside, text)
    logWarning(
      `Codex rotated the job's login, but ${destination} holds another. The live one is kept in ${aside}.`,
    )
  }
}

function warnOfLoss(source: string, obstacle: string): void {
  logWarning(
    `Codex rotated the login from ${source}, and ${obstacle}. The stored login no longer works: ` +
      'log in again and replace it, or use an API key.',
  )
}
