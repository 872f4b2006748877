import path from 'node:path'
import { expandTilde } from '../platform/files.ts'
import { isTable, withValue, type TomlTable, type TomlValue } from '../platform/toml.ts'
import { layersOf } from './config-keys.ts'

/** Keys that Codex resolves from the folder of the config file. `*` is any key or index. */
const PATH_KEYS = [
  'model_instructions_file',
  'experimental_compact_prompt_file',
  'model_catalog_json',
  'agents.*.config_file',
  'skills.config.*.path',
  'sandbox_workspace_write.writable_roots.*',
  'model_providers.*.auth.cwd',
  'otel.*.*.tls.ca-certificate',
  'otel.*.*.tls.client-certificate',
  'otel.*.*.tls.client-private-key',
]

export function mapPaths(config: TomlTable, map: (file: string) => string): TomlTable {
  const patterns = layersOf(config).flatMap((layer) => PATH_KEYS.map((key) => [...layer, ...key.split('.')]))
  return patterns.reduce((mapped, pattern) => mapAt(mapped, pattern, map) as TomlTable, config)
}

export function pathsIn(config: TomlTable): string[] {
  const files: string[] = []
  mapPaths(config, (file) => {
    files.push(file)
    return file
  })
  return files
}

function mapAt(value: TomlValue, [step, ...rest]: string[], map: (file: string) => string): TomlValue {
  if (step === undefined) return typeof value === 'string' ? map(value) : value
  if (Array.isArray(value)) return step === '*' ? value.map((item) => mapAt(item, rest, map)) : value
  if (!isTable(value)) return value
  return Object.entries(value)
    .filter(([key]) => step === '*' || step === key)
    .reduce((table, [key, child]) => withValue(table, [key], mapAt(child, rest, map)), value)
}

/** Where Codex keeps its databases under this config, in this step. */
export function sqliteHomeOf(config: TomlTable, home: string, cwd: string): string {
  if (typeof config.sqlite_home === 'string') return path.resolve(home, expandTilde(config.sqlite_home))
  const fromEnvironment = process.env.CODEX_SQLITE_HOME?.trim()
  return fromEnvironment ? path.resolve(cwd, fromEnvironment) : home
}

/**
 * Sets `sqlite_home`, which beats CODEX_SQLITE_HOME, so that no later step can move the evidence out of sight. It is
 * relative where it can be, which holds when a container mounts the home at another path.
 */
export function withPinnedDatabases(config: TomlTable, home: string, cwd: string): TomlTable {
  const folder = sqliteHomeOf(config, home, cwd)
  return withValue(config, ['sqlite_home'], config.sqlite_home ?? (folder === home ? '.' : folder))
}

/** Points a copied config away from the databases of the original, which hold its history, leases and retry times. */
export function withOwnDatabases(config: TomlTable, home: string, cwd: string): TomlTable {
  if (config.sqlite_home === undefined) return config
  return withPinnedDatabases(withValue(config, ['sqlite_home'], undefined), home, cwd)
}
