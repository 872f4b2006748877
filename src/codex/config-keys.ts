import { entriesAt, valueAt, withValue, type TomlTable } from '../platform/toml.ts'

export const IMPORT_FLAG = 'external_agent_memory_import'
/** The values in this table name environment variables. They hold no secret, even under a key like `Authorization`. */
export const VARIABLE_NAMES_TABLE = 'env_http_headers'

/** The key paths at which settings can stand: the top of the config, and each old-style `[profiles.*]` table. */
export function layersOf(config: TomlTable): string[][] {
  return [[], ...entriesAt(config, 'profiles').map(([name]) => ['profiles', name])]
}

/** Gives Codex its tool for writing notes. The sandbox keeps it from writing a note by any other means. */
export const NOTE_TOOL_ON: TomlTable = { memories: { dedicated_tools: true } }

/** The config without the tables that Codex writes there by itself. */
export function withoutBookkeeping(config: TomlTable): TomlTable {
  return ['projects', 'notice', 'tui'].reduce((rest, key) => withValue(rest, [key], undefined), config)
}

/** Where both names of the feature are set, Codex uses the old one, `memory_tool`. */
export function turnsMemoriesOn(config: TomlTable): boolean {
  return (valueAt(config, 'features', 'memory_tool') ?? valueAt(config, 'features', 'memories')) === true
}

export function turnsHooksOff(config: TomlTable): boolean {
  return (valueAt(config, 'features', 'hooks') ?? valueAt(config, 'features', 'codex_hooks')) === false
}

export function turnsReadingOff(config: TomlTable): boolean {
  return valueAt(config, 'memories', 'use_memories') === false
}

export function turnsImportOn(config: TomlTable): boolean {
  return valueAt(config, 'features', IMPORT_FLAG) === true
}

export function trustsProject(config: TomlTable, folder: string): boolean {
  return valueAt(config, 'projects', folder, 'trust_level') === 'trusted'
}

export function usesKeyring(config: TomlTable): boolean {
  return ['keyring', 'auto'].includes(config.cli_auth_credentials_store as string)
}

export function withLoginInFile(config: TomlTable): TomlTable {
  return usesKeyring(config) ? withValue(config, ['cli_auth_credentials_store'], 'file') : config
}

/** The environment variables from which this config reads credentials. */
export function credentialVariables(config: TomlTable): string[] {
  const named = (table: string, key: string): unknown[] =>
    entriesAt(config, table).map(([, entry]) => valueAt(entry, key))
  return [...named('model_providers', 'env_key'), ...named('mcp_servers', 'bearer_token_env_var')].filter(
    (name) => typeof name === 'string',
  )
}
