import { valueAt, withValue, type TomlTable, type TomlValue } from '../platform/toml.ts'
import { IMPORT_FLAG, layersOf } from './config-keys.ts'
import type { Store } from './stores.ts'

export interface MemorySettings {
  /** Undefined turns memories off. */
  store: Store | undefined
  model: string | undefined
  needsHooks: boolean
}

interface Pin {
  keys: [table: string, key: string]
  value: TomlValue
  /** Codex uses this value where the key is missing, so the key need not be written. */
  isDefault: boolean
}

function pinsFor({ store, model, needsHooks }: MemorySettings): Pin[] {
  const pin = (table: string, key: string, value: TomlValue, isDefault: boolean): Pin => ({
    keys: [table, key],
    value,
    isDefault,
  })
  return [
    pin('features', 'memories', !!store, !store),
    // This old alias beats features.memories, and Codex warns whenever it is set.
    pin('features', 'memory_tool', !!store, true),
    pin('features', IMPORT_FLAG, false, true),
    ...(store ? [pin('memories', 'version', store, false), pin('memories', 'dual_write', false, true)] : []),
    ...(store && model ? [pin('memories', 'consolidation_model', model, false)] : []),
    ...(needsHooks
      ? [pin('features', 'hooks', true, false), pin('features', 'codex_hooks', true, true)]
      : []),
  ]
}

/** Each place in the config and its profiles that sets a key which the policy decides. */
function placesIn(config: TomlTable, settings: MemorySettings): { keys: string[]; pin: Pin }[] {
  return layersOf(config)
    .flatMap((layer) => pinsFor(settings).map((pin) => ({ keys: [...layer, ...pin.keys], pin })))
    .filter(({ keys }) => valueAt(config, ...keys) !== undefined)
}

export function conflictsIn(config: TomlTable, settings: MemorySettings): string[] {
  const conflicts = placesIn(config, settings).filter(
    ({ keys, pin }) => valueAt(config, ...keys) !== pin.value,
  )
  return [...new Set(conflicts.map(({ pin }) => pin.keys.join('.')))]
}

export function withoutPinnedKeys(config: TomlTable, settings: MemorySettings): TomlTable {
  return placesIn(config, settings).reduce((rest, { keys }) => withValue(rest, keys, undefined), config)
}

/** Gives each pinned key that the config sets its pinned value. No key is added. */
export function withoutConflicts(config: TomlTable, settings: MemorySettings): TomlTable {
  return placesIn(config, settings).reduce((next, { keys, pin }) => withValue(next, keys, pin.value), config)
}

/** A config.toml under which the policy holds, given the machine's config beneath it. Unchanged if it does already. */
export function withPolicy(config: TomlTable, settings: MemorySettings, beneath: TomlTable): TomlTable {
  const isNeeded = ({ keys, value, isDefault }: Pin): boolean =>
    !isDefault || (valueAt(beneath, ...keys) ?? value) !== value
  return pinsFor(settings)
    .filter(isNeeded)
    .reduce((next, { keys, value }) => withValue(next, keys, value), withoutConflicts(config, settings))
}
