import * as core from '@actions/core'
import { readSnapshot } from '../audit/snapshot.ts'
import { abandonFootprint, keepHome, removeCredentials, removeFootprint } from '../home/footprint.ts'
import { takeBack } from '../home/handover.ts'
import { returnRotatedLogin } from '../home/login.ts'
import { saveMemory } from '../memory/save.ts'
import { messageOf } from '../platform/errors.ts'
import { logInfo } from '../report/log.ts'
import { publishReport } from '../report/publish.ts'
import { buildReport } from '../report/report.ts'
import { secretsIn, secretsInHome } from '../secrets.ts'
import { loadState, type Session } from '../session.ts'

/** The post step. It reads no inputs, because inside nested composite actions it can be given the wrong ones. */
export async function finishGuard(): Promise<void> {
  const { footprint: halfMade, session } = loadState()
  if (halfMade) {
    await takeBack(halfMade)
    abandonFootprint(halfMade)
  }
  if (!session) return

  const { footprint, login, policy } = session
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
  await attempt('take the home back from its user', () => takeBack(footprint))
  await attempt('mask the credentials', () => {
    const inHome = secretsInHome(footprint.home)
    for (const secret of inHome) core.setSecret(secret)
    secrets = [...inHome, ...secretsIn(process.env)]
  })
  if (login) await attempt('keep the rotated login', () => returnRotatedLogin(footprint.home, login))
  await attempt('remove the credentials', () => removeCredentials(footprint.home))
  await attempt('audit the home', () => audit(session, secrets))
  await attempt('remove the home', () => {
    if (!policy.keepHome) return removeFootprint(footprint)
    keepHome(footprint, secrets)
    logInfo(
      `Kept ${footprint.home}, less credentials and shell snapshots. Its transcripts may still hold secrets.`,
    )
  })
  if (failures.length > 0) throw new Error(failures.join(' '))
}

async function audit(session: Session, secrets: string[]): Promise<void> {
  const { footprint, policy } = session
  const snapshot = await readSnapshot(footprint.home, session)
  const memory = await saveMemory(session, snapshot, secrets)
  await publishReport(buildReport(snapshot, { ...policy, session }, secrets, memory), policy.failOn)
}
