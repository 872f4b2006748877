import { isTable, tableAt, valueAt, type TomlTable, type TomlValue } from '../platform/toml.ts'

export const IMPORT_FLAG = 'external_agent_memory_import'

/** The config itself, and its old-style `[profiles.*]` tables. */
export function layersOf(config: TomlTable): TomlTable[] {
  return [config, ...Object.values(isTable(config.profiles) ? config.profiles : {}).filter(isTable)]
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
