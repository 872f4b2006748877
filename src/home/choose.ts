import fs from 'node:fs'
import path from 'node:path'
import { CONFIG_FILE, currentHome, isAsGoodAsEmpty, LOGIN_FILE, looksLikeHome } from '../codex/home-layout.ts'
import { isLocked, STORES } from '../codex/stores.ts'
import { isFolder, isInside, isWritable, modifiedAt, realPath, statsOf } from '../platform/files.ts'
import {
  isContainerJob,
  isContainerPath,
  isHosted,
  isInRunnerTemp,
  isInWorkspace,
  LONGEST_JOB_SECONDS,
} from '../platform/runner.ts'
import { storeOf, type Policy } from '../policy.ts'
import { filesToEdit, type Plan } from './enforce.ts'
import { MARKER, newDirectory, readMarker, type Footprint } from './footprint.ts'
import { carriedEntries } from './inherit.ts'
import { digestOf, loginsIn } from './login.ts'
import { releaseHome } from './release.ts'

export interface Needs extends Plan {
  /** The homes of this job's earlier guard steps. */
  guardedHomes: string[]
}

export interface Choice {
  footprint: Footprint
  reason: string
}

interface Place {
  /** Undefined for a copy in the guard's own directory. */
  home: string | undefined
  inPlace: boolean
  formerHome: string
  reason: string
}

/** A copy splits the job in two, as steps go on using the old path. So the job's own home is guarded where it is. */
export function chooseHome(needs: Needs): Choice {
  const { policy, mode, login } = needs
  const directory = newDirectory()
  const { home = path.join(directory, 'home'), inPlace, formerHome, reason } = choosePlace(needs)
  const inherits = !inPlace && policy.inheritFrom !== 'none' && home !== formerHome
  const inheritedLogins = inherits ? loginsIn(formerHome) : {}
  if (login !== undefined) delete inheritedLogins[LOGIN_FILE]
  const footprint: Footprint = {
    directory,
    home,
    inPlace,
    homeExisted: isFolder(home),
    owner: inPlace ? undefined : otherOwnerOf(home),
    formerHome,
    inherits,
    locked: STORES.filter((store) => store !== storeOf(policy) || mode === 'skip'),
    foundLocked: STORES.filter((store) => isLocked(home, store)),
    marked: !inPlace || !isInWorkspace(home),
    hadConfig: !!statsOf(path.join(home, CONFIG_FILE)),
    givenLogin: login === undefined ? undefined : digestOf(LOGIN_FILE, login),
    inheritedLogins,
    copied: inherits ? carriedEntries(formerHome) : [],
    runner: process.env.RUNNER_NAME,
  }
  return { footprint, reason }
}

function choosePlace(needs: Needs): Place {
  const { codexHome, inheritFrom } = needs.policy
  const formerHome = formerHomeOf(needs.policy)
  const copy = (reason: string, home?: string): Place => ({ home, inPlace: false, formerHome, reason })
  const inPlaceIfPossible = (home: string, reason: string): Place => {
    const obstacle = obstacleIn(home, needs)
    return obstacle
      ? { ...copy(obstacle), formerHome: home }
      : { home, inPlace: true, formerHome: home, reason }
  }

  if (codexHome) {
    const home = realPath(codexHome)
    clearDeadGuard(home, formerHome, needs)
    if (!statsOf(home) || (isFolder(home) && isAsGoodAsEmpty(home)))
      return copy('codex-home is new or empty', home)
    refuseUnlessGuardable(home, needs)
    return inPlaceIfPossible(home, 'codex-home names it')
  }
  if (inheritFrom !== 'auto') return copy('inherit-from is set')
  if (needs.guardedHomes.length > 0) return copy('an earlier step is a guard too')
  clearDeadGuard(formerHome, formerHome, needs)
  const whyOwn = whyJobsOwn(formerHome)
  return whyOwn ? inPlaceIfPossible(formerHome, whyOwn) : copy('that home outlives the job')
}

function formerHomeOf({ inheritFrom }: Policy): string {
  if (inheritFrom === 'auto' || inheritFrom === 'none') return realPath(currentHome())
  // A hosted runner has no ~/.codex until something makes it.
  if (isFolder(inheritFrom) || inheritFrom === currentHome()) return realPath(inheritFrom)
  throw new Error(
    `Input "inherit-from": ${inheritFrom} is not a folder. Use auto, none or the path of a Codex home.`,
  )
}

function whyJobsOwn(file: string): string | undefined {
  if (isInRunnerTemp(file)) return 'it is in RUNNER_TEMP'
  if (isInWorkspace(file)) return 'it is in the workspace'
  if (isHosted()) return 'a hosted runner is discarded after the job'
  return isContainerJob() ? "it is in the job's container" : undefined
}

function obstacleIn(home: string, needs: Needs): string | undefined {
  const { login, restoresMemory, guardedHomes } = needs
  if (guardedHomes.includes(home) || readMarker(home)) return 'another guard step has that home'
  if (login !== undefined && statsOf(path.join(home, LOGIN_FILE))) return 'auth-json would replace its login'
  if (!isWritable(home) || (statsOf(home) && !isFolder(home))) return 'that home cannot be written to'

  const edited = filesToEdit(home, needs).map((name) => realPath(path.join(home, name)))
  const written = login !== undefined || restoresMemory ? [home, ...edited] : edited
  if (written.some(isInWorkspace))
    return 'git could take the files that the guard would write in the workspace'
  if (!edited.every(isWritable)) return 'its config cannot be written to'
  const outlivesJob = (file: string): boolean => !isInside(home, file) && !whyJobsOwn(file)
  return edited.some(outlivesJob) ? 'its config is a link to a file that outlives the job' : undefined
}

function refuseUnlessGuardable(home: string, { policy, guardedHomes }: Needs): void {
  const refuse = (problem: string): never => {
    throw new Error(
      `Input "codex-home": ${home} already holds something${problem}. Name a new or empty folder; ` +
        'to reuse this one\'s config and login, pass it as "inherit-from".',
    )
  }
  const marker = isFolder(home) ? readMarker(home) : undefined
  if (marker?.kept) refuse(': a home that keep-home kept')
  if (marker && !marker.inPlace && !guardedHomes.includes(home)) refuse(": the home of another job's guard")
  if (!isFolder(home) || !(marker || looksLikeHome(home))) refuse(' other than a Codex home')
  if (policy.inheritFrom !== 'auto') refuse(', which "inherit-from" would replace')
  if (otherOwnerOf(home) !== undefined && process.getuid?.() !== 0) refuse(' that belongs to another user')
}

/** Does the clean-up of a job that died before its post step. */
function clearDeadGuard(home: string, formerHome: string, { guardedHomes }: Needs): void {
  const marker = isFolder(home) ? readMarker(home) : undefined
  if (!marker || marker.kept || guardedHomes.includes(home) || mayBeInUse(marker)) return
  // Anyone can have written a marker, so none of its paths is followed.
  releaseHome({ ...marker, directory: newDirectory(), formerHome })
}

/** A runner has one job at a time, so only another's guard can be at work. */
function mayBeInUse({ directory, home, runner }: Footprint): boolean {
  // From one container, another's RUNNER_TEMP cannot be seen.
  if (isContainerPath(directory) && runner !== process.env.RUNNER_NAME) {
    return Date.now() - modifiedAt(path.join(home, MARKER)) < LONGEST_JOB_SECONDS * 1000
  }
  return fs.existsSync(directory) && !isInRunnerTemp(directory)
}

function otherOwnerOf(folder: string): number | undefined {
  const uid = statsOf(folder)?.uid
  return process.getuid && uid !== process.getuid() && uid !== 0 ? uid : undefined
}
