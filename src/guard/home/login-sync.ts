import fs from 'node:fs'
import path from 'node:path'
import { LOGIN_FILES } from '../../codex/home-layout.ts'
import { parseLogin, updatedLogin, type Login } from '../../codex/login.ts'
import { modifiedAt, readTextLeniently, realPath, replaceFile } from '../../platform/files.ts'
import { shippedFile } from '../../platform/runner.ts'
import type { CopiedHome } from './guarded-home.ts'

// A link from the copy to the original login would carry a rotation at once. But Codex writes through it whatever the
// job logs in with, an API key included. So a small process watches both files, and passes a token on only if both are logins of one account.

/** The watcher runs for as long as this file exists. */
function watchFileIn(directory: string): string {
  return path.join(directory, 'watching-logins')
}

/** If both files hold the same account's login, gives each the later token, and returns true. */
export function syncLogin(copy: string, original: string): boolean {
  const inCopy = readLoginFile(copy)
  const inOriginal = readLoginFile(original)
  if (!inCopy.login || inCopy.login.account !== inOriginal.login?.account) return false
  if (inCopy.login.refreshToken === inOriginal.login.refreshToken) return true
  if (inOriginal.writtenAtMs > inCopy.writtenAtMs) replaceFile(copy, inOriginal.text)
  // A step can write a stored login that was spent long ago.
  else if (!(inCopy.login.refreshedAtMs < inOriginal.login.refreshedAtMs))
    replaceFile(original, updatedLogin(path.basename(copy), inOriginal.text, inCopy.text))
  return true
}

function readLoginFile(file: string): { text: string; login: Login | undefined; writtenAtMs: number } {
  const text = readTextLeniently(file)
  return { text, login: parseLogin(path.basename(file), text), writtenAtMs: modifiedAt(realPath(file)) }
}

export function startWatchingLogins({ directory, home, original, logins }: CopiedHome): void {
  if (!Object.values(logins).some(({ refreshToken }) => refreshToken !== undefined)) return
  fs.writeFileSync(watchFileIn(directory), '')
  const { spawn } = process.getBuiltinModule('node:child_process')
  const args = [shippedFile('watch-logins.js'), directory, home, original]
  // By this variable the runner finds, and ends, what a job leaves running.
  const env = { RUNNER_TRACKING_ID: process.env.RUNNER_TRACKING_ID, SystemRoot: process.env.SystemRoot }
  spawn(process.execPath, args, { detached: true, stdio: 'ignore', windowsHide: true, cwd: '/', env })
    .on('error', () => undefined)
    .unref()
}

export function stopWatchingLogins(directory: string): void {
  fs.rmSync(watchFileIn(directory), { force: true })
}

/** The watcher process runs this. The post step passes on or reports whatever it misses. */
export function watchLogins(directory: string, home: string, original: string): void {
  const sync = (): void => {
    if (!fs.existsSync(watchFileIn(directory))) process.exit()
    for (const name of LOGIN_FILES) syncLogin(path.join(home, name), path.join(original, name))
  }
  const originals = LOGIN_FILES.map((name) => path.dirname(realPath(path.join(original, name))))
  const watched = [...LOGIN_FILES, path.basename(watchFileIn(directory))]
  for (const folder of new Set([directory, home, ...originals])) {
    // A linked login can have any name, but a home's other files change all the time.
    const isHome = folder === home || folder === original
    fs.watch(folder, (_, name) => (isHome && name && !watched.includes(name) ? undefined : sync()))
  }
  sync()
}
