import * as core from '@actions/core'
import fs from 'node:fs'
import { turnsReadingOff } from '../codex/config-keys.ts'
import { mayHoldSecret } from '../codex/config-secrets.ts'
import { announceHome } from '../guard/home/announce.ts'
import { readConfigInput } from '../guard/home/config.ts'
import { settingsOf, type Plan } from '../guard/home/enforce.ts'
import { furnishHome } from '../guard/home/furnish.ts'
import type { GuardedHome } from '../guard/home/guarded-home.ts'
import { handOver } from '../guard/home/handover.ts'
import { readLoginInput } from '../guard/home/job-login.ts'
import { startWatchingLogins } from '../guard/home/login-sync.ts'
import { makeDirectory } from '../guard/home/prepare.ts'
import { removeDirectory } from '../guard/home/release.ts'
import { configOf } from '../guard/home/setup.ts'
import { takeHome } from '../guard/home/take-home.ts'
import { warnOfMachineOverrides, withholdsMemories } from '../guard/machine-overrides.ts'
import { chooseMode, warnIfSudoDefeatsCap } from '../guard/mode.ts'
import { readPolicy, storeOf, type Mode, type Policy } from '../guard/policy.ts'
import { listGuards } from '../guard/state.ts'
import type { JobState } from '../memory/job-state.ts'
import { carriesMemory, readMemoryInputs, type MemoryInputs } from '../memory/memory-inputs.ts'
import { storeCopiesIn } from '../memory/memory-paths.ts'
import { explainMissingMemory } from '../memory/missing-memory.ts'
import type { Prepared } from '../memory/restore-memory.ts'
import { logInfo, logWarning } from '../platform/log.ts'
import { abandonHome, clearEarlierGuards } from './clean-up.ts'
import { publishGuard, saveState } from './saved-state.ts'

/** The main step. */
export async function startGuard(): Promise<void> {
  const login = readLoginInput()
  const policy = readPolicy()
  const memoryInputs = readMemoryInputs()
  const configInput = readConfigInput()
  const { mode, modeReason } = await chooseMode(policy)
  const store = storeOf(policy)
  const memory = await loadMemory(memoryInputs, policy, mode)
  const earlierGuardHomes = listGuards().map(({ home }) => home)
  const plan: Plan = {
    ...makeDirectory(earlierGuardHomes.length),
    policy,
    mode,
    configInput,
    configHasSecret: mayHoldSecret(configInput),
    login,
    additions: memory?.additions ?? {},
    earlierGuardHomes,
  }
  let claimed: GuardedHome | undefined
  try {
    const { guarded, abandoned } = await takeHome(plan)
    claimed = guarded
    saveState({ unfinished: guarded })
    if (abandoned) await abandonHome(abandoned)
    if (guarded.kind !== 'copy') await clearEarlierGuards(guarded)
    const furnished = await furnishHome(guarded, plan)
    const { home, directory, hasHooks } = furnished

    const config = configOf(home)
    const overrides = warnOfMachineOverrides(settingsOf(policy, hasHooks), config)
    const usesMemories = !store || !(turnsReadingOff(config) || overrides.some(withholdsMemories))
    if (mode === 'keep-alive') fs.mkdirSync(storeCopiesIn(directory), { mode: 0o700 })
    await memory?.install({ home, directory, usesMemories })
    await handOver(guarded)
    await warnIfSudoDefeatsCap(furnished)
    if (guarded.kind === 'copy') startWatchingLogins(guarded)

    const guard: JobState = {
      ...furnished,
      modeReason,
      startedAtMs: Date.now(),
      memoryInputs,
      memory: memory?.restored,
      usesMemories,
    }
    publishGuard(guard)
    announceHome(guard)
    core.setOutput('cache-hit', !!memory?.restored.cacheHit)
    if (memory) logInfo(`Restored: ${memory.restored.description}`)
    else if (store) explainMissingMemory(home, store)
  } catch (error) {
    // The first error is the one that explains the failure.
    if (claimed) await abandonHome(claimed).catch(() => undefined)
    removeDirectory(plan.directory)
    saveState({})
    throw error
  }
}

/** Undefined unless the job takes its memory from the cache or a folder. */
async function loadMemory(inputs: MemoryInputs, policy: Policy, mode: Mode): Promise<Prepared | undefined> {
  if (!carriesMemory(inputs)) return undefined
  const store = storeOf(policy)
  if (store) return (await import('./shared.lazy.ts')).prepareMemory(inputs, policy, store, mode)
  logWarning(
    'Inputs "memories-from" and "cache" have no effect while memories are off. Set "memories" to v1 or v2.',
  )
  return undefined
}
