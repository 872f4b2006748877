import { isTable, type TomlTable, type TomlValue } from '../platform/toml.ts'
import { STORES } from './stores.ts'

interface ValueType {
  expected: string
  accepts: (value: TomlValue) => boolean
}

const BOOLEAN: ValueType = { expected: 'true or false', accepts: (value) => typeof value === 'boolean' }
const INTEGER: ValueType = { expected: 'a whole number', accepts: (value) => typeof value === 'bigint' }
const STRING: ValueType = { expected: 'a string in quotes', accepts: (value) => typeof value === 'string' }

const MEMORY_KEYS = new Map<string, ValueType>([
  ['version', { expected: '"v1" or "v2"', accepts: (value) => STORES.some((store) => store === value) }],
  ['dual_write', BOOLEAN],
  ['generate_memories', BOOLEAN],
  ['use_memories', BOOLEAN],
  ['dedicated_tools', BOOLEAN],
  ['disable_on_external_context', BOOLEAN],
  ['no_memories_if_mcp_or_web_search', BOOLEAN],
  ['max_raw_memories_for_consolidation', INTEGER],
  ['max_rollouts_per_startup', INTEGER],
  ['max_unused_days', INTEGER],
  ['max_rollout_age_days', INTEGER],
  ['min_rollout_idle_hours', INTEGER],
  ['min_rate_limit_remaining_percent', INTEGER],
  ['extract_model', STRING],
  ['consolidation_model', STRING],
  ['consolidation_service_tier', STRING],
])

/** Throws on what would stop Codex from starting, and returns warnings for what it would silently ignore. */
export function checkConfig(config: TomlTable, origin: string): string[] {
  for (const name of ['features', 'memories', 'hooks']) {
    if (config[name] !== undefined && !isTable(config[name])) {
      throw new Error(`${origin}: ${name} must be a table, written [${name}].`)
    }
  }
  const unknown: string[] = []
  for (const [key, value] of Object.entries(isTable(config.memories) ? config.memories : {})) {
    const type = MEMORY_KEYS.get(key)
    if (!type) unknown.push(`memories.${key}`)
    else if (!type.accepts(value)) throw new Error(`${origin}: memories.${key} must be ${type.expected}.`)
  }
  if (unknown.length === 0) return []
  const known = [...MEMORY_KEYS.keys()].join(', ')
  return [
    `${origin}: Codex may ignore ${unknown.join(', ')}. Check the spelling; the known keys are ${known}.`,
  ]
}
