import { checkConfig } from '../codex/config-check.ts'
import { turnsHooksOff } from '../codex/config-keys.ts'
import { mapPaths } from '../codex/config-paths.ts'
import {
  conflictsIn,
  withoutConflicts,
  withoutPinnedKeys,
  withPolicy,
  type MemorySettings,
} from '../codex/config-policy.ts'
import { CONFIG_FILE } from '../codex/home-layout.ts'
import { withEarlierHooks, withHooksDisabled } from '../codex/hook-config.ts'
import { textInput } from '../inputs.ts'
import { refuseOverOneMiB } from '../platform/files.ts'
import { fromWorkspace } from '../platform/runner.ts'
import { emptyTable, mergeTables, parseToml, type TomlTable } from '../platform/toml.ts'

export interface BuiltConfigs {
  /** config.toml. */
  main: TomlTable
  profiles: Map<string, TomlTable>
  warnings: string[]
  /** Expected wherever a home has a config of its own, so they go to the log only. */
  remarks: string[]
}

const INPUT = 'Input "config"'

export function readConfigInput(): TomlTable {
  const text = textInput('config', { trimWhitespace: false }) ?? ''
  refuseOverOneMiB(Buffer.byteLength(text), INPUT)
  // Codex would resolve these from the home, where there is nothing to find.
  return mapPaths(parseToml(text, INPUT), fromWorkspace)
}

/** Layers the `config` input over the home's files, and the policy over both. `system` lies beneath them all. */
export function buildConfigs(
  found: Map<string, TomlTable>,
  input: TomlTable,
  settings: MemorySettings,
  system: TomlTable = emptyTable(),
): BuiltConfigs {
  const warnings = [
    ...checkConfig(input, INPUT),
    ...[...found].flatMap(([name, config]) =>
      checkConfig(withoutConflicts(config, settings), `The inherited ${name}`),
    ),
  ]
  const overridden = conflictsIn(input, settings)
  if (overridden.length > 0) {
    warnings.push(
      `${INPUT}: the policy overrides ${overridden.join(', ')}. Use the action's inputs for these.`,
    )
  }
  const remarks = [...found].flatMap(([name, config]) => {
    const conflicts = conflictsIn(config, settings)
    return conflicts.length > 0
      ? `The policy overrides ${conflicts.join(', ')} in the inherited ${name}.`
      : []
  })

  const base = found.get(CONFIG_FILE) ?? emptyTable()
  const merged = mergeTables(base, withEarlierHooks(withoutPinnedKeys(input, settings), base))
  const profiles = [...found].filter(([name]) => name !== CONFIG_FILE)

  // Keep-alive turns hooks on, which must not start those that the user had turned off.
  const offEverywhere = settings.needsHooks && turnsHooksOff(mergeTables(base, input))
  const isOff = (config: TomlTable): boolean =>
    offEverywhere || (settings.needsHooks && turnsHooksOff(config))
  if (offEverywhere || profiles.some(([, config]) => isOff(config))) {
    warnings.push(
      'A config turns hooks off, but keep-alive needs them. Under it, only the hooks of the guard will run.',
    )
  }
  const silence = (config: TomlTable, off: boolean): TomlTable =>
    off ? withHooksDisabled(config, [merged, config]) : config
  return {
    main: withPolicy(silence(merged, offEverywhere), settings, system),
    profiles: new Map(
      profiles.map(([name, config]) => [name, withoutConflicts(silence(config, isOff(config)), settings)]),
    ),
    warnings,
    remarks,
  }
}
