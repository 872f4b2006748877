import { activeStore, type ActiveStore } from '../codex/active-store.ts'
import { sqliteHomeOf } from '../codex/config-paths.ts'
import { hasOwnTranscripts, lastUsedAt, showsCodexRan } from '../codex/home-layout.ts'
import { isConsolidation, wasClaimed, type MemoryJob } from '../codex/jobs.ts'
import { checkOtherDatabases, readRecords, type Records, type Unreadable } from '../codex/records.ts'
import {
  codexTookLock,
  hasUnfinishedWork,
  storeFolder,
  STORES,
  summaryStats,
  type Store,
} from '../codex/stores.ts'
import type { Thread } from '../codex/threads.ts'
import { readAgentRuns, type AgentRun } from '../codex/trace.ts'
import { wasWiped } from '../home/footprint.ts'
import { readEvents, traceRootsIn, type HookEvent } from '../keep-alive/hook-files.ts'
import { isFolder, isInside, isLink, modifiedAt, realPath } from '../platform/files.ts'
import { workspace } from '../platform/runner.ts'
import { loadDriver, modifiedSince, readCopy, readDisposable } from '../platform/sqlite.ts'
import type { GuardState } from '../state.ts'
import { findBypasses, type Bypass } from './bypass.ts'
import { withoutTokens } from './commands.ts'
import { findHomeChanges, type HomeChanges } from './home-changes.ts'
import { candidateHomes } from './other-homes.ts'
import { ownPart } from './ownership.ts'
import { configOf, filesEnablingImport } from './home-config.ts'

export interface StoreFolder {
  store: Store
  /** It was there before the main step, or a step of the workflow put it in the workflow's own home. */
  origin: 'codex' | 'earlier' | 'step'
  unfinished: boolean
  summaryModifiedAtMs: number | undefined
  summaryBytes: number
}

/** Everything that the rules look at. They read nothing themselves. */
export interface Snapshot {
  home: string
  nowMs: number
  /** A step deleted or emptied the guard's home, or put a link in its place. */
  wiped: false | 'emptied' | 'linked'
  codexRan: boolean
  codexVersion: string | undefined
  active: ActiveStore
  folders: StoreFolder[]
  /** The stores in which Codex got as far as claiming a job. */
  claimed: Store[]
  /** The stores that have a job on record, this job's or not. */
  recorded: string[]
  /** Sessions ran, but their databases are somewhere that we cannot know of. */
  databasesMissing: boolean
  /** Earlier jobs may have used the databases. */
  databasesShared: boolean
  unreadable: Unreadable[]
  jobs: MemoryJob[]
  threads: Map<string | null, Thread>
  importEnabledIn: string[]
  hookEvents: HookEvent[]
  /** What Codex's trace says of the hidden agents. One that is missing here is unknown, not free. */
  agentRuns: AgentRun[]
  bypasses: Bypass[]
  changes: HomeChanges | undefined
}

/** With no guard, the whole history of the home counts. */
export async function readSnapshot(
  home: string,
  guard: GuardState | undefined,
  isDisposable = false,
): Promise<Snapshot> {
  // Failing here is a crash. Later, it would pass for an unreadable store.
  loadDriver()
  const config = configOf(home)
  const wiped = !!guard && wasWiped(guard.footprint) && (isLink(home) ? 'linked' : 'emptied')
  // All that a copy holds is this job's.
  const sinceMs = guard && (guard.footprint.inPlace || wiped === 'linked') ? guard.startedAtMs : 0

  const locations = [home, guard?.sqliteHome ?? home, sqliteHomeOf(config, home, workspace())]
  const folders = wiped === 'linked' ? [] : [...new Set(locations.map(realPath))]
  const all = folders.map((folder) =>
    readRecords(
      folder,
      guard?.startedAtMs ?? Date.now(),
      isDisposable && folder === home ? readDisposable : readCopy,
    ),
  )
  const records = all.map((found, index) => thisJobsPart(found, isInside(home, folders[index] ?? ''), guard))
  const jobs = records.flatMap(({ jobs }) => jobs).filter(wasClaimed)
  const threads = records.flatMap(({ threads }) => threads).sort((a, b) => a.updatedAtMs - b.updatedAtMs)
  const otherHomes = guard ? candidateHomes(guard) : []
  const bypasses = guard ? findBypasses(otherHomes, guard) : []
  const hookEvents = guard ? await withoutTokens(readEvents(guard.directory)) : []

  const ranBefore = !!guard?.before.codexRan
  // An ephemeral session leaves no thread, and need not write to a database. It does open them, in the home's folder.
  const touchedAt = (): number => Math.max(modifiedAt(home), ...folders.map(lastUsedAt))
  const codexRan = showsCodexRan(home) && (!ranBefore || touchedAt() > sinceMs)
  const lastThread = threads.at(-1) ?? bypasses.at(-1)?.threads.at(-1)
  const codexVersion =
    lastThread?.version ||
    (codexRan ? await (await import('../codex/version.lazy.ts')).versionOnPath() : undefined)
  const databasesMissing = hasOwnTranscripts(home) && !ranBefore && !all.some(({ found }) => found)
  return {
    home,
    nowMs: Date.now(),
    wiped,
    codexRan,
    codexVersion,
    active: activeStore(home, config, codexVersion),
    folders: wiped === 'linked' ? [] : readStoreFolders(home, sinceMs, jobs, guard),
    claimed: STORES.filter((store) => codexTookLock(home, store, sinceMs)),
    recorded: (sinceMs > 0 || !guard ? all : records).flatMap(({ jobs }) =>
      jobs
        .filter(isConsolidation)
        .filter(wasClaimed)
        .map(({ store }) => store),
    ),
    databasesMissing,
    databasesShared: !!guard && (ranBefore || !isInside(home, guard.sqliteHome)),
    unreadable: [
      ...[...records, ...bypasses].flatMap(({ unreadable }) => unreadable),
      ...(databasesMissing && guard?.mode !== 'skip' ? folders.flatMap(checkOtherDatabases) : []),
    ],
    jobs,
    threads: new Map(threads.map((thread) => [thread.id, thread])),
    importEnabledIn: filesEnablingImport(home, config),
    hookEvents,
    agentRuns: guard ? readAgentRuns(traceRootsIn(hookEvents, guard.traceRoot), home, guard.startedAtMs) : [],
    bypasses,
    changes: guard && findHomeChanges(guard, otherHomes),
  }
}

function thisJobsPart(records: Records, isInHome: boolean, guard: GuardState | undefined): Records {
  if (!guard || (isInHome && !guard.footprint.inPlace)) return records
  const { footprint, startedAtMs: sinceMs } = guard
  const unreadable = records.unreadable.filter(({ file }) => modifiedSince(file, sinceMs))
  return { ...ownPart(records, { home: isInHome ? undefined : footprint.home, sinceMs }), unreadable }
}

function readStoreFolders(
  home: string,
  sinceMs: number,
  jobs: MemoryJob[],
  guard: GuardState | undefined,
): StoreFolder[] {
  return STORES.filter((store) => isFolder(storeFolder(home, store))).map((store) => {
    const summary = summaryStats(home, store)
    // Without a job, Codex makes the folder but never a summary.
    const isSteps = sinceMs > 0 && !!summary && !jobs.some((job) => job.store === store)
    return {
      store,
      origin: guard?.before.stores.includes(store) ? 'earlier' : isSteps ? 'step' : 'codex',
      unfinished: hasUnfinishedWork(home, store, sinceMs),
      summaryModifiedAtMs: summary?.mtimeMs,
      summaryBytes: summary?.size ?? 0,
    }
  })
}
