import fs from 'node:fs'
import path from 'node:path'
import { VARIABLE_NAMES_TABLE } from '../codex/config-keys.ts'
import { loginValues, settingValues } from './credentials.ts'
import { LOGIN_FILES } from '../codex/home-layout.ts'
import { readableNamesIn, readSmallText } from '../platform/files.ts'

/** Shorter values, such as POSTGRES_PASSWORD=postgres, would match ordinary words. */
const MIN_LENGTH = 12
const MIN_LOGIN_LENGTH = 6
const SECRET_NAME =
  /(token|secret|passw(or)?d|credentials?|authorization|_pat|(api|access|private|secret)[_-]?key)$/i

/** The strings in a parsed file, or in the environment, whose names mark them as credentials. */
function secretsIn(value: unknown, minLength: number = MIN_LENGTH): string[] {
  if (typeof value !== 'object' || value === null) return []
  return Object.entries(value).flatMap(([name, entry]: [string, unknown]) => {
    if (name === VARIABLE_NAMES_TABLE) return []
    if (typeof entry !== 'string') return secretsIn(entry, minLength)
    if (!SECRET_NAME.test(name)) return []
    const secret = entry.trim().replace(/^(Bearer|Basic) +/i, '')
    return secret.length >= minLength && !(path.isAbsolute(secret) && fs.existsSync(secret)) ? [secret] : []
  })
}

export function secretsInLogin(text: string | undefined): string[] {
  return secretsIn(loginValues(text), MIN_LOGIN_LENGTH)
}

/** The credentials in a home's logins, .env and config files. */
export function secretsInHome(home: string): string[] {
  // A file that this user cannot read is skipped: Codex, run by the same user, cannot read it either.
  return readableNamesIn(home).flatMap((name) => {
    try {
      return secretsInFile(path.join(home, name))
    } catch {
      return []
    }
  })
}

function secretsInFile(file: string): string[] {
  const isLogin = LOGIN_FILES.includes(path.basename(file))
  return isLogin ? secretsInLogin(readSmallText(file)) : secretsIn(settingValues(file))
}

/** The credentials in these homes and in this process's environment. */
export function knownSecrets(...homes: string[]): string[] {
  return [...new Set([...homes.flatMap(secretsInHome), ...secretsIn(process.env)])]
}

export function redactor(secrets: string[]): (text: string) => string {
  // A secret is also hidden in the escaped form that it has in JSON and TOML.
  // The longest goes first, so that a secret which contains another is hidden whole.
  const ordered = [
    ...new Set(secrets.flatMap((secret) => [secret, JSON.stringify(secret).slice(1, -1)])),
  ].sort((a, b) => b.length - a.length)
  return (text) => ordered.reduce((result, secret) => result.replaceAll(secret, '***'), text)
}
