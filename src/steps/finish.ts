import * as core from '@actions/core'
import { readSnapshot } from '../audit/snapshot.ts'
import { blocksClaimUntil } from '../codex/jobs.ts'
import { takeBack } from '../home/handover.ts'
import { takeOutLogins } from '../home/login.ts'
import { rescuePackages } from '../home/packages.ts'
import { keepCopy, removeDirectory } from '../home/release.ts'
import { traceFolderIn } from '../keep-alive/trace-root.ts'
import { messageOf } from '../platform/errors.ts'
import { isLink, remove } from '../platform/files.ts'
import { logInfo, logNotice, logWarning } from '../platform/log.ts'
import { isHosted, isInRunnerTemp } from '../platform/runner.ts'
import { timestamp } from '../platform/text.ts'
import { storeOf } from '../policy.ts'
import { publishReport } from '../report/publish.ts'
import { buildReport } from '../report/report.ts'
import { knownSecrets, redactor, secretsInHome, secretsInLogin } from '../secrets/known.ts'
import { loadState, type GuardState } from '../state.ts'
import { abandonHome, leaveHome } from './clean-up.ts'
import { printStack } from './run.ts'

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
  // What a step wrote as root is no reason to fail its job, once the credentials are gone.
  const warn = (error: unknown): void =>
    logWarning(`Could not remove all of the guard's files: ${messageOf(error)}`)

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
  } else {
    await leaveHome(guarded, staying ?? []).catch(warn)
  }
  await Promise.resolve(directory).then(removeDirectory).catch(warn)
  if (failures.length > 0) throw new Error(redactor(secrets)(failures.join(' ')))
}

function sayWhatIsKept(home: string): void {
  const upload = 'upload the path in the "codex-home" output in a step after Codex, leaving out auth.json'
  if (isHosted())
    logNotice(
      `"keep-home" cannot keep ${home}: a hosted runner is discarded with the job. To read it, ${upload}.`,
    )
  else if (isInRunnerTemp(home))
    logNotice(
      `The runner empties RUNNER_TEMP, and ${home} with it, as the job ends. For "keep-home" to last, set "codex-home" to a folder outside RUNNER_TEMP; or ${upload}.`,
    )
  else logInfo(`Kept ${home}, less credentials and shell snapshots. Its transcripts may still hold secrets.`)
}

async function audit(guard: GuardState, secrets: string[]): Promise<void> {
  const { guarded, home, directory, policy } = guard
  const snapshot = await readSnapshot(home, guard, guarded.kind === 'copy' && !policy.keepHome)
  // The trace holds the user's prompts, and saving can take a while.
  await Promise.resolve(traceFolderIn(directory))
    .then(remove)
    .catch(() => undefined)
  const { postponedBy: earlier } = snapshot
  if (earlier && snapshot.codexRan && guard.mode === 'keep-alive') {
    const state = { running: 'never ended', error: 'failed', pending: 'failed', done: 'is recent' }[
      earlier.status
    ]
    logNotice(
      `Nothing was consolidated: an earlier job's consolidation ${state}, so Codex starts no other in this home before ${timestamp(blocksClaimUntil(earlier))}. The "consolidate" step need not wait.`,
    )
  }
  const store = storeOf(policy)
  const extras =
    store && (await (await import('./shared.lazy.ts')).saveMemory(guard, store, snapshot, secrets))
  publishReport(buildReport(snapshot, { ...policy, guard }, secrets, extras), policy.failOn, directory)
}
