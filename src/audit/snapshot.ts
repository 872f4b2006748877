import { activeStore, type ActiveStore } from '../codex/active-store.ts'
import { sqliteHomeOf } from '../codex/config-paths.ts'
import { hasTranscripts, showsCodexRan } from '../codex/home-layout.ts'
import { wasClaimed, type MemoryJob } from '../codex/jobs.ts'
import { readRecords, type Unreadable } from '../codex/records.ts'
import {
  codexTookLock,
  hasUnfinishedWork,
  storeFolder,
  STORES,
  summaryModifiedAt,
  type Store,
} from '../codex/stores.ts'
import type { Thread } from '../codex/threads.ts'
import { isGuardHome } from '../home/footprint.ts'
import { eventLogIn, readEvents, type HookEvent } from '../keep-alive/hook-files.ts'
import { isFolder, isInside, realPath } from '../platform/files.ts'
import { workspace } from '../platform/runner.ts'
import { loadDriver } from '../platform/sqlite.ts'
import type { GuardState } from '../state.ts'
import { findBypasses, type Bypass } from './bypass.ts'
import { ownPart } from './ownership.ts'
import { configOf, filesEnablingImport } from './home-config.ts'

export interface StoreFolder {
  store: Store
  unfinished: boolean
  summaryModifiedAtMs: number | undefined
}

/** Everything that the rules look at. They read nothing themselves. */
export interface Snapshot {
  home: string
  /** A step deleted or emptied the guard's home. */
  wiped: boolean
  codexRan: boolean
  codexVersion: string | undefined
  active: ActiveStore
  folders: StoreFolder[]
  /** The stores in which Codex got as far as claiming a job. */
  claimed: Store[]
  /** Sessions ran, but their databases are somewhere that we cannot know of. */
  databasesMissing: boolean
  /** The databases are outside the home, so earlier jobs may have used them. */
  databasesShared: boolean
  unreadable: Unreadable[]
  jobs: MemoryJob[]
  threads: Map<string | null, Thread>
  importEnabledIn: string[]
  hookEvents: HookEvent[]
  bypasses: Bypass[]
}

/** With no guard, the whole history of the home counts. */
export async function readSnapshot(home: string, guard: GuardState | undefined): Promise<Snapshot> {
  // Failing here is a crash. Later, it would pass for an unreadable store.
  loadDriver()
  const config = configOf(home)
  const locations = [home, guard?.sqliteHome ?? home, sqliteHomeOf(config, home, workspace())]
  const records = [...new Set(locations.map(realPath))].map((folder) => {
    const all = readRecords(folder, guard?.startedAtMs ?? Date.now())
    return guard && !isInside(home, folder) ? ownPart(all, { home, sinceMs: guard.startedAtMs }) : all
  })

  const threads = records.flatMap(({ threads }) => threads).sort((a, b) => a.updatedAtMs - b.updatedAtMs)
  const bypasses = guard ? findBypasses(guard) : []
  const codexRan = showsCodexRan(home)
  // An ephemeral session leaves no thread.
  const lastThread = threads.at(-1) ?? bypasses.at(-1)?.threads.at(-1)
  const codexVersion =
    lastThread?.version ||
    (codexRan ? await (await import('../codex/version.lazy.ts')).versionOnPath() : undefined)
  return {
    home,
    wiped: !!guard && !isGuardHome(home),
    codexRan,
    codexVersion,
    active: activeStore(home, config, codexVersion),
    folders: STORES.filter((store) => isFolder(storeFolder(home, store))).map((store) => ({
      store,
      unfinished: hasUnfinishedWork(home, store),
      summaryModifiedAtMs: summaryModifiedAt(home, store),
    })),
    claimed: STORES.filter((store) => codexTookLock(home, store)),
    databasesMissing: hasTranscripts(home) && !records.some(({ found }) => found),
    databasesShared: !!guard && !isInside(home, guard.sqliteHome),
    unreadable: [...records, ...bypasses].flatMap(({ unreadable }) => unreadable),
    jobs: records.flatMap(({ jobs }) => jobs).filter(wasClaimed),
    threads: new Map(threads.map((thread) => [thread.id, thread])),
    importEnabledIn: filesEnablingImport(home, config),
    hookEvents: guard ? readEvents(eventLogIn(guard.footprint.directory)) : [],
    bypasses,
  }
}
