import * as core from '@actions/core'
import { currentHome, HOME_VARIABLE } from '../codex/home-layout.ts'
import { readConfigInput } from '../home/config.ts'
import { abandonFootprint } from '../home/dispose.ts'
import { enforcePolicy } from '../home/enforce.ts'
import { createFootprint, planFootprint } from '../home/footprint.ts'
import { handOver } from '../home/handover.ts'
import { installLogins, readLoginInput } from '../home/login.ts'
import { inherit, readInheritedHome } from '../home/inherited.ts'
import { installMemory, restoreMemory } from '../memory/restore.ts'
import { readSeed } from '../memory/seed.ts'
import { loadDriver } from '../platform/sqlite.ts'
import { readPolicy } from '../policy.ts'
import { logInfo } from '../platform/log.ts'
import { secretsInHome } from '../secrets.ts'
import { publishGuard, saveState, type GuardState } from '../state.ts'
import { chooseMode } from './mode.ts'

/** The main step. */
export async function startGuard(): Promise<void> {
  // Better to learn now than after the job that the audit cannot run here.
  loadDriver()
  const loginInput = readLoginInput()
  const policy = readPolicy()
  const configInput = readConfigInput()
  const source = readInheritedHome(policy.inheritFrom)
  const seed = readSeed(policy)

  const planned = planFootprint(policy.codexHome)
  saveState({ footprint: planned })
  try {
    const footprint = createFootprint(planned)
    const { home } = footprint
    const memory = await restoreMemory(policy, seed)
    const { mode, modeReason } = await chooseMode(policy, memory?.memory.waiting.size ?? 0)
    if (memory) await installMemory(footprint, memory.memory, policy, mode)

    if (source) inherit(source, home)
    const logins = installLogins(home, loginInput, source?.home)
    const sqliteHome = enforcePolicy(footprint, { policy, mode, source, configInput })
    for (const secret of secretsInHome(home)) core.setSecret(secret)
    await handOver(footprint)

    const guard: GuardState = {
      footprint,
      policy,
      mode,
      modeReason,
      startedAtMs: Date.now(),
      sqliteHome,
      formerHomes: [...new Set([currentHome(), source?.home ?? currentHome()])],
      logins,
      memory: memory?.restored,
    }
    announce(guard, source?.home)
  } catch (error) {
    abandonFootprint(planned)
    saveState({})
    throw error
  }
}

function announce(guard: GuardState, inheritedFrom: string | undefined): void {
  const { footprint, policy, mode, modeReason, memory } = guard
  publishGuard(guard)
  core.exportVariable(HOME_VARIABLE, footprint.home)
  core.setOutput('codex-home', footprint.home)
  core.setOutput('cache-hit', memory?.generation !== undefined)

  logInfo(`${HOME_VARIABLE}: ${footprint.home}${inheritedFrom ? `, inheriting from ${inheritedFrom}` : ''}`)
  logInfo(`Memories: ${policy.memories}. Consolidation: ${mode} (${modeReason}).`)
  if (memory) logInfo(`Restored: ${memory.description}`)
  if (policy.memories !== 'off' && mode === 'skip') {
    logInfo(
      'Codex will print "ERROR ... failed locking memory workspace". That is expected: it is the lock at work.',
    )
  }
}
