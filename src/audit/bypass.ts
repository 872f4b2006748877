import path from 'node:path'
import { sqliteHomeOf } from '../codex/config-paths.ts'
import { HOME_VARIABLE, homeOfUser, INSTALLATION_ID } from '../codex/home-layout.ts'
import { wasClaimed } from '../codex/jobs.ts'
import { readRecords, usedSince, type Unreadable } from '../codex/records.ts'
import { hasUnfinishedWork, STORES } from '../codex/stores.ts'
import type { Thread } from '../codex/threads.ts'
import { isReadable, modifiedAt, realPath } from '../platform/files.ts'
import { isHosted, isInRunnerTemp, isInWorkspace, workspace } from '../platform/runner.ts'
import { listGuards, type GuardState } from '../state.ts'
import { configOf } from './home-config.ts'
import { ownPart } from './ownership.ts'

/** What this job's Codex did in a home that is not the guard's. */
export interface Bypass {
  home: string
  /** Someone set CODEX_HOME to this path, rather than dropping the variable. */
  named: boolean
  threads: Thread[]
  /** How many hidden agents it started there. */
  agents: number
  unreadable: Unreadable[]
}

export function findBypasses(homes: string[], { startedAtMs }: GuardState): Bypass[] {
  return homes.flatMap((home) => inspect(home, startedAtMs) ?? [])
}

function inspect(home: string, sinceMs: number): Bypass | undefined {
  // From its start, another guard step audits its own home.
  const untilMs = listGuards().find((other) => other.home === home)?.startedAtMs ?? Infinity
  if (untilMs < sinceMs) return undefined
  // Runners on one machine can share a home, but never a workspace. A hosted runner has no neighbour.
  const isJobsOwn = (folder: string): boolean => isHosted() || isInWorkspace(folder) || isInRunnerTemp(folder)
  const isOurs = ({ cwd, updatedAtMs }: Thread): boolean =>
    updatedAtMs < untilMs && [home, cwd].some(isJobsOwn)

  // A Codex that was started with an environment of its own has not seen CODEX_SQLITE_HOME either.
  const folders = [...new Set([home, sqliteHomeOf(configOf(home), home, workspace())])]
  const records = folders
    .filter((folder) => isReadable(folder) && usedSince(folder, sinceMs))
    .map((folder) => readRecords(folder, sinceMs))
  const own = records.map((all) => ownPart(all, { home, sinceMs, isOurs, knownOnly: true }))
  const threads = own.flatMap(({ threads }) => threads)
  // A step's own CODEX_SQLITE_HOME hides the databases, but not the work that a lost agent leaves in its store.
  const isUnwatched = untilMs === Infinity && modifiedAt(path.join(home, INSTALLATION_ID)) > 0
  const unfinished = STORES.filter(
    (store) => hasUnfinishedWork(home, store, sinceMs) && isUnwatched && isJobsOwn(home),
  )
  if (threads.length + unfinished.length === 0) return undefined
  return {
    home,
    named: wasNamed(home),
    threads,
    agents: Math.max(own.flatMap(({ jobs }) => jobs).filter(wasClaimed).length, unfinished.length),
    unreadable: records.flatMap(({ unreadable }) => unreadable),
  }
}

function wasNamed(home: string): boolean {
  const variable = process.env[HOME_VARIABLE]
  const isUsersDefault =
    home === homeOfUser(path.dirname(home)) && !isInWorkspace(home) && !isInRunnerTemp(home)
  return !isUsersDefault || (!!variable && realPath(variable) === home)
}
