import * as core from '@actions/core'
import { readSnapshot } from '../audit/snapshot.ts'
import {
  abandonFootprint,
  keepHome,
  removeCredentials,
  removeFootprint,
  unlinkReplacedHome,
} from '../home/dispose.ts'
import type { Footprint } from '../home/footprint.ts'
import { takeBack } from '../home/handover.ts'
import { returnRotatedLogin } from '../home/login.ts'
import { saveMemory } from '../memory/save.ts'
import { messageOf } from '../platform/errors.ts'
import { logInfo, logWarning } from '../platform/log.ts'
import { publishReport } from '../report/publish.ts'
import { buildReport } from '../report/report.ts'
import { secretsInHome, secretsInLogin } from '../secrets.ts'
import { loadState, secretsOf, type GuardState } from '../state.ts'

/** The post step. It takes its policy from saved state: inside nested composite actions, its inputs can be wrong. */
export async function finishGuard(): Promise<void> {
  const { footprint: halfMade, guard } = loadState()
  if (halfMade) {
    await takeBack(halfMade)
    abandonFootprint(halfMade)
  }
  if (!guard) return

  const { footprint, logins, policy } = guard
  const failures: string[] = []
  /** One part's failure must not keep the others from running. */
  const attempt = async (what: string, part: () => unknown): Promise<void> => {
    try {
      await part()
    } catch (error) {
      failures.push(`Could not ${what}: ${messageOf(error)}`)
    }
  }

  // Credentials go first: after a cancellation, this step can be stopped at any moment.
  let secrets: string[] = []
  await attempt('take the home back', () => {
    unlinkReplacedHome(footprint.home)
    return takeBack(footprint)
  })
  await attempt('mask the credentials', () => (secrets = maskCredentials(guard)))
  for (const login of logins) await attempt('keep the login', () => returnRotatedLogin(footprint.home, login))
  await attempt('remove the credentials', () => removeCredentials(footprint.home))
  await attempt('audit the home', () => audit(guard, secrets))
  if (policy.keepHome) {
    await attempt('clear the kept home of secrets', () => keepHome(footprint, secrets))
    logInfo(
      `Kept ${footprint.home}, less credentials and shell snapshots. Its transcripts may still hold secrets.`,
    )
  } else {
    removeOrWarn(footprint)
  }
  if (failures.length > 0) throw new Error(failures.join(' '))
}

/** Returns every credential that the job is known to have had, even if it has since logged out. */
function maskCredentials(guard: GuardState): string[] {
  for (const secret of secretsInHome(guard.footprint.home)) core.setSecret(secret)
  return [...secretsOf(guard), ...secretsInLogin(core.getInput('auth-json'))]
}

/** The credentials are gone by now, and what a step wrote as root is no reason to fail its job. */
function removeOrWarn(footprint: Footprint): void {
  try {
    removeFootprint(footprint)
  } catch (error) {
    logWarning(`Could not remove all of ${footprint.home}: ${messageOf(error)}`)
  }
}

async function audit(guard: GuardState, secrets: string[]): Promise<void> {
  const { footprint, policy } = guard
  const snapshot = await readSnapshot(footprint.home, guard)
  const memory = await saveMemory(guard, snapshot, secrets)
  publishReport(buildReport(snapshot, { ...policy, guard }, secrets, memory), policy.failOn)
}
