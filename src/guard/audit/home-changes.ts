import path from 'node:path'
import { activeStore } from '../../codex/active-store.ts'
import { hasProxyFromEarlierRun, timesProxyIsDefined } from '../../codex/proxy-traces.ts'
import { IMPORT_FLAG } from '../../codex/config-keys.ts'
import { sqliteHomeOf } from '../../codex/config-paths.ts'
import { withPolicy } from '../../codex/config-policy.ts'
import * as layout from '../../codex/home-layout.ts'
import { withoutHooks } from '../../codex/hook-config.ts'
import { isLocked, STORE_FOLDERS, STORES, type Store } from '../../codex/stores.ts'
import { undoneSettings } from '../config-marks.ts'
import { settingsOf } from '../home/enforce.ts'
import type { CopiedHome } from '../home/guarded-home.ts'
import { hashSetup } from '../home/inherit.ts'
import { lastingObstacleIn } from '../home/obstacles.ts'
import { configOf, fileIn, readSetup } from '../home/setup.ts'
import { isGuardHook } from '../hook/install-hook.ts'
import { codeOf, messageOf } from '../../platform/errors.ts'
import { isLink, modifiedAt, readablePathsIn, readTextLeniently, statsOf } from '../../platform/files.ts'
import { isInRunnerTemp, isInWorkspace, jobStartedAtMs, workspace } from '../../platform/runner.ts'
import { differences, emptyTable } from '../../platform/toml.ts'
import { listGuards, type GuardState } from '../state.ts'
import { sessionsDuringJob } from './bypass.ts'

/** What steps did to the homes, and the job's Codex could not follow. */
export interface HomeChanges {
  original?: Original
  /** Folders that a step set up as a home, which Codex would have used but for the guard. */
  unusedHomes: string[]
  brokenConfig?: BrokenConfig
  /** The keys that the guard had set in the guarded home's config, and that a step has removed or changed. */
  lostSettings: string[]
  /** A step took the keep-alive hooks out of that config. */
  lostHooks?: boolean
  /** The store whose hidden agent was meant to run, if a lock has kept it out. */
  strayLock?: Store
}

/** The home that the guard copied. */
interface Original {
  home: string
  /** Why the guard copied it. */
  reason: string
  /** The guard would copy it even if `codex-home` named it. */
  needsCopy: boolean
  /** Its entries that have changed since they were copied. */
  changed: string[]
  /** The memories and sessions that this job put there, and that the copy lacks. */
  leftBehind: string[]
}

/** The config.toml of the guarded home no longer parses. */
export interface BrokenConfig {
  error: string
  /** It has codex-action's provider more than once. The first is from an earlier run, or there is no sign of that. */
  repeatedProxy?: 'earlier-run' | 'unknown-run'
}

/** This is deep enough for sessions/YEAR/MONTH/DAY. */
const SESSION_LEVELS = 3

export function findHomeChanges(guard: GuardState, otherHomes: string[]): HomeChanges {
  const { guarded, home } = guard
  const copy = guarded.kind === 'copy' && guarded.inherits ? guarded : undefined
  return {
    original: copy && {
      home: copy.original,
      reason: copy.reason,
      needsCopy:
        copy.locksOriginal ||
        !!lastingObstacleIn(copy.original, !!copy.givenLogin) ||
        listGuards().some((other) => other.home === copy.original),
      changed: changedSetup(copy, guard),
      leftBehind: leftIn(copy, guard),
    },
    unusedHomes: findUnusedHomes(guard, otherHomes),
    strayLock: STORES.find((store) => !guarded.locked.includes(store) && isLocked(home, store)),
    ...findConfigChanges(guard),
  }
}

function changedSetup({ home, original, setup }: CopiedHome, { sqliteHome }: GuardState): string[] {
  const now = hashSetup(original)
  // A deletion after Codex's last session is a clean-up.
  const wasMissed = (name: string): boolean =>
    name in now || (!!statsOf(path.join(home, name)) && modifiedAt(original) < layout.lastUsedAt(sqliteHome))
  return Object.keys({ ...setup, ...now }).filter((name) => setup[name] !== now[name] && wasMissed(name))
}

/**
 * Finds two kinds of home that Codex never uses. One lies in a HOME that a step set for itself, which the exported
 * CODEX_HOME overrides. The other lies inside a home that the guard made, where `cp -r` and `ln -s` put it because
 * their target exists already.
 */
function findUnusedHomes(
  { guarded, home, earlierHomes, startedAtMs }: GuardState,
  others: string[],
): string[] {
  const entries = guarded.kind !== 'copy' && guarded.made ? readablePathsIn(home) : []
  const inside = entries.filter((entry) => !layout.isSetupEntry(path.basename(entry)))
  const elsewhere = others.filter(
    (other) => isInRunnerTemp(other) && !isInWorkspace(other) && !earlierHomes.includes(other),
  )
  const hasSetupSince = (folder: string, sinceMs: number): boolean =>
    [layout.CONFIG_FILE, layout.LOGIN_FILE].some(
      (name) => (statsOf(path.join(folder, name))?.ctimeMs ?? 0) > sinceMs,
    )
  return [
    // A link that `ln -s` put inside the home dangles there if its target is relative.
    ...inside.filter((folder) => hasSetupSince(folder, 0) || (isLink(folder) && !statsOf(folder + path.sep))),
    ...elsewhere.filter((folder) => hasSetupSince(folder, startedAtMs) && !layout.showsCodexRan(folder)),
  ].filter((folder) => !listGuards().some((other) => other.home === folder))
}

/** The memories and sessions that this job put in the original, or that its Codex made there before the guard step. */
function leftIn({ original }: CopiedHome, guard: GuardState): string[] {
  const config = configOf(original)
  const { threads, ranBeforeGuard } = sessionsDuringJob(original, guard)
  // Codex writes to its databases last, so a file that is newer than those was put there by a step.
  const usedAtMs = threads.length > 0 ? layout.lastUsedAt(sqliteHomeOf(config, original, workspace())) : 0
  const sinceMs = Math.max(jobStartedAtMs(), usedAtMs)
  const wasPut = (entry: string, levels = SESSION_LEVELS): boolean => {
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

function findConfigChanges(
  guard: GuardState,
): Pick<HomeChanges, 'brokenConfig' | 'lostSettings' | 'lostHooks'> {
  const { home, policy, mode, hasHooks, editedConfig, configMarks } = guard
  try {
    const setup = readSetup(home)
    const config = fileIn(setup, layout.CONFIG_FILE)
    const enforced = editedConfig ? withPolicy(config, settingsOf(policy, hasHooks), emptyTable()) : config
    const lost = [...differences(config, enforced), ...undoneSettings(configMarks, config)]
      .map((keys) => keys.join('.'))
      // That flag has a finding of its own.
      .filter((key) => !key.endsWith(IMPORT_FLAG))
    const hasHook = setup.values().some((file) => withoutHooks(file, isGuardHook) !== file)
    return { lostSettings: [...new Set(lost)], lostHooks: mode === 'keep-alive' && !hasHook }
  } catch (error) {
    // An error with a code comes from the system: a Codex that ran as root can leave a config that only root can read.
    if (codeOf(error)) return { lostSettings: [] }
    return {
      brokenConfig: { error: messageOf(error), repeatedProxy: findRepeatedProxy(home) },
      lostSettings: [],
    }
  }
}

function findRepeatedProxy(home: string): BrokenConfig['repeatedProxy'] {
  if (timesProxyIsDefined(readTextLeniently(path.join(home, layout.CONFIG_FILE))) < 2) return undefined
  return hasProxyFromEarlierRun(home, jobStartedAtMs()) ? 'earlier-run' : 'unknown-run'
}
