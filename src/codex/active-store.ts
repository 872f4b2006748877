import { isFolder } from '../platform/files.ts'
import { valueAt, type TomlTable } from '../platform/toml.ts'
import { lacks, SINCE } from './capabilities.ts'
import { storeFolder, type Store } from './stores.ts'
import { turnsMemoriesOn } from './config-keys.ts'

export interface ActiveStore {
  /** Whether the config turns memories on. A flag can still change that for one run. */
  enabled: boolean
  store: Store
  reason: string
}

/** The store that Codex picks in this home when memories are on. */
export function activeStore(home: string, config: TomlTable, version: string | undefined): ActiveStore {
  const enabled = turnsMemoriesOn(config)
  const [store, reason] = choose(home, config, version)
  const alsoV2 = store === 'v1' && writesBoth(config, version) ? '; memories.dual_write also writes v2' : ''
  return { enabled, store, reason: reason + alsoV2 }
}

/** Whether a session under this config uses the store, as its active one or through `dual_write`. */
export function usesStore(
  store: Store,
  home: string,
  config: TomlTable,
  version: string | undefined,
): boolean {
  const active = activeStore(home, config, version)
  return active.enabled && (active.store === store || (store === 'v2' && writesBoth(config, version)))
}

function writesBoth(config: TomlTable, version: string | undefined): boolean {
  return valueAt(config, 'memories', 'dual_write') === true && !lacks(version, 'versionPin')
}

function choose(home: string, config: TomlTable, version: string | undefined): [Store, string] {
  const pinned = valueAt(config, 'memories', 'version')
  if (lacks(version, 'versionPin')) return ['v1', `Codex ${version} has no other`]
  if (pinned === 'v1' || pinned === 'v2') return [pinned, 'config.toml sets memories.version']
  if (lacks(version, 'v2ByDefault')) return ['v1', `it is the default of Codex ${version}`]
  if (valueAt(config, 'memories', 'dual_write') === false) {
    return ['v1', 'no version is set and memories.dual_write is false']
  }
  if (isFolder(storeFolder(home, 'v1'))) return ['v1', 'no version is set and the folder memories/ exists']
  return [
    'v2',
    `no version is set, and without a memories/ folder Codex ${SINCE.v2ByDefault} and later pick v2`,
  ]
}
