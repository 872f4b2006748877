// Makes a claimed home ready for Codex.
import * as core from '@actions/core'
import { currentHome, showsCodexRan } from '../../codex/home-layout.ts'
import { storeFolder, STORES } from '../../codex/stores.ts'
import { isFolder, realPath } from '../../platform/files.ts'
import { endsWithJob } from '../../platform/runner.ts'
import { secretsInHome } from '../../secrets/known.ts'
import type { GuardState } from '../state.ts'
import { enforcePolicy, type Plan } from './enforce.ts'
import type { GuardedHome } from './guarded-home.ts'
import { fillCopy } from './inherit.ts'
import { installLogin } from './job-login.ts'
import { lockHome } from './prepare.ts'
import { credentialsWrittenInJob } from './removed-keys.ts'

export type FurnishedHome = Omit<GuardState, 'modeReason' | 'startedAtMs'>

/** Gives the home its files, its login, the policy and the locks. */
export async function furnishHome(guarded: GuardedHome, plan: Plan): Promise<FurnishedHome> {
  const { home, directory } = guarded
  const { policy, mode, login, additions, earlierGuardHomes } = plan
  const copy = guarded.kind === 'copy' ? guarded : undefined
  if (copy?.inherits) fillCopy(copy, earlierGuardHomes.includes(copy.original))
  const before = {
    stores: STORES.filter((store) => isFolder(storeFolder(home, store))),
    codexRan: !copy && showsCodexRan(home),
  }
  if (login !== undefined) installLogin(guarded, login)
  // A folder that `inherit-from` names is only a source, which no step would have cleared without the guard.
  if (copy && policy.inheritFrom === 'auto') copy.writtenInJob = credentialsWrittenInJob(copy)
  const enforced = await enforcePolicy(guarded, plan)
  lockHome(guarded, login !== undefined || enforced.editedConfig || !!additions.writesFiles)
  for (const secret of secretsInHome(home)) core.setSecret(secret)

  const earlierHomes = new Set([realPath(currentHome()), copy?.original ?? home])
  earlierHomes.delete(home)
  const homeLasts = !copy && !!policy.codexHome && !endsWithJob(home)
  return {
    ...enforced,
    guarded,
    home,
    directory,
    homeLasts,
    policy,
    mode,
    earlierHomes: [...earlierHomes],
    before,
  }
}
