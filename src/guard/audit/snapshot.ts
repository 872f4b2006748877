import path from 'node:path'
import { activeStore, type ActiveStore } from '../../codex/active-store.ts'
import { trustsProject, turnsImportOn } from '../../codex/config-keys.ts'
import { sqliteHomeOf } from '../../codex/config-paths.ts'
import { hasOwnTranscripts, lastUsedAt, projectConfigFile, showsCodexRan } from '../../codex/home-layout.ts'
import { blocksClaimUntil, isConsolidation, wasClaimed, type MemoryJob } from '../../codex/jobs.ts'
import { checkOtherDatabases, readRecords, type Records, type Unreadable } from '../../codex/records.ts'
import {
  codexTookLock,
  hasUnfinishedWork,
  lockOf,
  NOTES_FOLDER,
  storeFolder,
  STORES,
  summaryStats,
  type Store,
} from '../../codex/stores.ts'
import { hadInPrompt, type Thread } from '../../codex/threads.ts'
import { readAgentRuns } from '../../codex/trace.ts'
import { recordFileOf } from '../home/marker.ts'
import { configFilesIn, configOf } from '../home/setup.ts'
import { readEvents, traceRootsIn } from '../keep-alive/hook-files.ts'
import {
  isFolder,
  isInside,
  isLink,
  modifiedAt,
  readableNamesIn,
  realPath,
  statsOf,
} from '../../platform/files.ts'
import { workspace } from '../../platform/runner.ts'
import { loadDriver, modifiedSince, readCopy, readDisposable } from '../../platform/sqlite.ts'
import { readTomlLeniently, type TomlTable } from '../../platform/toml.ts'
import type { GuardState } from '../state.ts'
import { findBypasses, type Bypass } from './bypass.ts'
import { withoutTokens } from './commands.ts'
import type { AgentEvidence } from './hidden-agent.ts'
import { findHomeChanges, type HomeChanges } from './home-changes.ts'
import { candidateHomes } from './other-homes.ts'
import { ownPart } from './ownership.ts'

export interface StoreFolder {
  store: Store
  /** Codex made the folder, it was there before the main step, or a later step put it there. */
  origin: 'codex' | 'earlier' | 'step'
  isEmpty?: boolean
  /** The policy does not name this store, and yet a session was given its summary. */
  inPrompt?: boolean
  unfinished: boolean
  summaryModifiedAtMs: number | undefined
  summaryBytes: number
}

/** Everything that the rules look at. They read nothing themselves. */
export interface Snapshot extends AgentEvidence {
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
  /** An earlier job's row for the policy's store, which kept Codex from consolidating it in this one. */
  postponedBy?: MemoryJob
  importEnabledIn: string[]
  bypasses: Bypass[]
  changes: HomeChanges | undefined
}

/** Reads what has happened in a home since the guard step, or in its whole history if there is no guard. */
export async function readSnapshot(
  home: string,
  guard: GuardState | undefined,
  isDisposable = false,
): Promise<Snapshot> {
  // A driver that cannot load is a crash. If it failed later, the store would be called unreadable.
  loadDriver()
  const config = configOf(home)
  const wiped = !!guard && howWiped(guard)
  const sinceMs = guard?.startedAtMs ?? 0

  const locations = [home, guard?.sqliteHome ?? home, sqliteHomeOf(config, home, workspace())]
  const folders = wiped === 'linked' ? [] : [...new Set(locations.map(realPath))]
  const all = folders.map((folder) =>
    readRecords(folder, sinceMs || Date.now(), isDisposable && folder === home ? readDisposable : readCopy),
  )
  const consolidations = all
    .flatMap(({ jobs }) => jobs)
    .filter((job) => isConsolidation(job) && wasClaimed(job))
  const records = all.map((found, index) => thisJobsPart(found, isInside(home, folders[index] ?? ''), guard))
  const jobs = records.flatMap(({ jobs }) => jobs).filter(wasClaimed)
  const threads = records.flatMap(({ threads }) => threads).sort((a, b) => a.updatedAtMs - b.updatedAtMs)
  const otherHomes = guard ? candidateHomes(guard) : []
  const bypasses = guard ? otherHomes.flatMap((other) => findBypasses(other, guard)) : []
  const hookEvents = guard ? await withoutTokens(readEvents(guard.directory)) : []

  const ranBefore = !!guard?.before.codexRan
  // An ephemeral session leaves no thread, and need not write to a database. It does open them, in the home's folder.
  const usedAt = Math.max(0, ...folders.map(lastUsedAt))
  const original =
    guard?.guarded.kind === 'copy' && guard.guarded.inherits ? guard.guarded.original : undefined
  const codexRan = ranBefore
    ? showsCodexRan(home) && Math.max(modifiedAt(home), usedAt) > sinceMs
    : showsCodexRan(home, original) || (showsCodexRan(home) && usedAt > sinceMs)
  const lastThread = threads.at(-1) ?? bypasses.at(-1)?.threads.at(-1)
  const codexVersion =
    lastThread?.version ||
    (codexRan ? await (await import('../../codex/version.lazy.ts')).versionOnPath() : undefined)
  const databasesMissing = hasOwnTranscripts(home) && !ranBefore && !all.some(({ found }) => found)
  return {
    home,
    nowMs: Date.now(),
    wiped,
    codexRan,
    codexVersion,
    active: activeStore(home, config, codexVersion),
    folders: wiped === 'linked' ? [] : readStoreFolders(home, jobs, threads, guard),
    claimed: STORES.filter((store) => codexTookLock(home, store, sinceMs)),
    recorded: consolidations.map(({ store }) => store),
    databasesMissing,
    databasesShared: !!guard && (ranBefore || !isInside(home, guard.sqliteHome)),
    unreadable: [
      ...[...records, ...bypasses].flatMap(({ unreadable }) => unreadable),
      ...(databasesMissing && guard?.mode !== 'skip' ? folders.flatMap(checkOtherDatabases) : []),
    ],
    jobs,
    postponedBy: consolidations.find(
      (job) =>
        job.store === guard?.policy.memories && !jobs.includes(job) && blocksClaimUntil(job) * 1000 > sinceMs,
    ),
    threads: new Map(threads.map((thread) => [thread.id, thread])),
    importEnabledIn: filesEnablingImport(home, config),
    hookEvents,
    agentRuns: guard ? readAgentRuns(traceRootsIn(hookEvents, guard.traceRoot), home, guard.startedAtMs) : [],
    bypasses,
    changes: guard && findHomeChanges(guard, otherHomes),
  }
}

function thisJobsPart(records: Records, isInHome: boolean, guard: GuardState | undefined): Records {
  if (!guard) return records
  const { home, startedAtMs: sinceMs } = guard
  const unreadable = records.unreadable.filter(({ file }) => modifiedSince(file, sinceMs))
  return { ...ownPart(records, { home: isInHome ? undefined : home, sinceMs }), unreadable }
}

function howWiped({ guarded, home }: GuardState): Snapshot['wiped'] {
  if (isLink(home)) return 'linked'
  // `find -type f -delete` leaves the locks, which are folders.
  const filesAreGone = !recordFileOf(guarded) && lastUsedAt(home) === 0
  // A cache from a run with other inputs can put Codex's lock files in the place of the locks.
  return (filesAreGone || !guarded.locked.some((store) => statsOf(lockOf(home, store)))) && 'emptied'
}

function readStoreFolders(
  home: string,
  jobs: MemoryJob[],
  threads: Thread[],
  guard: GuardState | undefined,
): StoreFolder[] {
  const sinceMs = guard?.startedAtMs ?? 0
  return STORES.filter((store) => isFolder(storeFolder(home, store))).map((store) => {
    const [folder, summary] = [storeFolder(home, store), summaryStats(home, store)]
    // Without a job, Codex puts no summary and no note in the folder. A restored folder keeps its old time.
    const hasContent = !!summary || !!statsOf(path.join(folder, NOTES_FOLDER))
    const isFromStep =
      (hasContent || modifiedAt(folder) < sinceMs || !showsCodexRan(home)) &&
      !jobs.some((job) => job.store === store)
    const isUnwanted = !!summary && !!guard && guard.policy.memories !== store
    return {
      store,
      origin: guard?.before.stores.includes(store) ? 'earlier' : guard && isFromStep ? 'step' : 'codex',
      isEmpty: readableNamesIn(folder).length === 0,
      inPrompt: isUnwanted && threads.some((thread) => hadInPrompt(thread, home, store, sinceMs)),
      unfinished: hasUnfinishedWork(home, store, sinceMs),
      summaryModifiedAtMs: summary?.mtimeMs,
      summaryBytes: summary?.size ?? 0,
    }
  })
}

function filesEnablingImport(home: string, config: TomlTable): string[] {
  const project = realPath(workspace())
  return [
    ...configFilesIn(home).map((name) => path.join(home, name)),
    ...(trustsProject(config, project) ? [projectConfigFile(project)] : []),
  ].filter((file) => turnsImportOn(readTomlLeniently(file)))
}
