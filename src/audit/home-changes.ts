import path from 'node:path'
import { activeStore } from '../codex/active-store.ts'
import { proxyInfoFile } from '../codex/codex-action.ts'
import { IMPORT_FLAG, withoutBookkeeping } from '../codex/config-keys.ts'
import { pathsIn, sqliteHomeOf } from '../codex/config-paths.ts'
import { withPolicy } from '../codex/config-policy.ts'
import * as layout from '../codex/home-layout.ts'
import { withoutHooks } from '../codex/hook-config.ts'
import { STORE_FOLDERS, STORES } from '../codex/stores.ts'
import { settingsOf } from '../home/enforce.ts'
import { originalsIn } from '../home/inherit.ts'
import { readLoginText } from '../home/login-sync.ts'
import { digestOf } from '../home/login.ts'
import { readSetup } from '../home/setup.ts'
import { isGuardHook } from '../keep-alive/install.ts'
import { messageOf } from '../platform/errors.ts'
import {
  expandTilde,
  modifiedAt,
  readableNamesIn,
  readSmallText,
  realPath,
  statsOf,
} from '../platform/files.ts'
import { undoMarked } from '../platform/toml-marks.ts'
import { isInRunnerTemp, isInWorkspace, workspace } from '../platform/runner.ts'
import { differences, emptyTable, parseToml, sameToml, type TomlTable } from '../platform/toml.ts'
import { listGuards, type GuardState } from '../state.ts'
import { configOf } from './home-config.ts'

/** What steps did to the homes that the job's Codex could not follow. */
export interface HomeChanges {
  formerHome: string
  /** Set-up that was added, changed or deleted in the former home after it was copied. */
  notCopied: string[]
  /** Folders that a step set up as a home, which Codex would have used but for the guard. */
  unusedHomes: string[]
  /** Memories and sessions that the job put in the former home. */
  leftBehind: string[]
  /** Why the guarded home's config no longer parses. */
  brokenConfig: string | undefined
  /** What the guard had put in that config, and a step took out. */
  lostSettings: string[]
}

/** Enough for skills/NAME/scripts/FILE, and for sessions/YEAR/MONTH/DAY. */
const LEVELS = 3

export function findHomeChanges(guard: GuardState, otherHomes: string[]): HomeChanges {
  const { home, formerHome, inherits, copied } = guard.footprint
  const names = inherits ? readableNamesIn(formerHome) : []
  // A deletion after Codex's last session is a clean-up.
  const deletedAtMs = modifiedAt(formerHome)
  const mattered = (): boolean =>
    deletedAtMs > guard.startedAtMs && deletedAtMs < layout.lastUsedAt(guard.sqliteHome)
  const referenced = inherits ? referencedEntries(guard) : []
  const isSetup = (name: string): boolean =>
    layout.isSetupEntry(name) || [proxyInfoFile(), ...referenced].includes(name)
  const deleted = copied.filter(
    (name) => !names.includes(name) && statsOf(path.join(home, name)) && mattered(),
  )
  return {
    formerHome,
    notCopied: [
      ...names.filter((name) => isSetup(name) && wasChanged(name, guard)),
      ...deleted.filter(isSetup),
    ],
    unusedHomes: findUnusedHomes(guard, otherHomes),
    leftBehind: names.length > 0 ? stateThatTheJobPut(guard) : [],
    ...inspectConfig(guard),
  }
}

/** The entries of the former home that its config names, such as a file of instructions. */
function referencedEntries({ footprint: { formerHome } }: GuardState): string[] {
  return pathsIn(configOf(formerHome)).map(
    (file) => path.relative(formerHome, path.resolve(formerHome, expandTilde(file))).split(path.sep)[0] ?? '',
  )
}

/** The exported CODEX_HOME beats a step's own HOME. And `cp -r` into a home that the guard had to make lands inside it. */
function findUnusedHomes({ footprint, startedAtMs }: GuardState, otherHomes: string[]): string[] {
  const { home, inPlace, homeExisted } = footprint
  const inside = inPlace && !homeExisted ? readableNamesIn(home).map((name) => path.join(home, name)) : []
  const isSetUp = (folder: string): boolean =>
    [layout.CONFIG_FILE, layout.LOGIN_FILE].some(
      (name) => (statsOf(path.join(folder, name))?.ctimeMs ?? 0) > startedAtMs,
    )
  const elsewhere = otherHomes.filter(
    (other) => other !== footprint.formerHome && isInRunnerTemp(other) && !isInWorkspace(other),
  )
  return [...inside, ...elsewhere].filter(
    (folder) =>
      isSetUp(folder) &&
      !layout.showsCodexRan(folder) &&
      !listGuards().some((other) => other.home === folder),
  )
}

function wasChanged(name: string, { footprint, startedAtMs }: GuardState): boolean {
  const file = path.join(footprint.formerHome, name)
  const builtIn = path.join(footprint.formerHome, layout.BUILT_IN_SKILLS)
  const isWritten = (entry: string, levels: number): boolean => {
    const stats = statsOf(entry)
    if (!stats || entry === builtIn) return false
    // What this step itself wrote there, a rotated login, does not count.
    if (!stats.isDirectory()) return stats.ctimeMs > startedAtMs && stats.ctimeMs < performance.timeOrigin
    return (
      levels > 0 && readableNamesIn(entry).some((child) => isWritten(path.join(entry, child), levels - 1))
    )
  }
  if (!isWritten(file, LEVELS) && (realPath(file) === file || !isWritten(realPath(file), LEVELS)))
    return false

  if (layout.LOGIN_FILES.includes(name)) {
    return digestOf(name, readLoginText(file)).account !== footprint.inheritedLogins[name]?.account
  }
  if (!layout.isConfigFile(name)) return true
  return !sameToml(usersPartOf(file), usersPartOf(path.join(originalsIn(footprint.directory), name)))
}

/** Less what a neighbour's Codex or guard writes to a shared config. Undefined if it does not parse. */
function usersPartOf(file: string): TomlTable | undefined {
  try {
    return withoutBookkeeping(parseToml(undoMarked(readSmallText(file) ?? ''), file))
  } catch {
    return undefined
  }
}

/** What Codex itself writes there is followed by a write to its databases. What a step puts there is not. */
function stateThatTheJobPut({ footprint: { formerHome }, jobStartedAtMs, policy }: GuardState): string[] {
  const config = configOf(formerHome)
  const sinceMs = Math.max(jobStartedAtMs, layout.lastUsedAt(sqliteHomeOf(config, formerHome, workspace())))
  const wasPut = (entry: string, levels: number): boolean => {
    const stats = statsOf(entry)
    if (!stats?.isDirectory()) return !!stats && stats.ctimeMs > sinceMs
    // Among sessions, only the folder of a day that has gained a file is listed.
    if (levels === 0 && stats.ctimeMs <= sinceMs) return false
    return levels >= 0 && readableNamesIn(entry).some((child) => wasPut(path.join(entry, child), levels - 1))
  }
  const wouldBeRead = (): boolean =>
    policy.memories !== 'off' || activeStore(formerHome, config, undefined).enabled
  const stores = STORES.map((store) => STORE_FOLDERS[store]).filter((name) =>
    wasPut(path.join(formerHome, name), LEVELS),
  )
  const sessions = wasPut(path.join(formerHome, layout.SESSIONS), LEVELS) ? [layout.SESSIONS] : []
  return [...(stores.length > 0 && wouldBeRead() ? stores : []), ...sessions]
}

function inspectConfig(guard: GuardState): Pick<HomeChanges, 'brokenConfig' | 'lostSettings'> {
  const { footprint, policy, mode, editedConfig } = guard
  let files: (TomlTable | undefined)[]
  try {
    const { configs, hooksJson } = readSetup(footprint.home)
    files = [configs.get(layout.CONFIG_FILE), hooksJson]
  } catch (error) {
    return { brokenConfig: messageOf(error), lostSettings: [] }
  }
  if (!editedConfig) return { brokenConfig: undefined, lostSettings: [] }
  const config = files[0] ?? emptyTable()
  const lost = differences(
    config,
    withPolicy(config, settingsOf({ policy, mode, givesNotes: !!guard.memory?.usesHook }), emptyTable()),
  )
    .map((keys) => keys.join('.'))
    // That has a finding of its own.
    .filter((key) => !key.endsWith(IMPORT_FLAG))
  const hasHook = files.some((file) => file && withoutHooks(file, isGuardHook) !== file)
  return {
    brokenConfig: undefined,
    lostSettings: mode === 'keep-alive' && !hasHook ? [...lost, 'the keep-alive hooks'] : lost,
  }
}
