import path from 'node:path'
import { usesStore } from '../../codex/active-store.ts'
import { trustsProject } from '../../codex/config-keys.ts'
import { CONFIG_FILE, projectConfigFile, showsCodexRan } from '../../codex/home-layout.ts'
import type { WorkRow } from '../../codex/work-rows.ts'
import {
  hasUnfinishedWork,
  NOTES_FOLDER,
  storeFolder,
  STORES,
  summaryStats,
  type Store,
} from '../../codex/stores.ts'
import { hadInPrompt, type Thread } from '../../codex/threads.ts'
import { isFolder, modifiedAt, readableNamesIn, realPath, statsOf } from '../../platform/files.ts'
import { workspace } from '../../platform/runner.ts'
import { mergeTables, readTomlLeniently } from '../../platform/toml.ts'
import { configFilesIn, configOf } from '../home/setup.ts'
import type { GuardState } from '../state.ts'

export interface StoreFolder {
  store: Store
  /**
   * `codex` if Codex made the folder, `earlier` if it was there before the main step, and `step` if a later step made
   * it.
   */
  origin: 'codex' | 'earlier' | 'step'
  isEmpty?: boolean
  /** The policy does not name this store, and yet a session was given its summary. */
  inPrompt?: boolean
  /** The policy does not name this store, and yet this file turns it on. */
  chosenBy?: ConfigLayer
  unfinished: boolean
  summaryModifiedAtMs: number | undefined
  summaryBytes: number
}

/** A config file that Codex reads. The other kinds override the config.toml of the home. */
interface ConfigLayer {
  kind: 'home' | 'repository' | 'profile'
  file: string
}

export function readStoreFolders(
  home: string,
  rows: WorkRow[],
  threads: Thread[],
  guard: GuardState | undefined,
): StoreFolder[] {
  const sinceMs = guard?.startedAtMs ?? 0
  return STORES.filter((store) => isFolder(storeFolder(home, store))).map((store) => {
    const folder = storeFolder(home, store)
    const summary = summaryStats(home, store)
    // Unless it consolidates, Codex puts no summary and no note in the folder. A restored folder keeps its old time.
    const hasContent = !!summary || !!statsOf(path.join(folder, NOTES_FOLDER))
    const isFromStep =
      (hasContent || modifiedAt(folder) < sinceMs || !showsCodexRan(home)) &&
      !rows.some((row) => row.store === store)
    const isUnwanted = !!guard && guard.policy.memories !== store
    return {
      store,
      origin: guard?.before.stores.includes(store) ? 'earlier' : guard && isFromStep ? 'step' : 'codex',
      isEmpty: readableNamesIn(folder).length === 0,
      inPrompt:
        isUnwanted && !!summary && threads.some((thread) => hadInPrompt(thread, home, store, sinceMs)),
      chosenBy: isUnwanted ? layerThatChooses(store, home, threads) : undefined,
      unfinished: hasUnfinishedWork(home, store, sinceMs),
      summaryModifiedAtMs: summary?.mtimeMs,
      summaryBytes: summary?.size ?? 0,
    }
  })
}

function layerThatChooses(store: Store, home: string, threads: Thread[]): ConfigLayer | undefined {
  const config = configOf(home)
  const root = realPath(workspace())
  const projects = new Set([root, ...threads.map(({ cwd }) => cwd)])
  const layers: ConfigLayer[] = [
    { kind: 'home', file: path.join(home, CONFIG_FILE) },
    ...[...projects]
      .filter((project) => trustsProject(config, project) || trustsProject(config, root))
      .map((project) => ({ kind: 'repository' as const, file: projectConfigFile(project) })),
    ...configFilesIn(home)
      .filter((name) => name !== CONFIG_FILE)
      .map((name) => ({ kind: 'profile' as const, file: path.join(home, name) })),
  ]
  const version = threads.at(-1)?.version
  return layers.find(({ file }) =>
    usesStore(store, home, mergeTables(config, readTomlLeniently(file)), version),
  )
}
