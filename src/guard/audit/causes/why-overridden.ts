// What made Codex use a store that the policy does not name.
import { CODEX_ACTION_ORIGINATOR, isFromSdk } from '../../../codex/threads.ts'
import { asCode } from '../../../platform/text.ts'
import type { Cause, OverrideCause } from '../../findings.ts'
import { askAdministrator, describeOverride } from '../../machine-overrides.ts'
import type { Expectations } from '../expectations.ts'
import { either, MOVE_GUARD_DOWN, setInput } from '../remedies.ts'
import type { Snapshot } from '../snapshot.ts'
import type { StoreFolder } from '../store-folders.ts'

export const ADD_GUARD = 'Add the codex-memory-guard step before Codex runs, or correct the `memories` input.'

/** The cause where the `memories` input of the audit step contradicts that of the guard step. */
export function auditDisagrees(store: string): Cause<'audit-input'> {
  return {
    id: 'audit-input',
    why: `The guard step turned on ${store}, and this audit step asks for something else.`,
    fix: 'Remove `memories` from the audit step, which then takes it from the guard step.',
  }
}

export function whyOverridden(
  { store, isEmpty, inPrompt, chosenBy }: StoreFolder,
  { active, machineOverrides, threads }: Snapshot,
  expected: Expectations,
): Cause<OverrideCause> {
  if (!expected.guard)
    return { id: 'no-guard', why: `This home is on ${active.store}: ${active.reason}.`, fix: ADD_GUARD }

  if (expected.guard.policy.memories === store) return auditDisagrees(store)

  const accept = setInput(expected, 'memories', store)
  // Codex puts folders of its own in a store, even in a locked one.
  if (isEmpty && !inPrompt) {
    const why = 'The folder is empty, so a step made it and Codex did not use it.'
    return { id: 'folder-from-step', why, fix: either('remove the command that makes that folder', accept) }
  }
  const override = machineOverrides.find(({ effect }) => effect === 'memories-on' || effect === 'other-store')
  if (override)
    return {
      id: 'machine-setting',
      why: describeOverride(override),
      fix: either(accept, askAdministrator(override)),
    }
  if (chosenBy?.kind === 'home') {
    const why = `A step after the guard wrote or restored a config.toml that turns on ${store}.`
    return { id: 'config-replaced', why, fix: either(MOVE_GUARD_DOWN, accept) }
  }
  if (chosenBy?.kind === 'repository') {
    const why = `${chosenBy.file} turns on ${store}, and Codex lets the config of a trusted repository override the guard.`
    const remove = `remove the settings for memories from ${asCode(chosenBy.file)}`
    return { id: 'repository-config', why, fix: either(remove, accept) }
  }
  if (chosenBy) {
    const why = `A step after the guard wrote the profile ${chosenBy.file}, which turns on ${store} under --profile.`
    return { id: 'profile', why, fix: either(MOVE_GUARD_DOWN, accept) }
  }

  const sessions = [...threads.values()]
  if (sessions.length > 0 && sessions.every(isFromSdk)) {
    const why = 'The SDK started Codex, and its config option overrode the guard.'
    return { id: 'sdk-config', why, fix: either('remove the settings for memories from that option', accept) }
  }
  const flags =
    expected.guard.policy.memories === 'off'
      ? '--enable memories, or -c features.memories=true'
      : `-c memories.version="${store}",${store === 'v2' ? ' -c memories.dual_write=true,' : ''} or --ignore-user-config with --enable memories`
  const place = sessions.some(({ originator }) => originator === CODEX_ACTION_ORIGINATOR)
    ? 'in the codex-args of codex-action'
    : 'on the command line of Codex'
  const why = `No config file asks for that store, so a flag ${place} overrode the guard: ${flags}.`
  return { id: 'flag', why, fix: either('remove that flag', accept) }
}
