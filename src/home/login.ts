import * as core from '@actions/core'
import fs from 'node:fs'
import path from 'node:path'
import { LOGIN_FILE, LOGIN_FILES } from '../codex/home-layout.ts'
import { parseLogin, type Login } from '../codex/login.ts'
import { textInput } from '../inputs.ts'
import { sha256 } from '../platform/digest.ts'
import { messageOf } from '../platform/errors.ts'
import { readSmallText, realPath, refuseOverOneMiB, remove, writePrivate } from '../platform/files.ts'
import { parseJsonObject } from '../platform/json.ts'
import { logInfo, logWarning } from '../platform/log.ts'
import { secretsInLogin } from '../secrets.ts'

/** Enough to recognise a rotated login later. Digests only, since this is saved. */
export interface LoginOrigin extends Login {
  name: string
  /** Undefined for the `auth-json` input. */
  file: string | undefined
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

export function installLogins(
  home: string,
  input: string | undefined,
  sourceHome: string | undefined,
): LoginOrigin[] {
  return LOGIN_FILES.flatMap((name) => {
    const given = name === LOGIN_FILE ? input : undefined
    const file = given === undefined && sourceHome ? realPath(path.join(sourceHome, name)) : undefined
    const text = file ? readSmallText(file) : given
    if (text !== undefined) writePrivate(path.join(home, name), text)
    const digests = digestsOf(name, text)
    return digests ? { name, file, ...digests } : []
  })
}

/** A refresh token works once. If Codex used it, the original login is dead unless it gets the new one. */
export function returnRotatedLogin(home: string, { name, file, ...original }: LoginOrigin): void {
  const text = readSmallText(path.join(home, name)) ?? ''
  const now = digestsOf(name, text)
  if (now?.account !== original.account || now.refreshToken === original.refreshToken) return

  const warnOfLoss = (source: string, obstacle: string): void =>
    logWarning(
      `Codex rotated the login from ${source}, and ${obstacle}. The stored login no longer works: ` +
        'log in again and replace it, or use an API key.',
    )
  if (!file) return warnOfLoss('"auth-json"', 'the guard cannot update a secret')
  try {
    const stored = digestsOf(name, readSmallText(file))?.refreshToken
    if (stored === original.refreshToken) {
      replaceFile(file, text)
      logInfo(`Codex rotated its login; ${file} has the new one.`)
    } else if (stored !== now.refreshToken) {
      logWarning(`Codex rotated its login, but ${file} changed during the job too and is left as it is.`)
    }
  } catch (error) {
    warnOfLoss(file, `that file cannot be updated (${messageOf(error)})`)
  }
}

function digestsOf(name: string, text: string | undefined): Login | undefined {
  const login = parseLogin(name, text)
  return login && { account: sha256(login.account), refreshToken: sha256(login.refreshToken) }
}

function replaceFile(file: string, text: string): void {
  const { uid, gid, mode } = fs.statSync(file)
  const next = `${file}.${process.pid}.tmp`
  try {
    writePrivate(next, text)
    fs.chownSync(next, uid, gid)
    fs.chmodSync(next, mode)
    fs.renameSync(next, file)
  } catch {
    // A file that is mounted into a container, or shared with its owner, can only be rewritten in place.
    remove(next)
    fs.writeFileSync(file, text)
  }
}
