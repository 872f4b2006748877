// The hidden agent must never have more access than the job gave Codex. A job can have started its sessions as another
// user, or in a container, precisely to keep them from files that the runner can read.
import fs from 'node:fs'
import path from 'node:path'
import { INSTALLATION_ID, SESSIONS } from '../../codex/home-layout.ts'
import { withMachineSettings } from '../../codex/machine-settings.ts'
import { restrictionBeyondAgent } from '../../codex/restrictions.ts'
import { configOf } from '../../guard/home/setup.ts'
import type { Snapshot } from '../../guard/audit/snapshot.ts'
import type { GuardState } from '../../guard/state.ts'
import { messageOf } from '../../platform/errors.ts'
import { isInside, readablePathsIn, readTextLeniently, realPath, statsOf } from '../../platform/files.ts'
import { OWN_UID, runAs } from '../../platform/users.ts'

const REMEDY = 'Remove the consolidate step, or run it in a job of its own.'

/** Root is left out, because the user of this step has no more access than root. */
function isOtherUser(uid: number | undefined): uid is number {
  return !!uid && uid !== OWN_UID
}

/** The other users as whom the job runs Codex in the guarded home. Call it before the files of the home change hands. */
export function sessionUsersOf({ guarded, home, directory, startedAtMs }: GuardState): number[] {
  // An earlier consolidate step has taken over the files that showed these users.
  const record = path.join(directory, 'session-users.json')
  const earlier = JSON.parse(readTextLeniently(record) || '[]') as number[]
  const makers = filesOfSessions(home)
    .map(statsOf)
    .filter((stats) => stats && (stats.birthtimeMs || stats.ctimeMs) > startedAtMs)
    .map((stats) => stats?.uid)
  const users = [...new Set([guarded.owner, ...earlier, ...makers])].filter(isOtherUser)
  fs.writeFileSync(record, JSON.stringify(users))
  return users
}

/** What a session makes in its home. Only the latest day of transcripts is listed. */
function filesOfSessions(home: string): string[] {
  const newestUnder = (folder: string): string[] => {
    const entries = statsOf(folder)?.isDirectory() ? readablePathsIn(folder) : []
    const last = entries.at(-1)
    return last ? [...entries, ...newestUnder(last)] : []
  }
  const top = readablePathsIn(home).filter(
    (file) => file.endsWith('.sqlite') || [INSTALLATION_ID, SESSIONS].includes(path.basename(file)),
  )
  return [...top, ...newestUnder(path.join(home, SESSIONS))]
}

/** The user as whom to start Codex, or undefined for the user of this step. Throws if none would be safe. */
export async function chooseAgentUser(
  sessionUsers: number[],
  { home, threads, bypasses }: Snapshot,
): Promise<number | undefined> {
  const refuse = (why: string, remedy: string = REMEDY): never => {
    throw new Error(
      `The consolidation was not started, because the hidden agent would have more access than this job gave Codex. ${why} ${remedy}`,
    )
  }
  const restriction = restrictionBeyondAgent(home, withMachineSettings(configOf(home)))
  if (restriction)
    refuse(
      restriction,
      'Remove the consolidate step, or run it in a job of its own, where that setting does not apply.',
    )
  for (const bypass of bypasses.filter(({ how }) => how !== 'unsure')) {
    const owners = bypass.threads.map(({ transcript }) => (statsOf(transcript) ?? statsOf(bypass.home))?.uid)
    const uid = owners.find(isOtherUser)
    if (uid)
      refuse(
        `Codex ran as user ${uid}, in ${bypass.home}.`,
        `Set "codex-home: ${bypass.home}" on the guard step.`,
      )
  }
  const isMountedElsewhere = (transcript: string): boolean =>
    ![transcript, realPath(transcript)].some((file) => isInside(home, file))
  if (threads.values().some(({ transcript }) => isMountedElsewhere(transcript)))
    refuse('Codex ran in a container, and this step runs outside it.')
  if (sessionUsers.length > 1) refuse(`Codex ran as several users: ${sessionUsers.join(', ')}.`)

  const [user] = sessionUsers
  if (user !== undefined)
    await runAs(user, ['true']).catch((error) =>
      refuse(`Codex runs as user ${user}, and this step cannot become that user (${messageOf(error)}).`),
    )
  return user
}
