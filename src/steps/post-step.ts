import * as core from '@actions/core'
import { readSnapshot } from '../guard/audit/snapshot.ts'
import { LOGIN_FILES } from '../codex/home-layout.ts'
import { blocksClaimUntil } from '../codex/work-rows.ts'
import { sayThatSessionsGo, sayWhatIsKept, warnOfLeftovers } from '../guard/home/farewell.ts'
import { takeBack } from '../guard/home/handover.ts'
import { takeOutLogins } from '../guard/home/job-login.ts'
import { noteIfLinkWasReplaced } from '../guard/home/linked-config.ts'
import { rescuePackages } from '../guard/home/packages.ts'
import { keepCopy, removeDirectory } from '../guard/home/release.ts'
import { repeatRemovals } from '../guard/home/removed-keys.ts'
import { messageOf } from '../platform/errors.ts'
import { isLink } from '../platform/files.ts'
import { logNotice } from '../platform/log.ts'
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
  /** Runs one part of the step and records its failure, which must not keep the other parts from running. */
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
  const copy = guarded.kind === 'copy' && !isLink(home) && guarded
  if (copy)
    await attempt('remove the credentials that a step removed from the copy', () => repeatRemovals(copy))
  const staying = await attempt('remove the credentials', () => takeOutLogins(guarded))
  noteIfLinkWasReplaced(guarded)
  await attempt('audit the home', () => audit(guard, secrets))
  if (copy) await attempt("keep what Codex's installer unpacked", () => rescuePackages(copy))
  if (copy && policy.keepHome) {
    await attempt('clear the kept home of secrets', () => keepCopy(copy, secrets))
    sayWhatIsKept(home)
  } else if (copy) {
    sayThatSessionsGo(copy, policy)
  }
  const leaving = copy && policy.keepHome ? Promise.resolve() : leaveHome(guarded, staying ?? LOGIN_FILES)
  await leaving.finally(() => removeDirectory(directory)).catch((error) => warnOfLeftovers(guarded, error))
  if (failures.length > 0) throw new Error(redactor(secrets)(failures.join(' ')))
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
