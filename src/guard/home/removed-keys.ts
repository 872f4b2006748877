// Many workflows end with a step that deletes `$CODEX_HOME/auth.json`, or the whole home. With a copy, that step misses
// the file that the workflow wrote before the guard step. So the post step repeats the deletion in the original.
import fs from 'node:fs'
import path from 'node:path'
import { CONFIG_FILE, isSecretEntry, lastUsedAt } from '../../codex/home-layout.ts'
import { mayHoldSecret } from '../../codex/config-secrets.ts'
import { parseLogin } from '../../codex/login.ts'
import { namesIn, readTextLeniently, remove, statsOf } from '../../platform/files.ts'
import { logInfo, logNotice } from '../../platform/log.ts'
import { jobStartedAtMs, runnerSetUpAtMs } from '../../platform/runner.ts'
import type { CopiedHome } from './guarded-home.ts'
import { hashLogin } from './job-login.ts'
import { configOf } from './setup.ts'

/** The files of credentials in the original that this job has written and the copy has too, with a hash of each. */
export function credentialsWrittenInJob({ home, original }: CopiedHome): Record<string, number> {
  const names = namesIn(home).filter(
    (name) =>
      isSecretEntry(name) && !wasRemoved(path.join(home, name)) && wasWrittenInJob(path.join(original, name)),
  )
  return Object.fromEntries(names.map((name) => [name, hashOf(original, name)]))
}

function wasWrittenInJob(file: string): boolean {
  const stats = statsOf(file)
  const startedAtMs = jobStartedAtMs()
  if (!stats?.isFile()) return false
  // `cp -p` and `tar` give a new file an old time of modification.
  if (stats.mtimeMs <= startedAtMs) return stats.birthtimeMs > (runnerSetUpAtMs() ?? Infinity)
  // A session in that home may have rotated the login of the machine just now. Codex notes the time in the file.
  const refreshedAtMs = parseLogin(path.basename(file), readTextLeniently(file))?.refreshedAtMs ?? 0
  return !(refreshedAtMs > startedAtMs && lastUsedAt(path.dirname(file)) > startedAtMs)
}

/** A hash of a file of credentials, which stays the same when a login rotates. */
function hashOf(home: string, name: string): number {
  return hashLogin(name, readTextLeniently(path.join(home, name))).account
}

/**
 * Deletes from the original the credentials that this job wrote there and a step deleted from the copy. What the
 * machine had before this job stays, because other jobs depend on it.
 */
export function repeatRemovals(copy: CopiedHome): void {
  const { home, original, logins, writtenInJob } = copy
  for (const name of new Set([...Object.keys(writtenInJob), ...Object.keys(logins)])) {
    const file = path.join(original, name)
    if (!wasRemoved(path.join(home, name)) || !fs.existsSync(file)) continue
    const hash = hashOf(original, name)
    if (hash === writtenInJob[name]) {
      remove(file)
      delete copy.setup[name]
      logInfo(`A step removed ${name} from the copy, so ${file}, which this job wrote, is removed too.`)
    } else if (hash === logins[name]?.account) {
      logNotice(`A step removed the login from the copy of the home, but ${file} is still there.`)
    }
  }
  // Codex and other guards rewrite the config too, so its age does not show that the machine can do without it.
  const config = path.join(original, CONFIG_FILE)
  if (
    copy.inherits &&
    wasRemoved(path.join(home, CONFIG_FILE)) &&
    wasWrittenInJob(config) &&
    mayHoldSecret(configOf(original))
  )
    logNotice(
      `A step removed ${CONFIG_FILE} from the copy of the home, but ${config} is still there, and may hold a token that this job wrote. Pass the token in the "config" input, which leaves nothing behind.`,
    )
}

/** A step can also empty a file to be rid of it. */
function wasRemoved(file: string): boolean {
  return !statsOf(file) || (fs.existsSync(file) && fs.statSync(file).size === 0)
}
