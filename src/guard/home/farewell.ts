// What the post step tells the user about a home that it leaves.
import path from 'node:path'
import { SESSIONS } from '../../codex/home-layout.ts'
import { messageOf } from '../../platform/errors.ts'
import { readableNamesIn, statsOf } from '../../platform/files.ts'
import { logInfo, logNotice, logWarning } from '../../platform/log.ts'
import { isHosted, isInRunnerTemp } from '../../platform/runner.ts'
import { OWN_UID, pathsUnder } from '../../platform/users.ts'
import type { Policy } from '../policy.ts'
import type { CopiedHome, GuardedHome } from './guarded-home.ts'
import { lastingObstacleIn } from './obstacles.ts'

export function sayWhatIsKept(home: string): void {
  if (!isHosted() && !isInRunnerTemp(home))
    return logInfo(
      `Kept ${home}, less credentials and shell snapshots. Its transcripts may still hold secrets.`,
    )
  const why = isHosted()
    ? 'a hosted runner is discarded with the job. To read it'
    : 'the runner empties RUNNER_TEMP. To keep it, set "codex-home" to a folder elsewhere. Or'
  logNotice(
    `"keep-home" cannot keep ${home}: ${why}, upload it in a step after Codex, leaving out auth.json.`,
  )
}

/** Says that the sessions are removed with the copy. Without the guard, a later job here could have resumed them. */
export function sayThatSessionsGo({ home, original, reason, givenLogin }: CopiedHome, policy: Policy): void {
  if (isHosted() || policy.inheritFrom !== 'auto' || isInRunnerTemp(original)) return
  if (readableNamesIn(path.join(home, SESSIONS)).length === 0) return
  const obstacle = policy.codexHome ? reason : lastingObstacleIn(original, !!givenLogin)
  const remedy = obstacle
    ? `The job had a copy because ${obstacle}. Without that cause, they stay in ${original} if "codex-home" names it.`
    : `To keep them, set "codex-home: ${original}".`
  logInfo(
    `The sessions of this job are removed with the copy of the home, so "codex exec resume" in a later job will not find them. ${remedy}`,
  )
}

/** Warns of files that could not be removed. The credentials are gone by now, so this is no reason to fail the job. */
export function warnOfLeftovers({ kind, home, directory }: GuardedHome, error: unknown): void {
  const folders = kind === 'copy' ? [home, directory] : [directory]
  const foreign = folders.flatMap(pathsUnder).find((file) => (statsOf(file)?.uid ?? OWN_UID) !== OWN_UID)
  if (!foreign) return logWarning(`Could not remove all the files of the guard: ${messageOf(error)}`)
  const uid = statsOf(foreign)?.uid
  const folder = foreign.startsWith(directory + path.sep) ? directory : home
  logWarning(
    `Could not remove ${folder}, so any transcripts in it stay on this machine. Codex or a step wrote there as ${uid === 0 ? 'root' : `user ${uid}`}, and the runner has no sudo. Run Codex as the runner's user, in a container with \`docker run --user "$(id -u):$(id -g)"\`. An administrator has to delete what is left.`,
  )
}
