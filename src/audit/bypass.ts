import path from 'node:path'
import { sqliteHomeOf } from '../codex/config-paths.ts'
import { currentHome, defaultHome, homeOfUser } from '../codex/home-layout.ts'
import { wasClaimed, type MemoryJob } from '../codex/jobs.ts'
import { readRecords, usedSince, type Unreadable } from '../codex/records.ts'
import type { Thread } from '../codex/threads.ts'
import { isGuardHome } from '../home/footprint.ts'
import { isInside, isReadable, namesIn, realPath } from '../platform/files.ts'
import { runnerTemp, workspace } from '../platform/runner.ts'
import type { GuardState } from '../state.ts'
import { ownPart } from './ownership.ts'
import { configOf } from './home-config.ts'

/** What this job's Codex did in a home that is not the guard's. */
export interface Bypass {
  home: string
  threads: Thread[]
  jobs: MemoryJob[]
  unreadable: Unreadable[]
}

export function findBypasses(guard: GuardState): Bypass[] {
  return knownHomes(guard).flatMap((home) => inspect(home, guard.startedAtMs) ?? [])
}

function knownHomes({ footprint, formerHomes }: GuardState): string[] {
  // `sudo -u USER codex` drops CODEX_HOME and uses that user's home.
  const users = process.platform === 'darwin' ? '/Users' : '/home'
  const userHomes = isReadable(users) ? namesIn(users).map((name) => path.join(users, name)) : []
  const candidates = [
    ...formerHomes,
    currentHome(),
    defaultHome(),
    ...[workspace(), '/root', ...userHomes].map(homeOfUser),
  ]
  // Another guard step audits its own home.
  return [...new Set(candidates.filter(isReadable).map(realPath))].filter(
    (home) => home !== footprint.home && !isGuardHome(home),
  )
}

function inspect(home: string, sinceMs: number): Bypass | undefined {
  // A Codex that was started with an environment of its own has not seen CODEX_SQLITE_HOME either.
  const folders = [...new Set([home, sqliteHomeOf(configOf(home), home, workspace())])]
  const records = folders
    .filter((folder) => isReadable(folder) && usedSince(folder, sinceMs))
    .map((folder) => readRecords(folder, sinceMs))
  const own = records.map((all) => ownPart(all, { home, sinceMs, isOurs: isThisJobs, knownOnly: true }))
  const threads = own.flatMap(({ threads }) => threads)
  if (threads.length === 0) return undefined
  const jobs = own.flatMap(({ jobs }) => jobs).filter(wasClaimed)
  return { home, threads, jobs, unreadable: records.flatMap(({ unreadable }) => unreadable) }
}

/** Runners on one machine can share a home, but never a workspace. A hosted runner has no neighbour. */
function isThisJobs(thread: Thread): boolean {
  if (process.env.RUNNER_ENVIRONMENT === 'github-hosted') return true
  return [workspace(), runnerTemp()].some((folder) => isInside(realPath(folder), realPath(thread.cwd)))
}
