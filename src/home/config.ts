import { checkConfig } from '../codex/config-check.ts'
import { mapPaths } from '../codex/config-paths.ts'
import * as keys from '../codex/config-policy.ts'
import { CONFIG_FILE } from '../codex/home-layout.ts'
import { keepEarlierHooks, revokeTrust } from '../codex/hook-config.ts'
import { textInput } from '../inputs.ts'
import { refuseOverOneMiB } from '../platform/files.ts'
import { fromWorkspace } from '../platform/runner.ts'
import { emptyTable, mergeTables, parseToml, type TomlTable } from '../platform/toml.ts'

export interface BuiltConfigs {
  /** config.toml. */
  main: TomlTable
  profiles: Map<string, TomlTable>
  warnings: string[]
  /** Expected on a runner with a home of its own, so they go to the log only. */
  remarks: string[]
}

const INPUT = 'Input "config"'

export function readConfigInput(): TomlTable {
  const text = textInput('config', { trimWhitespace: false }) ?? ''
  refuseOverOneMiB(Buffer.byteLength(text), INPUT)
  const config = parseToml(text, INPUT)
  // Codex would resolve these from the new home, where there is nothing to find.
  mapPaths(config, fromWorkspace)
  return config
}

/** Layers the `config` input over the inherited files, and the policy over both. Consumes its arguments. */
export function buildConfigs(
  inherited: Map<string, TomlTable>,
  input: TomlTable,
  settings: keys.MemorySettings,
): BuiltConfigs {
  const warnings = checkConfig(input, INPUT)
  const remarks: string[] = []
  const profiles = new Map(inherited)
  profiles.delete(CONFIG_FILE)
  const base = inherited.get(CONFIG_FILE) ?? emptyTable()

  // Keep-alive turns hooks on, which must not start those that the user had turned off.
  const silenced =
    settings.needsHooks && [mergeTables(base, input), ...profiles.values()].some(keys.turnsHooksOff)
  if (silenced) {
    for (const config of [...inherited.values(), input]) revokeTrust(config)
    warnings.push(
      "The config turns hooks off, but keep-alive needs them. They are on, and only the guard's are trusted.",
    )
  }

  for (const [name, config] of inherited) {
    const conflicts = keys.removePinnedKeys(config, settings)
    if (conflicts.length > 0)
      remarks.push(`The policy overrides ${conflicts.join(', ')} in the inherited ${name}.`)
    warnings.push(...checkConfig(config, `The inherited ${name}`))
  }
  const conflicts = keys.removePinnedKeys(input, settings)
  if (conflicts.length > 0) {
    warnings.push(
      `${INPUT}: the policy overrides ${conflicts.join(', ')}. Use the action's inputs for these.`,
    )
  }
  keepEarlierHooks(base, input)
  const main = mergeTables(base, input)
  keys.pinKeys(main, settings)
  return { main, profiles, warnings, remarks }
}
