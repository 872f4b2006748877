import fs from 'node:fs'
import path from 'node:path'
import { lacks } from '../../codex/capabilities.ts'
import { usesKeyring, withLoginInFile } from '../../codex/config-keys.ts'
import { sqliteHomeOf, withPinnedDatabases } from '../../codex/config-paths.ts'
import type { MemorySettings } from '../../codex/config-policy.ts'
import { CONFIG_FILE, HOOKS_FILE, LOGIN_FILE } from '../../codex/home-layout.ts'
import { definesHooks, withHooks, withTrust } from '../../codex/hook-config.ts'
import { enforcedSqliteHome, machineDefaults } from '../../codex/machine-settings.ts'
import { markConfigInput, type ConfigMark } from '../config-marks.ts'
import { installHook, type HookRequest } from '../hook/install-hook.ts'
import { prepareTraceRoot } from '../keep-alive/trace-root.ts'
import { logInfo, logWarning } from '../../platform/log.ts'
import { workspace } from '../../platform/runner.ts'
import { differences, sameToml, valueAt, withValue, type TomlTable } from '../../platform/toml.ts'
import { storeOf, type Mode, type Policy } from '../policy.ts'
import { buildSetup, type BuiltSetup } from './config.ts'
import { editFile } from './edits.ts'
import type { GuardedHome } from './guarded-home.ts'
import { adaptSetup } from './inherit.ts'
import { moveConfigBehindLink } from './linked-config.ts'
import { fileIn, readSetup, type Setup } from './setup.ts'

/** What a step wants in the home besides the policy. */
export interface Additions {
  hook?: HookRequest
  /** Settings that hold unless the config sets them itself. */
  defaults?: TomlTable
  /** The step will write files of its own in the home. */
  writesFiles?: boolean
}

/** What the main step is asked to do. */
export interface Plan extends Pick<GuardedHome, 'directory' | 'id'> {
  policy: Policy
  mode: Mode
  configInput: TomlTable
  /** The `config` input may hold a secret, so config.toml has to be a link. */
  configHasSecret: boolean
  /** The text of `auth-json`. */
  login: string | undefined
  additions: Additions
  /** The homes of the earlier guard steps in this job. */
  earlierGuardHomes: string[]
}

export interface Enforced {
  /** Where Codex will keep its databases. */
  sqliteHome: string
  /** The policy holds only through lines that the guard wrote. */
  editedConfig: boolean
  /** Undefined where the hidden agent is locked out. */
  traceRoot: string | undefined
  hasHooks: boolean
  /** What the `config` input set, so that the audit can tell whether a step undid it. */
  configMarks: ConfigMark[]
}

function usesHooks({ mode, additions }: Plan): boolean {
  return mode === 'keep-alive' || !!additions.hook
}

export function settingsOf(policy: Policy, needsHooks: boolean): MemorySettings {
  return { store: storeOf(policy), model: policy.consolidationModel, needsHooks }
}

/** The files that the guard would change in this home. There are none where the policy holds already. */
export function filesToEdit(home: string, plan: Plan): string[] {
  const found = readSetup(home)
  const changed = changesTo(found, configure(found, plan, false).setup).map(([name]) => name)
  if (plan.configHasSecret) changed.push(CONFIG_FILE)
  return usesHooks(plan) ? [...changed, CONFIG_FILE, hookFileOf(found)] : changed
}

/** Writes the config files and the hooks, and touches no file that needs no change. */
export async function enforcePolicy(guarded: GuardedHome, plan: Plan): Promise<Enforced> {
  const { directory, home } = guarded
  const { policy, mode, additions } = plan
  const { store, needsHooks } = settingsOf(policy, usesHooks(plan))
  const copy = guarded.kind === 'copy' ? guarded : undefined
  const found = readSetup(home, copy?.original)
  const base = copy ? adaptSetup(found, copy) : found
  const { setup, warnings, remarks } = configure(base, plan, !!copy)
  warnings.forEach(logWarning)
  remarks.forEach(logInfo)
  if (copy && usesKeyring(fileIn(base, CONFIG_FILE)) && !fs.existsSync(path.join(home, LOGIN_FILE)))
    logWarning(
      'A login in the system keyring cannot carry over. Pass "auth-json", or log in after this step.',
    )

  let config = fileIn(setup, CONFIG_FILE)
  const editedConfig = needsHooks || !sameToml(fileIn(base, CONFIG_FILE), config)
  if (store && (editedConfig || copy)) config = withPinnedDatabases(config, home, workspace())
  const sqliteHome = enforcedSqliteHome() ?? sqliteHomeOf(config, home, workspace())
  const traceRoot = mode === 'skip' ? undefined : prepareTraceRoot(directory)
  setup.set(CONFIG_FILE, config)
  if (store && needsHooks) {
    const { keepAliveSeconds: timeoutSeconds, maxHiddenTokens: maxTokens } = policy
    const holdsAt = mode === 'keep-alive' ? 'turn-end' : undefined
    const task = {
      home,
      sqliteHome,
      store,
      timeoutSeconds,
      maxTokens,
      traceRoot,
      holdsAt,
    } as const
    const version = additions.hook
      ? await (await import('../../codex/version.lazy.ts')).versionOnPath()
      : undefined
    const handlers = installHook(directory, task, additions.hook)
    if (lacks(version, 'uncutHook')) for (const handler of handlers) delete handler.isUncut
    const name = hookFileOf(setup)
    setup.set(CONFIG_FILE, withTrust(config, path.join(home, name), fileIn(setup, name), handlers))
    setup.set(name, withHooks(fileIn(setup, name), handlers))
  }
  if (guarded.linksConfig) moveConfigBehindLink(guarded)
  for (const [name, content] of changesTo(found, setup)) await editFile(guarded, name, content)
  const configMarks = markConfigInput(plan.configInput, fileIn(setup, CONFIG_FILE))
  return { sqliteHome, editedConfig, traceRoot, hasHooks: needsHooks, configMarks }
}

function configure(found: Setup, plan: Plan, isCopy: boolean): BuiltSetup {
  const { policy, additions, configInput, login } = plan
  const built = buildSetup(found, configInput, settingsOf(policy, usesHooks(plan)), machineDefaults())
  const config = withDefaults(fileIn(built.setup, CONFIG_FILE), additions.defaults ?? {})
  // A keyring's entries are named after the home's path: a copy has none, and its own would outlive it.
  built.setup.set(CONFIG_FILE, isCopy || login !== undefined ? withLoginInFile(config) : config)
  return built
}

function withDefaults(config: TomlTable, defaults: TomlTable): TomlTable {
  return differences({}, defaults).reduce(
    (next, keys) => withValue(next, keys, valueAt(config, ...keys) ?? valueAt(defaults, ...keys)),
    config,
  )
}

/** Hooks in both files would add an error item to the output of `codex exec --json`. */
function hookFileOf(setup: Setup): string {
  return definesHooks(fileIn(setup, HOOKS_FILE)) ? HOOKS_FILE : CONFIG_FILE
}

function changesTo(found: Setup, wanted: Setup): [string, TomlTable][] {
  return [...wanted].filter(([name, content]) => !sameToml(fileIn(found, name), content))
}
