import { checkConfig } from '../../codex/config-check.ts'
import { turnsHooksOff } from '../../codex/config-keys.ts'
import { mapPaths } from '../../codex/config-paths.ts'
import {
  conflictsIn,
  withoutConflicts,
  withoutPinnedKeys,
  withPolicy,
  type MemorySettings,
} from '../../codex/config-policy.ts'
import { CONFIG_FILE, isConfigFile } from '../../codex/home-layout.ts'
import { withEarlierHooks, withHooksDisabled } from '../../codex/hook-config.ts'
import { textInput } from '../inputs.ts'
import { refuseOverOneMiB } from '../../platform/files.ts'
import { fromWorkspace } from '../../platform/runner.ts'
import { mergeTables, parseToml, type TomlTable } from '../../platform/toml.ts'
import { fileIn, type Setup } from './setup.ts'

export interface BuiltSetup {
  setup: Setup
  warnings: string[]
  /** Remarks go to the log only, because they are usual wherever a home has a config of its own. */
  remarks: string[]
}

const INPUT = 'Input "config"'
const HOOKS_OFF = 'A config turns hooks off, but the guard needs hooks. Only the hooks of the guard will run.'

export function readConfigInput(): TomlTable {
  const text = textInput('config', { trimWhitespace: false }) ?? ''
  refuseOverOneMiB(Buffer.byteLength(text), INPUT)
  // Codex would resolve relative paths from the home, but the user means them from the workspace.
  return mapPaths(parseToml(text, INPUT), fromWorkspace)
}

/** Layers the `config` input over the home's files, and the policy over both. `system` holds the defaults of the machine. */
export function buildSetup(
  found: Setup,
  input: TomlTable,
  settings: MemorySettings,
  system: TomlTable,
): BuiltSetup {
  const built: BuiltSetup = { setup: new Map(found), warnings: checkConfig(input, INPUT), remarks: [] }
  const overridden = conflictsIn(input, settings).join(', ')
  if (overridden)
    built.warnings.push(`${INPUT}: the guard overrides ${overridden}. Use the action's inputs for these.`)

  const base = fileIn(found, CONFIG_FILE)
  const merged = mergeTables(base, withEarlierHooks(withoutPinnedKeys(input, settings), base))
  for (const [name, config] of [...found].filter(([name]) => isConfigFile(name))) {
    built.warnings.push(...checkConfig(withoutConflicts(config, settings), `The inherited ${name}`))
    const conflicts = conflictsIn(config, settings).join(', ')
    if (conflicts) built.remarks.push(`The guard overrides ${conflicts} in the inherited ${name}.`)

    const isMain = name === CONFIG_FILE
    let next = isMain ? merged : config
    // The guard turns hooks on because it needs its own. That must not start the hooks that the user had turned off.
    if (
      settings.needsHooks &&
      (turnsHooksOff(mergeTables(base, input)) || (!isMain && turnsHooksOff(config)))
    ) {
      next = withHooksDisabled(next, [merged, next])
      if (!built.warnings.includes(HOOKS_OFF)) built.warnings.push(HOOKS_OFF)
    }
    built.setup.set(name, isMain ? withPolicy(next, settings, system) : withoutConflicts(next, settings))
  }
  return built
}
