import { checkConfig } from '../codex/config-check.ts'
import { turnsHooksOff } from '../codex/config-keys.ts'
import { mapPaths } from '../codex/config-paths.ts'
import { pinKeys, removePinnedKeys, type MemorySettings } from '../codex/config-policy.ts'
import { CONFIG_FILE } from '../codex/home-layout.ts'
import { disableTrustedHooks, keepEarlierHooks } from '../codex/hook-config.ts'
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
  settings: MemorySettings,
): BuiltConfigs {
  const warnings = checkConfig(input, INPUT)
  const remarks: string[] = []
  const profiles = new Map(inherited)
  profiles.delete(CONFIG_FILE)
  const base = inherited.get(CONFIG_FILE) ?? emptyTable()

  if (settings.needsHooks && silenceUserHooks(base, input, [...profiles.values()])) {
    warnings.push(
      'A config turns hooks off, but keep-alive needs them. Under it, only the hooks of the guard will run.',
    )
  }

  for (const [name, config] of inherited) {
    const conflicts = removePinnedKeys(config, settings)
    if (conflicts.length > 0)
      remarks.push(`The policy overrides ${conflicts.join(', ')} in the inherited ${name}.`)
    warnings.push(...checkConfig(config, `The inherited ${name}`))
  }
  const conflicts = removePinnedKeys(input, settings)
  if (conflicts.length > 0) {
    warnings.push(
      `${INPUT}: the policy overrides ${conflicts.join(', ')}. Use the action's inputs for these.`,
    )
  }
  keepEarlierHooks(base, input)
  const main = mergeTables(base, input)
  pinKeys(main, settings)
  return { main, profiles, warnings, remarks }
}

/** Keep-alive turns hooks on, which must not start those that the user had turned off. True if there were any. */
function silenceUserHooks(base: TomlTable, input: TomlTable, profiles: TomlTable[]): boolean {
  const offEverywhere = turnsHooksOff(mergeTables(base, input))
  const silenced = offEverywhere ? [input, ...profiles] : profiles.filter(turnsHooksOff)
  for (const config of silenced) disableTrustedHooks(config, [base, input, config])
  return silenced.length > 0
}
