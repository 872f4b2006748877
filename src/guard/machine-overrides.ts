// What the guard says where the machine's Codex settings defeat an input. It never works around them.
import { withPolicy, type MemorySettings } from '../codex/config-policy.ts'
import { machineOverrides, type MachineOverride, type OverrideEffect } from '../codex/machine-settings.ts'
import { logWarning } from '../platform/log.ts'
import { asCode } from '../platform/text.ts'
import { emptyTable, type TomlTable } from '../platform/toml.ts'
import { finding, type Finding } from './findings.ts'

const DEFEATED_INPUTS: Partial<Record<OverrideEffect, string>> = {
  'memories-off': 'Input "memories" has no effect: Codex reads no memories and writes none.',
  'memories-unread': 'Input "memories" cannot give Codex a memory: Codex reads no summary and no notes.',
  'memories-on': 'Input "memories" cannot turn memories off. The locks still keep the hidden agent out.',
  'other-store': 'Input "memories" cannot pin the version.',
  'other-model': 'Input "consolidation-model" has no effect.',
  'hooks-off':
    'Codex runs no hook of this action, so "consolidation: keep-alive" and "max-hidden-tokens" have no effect, and "memories-from" and "cache" give Codex only the notes that fit beside the summary.',
}

const STOPS_CONSOLIDATION: Partial<Record<OverrideEffect, string>> = {
  'memories-off': 'Codex would start no hidden agent',
  'other-store': 'Codex would work on another store',
  'hooks-off': 'Codex would not run the hook that waits for the hidden agent',
  'databases-moved': 'Codex would record the consolidation among those of other homes',
}

export function describeOverride({ file, line }: MachineOverride): string {
  return `${file} sets ${line} for every Codex on this machine.`
}

export function askAdministrator({ file, line }: MachineOverride): string {
  return `ask the machine's administrator to remove ${asCode(line)} from ${asCode(file)}`
}

/** Whether the machine keeps the wanted store out of Codex's prompt. No hook may then put notes there. */
export function withholdsMemories({ effect, line }: MachineOverride): boolean {
  const readsOtherStore = effect === 'other-store' && line.startsWith('memories.version')
  return effect === 'memories-off' || effect === 'memories-unread' || readsOtherStore
}

/** Names each input that the machine defeats, given the home's config with the policy in it. */
export function warnOfMachineOverrides(wanted: MemorySettings, homeConfig: TomlTable): MachineOverride[] {
  const overrides = machineOverrides(wanted, homeConfig)
  for (const override of overrides) {
    const defeated = DEFEATED_INPUTS[override.effect]
    if (defeated) logWarning(`${describeOverride(override)} ${defeated}`)
  }
  return overrides
}

/** Why the consolidate step cannot work on this machine. With any such finding, it must not start Codex. */
export function obstaclesToConsolidation(store: MemorySettings['store']): Finding[] {
  const wanted = { store, model: undefined, needsHooks: true }
  const overrides = machineOverrides(wanted, withPolicy(emptyTable(), wanted, emptyTable()))
  return overrides.flatMap((override) => {
    const consequence = STOPS_CONSOLIDATION[override.effect]
    // The config that the step writes overrides a default of the machine.
    if (!consequence || override.isDefault) return []
    return finding(
      'job-error/machine-setting',
      `The ${store} consolidation was not started, and no request was made. ${describeOverride(override)} ${consequence}.`,
      `Remove the \`consolidate\` step, or ${askAdministrator(override)}.`,
    )
  })
}
