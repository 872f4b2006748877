import path from 'node:path'
import { expandTilde } from '../platform/files.ts'
import { isTable, type TomlTable, type TomlValue } from '../platform/toml.ts'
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

export function mapPaths(config: TomlTable, map: (file: string) => string): void {
  for (const layer of layersOf(config)) {
    for (const key of PATH_KEYS) mapAt(layer, key.split('.'), map)
  }
}

function mapAt(
  parent: TomlValue | undefined,
  [step, ...rest]: string[],
  map: (file: string) => string,
): void {
  if (!isTable(parent) && !Array.isArray(parent)) return
  const container = parent as TomlTable
  for (const key of Object.keys(container).filter((key) => step === '*' || step === key)) {
    const value = container[key]
    if (rest.length > 0) mapAt(value, rest, map)
    else if (typeof value === 'string') container[key] = map(value)
  }
}

/** Where Codex keeps its databases under this config, in this step. */
export function sqliteHomeOf(config: TomlTable, home: string, cwd: string): string {
  if (typeof config.sqlite_home === 'string') return path.resolve(home, expandTilde(config.sqlite_home))
  const fromEnvironment = process.env.CODEX_SQLITE_HOME?.trim()
  return fromEnvironment ? path.resolve(cwd, fromEnvironment) : home
}

/** The key beats CODEX_SQLITE_HOME, so a later step's environment cannot move the evidence out of sight. */
export function pinSqliteHome(config: TomlTable, home: string, cwd: string): string {
  return (config.sqlite_home = sqliteHomeOf(config, home, cwd))
}

/** The databases of another home hold its history, and its jobs' leases and retry times. */
export function forgetSqliteHome(config: TomlTable): void {
  delete config.sqlite_home
}
