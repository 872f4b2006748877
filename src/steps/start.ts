import * as core from '@actions/core'
import { currentHome, HOME_VARIABLE, showsCodexRan } from '../codex/home-layout.ts'
import { TRACE_VARIABLE } from '../codex/hook-calls.ts'
import { storeFolder, STORES } from '../codex/stores.ts'
import { chooseHome, type Needs } from '../home/choose.ts'
import { readConfigInput } from '../home/config.ts'
import { enforcePolicy } from '../home/enforce.ts'
import { createFootprint, lockStores } from '../home/footprint.ts'
import { handOver } from '../home/handover.ts'
import { copyFormerHome } from '../home/inherit.ts'
import { startWatchingLogins } from '../home/login-sync.ts'
import { installLogin, readLoginInput } from '../home/login.ts'
import { abandonHome } from '../home/release.ts'
import { traceVariableFor } from '../keep-alive/trace-root.ts'
import { isFolder } from '../platform/files.ts'
import { logInfo } from '../platform/log.ts'
import { isHosted, isInRunnerTemp, jobStartedAtMs } from '../platform/runner.ts'
import { carriesMemory, readPolicy, storeOf } from '../policy.ts'
import { secretsInHome } from '../secrets/known.ts'
import { listGuards, publishGuard, saveState, type GuardState } from '../state.ts'
import { takeOutStores } from '../store/store.ts'
import { chooseMode } from './mode.ts'

/** The main step. */
export async function startGuard(): Promise<void> {
  const login = readLoginInput()
  const policy = readPolicy()
  const configInput = readConfigInput()
  const { mode, modeReason } = await chooseMode(policy)
  const store = storeOf(policy)
  const memory =
    store && carriesMemory(policy)
      ? await (await import('./shared.lazy.ts')).prepareMemory(policy, store, mode)
      : undefined
  const guardedHomes = listGuards().map(({ home }) => home)
  const needs: Needs = {
    policy,
    mode,
    configInput,
    login,
    restoresMemory: !!memory,
    givesNotes: !!memory?.restored.usesHook,
    guardedHomes,
  }
  const { footprint, reason } = chooseHome(needs)
  const { home, inPlace } = footprint
  // A job that died, or a cached home, can have left a restored store.
  if (inPlace) takeOutStores(home)
  const before = {
    stores: STORES.filter((store) => isFolder(storeFolder(home, store))),
    codexRan: showsCodexRan(home),
  }

  saveState({ footprint })
  try {
    createFootprint(footprint)
    lockStores(footprint)
    if (footprint.inherits) copyFormerHome(footprint, guardedHomes.includes(footprint.formerHome))
    if (login !== undefined) installLogin(home, login)
    const enforced = await enforcePolicy(footprint, needs)
    for (const secret of secretsInHome(home)) core.setSecret(secret)
    await memory?.install(footprint)
    await handOver(footprint)
    if (Object.values(footprint.inheritedLogins).some(({ refreshToken }) => refreshToken))
      startWatchingLogins(footprint)

    const guard: GuardState = {
      ...enforced,
      footprint,
      home,
      directory: footprint.directory,
      homeLasts: inPlace && !!policy.codexHome && !isHosted() && !isInRunnerTemp(home),
      policy,
      mode,
      modeReason,
      startedAtMs: Date.now(),
      jobStartedAtMs: jobStartedAtMs(),
      unguardedHome: currentHome(),
      before,
      memory: memory?.restored,
    }
    announce(guard, reason)
  } catch (error) {
    if (memory && inPlace) takeOutStores(home)
    abandonHome(footprint)
    saveState({})
    throw error
  }
}

function announce(guard: GuardState, reason: string): void {
  const { footprint, policy, mode, modeReason, memory } = guard
  const { home, inPlace, inherits, formerHome } = footprint
  publishGuard(guard)
  core.exportVariable(HOME_VARIABLE, home)
  const traceVariable = traceVariableFor(guard.traceRoot)
  if (traceVariable) core.exportVariable(TRACE_VARIABLE, traceVariable)
  core.setOutput('codex-home', home)
  core.setOutput('cache-hit', !!memory?.cacheHit)

  const way = inPlace
    ? 'guarded in place'
    : inherits
      ? `a disposable copy of ${formerHome}`
      : 'new and disposable'
  logInfo(`${HOME_VARIABLE}: ${home}, ${way}, because ${reason}.`)
  logInfo(`Memories: ${policy.memories}. Consolidation: ${mode} (${modeReason}).`)
  if (memory) logInfo(`Restored: ${memory.description}`)
  if (policy.memories !== 'off' && mode === 'skip') {
    logInfo(
      'Codex will print "ERROR ... failed locking memory workspace". That is expected: it is the lock at work.',
    )
  }
}
