import * as core from '@actions/core'
import fs from 'node:fs'
import path from 'node:path'
import { LOGIN_FILE } from '../codex/home-layout.ts'
import { parseJsonObject, parseLogin } from '../codex/login.ts'
import { textInput } from '../inputs.ts'
import { sha256 } from '../platform/digest.ts'
import { readSmallText, realPath, refuseOverOneMiB, remove, writePrivate } from '../platform/files.ts'
import { logInfo, logWarning } from '../report/log.ts'
import { secretsInLogin } from '../secrets.ts'

/** Enough to recognise a rotated ChatGPT login later. Digests only, since this is saved. */
export interface LoginOrigin {
  /** Undefined for the `auth-json` input. */
  file: string | undefined
  account: string
  refreshToken: string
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
  maskLogin(text)
  return text
}

export function installLogin(
  home: string,
  input: string | undefined,
  sourceHome: string | undefined,
): LoginOrigin | undefined {
  const file = input === undefined && sourceHome ? realPath(path.join(sourceHome, LOGIN_FILE)) : undefined
  const text = file ? readSmallText(file) : input
  if (text === undefined) return undefined
  writePrivate(path.join(home, LOGIN_FILE), text)
  const digests = digestsOf(text)
  return digests && { file, ...digests }
}

/** A refresh token works once. If Codex used it, the original login is dead unless it gets the new one. */
export function returnRotatedLogin(home: string, origin: LoginOrigin): void {
  const text = readSmallText(path.join(home, LOGIN_FILE))
  const now = digestsOf(text)
  if (text === undefined || now?.account !== origin.account || now.refreshToken === origin.refreshToken)
    return

  if (!origin.file) {
    return logWarning(
      'Codex rotated the ChatGPT login from "auth-json". The guard cannot update a secret, so the stored one no ' +
        'longer works: log in again and replace it, or use an API key.',
    )
  }
  const original = digestsOf(readSmallText(origin.file))
  if (original?.refreshToken === now.refreshToken) return
  if (original?.refreshToken !== origin.refreshToken) {
    return logWarning(
      `Codex rotated its login, but ${origin.file} changed during the job too and is left as it is.`,
    )
  }
  replaceFile(origin.file, text)
  logInfo(`Codex rotated its ChatGPT login; ${origin.file} has the new one.`)
}

function maskLogin(text: string): void {
  for (const secret of secretsInLogin(text)) core.setSecret(secret)
}

function digestsOf(text: string | undefined): Omit<LoginOrigin, 'file'> | undefined {
  const { account = '', refreshToken } = parseLogin(text)
  return refreshToken ? { account: sha256(account), refreshToken: sha256(refreshToken) } : undefined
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
