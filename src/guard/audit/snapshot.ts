import path from 'node:path'
import { activeStore, type ActiveStore } from '../../codex/active-store.ts'
import { withoutProxy } from '../../codex/codex-action.ts'
import { trustsProject, turnsImportOn } from '../../codex/config-keys.ts'
import { sqliteHomeOf } from '../../codex/config-paths.ts'
import { hasOwnTranscripts, lastUsedAt, projectConfigFile, showsCodexRan } from '../../codex/home-layout.ts'
import { blocksClaimUntil, isConsolidation, wasClaimed, type WorkRow } from '../../codex/work-rows.ts'
import { machineOverrides, type MachineOverride } from '../../codex/machine-settings.ts'
import {
  checkOtherDatabases,
  readRecords,
  type DatabaseRecords,
  type Unreadable,
} from '../../codex/records.ts'
import { codexTookLock, STORES, type Store } from '../../codex/stores.ts'
import { readAgentRuns } from '../../codex/trace.ts'
import { isInside, modifiedAt, readableNamesIn, realPath } from '../../platform/files.ts'
import { isInRunnerTemp, isInWorkspace, workspace } from '../../platform/runner.ts'
import { loadDriver, modifiedSince, readCopy, readDisposable } from '../../platform/sqlite.ts'
import { readTomlLeniently, type TomlTable } from '../../platform/toml.ts'
import { settingsOf } from '../home/enforce.ts'
import { configFilesIn, configOf } from '../home/setup.ts'
import { readEvents, traceRootsIn } from '../keep-alive/hook-files.ts'
import type { GuardState } from '../state.ts'
import { findBypasses, type Bypass } from './bypass.ts'
import { withoutTokens } from './commands.ts'
import { rowsSeenByHook, type AgentEvidence } from './hidden-agent.ts'
import { findHomeChanges, type HomeChanges } from './home-changes.ts'
import { candidateHomes } from './other-homes.ts'
import { ownPart } from './ownership.ts'
import { findRemovals, type Removals } from './removals.ts'
import { readStoreFolders, type StoreFolder } from './store-folders.ts'
import { findClosedHome, loginMayBeMissing, promptHooksIn } from './suspects.ts'

/** Everything that the rules look at. They read nothing themselves. */
export interface Snapshot extends AgentEvidence, Removals {
  home: string
  nowMs: number
  codexRan: boolean
  codexVersion: string | undefined
  active: ActiveStore
  folders: StoreFolder[]
  /** The stores in which Codex got as far as claiming a consolidation. */
  claimed: Store[]
  /** The stores that have a consolidation on record, from this job or another. */
  recorded: string[]
  storesWithDatabase: string[]
  /** Sessions ran, but their databases are somewhere that we cannot know of. */
  databasesMissing: boolean
  /** Earlier jobs may have used the databases. */
  databasesShared: boolean
  unreadable: Unreadable[]
  /** The row of an earlier job that kept Codex from consolidating the wanted store in this one. */
  postponedBy?: WorkRow
  importEnabledIn: string[]
  bypasses: Bypass[]
  changes: HomeChanges | undefined
  machineOverrides: MachineOverride[]
  /** openai/codex-action has written its provider to this home. */
  hasProxyProvider?: boolean
  /** The home of another user in which codex-action seems to have run Codex, and which the guard cannot read. */
  closedHome?: string
  /** Codex did not run in this home, and a Docker action could not have seen it. */
  isHiddenFromDocker?: boolean
  /** A session was refused as one with no login is, although the job has `auth-json`. */
  loginMayBeMissing?: boolean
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
  const removals: Removals = guard ? findRemovals(guard) : { wiped: false, lostLocks: [] }
  const isLinked = removals.wiped === 'linked'
  const sinceMs = guard?.startedAtMs ?? 0

  const locations = [home, guard?.sqliteHome ?? home, sqliteHomeOf(config, home, workspace())]
  const databaseFolders = isLinked ? [] : [...new Set(locations.map(realPath))]
  const databases = databaseFolders.map((folder) => {
    const open = isDisposable && folder === home ? readDisposable : readCopy
    const all = readRecords(folder, sinceMs || Date.now(), open)
    return { all, own: partOfThisJob(all, isInside(home, folder), guard) }
  })
  const hookEvents = guard ? await withoutTokens(readEvents(guard.directory)) : []
  const traceRoots = traceRootsIn(hookEvents, guard?.traceRoot)
  const agentRuns = readAgentRuns(traceRoots, home, sinceMs)

  const ownRows = databases.flatMap(({ own }) => own.rows).filter(wasClaimed)
  const erasedRows = rowsSeenByHook({ hookEvents, agentRuns }).filter(
    ({ store }) => !ownRows.some((row) => row.store === store && isConsolidation(row)),
  )
  const rows = [...ownRows, ...erasedRows]
  const consolidations = [...databases.flatMap(({ all }) => all.rows), ...erasedRows].filter(
    (row) => isConsolidation(row) && wasClaimed(row),
  )
  const threads = databases.flatMap(({ own }) => own.threads).sort((a, b) => a.updatedAtMs - b.updatedAtMs)
  const otherHomes = guard ? candidateHomes(guard) : []
  const bypasses = guard ? otherHomes.flatMap((other) => findBypasses(other, guard)) : []

  const ranBefore = !!guard?.before.codexRan
  const codexRan = didCodexRun(home, databaseFolders, guard)
  const lastThread = threads.at(-1) ?? bypasses.at(-1)?.threads.at(-1)
  const codexVersion =
    lastThread?.version ||
    (codexRan ? await (await import('../../codex/version.lazy.ts')).versionOnPath() : undefined)
  const storesWithDatabase = databases.flatMap(({ all }) => all.stores)
  const databasesMissing = hasOwnTranscripts(home) && !ranBefore && storesWithDatabase.length === 0
  const folders = isLinked ? [] : readStoreFolders(home, rows, threads, guard)
  // With memories off and no store, no setting of the machine has had an effect.
  const mayBeOverridden = guard && (guard.policy.memories !== 'off' || folders.length > 0)
  const hasProxyProvider = withoutProxy(config) !== config
  return {
    ...removals,
    home,
    nowMs: Date.now(),
    codexRan,
    codexVersion,
    active: activeStore(home, config, codexVersion),
    folders,
    claimed: STORES.filter((store) => codexTookLock(home, store, sinceMs)),
    recorded: consolidations.map(({ store }) => store),
    storesWithDatabase,
    databasesMissing,
    databasesShared: !!guard && (ranBefore || !isInside(home, guard.sqliteHome)),
    unreadable: [
      ...[...databases.map(({ own }) => own), ...bypasses].flatMap(({ unreadable }) => unreadable),
      ...(databasesMissing && guard?.mode !== 'skip' ? databaseFolders.flatMap(checkOtherDatabases) : []),
    ],
    rows,
    postponedBy: consolidations.find(
      (row) =>
        row.store === guard?.policy.memories && !rows.includes(row) && blocksClaimUntil(row) * 1000 > sinceMs,
    ),
    threads: new Map(threads.map((thread) => [thread.id, thread])),
    importEnabledIn: filesEnablingImport(home, config),
    hookEvents,
    agentRuns,
    isUntraced: traceRoots.length > 0 && traceRoots.every((root) => readableNamesIn(root).length === 0),
    promptHooks: agentRuns.some((run) => run.endedUnasked) ? promptHooksIn(home, config) : [],
    bypasses,
    changes: guard && findHomeChanges(guard, otherHomes),
    machineOverrides: mayBeOverridden
      ? machineOverrides(settingsOf(guard.policy, guard.hasHooks), config)
      : [],
    hasProxyProvider,
    closedHome: guard && hasProxyProvider && !codexRan ? findClosedHome(home) : undefined,
    isHiddenFromDocker: !codexRan && !isInRunnerTemp(home) && !isInWorkspace(home),
    loginMayBeMissing: guard && !hasProxyProvider && loginMayBeMissing(guard, threads),
  }
}

function partOfThisJob(
  records: DatabaseRecords,
  isInHome: boolean,
  guard: GuardState | undefined,
): DatabaseRecords {
  if (!guard) return records
  const { home, startedAtMs: sinceMs } = guard
  const unreadable = records.unreadable.filter(({ file }) => modifiedSince(file, sinceMs))
  return { ...ownPart(records, { home: isInHome ? undefined : home, sinceMs }), unreadable }
}

function didCodexRun(home: string, databaseFolders: string[], guard: GuardState | undefined): boolean {
  const sinceMs = guard?.startedAtMs ?? 0
  const usedAtMs = Math.max(0, ...databaseFolders.map(lastUsedAt))
  // An ephemeral session leaves no thread and may write to no database, but opening one changes the home's folder.
  if (guard?.before.codexRan) return showsCodexRan(home) && Math.max(modifiedAt(home), usedAtMs) > sinceMs
  const original =
    guard?.guarded.kind === 'copy' && guard.guarded.inherits ? guard.guarded.original : undefined
  return showsCodexRan(home, original) || (showsCodexRan(home) && usedAtMs > sinceMs)
}

function filesEnablingImport(home: string, config: TomlTable): string[] {
  const project = realPath(workspace())
  return [
    ...configFilesIn(home).map((name) => path.join(home, name)),
    ...(trustsProject(config, project) ? [projectConfigFile(project)] : []),
  ].filter((file) => turnsImportOn(readTomlLeniently(file)))
}
