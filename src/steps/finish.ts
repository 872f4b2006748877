import * as core from '@actions/core'
import { readSnapshot } from '../audit/snapshot.ts'
import type { Footprint } from '../home/footprint.ts'
import { takeBack } from '../home/handover.ts'
import { noticeIfLoginStays } from '../home/login.ts'
import { rescuePackages } from '../home/packages.ts'
import { abandonHome, keepCopy, releaseCredentials, releaseHome } from '../home/release.ts'
import { traceFolderIn } from '../keep-alive/trace-root.ts'
import { messageOf } from '../platform/errors.ts'
import { isLink, remove } from '../platform/files.ts'
import { logInfo, logNotice, logWarning } from '../platform/log.ts'
import { isHosted, isInRunnerTemp } from '../platform/runner.ts'
import { storeOf } from '../policy.ts'
import { publishReport } from '../report/publish.ts'
import { buildReport } from '../report/report.ts'
import { redactor, secretsInHome, secretsInLogin } from '../secrets/known.ts'
import { loadState, secretsOf, type GuardState } from '../state.ts'
import { takeOutStores } from '../store/store.ts'
import { printStack } from './run.ts'

/** The post step. It takes its policy from saved state: inside nested composite actions, its inputs can be wrong. */
export async function finishGuard(): Promise<void> {
  const { footprint: halfMade, guard } = loadState()
  if (halfMade) {
    await takeBack(halfMade)
    if (halfMade.inPlace) takeOutStores(halfMade.home)
    abandonHome(halfMade)
  }
  if (!guard) return

  const { footprint, policy } = guard
  const failures: string[] = []
  let secrets: string[] = []
  /** One part's failure must not keep the others from running. */
  const attempt = async (what: string, part: () => unknown): Promise<void> => {
    try {
      await part()
    } catch (error) {
      printStack(error, secrets)
      failures.push(`Could not ${what}: ${messageOf(error)}`)
    }
  }

  // Credentials go first: after a cancellation, this step can be stopped at any moment.
  await attempt('take the home back', () => takeBack(footprint))
  await attempt('mask the credentials', () => (secrets = maskCredentials(guard)))
  noticeIfLoginStays(footprint, guard.jobStartedAtMs)
  await attempt('remove the credentials', () => releaseCredentials(footprint))
  await attempt('audit the home', () => audit(guard, secrets))
  const isCopy = !footprint.inPlace && !isLink(footprint.home)
  if (isCopy) await attempt("keep what Codex's installer unpacked", () => rescuePackages(footprint))
  if (isCopy && policy.keepHome) {
    await attempt('clear the kept home of secrets', () => keepCopy(footprint, secrets))
    sayWhatIsKept(footprint.home)
  } else {
    releaseOrWarn(footprint)
  }
  if (failures.length > 0) throw new Error(redactor(secrets)(failures.join(' ')))
}

/** Returns every credential that the job is known to have had, even if it has since logged out. */
function maskCredentials(guard: GuardState): string[] {
  for (const secret of secretsInHome(guard.footprint.home)) core.setSecret(secret)
  return [...secretsOf(guard), ...secretsInLogin(core.getInput('auth-json'))]
}

/** The credentials are gone by now, and what a step wrote as root is no reason to fail its job. */
function releaseOrWarn(footprint: Footprint): void {
  try {
    if (footprint.inPlace && !isLink(footprint.home)) takeOutStores(footprint.home)
    releaseHome(footprint)
  } catch (error) {
    logWarning(`Could not remove all of the guard's files from ${footprint.home}: ${messageOf(error)}`)
  }
}

function sayWhatIsKept(home: string): void {
  const upload = 'upload the path in the "codex-home" output in a step after Codex, leaving out auth.json'
  if (isHosted()) {
    logNotice(
      `"keep-home" cannot keep ${home}: a hosted runner is discarded with the job. To read it, ${upload}.`,
    )
  } else if (isInRunnerTemp(home)) {
    logNotice(
      `The runner empties RUNNER_TEMP, and ${home} with it, as the job ends. ` +
        `For "keep-home" to last, set "codex-home" to a folder outside RUNNER_TEMP; or ${upload}.`,
    )
  } else {
    logInfo(`Kept ${home}, less credentials and shell snapshots. Its transcripts may still hold secrets.`)
  }
}

async function audit(guard: GuardState, secrets: string[]): Promise<void> {
  const { footprint, policy } = guard
  const snapshot = await readSnapshot(footprint.home, guard, !footprint.inPlace && !policy.keepHome)
  // It holds the user's prompts, and saving can take a while.
  remove(traceFolderIn(footprint.directory))
  const store = storeOf(policy)
  const extras =
    store && (await (await import('./shared.lazy.ts')).saveMemory(guard, store, snapshot, secrets))
  publishReport(buildReport(snapshot, { ...policy, guard }, secrets, extras), policy.failOn, guard.directory)
}
