import fs from 'node:fs'
import path from 'node:path'
import { usesKeyring, withLoginInFile, withNoteTool } from '../codex/config-keys.ts'
import { sqliteHomeOf, withPinnedDatabases } from '../codex/config-paths.ts'
import type { MemorySettings } from '../codex/config-policy.ts'
import { CONFIG_FILE, HOOKS_FILE, LOGIN_FILE, systemConfigFile } from '../codex/home-layout.ts'
import { definesHooks, stringifyHooksJson, withHooks, withTrust, type Handler } from '../codex/hook-config.ts'
import { installHook } from '../keep-alive/install.ts'
import { prepareTraceRoot } from '../keep-alive/trace-root.ts'
import { replaceFile, writeFiles } from '../platform/files.ts'
import { logInfo, logWarning } from '../platform/log.ts'
import { workspace } from '../platform/runner.ts'
import { dropMarks } from '../platform/toml-marks.ts'
import { emptyTable, readTomlLeniently, sameToml, type TomlTable } from '../platform/toml.ts'
import { storeOf, type Mode, type Policy } from '../policy.ts'
import { buildConfigs, type BuiltConfigs } from './config.ts'
import type { Footprint } from './footprint.ts'
import { adaptSetup, originalsIn } from './inherit.ts'
import { readSetup, type Setup } from './setup.ts'

export interface Plan {
  policy: Policy
  mode: Mode
  configInput: TomlTable
  /** The text of `auth-json`. */
  login: string | undefined
  restoresMemory: boolean
  /** A hook gives notes to each session. */
  givesNotes: boolean
}

export interface Enforced {
  /** Where Codex will keep its databases. */
  sqliteHome: string
  /** The policy holds only through lines that the guard wrote. */
  editedConfig: boolean
  /** Undefined where the hidden agent is locked out. */
  traceRoot: string | undefined
}

export function settingsOf({
  policy,
  mode,
  givesNotes,
}: Pick<Plan, 'policy' | 'mode' | 'givesNotes'>): MemorySettings {
  return {
    store: storeOf(policy),
    model: policy.consolidationModel,
    needsHooks: mode === 'keep-alive' || givesNotes,
  }
}

/** The files that guarding this home in place would change; none where the policy holds already. */
export function filesToEdit(home: string, plan: Plan): string[] {
  const found = readSetup(home)
  const { main, profiles } = configure(found, plan, plan.login !== undefined)
  const changed = changedConfigs(found, new Map([...profiles, [CONFIG_FILE, main]])).map(([name]) => name)
  return settingsOf(plan).needsHooks ? [...changed, CONFIG_FILE, hookFileOf(found)] : changed
}

/** Writes the config files and the hooks, and touches no file that needs no change. */
export async function enforcePolicy(footprint: Footprint, plan: Plan): Promise<Enforced> {
  const { directory, home, inPlace, inherits, formerHome } = footprint
  const store = storeOf(plan.policy)
  const found = readSetup(home, formerHome)
  const setup = inherits ? adaptSetup(found, footprint) : found
  // A keyring's entries are named after the home's path: a copy has none, and its own would outlive it.
  const { main, profiles, warnings, remarks } = configure(setup, plan, !inPlace || plan.login !== undefined)
  warnings.forEach(logWarning)
  remarks.forEach(logInfo)
  const base = setup.configs.get(CONFIG_FILE) ?? emptyTable()
  if (!inPlace && usesKeyring(base) && !fs.existsSync(path.join(home, LOGIN_FILE))) {
    logWarning(
      'A login in the system keyring cannot carry over. Pass "auth-json", or log in after this step.',
    )
  }

  const editedConfig = settingsOf(plan).needsHooks || !sameToml(base, main)
  const config = store && (editedConfig || !inPlace) ? withPinnedDatabases(main, home, workspace()) : main
  const sqliteHome = sqliteHomeOf(config, home, workspace())
  const traceRoot = plan.mode === 'skip' ? undefined : prepareTraceRoot(directory)
  const { keepAliveSeconds: timeoutSeconds, maxHiddenTokens: maxTokens } = plan.policy
  const holdsAt = plan.mode === 'keep-alive' ? 'turn-end' : undefined
  const task = {
    home,
    sqliteHome,
    timeoutSeconds,
    maxTokens,
    traceRoot,
    holdsAt,
    givesNotes: plan.givesNotes,
  } as const
  const handlers = store && settingsOf(plan).needsHooks ? installHook(directory, { ...task, store }) : []
  const configs = new Map([...profiles, [CONFIG_FILE, config]])
  await writeSetup(footprint, found, withHandlers({ configs, hooksJson: setup.hooksJson }, home, handlers))
  return { sqliteHome, editedConfig, traceRoot }
}

function configure({ configs }: Setup, plan: Plan, loginInFile: boolean): BuiltConfigs {
  const { policy, configInput } = plan
  const built = buildConfigs(configs, configInput, settingsOf(plan), readTomlLeniently(systemConfigFile()))
  const keepsNotes = storeOf(policy) && (policy.cache === 'true' || policy.memoriesFrom.length > 0)
  const main = keepsNotes ? withNoteTool(built.main) : built.main
  return { ...built, main: loginInFile ? withLoginInFile(main) : main }
}

/** Hooks in both files would add an error item to the output of `codex exec --json`. */
function hookFileOf({ hooksJson }: Setup): string {
  return hooksJson && definesHooks(hooksJson) ? HOOKS_FILE : CONFIG_FILE
}

function withHandlers(setup: Setup, home: string, handlers: Handler[]): Setup {
  const config = setup.configs.get(CONFIG_FILE) ?? emptyTable()
  const file = hookFileOf(setup)
  const holder = (file === HOOKS_FILE && setup.hooksJson) || config
  const trusting = withTrust(config, path.join(home, file), holder, handlers)
  const configs = (main: TomlTable): Setup['configs'] => new Map(setup.configs).set(CONFIG_FILE, main)
  return file === HOOKS_FILE
    ? { configs: configs(trusting), hooksJson: withHooks(holder, handlers) }
    : { configs: configs(withHooks(trusting, handlers)), hooksJson: setup.hooksJson }
}

function changedConfigs(found: Setup, wanted: Setup['configs']): [string, TomlTable][] {
  return [...wanted].filter(([name, config]) => !sameToml(found.configs.get(name) ?? emptyTable(), config))
}

async function writeSetup(
  { directory, home, inPlace }: Footprint,
  found: Setup,
  wanted: Setup,
): Promise<void> {
  for (const [name, config] of changedConfigs(found, wanted.configs)) {
    const { editToml } = await import('../platform/toml-edit.lazy.ts')
    const file = path.join(home, name)
    const text = editToml(found.configs.has(name) ? fs.readFileSync(file, 'utf8') : '', config)
    if (inPlace) writeFiles(originalsIn(directory), [[name, Buffer.from(text)]])
    replaceFile(file, inPlace ? text : dropMarks(text))
  }
  if (!wanted.hooksJson || wanted.hooksJson === found.hooksJson) return
  // JSON has no comments to mark lines with, so the file is kept to be put back.
  if (inPlace)
    fs.cpSync(path.join(home, HOOKS_FILE), path.join(originalsIn(directory), HOOKS_FILE), {
      dereference: true,
    })
  replaceFile(path.join(home, HOOKS_FILE), stringifyHooksJson(wanted.hooksJson))
}
