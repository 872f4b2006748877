import * as core from '@actions/core'
import fs from 'node:fs'
import { turnsReadingOff } from '../codex/config-keys.ts'
import { currentHome, HOME_VARIABLE, showsCodexRan } from '../codex/home-layout.ts'
import { TRACE_VARIABLE } from '../codex/hook-calls.ts'
import { storeFolder, STORES } from '../codex/stores.ts'
import { takeHome } from '../guard/home/take-home.ts'
import { readConfigInput } from '../guard/home/config.ts'
import { enforcePolicy, settingsOf, type Plan } from '../guard/home/enforce.ts'
import { handOver, takeBack } from '../guard/home/handover.ts'
import { fillCopy } from '../guard/home/inherit.ts'
import { startWatchingLogins } from '../guard/home/login-sync.ts'
import { installLogin, readLoginInput, takeOutLogins } from '../guard/home/job-login.ts'
import { lockHome, makeDirectory } from '../guard/home/prepare.ts'
import { removeDirectory, undoAdditions } from '../guard/home/release.ts'
import type { GuardedHome } from '../guard/home/guarded-home.ts'
import { traceVariableFor } from '../guard/keep-alive/trace-root.ts'
import { isFolder, realPath } from '../platform/files.ts'
import { logInfo, logNotice, logWarning } from '../platform/log.ts'
import { endsWithJob } from '../platform/runner.ts'
import { readPolicy, storeOf } from '../guard/policy.ts'
import { secretsInHome } from '../secrets/known.ts'
import { listGuards } from '../guard/state.ts'
import { configOf } from '../guard/home/setup.ts'
import type { JobState } from '../memory/job-state.ts'
import { carriesMemory, readMemoryInputs } from '../memory/memory-inputs.ts'
import { snapshotsIn } from '../memory/memory-paths.ts'
import { publishGuard, saveState } from './saved-state.ts'
import { abandonHome, takeOutMemory } from './clean-up.ts'
import { warnOfMachineOverrides, withholdsMemories } from '../guard/machine-overrides.ts'
import { chooseMode } from '../guard/mode.ts'

/** The main step. */
export async function startGuard(): Promise<void> {
  const login = readLoginInput()
  const policy = readPolicy()
  const memoryInputs = readMemoryInputs()
  const configInput = readConfigInput()
  const { mode, modeReason } = await chooseMode(policy)
  const store = storeOf(policy)
  if (!store && carriesMemory(memoryInputs))
    logWarning(
      'Inputs "memories-from" and "cache" have no effect while memories are off. Set "memories" to v1 or v2.',
    )
  const memory =
    store && carriesMemory(memoryInputs)
      ? await (await import('./shared.lazy.ts')).prepareMemory(memoryInputs, policy, store, mode)
      : undefined
  const jobsHomes = listGuards().map(({ home }) => home)
  const additions = memory?.additions ?? {}
  const place = makeDirectory(jobsHomes.length)
  const plan: Plan = { ...place, policy, mode, configInput, login, additions, jobsHomes }
  let claimed: GuardedHome | undefined
  try {
    const { guarded, reason, abandoned } = await takeHome(plan)
    saveState({ unfinished: (claimed = guarded) })
    if (abandoned) await abandonHome(abandoned)
    const { home, directory } = guarded
    if (guarded.kind === 'workflow') {
      // A job that died, or a run whose home was cached, has left its additions here.
      if (guarded.owner !== undefined) await takeBack(guarded)
      takeOutLogins(guarded)
      await takeOutMemory(home)
      undoAdditions(guarded)
    } else if (guarded.inherits) {
      fillCopy(guarded, jobsHomes.includes(guarded.original))
    }
    const stores = STORES.filter((each) => isFolder(storeFolder(home, each)))
    const before = { stores, codexRan: guarded.kind === 'workflow' && showsCodexRan(home) }
    if (login !== undefined) installLogin(guarded, login)
    const enforced = await enforcePolicy(guarded, plan)
    lockHome(guarded, login !== undefined || enforced.editedConfig || !!memory)
    for (const secret of secretsInHome(home)) core.setSecret(secret)
    const config = configOf(home)
    const overrides = warnOfMachineOverrides(settingsOf(policy, enforced.hasHooks), config)
    const usesMemories = !store || !(turnsReadingOff(config) || overrides.some(withholdsMemories))
    if (mode === 'keep-alive') fs.mkdirSync(snapshotsIn(directory), { mode: 0o700 })
    await memory?.install({ home, directory, usesMemories })
    await handOver(guarded)
    if (guarded.kind === 'copy') startWatchingLogins(guarded)

    const earlierHomes = new Set([realPath(currentHome()), guarded.kind === 'copy' ? guarded.original : home])
    const guard: JobState = {
      ...enforced,
      guarded,
      home,
      directory,
      homeLasts: guarded.kind === 'workflow' && !!policy.codexHome && !endsWithJob(home),
      policy,
      mode,
      modeReason,
      startedAtMs: Date.now(),
      earlierHomes: [...earlierHomes].filter((other) => other !== home),
      before,
      memoryInputs,
      memory: memory?.restored,
      usesMemories,
    }
    announce(guard, reason)
  } catch (error) {
    // The first error is the one that explains the failure.
    if (claimed) await abandonHome(claimed).catch(() => undefined)
    removeDirectory(plan.directory)
    saveState({})
    throw error
  }
}

function announce(guard: JobState, reason: string): void {
  const { guarded, home, policy, mode, modeReason, memory } = guard
  publishGuard(guard)
  core.exportVariable(HOME_VARIABLE, home)
  const traceVariable = traceVariableFor(guard.traceRoot)
  if (traceVariable) core.exportVariable(TRACE_VARIABLE, traceVariable)
  core.setOutput('codex-home', home)
  core.setOutput('cache-hit', !!memory?.cacheHit)

  let way = 'guarded in place'
  if (guarded.kind === 'copy')
    way = guarded.inherits ? `a disposable copy of ${guarded.original}` : 'new and disposable'
  // Steps that use a named home by its path will not find Codex's files there.
  const log = policy.codexHome && realPath(policy.codexHome) !== home ? logNotice : logInfo
  log(`${HOME_VARIABLE}: ${home}, ${way}, because ${reason}.`)
  logInfo(`Memories: ${policy.memories}. Consolidation: ${mode} (${modeReason}).`)
  if (memory) logInfo(`Restored: ${memory.description}`)
  if (policy.memories !== 'off' && mode === 'skip')
    logInfo(
      'Codex will print "ERROR ... failed locking memory workspace". That is expected: it is the lock at work.',
    )
}
