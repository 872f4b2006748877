import path from 'node:path'
import { sqliteHomeOf } from '../../codex/config-paths.ts'
import { defaultHome, HOME_VARIABLE, homeOfUser, INSTALLATION_ID } from '../../codex/home-layout.ts'
import { wasClaimed } from '../../codex/work-rows.ts'
import { readRecords, usedSince, type DatabaseRecords, type Unreadable } from '../../codex/records.ts'
import { hasUnfinishedWork, STORES } from '../../codex/stores.ts'
import type { Thread } from '../../codex/threads.ts'
import { configOf } from '../home/setup.ts'
import { isReadable, modifiedAt, realPath } from '../../platform/files.ts'
import * as runner from '../../platform/runner.ts'
import { listGuards, type GuardState } from '../state.ts'
import { userFolders } from './other-homes.ts'
import { ownPart } from './ownership.ts'

/** What Codex did during this job in another home than the guarded one. */
export interface Bypass {
  home: string
  /**
   * `named` if CODEX_HOME was set to this path, `dropped` if it was unset, and `unsure` if another job may have run
   * Codex.
   */
  how: 'named' | 'dropped' | 'unsure'
  /** The home is ~/.codex of another user than the one who runs the job. */
  belongsToOtherUser: boolean
  threads: Thread[]
  /** How many hidden agents Codex started in that home. */
  agents: number
  unreadable: Unreadable[]
}

export function findBypasses(home: string, { startedAtMs: sinceMs }: GuardState): Bypass[] {
  // If another guard step has this home, that step audits whatever happens there after its start.
  const untilMs = listGuards().find((other) => other.home === home)?.startedAtMs ?? Infinity
  const records = untilMs < sinceMs ? [] : recordsSince(home, sinceMs)
  const sessionsIn = (isChosen: (cwd: string) => boolean): Pick<Bypass, 'threads' | 'agents'> => {
    const belongsToThisJob = ({ cwd, updatedAtMs }: Thread): boolean => updatedAtMs < untilMs && isChosen(cwd)
    const own = records.map((all) => ownPart(all, { home, sinceMs, belongsToThisJob, knownOnly: true }))
    const agents = own.flatMap(({ rows }) => rows).filter(wasClaimed).length
    return { threads: own.flatMap(({ threads }) => threads), agents }
  }
  // Runners on one machine can share a home, but never a workspace.
  const isInThisJob = (cwd: string): boolean => [home, cwd].some(runner.belongsToJob)
  const certain = sessionsIn(isInThisJob)
  const unsure = sessionsIn((cwd) => !isInThisJob(cwd) && !runner.belongsToNeighbour(cwd))
  // A CODEX_SQLITE_HOME that only one step has hides the databases, but not the work that a lost agent leaves in its store.
  if (untilMs === Infinity && runner.belongsToJob(home) && modifiedAt(path.join(home, INSTALLATION_ID)) > 0)
    certain.agents = Math.max(
      certain.agents,
      STORES.filter((store) => hasUnfinishedWork(home, store, sinceMs)).length,
    )

  if (certain.threads.length + certain.agents + unsure.agents === 0) return []
  const belongsToOtherUser = userFolders().includes(path.dirname(home)) && home !== realPath(defaultHome())
  const place = { home, belongsToOtherUser }
  if (certain.threads.length + certain.agents === 0)
    return [{ ...unsure, ...place, how: 'unsure', unreadable: [] }]
  const unreadable = records.flatMap((each) => each.unreadable)
  return [{ ...certain, ...place, how: wasNamed(home) ? 'named' : 'dropped', unreadable }]
}

/** The sessions in this home since the job began, and whether this job ran one before the guard step. */
export function sessionsDuringJob(
  home: string,
  { startedAtMs }: GuardState,
): { threads: Thread[]; ranBeforeGuard: boolean } {
  const sinceMs = runner.jobStartedAtMs()
  const threads = recordsSince(home, sinceMs).flatMap((all) => ownPart(all, { home, sinceMs }).threads)
  const ranEarlierInJob = ({ cwd, updatedAtMs }: Thread): boolean =>
    updatedAtMs < startedAtMs && runner.belongsToJob(cwd)
  // The home of an earlier guard step is left behind on purpose.
  return {
    threads,
    ranBeforeGuard: threads.some(ranEarlierInJob) && !listGuards().some((other) => other.home === home),
  }
}

function recordsSince(home: string, sinceMs: number): DatabaseRecords[] {
  // A Codex that was started with an environment of its own has not seen CODEX_SQLITE_HOME either.
  return [...new Set([home, sqliteHomeOf(configOf(home), home, runner.workspace())])]
    .filter((folder) => isReadable(folder) && usedSince(folder, sinceMs))
    .map((folder) => readRecords(folder, sinceMs))
}

function wasNamed(home: string): boolean {
  const variable = process.env[HOME_VARIABLE]
  const isDefaultHome =
    home === homeOfUser(path.dirname(home)) && !runner.isInWorkspace(home) && !runner.isInRunnerTemp(home)
  return !isDefaultHome || (!!variable && realPath(variable) === home)
}
