import { isTable, tableAt, type TomlTable, type TomlValue } from '../platform/toml.ts'
import { IMPORT_FLAG, layersOf } from './config-keys.ts'
import type { Store } from './stores.ts'

export interface MemorySettings {
  /** Undefined turns memories off. */
  store: Store | undefined
  model: string | undefined
  needsHooks: boolean
}

/** A value of undefined removes the key. */
type Pin = [table: string, key: string, value: TomlValue | undefined]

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
