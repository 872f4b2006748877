import path from 'node:path'
import { activeStore } from '../../codex/active-store.ts'
import { IMPORT_FLAG } from '../../codex/config-keys.ts'
import { sqliteHomeOf } from '../../codex/config-paths.ts'
import { withPolicy } from '../../codex/config-policy.ts'
import * as layout from '../../codex/home-layout.ts'
import { withoutHooks } from '../../codex/hook-config.ts'
import { isLocked, STORE_FOLDERS, STORES, type Store } from '../../codex/stores.ts'
import { settingsOf } from '../home/enforce.ts'
import type { CopiedHome } from '../home/guarded-home.ts'
import { digestSetup } from '../home/inherit.ts'
import { configOf, fileIn, readSetup } from '../home/setup.ts'
import { isGuardHook } from '../hook/install-hook.ts'
import { codeOf, messageOf } from '../../platform/errors.ts'
import { isLink, modifiedAt, readablePathsIn, statsOf } from '../../platform/files.ts'
import { isInRunnerTemp, isInWorkspace, jobStartedAtMs, workspace } from '../../platform/runner.ts'
import { differences, emptyTable } from '../../platform/toml.ts'
import { listGuards, type GuardState } from '../state.ts'
import { sessionsDuringJob } from './bypass.ts'

/** What steps did to the homes that the job's Codex could not follow. */
export interface HomeChanges {
  /** The home that the guard copied, with the entries that have changed there since, and the job's that it lacks. */
  original?: { home: string; changed: string[]; leftBehind: string[] }
  /** Folders that a step set up as a home, which Codex would have used but for the guard. */
  unusedHomes: string[]
  /** Why the guarded home's config no longer parses. */
  brokenConfig?: string
  /** What the guard had put in that config, and a step took out. */
  lostSettings: string[]
  /** The store whose hidden agent was meant to run, if a lock has kept it out. */
  strayLock?: Store
}

/** This is deep enough for sessions/YEAR/MONTH/DAY. */
const LEVELS = 3

export function findHomeChanges(guard: GuardState, otherHomes: string[]): HomeChanges {
  const { guarded, home } = guard
  const copy = guarded.kind === 'copy' && guarded.inherits ? guarded : undefined
  return {
    original: copy && {
      home: copy.original,
      changed: changedSetup(copy, guard),
      leftBehind: leftIn(copy, guard),
    },
    unusedHomes: findUnusedHomes(guard, otherHomes),
    strayLock: STORES.find((store) => !guarded.locked.includes(store) && isLocked(home, store)),
    ...checkConfig(guard),
  }
}

function changedSetup({ home, original, setup }: CopiedHome, { sqliteHome }: GuardState): string[] {
  const now = digestSetup(original)
  // A deletion after Codex's last session is a clean-up.
  const wasMissed = (name: string): boolean =>
    name in now || (!!statsOf(path.join(home, name)) && modifiedAt(original) < layout.lastUsedAt(sqliteHome))
  return Object.keys({ ...setup, ...now }).filter((name) => setup[name] !== now[name] && wasMissed(name))
}

/** The exported CODEX_HOME beats a step's own HOME. And `cp -r` or `ln -s` to a home that the guard made lands inside it. */
function findUnusedHomes(
  { guarded, home, earlierHomes, startedAtMs }: GuardState,
  others: string[],
): string[] {
  const entries = guarded.kind === 'workflow' && guarded.made ? readablePathsIn(home) : []
  const inside = entries.filter((entry) => !layout.isSetupEntry(path.basename(entry)))
  const elsewhere = others.filter(
    (other) => isInRunnerTemp(other) && !isInWorkspace(other) && !earlierHomes.includes(other),
  )
  const has = (folder: string, sinceMs: number): boolean =>
    [layout.CONFIG_FILE, layout.LOGIN_FILE].some(
      (name) => (statsOf(path.join(folder, name))?.ctimeMs ?? 0) > sinceMs,
    )
  return [
    // A link with a relative target leads nowhere from there.
    ...inside.filter((folder) => has(folder, 0) || (isLink(folder) && !statsOf(folder + path.sep))),
    ...elsewhere.filter((folder) => has(folder, startedAtMs) && !layout.showsCodexRan(folder)),
  ].filter((folder) => !listGuards().some((other) => other.home === folder))
}

/** The memories and sessions that this job put in the original, or that its Codex made there before the guard step. */
function leftIn({ original }: CopiedHome, guard: GuardState): string[] {
  const config = configOf(original)
  const { threads, ranBeforeGuard } = sessionsDuringJob(original, guard)
  // What a session writes is followed by a write to its databases. What a step puts there is not.
  const usedAtMs = threads.length > 0 ? layout.lastUsedAt(sqliteHomeOf(config, original, workspace())) : 0
  const sinceMs = Math.max(jobStartedAtMs(), usedAtMs)
  const wasPut = (entry: string, levels = LEVELS): boolean => {
    const stats = statsOf(entry)
    if (!stats?.isDirectory()) return !!stats && stats.ctimeMs > sinceMs
    // Among sessions, only the folder of a day that has gained a file is listed.
    if (levels < 0 || (levels === 0 && stats.ctimeMs <= sinceMs)) return false
    return readablePathsIn(entry).some((child) => wasPut(child, levels - 1))
  }
  const areRead = guard.policy.memories !== 'off' || activeStore(original, config, undefined).enabled
  return [...(areRead ? Object.values(STORE_FOLDERS) : []), layout.SESSIONS].filter(
    (name) => wasPut(path.join(original, name)) || (name === layout.SESSIONS && ranBeforeGuard),
  )
}

function checkConfig(guard: GuardState): Pick<HomeChanges, 'brokenConfig' | 'lostSettings'> {
  const { home, policy, mode, hasHooks, editedConfig } = guard
  try {
    const setup = readSetup(home)
    const config = fileIn(setup, layout.CONFIG_FILE)
    const settings = settingsOf(policy, hasHooks)
    const lost = differences(config, editedConfig ? withPolicy(config, settings, emptyTable()) : config)
      .map((keys) => keys.join('.'))
      // That flag has a finding of its own.
      .filter((key) => !key.endsWith(IMPORT_FLAG))
    const hasHook = setup.values().some((file) => withoutHooks(file, isGuardHook) !== file)
    return { lostSettings: mode === 'keep-alive' && !hasHook ? [...lost, 'the keep-alive hooks'] : lost }
  } catch (error) {
    // An error with a code is the system's: a Codex that ran as root can have left a config that only root can read.
    return { brokenConfig: codeOf(error) ? undefined : messageOf(error), lostSettings: [] }
  }
}
