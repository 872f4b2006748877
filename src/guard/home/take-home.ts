import path from 'node:path'
import { CONFIG_FILE, currentHome, isAsGoodAsEmpty, LOGIN_FILE } from '../../codex/home-layout.ts'
import { STORES } from '../../codex/stores.ts'
import { isFolder, isWritable, realPath, statsOf } from '../../platform/files.ts'
import { storeOf } from '../policy.ts'
import { whyDisposable } from './disposable.ts'
import type { Plan } from './enforce.ts'
import type { CopiedHome, GuardedHome, HomeRecord, InPlaceHome } from './guarded-home.ts'
import { openBitsOf, otherUserOf, refuseClosedHome } from './home-users.ts'
import { hashLogin } from './job-login.ts'
import { addedOnceLocked, releaseSharedLocks } from './locks.ts'
import { claimHome, markersIn, recordsIn } from './marker.ts'
import { obstacleIn } from './obstacles.ts'
import { emptyCopy } from './release.ts'
import { isSecretLink, unuploadedFolderIn } from './secret-files.ts'

interface HomeChoice {
  guarded: GuardedHome
  /** The original of a copy, claimed only so that it can be cleared of a guard whose job died. */
  abandoned?: InPlaceHome
}

/** Chooses a home and claims it. A copy splits the job in two, so a home is guarded in place where it can be. */
export async function takeHome(plan: Plan): Promise<HomeChoice> {
  const { codexHome, inheritFrom, keepHome } = plan.policy
  const named = codexHome && realPath(codexHome)
  if (named && statsOf(named)?.isFile()) throw new Error(`Input "codex-home": ${named} is a file.`)
  if (named) refuseClosedHome(named)
  const original = originalOf(inheritFrom)
  // A copy cannot lie in the place of the home that it stands in for.
  if (named !== original) {
    if (inheritFrom !== 'auto') return { guarded: takeCopy(plan, 'inherit-from is set', original, named) }
    if (named && keepHome && (isAsGoodAsEmpty(named) || copyIn(named)))
      return { guarded: takeCopy(plan, 'keep-home is set', original, named) }
  }
  if (!named && plan.earlierGuardHomes.length > 0)
    return { guarded: takeCopy(plan, 'an earlier step is a guard too', original) }

  const home = named || original
  const reason = named ? 'codex-home names it' : whyDisposable(home)
  const obstacle = reason ? await obstacleIn(home, plan) : 'that home outlives the job'
  const inPlace: InPlaceHome = { ...homeRecordOf(home, plan, reason ?? ''), kind: 'in-place' }
  if (!obstacle && claimHome(inPlace, plan.earlierGuardHomes)) return { guarded: inPlace }

  const canClear = !!obstacle && isWritable(home)
  const isAbandoned = canClear && markersIn(home).length > 0 && claimHome(inPlace, plan.earlierGuardHomes)
  const hasEarlierGuard = plan.earlierGuardHomes.includes(home)
  if (canClear && !hasEarlierGuard) releaseSharedLocks(home)
  const copy = takeCopy(plan, obstacle ?? 'another guard step has that home', home)
  // Jobs without the guard may be using a home that is shared and not named, and a lock would change what they do.
  copy.locksOriginal = !!reason && !hasEarlierGuard && isFolder(home) && isWritable(home)
  return { guarded: copy, abandoned: isAbandoned ? { ...inPlace, givenLogin: undefined } : undefined }
}

function takeCopy(plan: Plan, reason: string, original: string, named?: string): CopiedHome {
  const inheritsSecret =
    plan.earlierGuardHomes.includes(original) && isSecretLink(path.join(original, CONFIG_FILE))
  const linksConfig = plan.configHasSecret || inheritsSecret
  const home = named ?? path.join(linksConfig ? unuploadedFolderIn(plan.directory) : plan.directory, 'home')
  const refuse = (content: string): never => {
    throw new Error(`Input "codex-home": ${home} holds ${content}. For a copy, name a new or empty folder.`)
  }
  const earlier = copyIn(home)
  const inherits = plan.policy.inheritFrom !== 'none'
  const copy: CopiedHome = {
    ...homeRecordOf(home, plan, reason),
    kind: 'copy',
    linksConfig,
    openBits: openBitsOf(home) | (inherits ? openBitsOf(original) : 0),
    original,
    inherits,
    locksOriginal: false,
    setup: {},
    logins: {},
    writtenInJob: {},
  }
  if (earlier?.kept) refuse('a home that keep-home kept')
  if (!earlier && !isAsGoodAsEmpty(home)) refuse('files, which "inherit-from" would replace')
  if (!claimHome(copy, plan.earlierGuardHomes)) refuse('the home of another guard step')
  // Anyone can have written a record, so none of its paths is followed.
  if (earlier && !emptyCopy({ ...copy, givenLogin: earlier.givenLogin }))
    refuse('the only live login of a job that died')
  return copy
}

function copyIn(home: string): CopiedHome | undefined {
  return recordsIn(home)
    .filter((record) => record.kind === 'copy')
    .find((record) => record.home === home)
}

function homeRecordOf(home: string, plan: Plan, reason: string): HomeRecord {
  const { policy, mode, login, configHasSecret, directory, id } = plan
  const locked = STORES.filter((store) => store !== storeOf(policy) || mode === 'skip')
  const addedConfig = statsOf(path.join(home, CONFIG_FILE)) ? [] : [CONFIG_FILE]
  return {
    home,
    directory,
    id,
    reason,
    runner: process.env.RUNNER_NAME,
    owner: policy.codexHome ? otherUserOf(home) : undefined,
    openBits: openBitsOf(home),
    made: !statsOf(home),
    locked,
    added: [...addedOnceLocked(home, locked), ...addedConfig],
    linksConfig: configHasSecret,
    givenLogin: login === undefined ? undefined : hashLogin(LOGIN_FILE, login),
  }
}

function originalOf(inheritFrom: string): string {
  if (inheritFrom === 'auto' || inheritFrom === 'none') return realPath(currentHome())
  // A hosted runner has no ~/.codex until something makes it.
  if (isFolder(inheritFrom) || inheritFrom === currentHome()) return realPath(inheritFrom)
  throw new Error(
    `Input "inherit-from": ${inheritFrom} is not a folder. Use auto, none or the path of a Codex home.`,
  )
}
