// An administrator can give every Codex on a machine three files of settings. config.toml holds defaults, which a
// home's config overrides. managed_config.toml overrides a home's config and every flag, and requirements.toml
// overrides all of these.
import path from 'node:path'
import { expandTilde } from '../platform/files.ts'
import {
  inlineToml,
  mergeTables,
  readTomlLeniently,
  valueAt,
  type TomlTable,
  type TomlValue,
} from '../platform/toml.ts'
import type { MemorySettings } from './config-policy.ts'
import { CONFIG_FILE } from './home-layout.ts'

export type OverrideEffect =
  | 'memories-off'
  | 'memories-unread'
  | 'memories-on'
  | 'other-store'
  | 'other-model'
  | 'hooks-off'
  | 'databases-moved'

/** A setting of the machine that keeps Codex from doing what the job asked for. */
export interface MachineOverride {
  effect: OverrideEffect
  file: string
  /** The setting as a line of TOML. */
  line: string
  /** The setting is only a default, so the home's config can override it. */
  isDefault: boolean
}

interface Layer {
  kind: 'requirements' | 'managed' | 'home' | 'defaults'
  file: string
  content: TomlTable
}

interface Setting {
  layer: Layer
  key: string
  value: TomlValue
}

/** Each feature has an old name too. Where both are set, Codex uses the first of the pair. */
const MEMORIES_FEATURE = ['memory_tool', 'memories']
const HOOKS_FEATURE = ['hooks', 'codex_hooks']

function machineFolder(): string {
  const { ProgramData = 'C:\\ProgramData' } = process.env
  return process.platform === 'win32' ? path.join(ProgramData, 'OpenAI', 'Codex') : '/etc/codex'
}

function readLayer(kind: Layer['kind'], name: string): Layer {
  const file = path.join(machineFolder(), name)
  // Codex does not start if one of these files is invalid, and names the file itself.
  return { kind, file, content: readTomlLeniently(file) }
}

/** The layers that override a home's config, strongest first. Codex reads no managed config on Windows. */
function enforcedLayers(): Layer[] {
  const requirements = readLayer('requirements', 'requirements.toml')
  return process.platform === 'win32'
    ? [requirements]
    : [requirements, readLayer('managed', 'managed_config.toml')]
}

/** The settings that hold where a home's config says nothing. */
export function machineDefaults(): TomlTable {
  return readLayer('defaults', CONFIG_FILE).content
}

/** A home's config with the defaults of the machine beneath it, and the enforced settings over it. */
export function withMachineSettings(homeConfig: TomlTable): TomlTable {
  return enforcedLayers().reduceRight(
    (config, { content }) => mergeTables(config, content),
    mergeTables(machineDefaults(), homeConfig),
  )
}

/** The folder in which the machine makes every Codex keep its databases, if it names one. */
export function enforcedSqliteHome(): string | undefined {
  const folder = findSetting(enforcedLayers(), ['sqlite_home'])?.value
  return typeof folder === 'string' ? path.resolve(machineFolder(), expandTilde(folder)) : undefined
}

/** The machine's settings that defeat `wanted` in a home whose config.toml holds `homeConfig`. */
export function machineOverrides(wanted: MemorySettings, homeConfig: TomlTable): MachineOverride[] {
  const layers: Layer[] = [
    ...enforcedLayers(),
    { kind: 'home', file: CONFIG_FILE, content: homeConfig },
    readLayer('defaults', CONFIG_FILE),
  ]
  const requirements = layers.filter(({ kind }) => kind === 'requirements')
  const configs = layers.filter(({ kind }) => kind !== 'requirements')
  const feature = (names: string[]): Setting | undefined => {
    const inTable = (table: string): string[] => names.map((name) => `${table}.${name}`)
    return (
      findSetting(requirements, [...inTable('features'), ...inTable('feature_requirements')]) ??
      findSetting(configs, inTable('features'))
    )
  }

  const { store, model, needsHooks } = wanted
  if (!store) return unless(false, feature(MEMORIES_FEATURE), 'memories-on')
  const turnedOff = unless(true, feature(MEMORIES_FEATURE), 'memories-off')
  if (turnedOff.length > 0) return turnedOff
  const hooksOff = [
    ...unless(false, findSetting(requirements, ['allow_managed_hooks_only']), 'hooks-off'),
    ...unless(true, feature(HOOKS_FEATURE), 'hooks-off'),
  ]
  const dualWrite = store === 'v1' ? findSetting(configs, ['memories.dual_write']) : undefined
  return [
    ...unless(true, findSetting(configs, ['memories.use_memories']), 'memories-unread'),
    ...unless(store, findSetting(configs, ['memories.version']), 'other-store'),
    ...unless(false, dualWrite, 'other-store'),
    ...(model ? unless(model, findSetting(configs, ['memories.consolidation_model']), 'other-model') : []),
    ...(needsHooks ? hooksOff : []),
    ...unless(undefined, findSetting(enforcedLayers(), ['sqlite_home']), 'databases-moved'),
  ]
}

/** The first of the dotted keys that any layer sets, from the strongest layer that sets it. */
function findSetting(layers: Layer[], keys: string[]): Setting | undefined {
  for (const key of keys) {
    for (const layer of layers) {
      const value = valueAt(layer.content, ...key.split('.'))
      if (value !== undefined) return { layer, key, value }
    }
  }
  return undefined
}

/** The setting as an override, unless it has the wanted value or comes from the home. */
function unless(
  wanted: TomlValue | undefined,
  setting: Setting | undefined,
  effect: OverrideEffect,
): MachineOverride[] {
  if (!setting || setting.value === wanted || setting.layer.kind === 'home') return []
  const { layer, key, value } = setting
  const line = `${key} = ${inlineToml(value)}`
  return [{ effect, file: layer.file, line, isDefault: layer.kind === 'defaults' }]
}
