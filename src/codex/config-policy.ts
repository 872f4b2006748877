import { isTable, tableAt, valueAt, type TomlTable, type TomlValue } from '../platform/toml.ts'
import type { Store } from './stores.ts'

export interface MemorySettings {
  /** Undefined turns memories off. */
  store: Store | undefined
  model: string | undefined
  needsHooks: boolean
}

/** A value of undefined removes the key. */
type Pin = [table: string, key: string, value: TomlValue | undefined]

export const IMPORT_FLAG = 'external_agent_memory_import'

function pinsFor({ store, model, needsHooks }: MemorySettings): Pin[] {
  const pins: Pin[] = [
    ['features', 'memories', store !== undefined],
    // This old alias beats features.memories, and Codex warns whenever it is set.
    ['features', 'memory_tool', undefined],
    ['features', IMPORT_FLAG, false],
    ['memories', 'version', store],
    ['memories', 'dual_write', store && false],
  ]
  if (store && model) pins.push(['memories', 'consolidation_model', model])
  if (needsHooks) pins.push(['features', 'hooks', true], ['features', 'codex_hooks', undefined])
  return pins
}

/** The config itself, and its old-style `[profiles.*]` tables. */
export function layersOf(config: TomlTable): TomlTable[] {
  return [config, ...Object.values(isTable(config.profiles) ? config.profiles : {}).filter(isTable)]
}

/** Removes every key that the policy decides, and returns those that disagreed with it. */
export function removePinnedKeys(config: TomlTable, settings: MemorySettings): string[] {
  const conflicts = new Set<string>()
  for (const layer of layersOf(config)) {
    for (const [name, key, value] of pinsFor(settings)) {
      const table = layer[name]
      if (!isTable(table) || table[key] === undefined) continue
      if (table[key] !== value) conflicts.add(`${name}.${key}`)
      delete table[key]
    }
  }
  return [...conflicts]
}

export function pinKeys(config: TomlTable, settings: MemorySettings): void {
  for (const [name, key, value] of pinsFor(settings)) {
    if (value !== undefined) tableAt(config, name)[key] = value
  }
}

/** The sandbox keeps the agent from writing a note by any other means. */
export function offerNoteTool(config: TomlTable): void {
  tableAt(config, 'memories').dedicated_tools ??= true
}

export function turnsHooksOff(config: TomlTable): boolean {
  return (valueAt(config, 'features', 'hooks') ?? valueAt(config, 'features', 'codex_hooks')) === false
}

export function turnsImportOn(config: TomlTable): boolean {
  return valueAt(config, 'features', IMPORT_FLAG) === true
}

export function trustsProject(config: TomlTable, folder: string): boolean {
  return valueAt(config, 'projects', folder, 'trust_level') === 'trusted'
}

/** Keyring entries are named after the home's path and would outlive it. Returns whether one was in use. */
export function keepLoginInFile(config: TomlTable): boolean {
  const usedKeyring = ['keyring', 'auto'].includes(config.cli_auth_credentials_store as string)
  if (usedKeyring) config.cli_auth_credentials_store = 'file'
  return usedKeyring
}

/** The environment variables from which this config reads credentials. */
export function credentialVariables(config: TomlTable): string[] {
  const named = (table: TomlValue | undefined, key: string): unknown[] =>
    Object.values(isTable(table) ? table : {}).map((entry) => valueAt(entry, key))
  return [
    ...named(config.model_providers, 'env_key'),
    ...named(config.mcp_servers, 'bearer_token_env_var'),
  ].filter((name) => typeof name === 'string')
}
