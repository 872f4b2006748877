import * as core from '@actions/core'
import { readSnapshot } from '../guard/audit/snapshot.ts'
import { LOGIN_FILES } from '../codex/home-layout.ts'
import { blocksClaimUntil } from '../codex/jobs.ts'
import { takeBack } from '../guard/home/handover.ts'
import { takeOutLogins } from '../guard/home/job-login.ts'
import { rescuePackages } from '../guard/home/packages.ts'
import { keepCopy, removeDirectory } from '../guard/home/release.ts'
import { messageOf } from '../platform/errors.ts'
import { isLink } from '../platform/files.ts'
import { logInfo, logNotice, logWarning } from '../platform/log.ts'
import { isHosted, isInRunnerTemp } from '../platform/runner.ts'
import { timestamp } from '../platform/text.ts'
import { storeOf } from '../guard/policy.ts'
import { publishReport } from '../guard/report/publish.ts'
import { buildReport } from '../guard/report/report.ts'
import { knownSecrets, redactor, secretsInHome, secretsInLogin } from '../secrets/known.ts'
import type { JobState } from '../memory/job-state.ts'
import { loadState } from './saved-state.ts'
import { abandonHome, leaveHome } from './clean-up.ts'
import { printStack } from '../guard/report/stack.ts'

/** The post step. It takes its policy from saved state: inside nested composite actions, its inputs can be wrong. */
export async function finishGuard(): Promise<void> {
  const { unfinished, guard } = loadState()
  if (unfinished) await abandonHome(unfinished).finally(() => removeDirectory(unfinished.directory))
  if (!guard) return

  const { guarded, home, directory, policy } = guard
  const failures: string[] = []
  const secrets = secretsInLogin(core.getInput('auth-json'))
  /** One part's failure must not keep the others from running. */
  const attempt = async <T>(what: string, part: () => T): Promise<Awaited<T> | undefined> => {
    try {
      return await part()
    } catch (error) {
      printStack(error, secrets)
      failures.push(`Could not ${what}: ${messageOf(error)}`)
      return undefined
    }
  }

  // Credentials go first: after a cancellation, this step can be stopped at any moment.
  await attempt('take the home back', () => takeBack(guarded))
  const inHome = secretsInHome(home)
  inHome.forEach(core.setSecret)
  secrets.push(...inHome, ...knownSecrets(...guard.earlierHomes))
  const staying = await attempt('remove the credentials', () => takeOutLogins(guarded))
  await attempt('audit the home', () => audit(guard, secrets))
  const copy = guarded.kind === 'copy' && !isLink(home) && guarded
  if (copy) await attempt("keep what Codex's installer unpacked", () => rescuePackages(copy))
  if (copy && policy.keepHome) {
    await attempt('clear the kept home of secrets', () => keepCopy(copy, secrets))
    sayWhatIsKept(home)
  }
  const leaving = copy && policy.keepHome ? Promise.resolve() : leaveHome(guarded, staying ?? LOGIN_FILES)
  // The credentials are gone by now, and what a step wrote as root is no reason to fail its job.
  await leaving
    .finally(() => removeDirectory(directory))
    .catch((error) => logWarning(`Could not remove all of the guard's files: ${messageOf(error)}`))
  if (failures.length > 0) throw new Error(redactor(secrets)(failures.join(' ')))
}

function sayWhatIsKept(home: string): void {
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

async function audit(guard: JobState, secrets: string[]): Promise<void> {
  const { guarded, home, directory, policy } = guard
  const snapshot = await readSnapshot(home, guard, guarded.kind === 'copy' && !policy.keepHome)
  const { postponedBy: earlier } = snapshot
  if (earlier && snapshot.codexRan && guard.mode === 'keep-alive') {
    const how = earlier.status === 'running' ? 'never ended' : earlier.error ? 'failed' : 'is recent'
    logNotice(
      `Nothing was consolidated: an earlier job's consolidation ${how}, so Codex starts no other in this home before ${timestamp(blocksClaimUntil(earlier))}. The "consolidate" step need not wait.`,
    )
  }
  const store = storeOf(policy)
  const extras =
    store && (await (await import('./shared.lazy.ts')).saveMemory(guard, store, snapshot, secrets))
  const report = buildReport(snapshot, { ...policy, guard }, secrets, extras)
  publishReport(report, extras?.section, policy.failOn, directory)
}
