import path from 'node:path'
import { sqliteHomeOf } from '../../codex/config-paths.ts'
import { HOME_VARIABLE, homeOfUser, INSTALLATION_ID } from '../../codex/home-layout.ts'
import { wasClaimed } from '../../codex/jobs.ts'
import { readRecords, usedSince, type Records, type Unreadable } from '../../codex/records.ts'
import { hasUnfinishedWork, STORES } from '../../codex/stores.ts'
import type { Thread } from '../../codex/threads.ts'
import { configOf } from '../home/setup.ts'
import { isReadable, modifiedAt, realPath } from '../../platform/files.ts'
import * as runner from '../../platform/runner.ts'
import { listGuards, type GuardState } from '../state.ts'
import { ownPart } from './ownership.ts'

/** What Codex did during this job in a home that is not the guard's. */
export interface Bypass {
  home: string
  /** Someone set CODEX_HOME to this path, or dropped the variable. If `unsure`, it may have been another job. */
  how: 'named' | 'dropped' | 'unsure'
  threads: Thread[]
  /** How many hidden agents it started there. */
  agents: number
  unreadable: Unreadable[]
}

export function findBypasses(home: string, { startedAtMs: sinceMs }: GuardState): Bypass[] {
  // From its start, another guard step audits its own home.
  const untilMs = listGuards().find((other) => other.home === home)?.startedAtMs ?? Infinity
  const records = untilMs < sinceMs ? [] : recordsSince(home, sinceMs)
  const sessionsIn = (isChosen: (cwd: string) => boolean): Pick<Bypass, 'threads' | 'agents'> => {
    const isOurs = ({ cwd, updatedAtMs }: Thread): boolean => updatedAtMs < untilMs && isChosen(cwd)
    const own = records.map((all) => ownPart(all, { home, sinceMs, isOurs, knownOnly: true }))
    const agents = own.flatMap(({ jobs }) => jobs).filter(wasClaimed).length
    return { threads: own.flatMap(({ threads }) => threads), agents }
  }
  // Runners on one machine can share a home, but never a workspace.
  const isOurs = (cwd: string): boolean => [home, cwd].some(runner.isJobsOwn)
  const [ours, unsure] = [sessionsIn(isOurs), sessionsIn((cwd) => !isOurs(cwd) && !runner.isNeighbours(cwd))]
  // A step's own CODEX_SQLITE_HOME hides the databases, but not the work that a lost agent leaves in its store.
  if (untilMs === Infinity && runner.isJobsOwn(home) && modifiedAt(path.join(home, INSTALLATION_ID)) > 0)
    ours.agents = Math.max(
      ours.agents,
      STORES.filter((store) => hasUnfinishedWork(home, store, sinceMs)).length,
    )

  const unreadable = records.flatMap((each) => each.unreadable)
  if (ours.threads.length + ours.agents > 0)
    return [{ ...ours, home, how: wasNamed(home) ? 'named' : 'dropped', unreadable }]
  return unsure.agents > 0 ? [{ ...unsure, home, how: 'unsure', unreadable: [] }] : []
}

/** The sessions in this home since the job began, and whether one was this job's, from before the guard step. */
export function sessionsDuringJob(
  home: string,
  { startedAtMs }: GuardState,
): { threads: Thread[]; ranBeforeGuard: boolean } {
  const sinceMs = runner.jobStartedAtMs()
  const threads = recordsSince(home, sinceMs).flatMap((all) => ownPart(all, { home, sinceMs }).threads)
  const isOurs = ({ cwd, updatedAtMs }: Thread): boolean => updatedAtMs < startedAtMs && runner.isJobsOwn(cwd)
  // An earlier guard step's home is left behind on purpose.
  return {
    threads,
    ranBeforeGuard: threads.some(isOurs) && !listGuards().some((other) => other.home === home),
  }
}

function recordsSince(home: string, sinceMs: number): Records[] {
  // A Codex that was started with an environment of its own has not seen CODEX_SQLITE_HOME either.
  return [...new Set([home, sqliteHomeOf(configOf(home), home, runner.workspace())])]
    .filter((folder) => isReadable(folder) && usedSince(folder, sinceMs))
    .map((folder) => readRecords(folder, sinceMs))
}

function wasNamed(home: string): boolean {
  const variable = process.env[HOME_VARIABLE]
  const isUsersDefault =
    home === homeOfUser(path.dirname(home)) && !runner.isInWorkspace(home) && !runner.isInRunnerTemp(home)
  return !isUsersDefault || (!!variable && realPath(variable) === home)
}
