import path from 'node:path'
import {
  CONFIG_FILE,
  currentHome,
  defaultHome,
  homeOfUser,
  isAsGoodAsEmpty,
  LOGIN_FILE,
} from '../../codex/home-layout.ts'
import { isLocked, lockOf, STORES } from '../../codex/stores.ts'
import { isFolder, isInside, isWritable, realPath, statsOf } from '../../platform/files.ts'
import { isInWorkspace, isJobsOwn, workspace } from '../../platform/runner.ts'
import { storeOf } from '../policy.ts'
import { filesToEdit, type Plan } from './enforce.ts'
import type { CopiedHome, GuardedHome, WorkflowHome } from './guarded-home.ts'
import { digestOf, isGivenLogin } from './job-login.ts'
import { claim, markersIn, recordsIn } from './marker.ts'
import { emptyCopy } from './release.ts'

export interface Choice {
  guarded: GuardedHome
  reason: string
  /** The original of a copy, claimed only so that it can be cleared of a guard whose job died. */
  abandoned?: WorkflowHome
}

/** Chooses a home and claims it. A copy splits the job in two, so the workflow's own home is used where it can be. */
export async function takeHome(plan: Plan): Promise<Choice> {
  const { codexHome, inheritFrom, keepHome } = plan.policy
  const named = codexHome && realPath(codexHome)
  if (named && statsOf(named)?.isFile()) throw new Error(`Input "codex-home": ${named} is a file.`)
  const original = originalOf(inheritFrom)
  // A copy cannot lie in the place of the home that it stands in for.
  if (named !== original) {
    if (inheritFrom !== 'auto') return takeCopy(plan, 'inherit-from is set', original, named)
    if (named && keepHome && (isAsGoodAsEmpty(named) || copyIn(named)))
      return takeCopy(plan, 'keep-home is set', original, named)
  }
  if (!named && plan.jobsHomes.length > 0) return takeCopy(plan, 'an earlier step is a guard too', original)

  const home = named || original
  const obstacle = named || isJobsOwn(home) ? await obstacleIn(home, plan) : 'that home outlives the job'
  const guarded: WorkflowHome = { ...describe(home, plan), kind: 'workflow' }
  if (obstacle) {
    const isAbandoned = markersIn(home).length > 0 && isWritable(home) && claim(guarded, plan.jobsHomes)
    return {
      ...takeCopy(plan, obstacle, home),
      abandoned: isAbandoned ? { ...guarded, givenLogin: undefined } : undefined,
    }
  }
  if (!claim(guarded, plan.jobsHomes)) return takeCopy(plan, 'another guard step has that home', home)
  return { guarded, reason: named ? 'codex-home names it' : "it is the job's own" }
}

function takeCopy(plan: Plan, reason: string, original: string, named?: string): Choice {
  const home = named ?? path.join(plan.directory, 'home')
  const refuse = (content: string): never => {
    throw new Error(`Input "codex-home": ${home} holds ${content}. For a copy, name a new or empty folder.`)
  }
  const earlier = copyIn(home)
  const inherited = { original, inherits: plan.policy.inheritFrom !== 'none', setup: {}, logins: {} }
  const guarded: CopiedHome = { ...describe(home, plan), kind: 'copy', ...inherited }
  if (earlier?.kept) refuse('a home that keep-home kept')
  if (!earlier && !isAsGoodAsEmpty(home)) refuse('files, which "inherit-from" would replace')
  if (!claim(guarded, plan.jobsHomes)) refuse('the home of another guard step')
  // Anyone can have written a record, so none of its paths is followed.
  if (earlier && !emptyCopy({ ...guarded, givenLogin: earlier.givenLogin }))
    refuse('the only live login of a job that died')
  return { guarded, reason }
}

function copyIn(home: string): CopiedHome | undefined {
  return recordsIn(home)
    .filter((record) => record.kind === 'copy')
    .find((record) => record.home === home)
}

function describe(home: string, { policy, mode, login, directory, id }: Plan): Omit<WorkflowHome, 'kind'> {
  const locked = STORES.filter((store) => store !== storeOf(policy) || mode === 'skip')
  return {
    home,
    directory,
    id,
    runner: process.env.RUNNER_NAME,
    owner: policy.codexHome ? otherUserOf(home) : undefined,
    made: !statsOf(home),
    locked,
    added: [
      ...locked.filter((store) => !isLocked(home, store)).map((store) => path.basename(lockOf(home, store))),
      ...(statsOf(path.join(home, CONFIG_FILE)) ? [] : [CONFIG_FILE]),
      // What an earlier run added is not the workflow's either.
      ...new Set(recordsIn(home).flatMap(({ added }) => added)),
    ],
    givenLogin: login === undefined ? undefined : digestOf(LOGIN_FILE, login),
  }
}

/** The user as whom Codex will run, if the home shows it. Root runs it in anyone's folder, as in a container's volume. */
function otherUserOf(home: string): number | undefined {
  const [uid, own] = [statsOf(home)?.uid, process.getuid?.()]
  const isTheirDefault = home === homeOfUser(path.dirname(home)) && home !== realPath(defaultHome())
  return uid && uid !== own && (own !== 0 || isTheirDefault) ? uid : undefined
}

function originalOf(inheritFrom: string): string {
  if (inheritFrom === 'auto' || inheritFrom === 'none') return realPath(currentHome())
  // A hosted runner has no ~/.codex until something makes it.
  if (isFolder(inheritFrom) || inheritFrom === currentHome()) return realPath(inheritFrom)
  throw new Error(
    `Input "inherit-from": ${inheritFrom} is not a folder. Use auto, none or the path of a Codex home.`,
  )
}

/** Why the guard cannot work in the workflow's own home. */
async function obstacleIn(home: string, plan: Plan): Promise<string | undefined> {
  const login = path.join(home, LOGIN_FILE)
  if (plan.login !== undefined && statsOf(login) && !isGivenLogin(login))
    return 'auth-json would replace its login'
  if (plan.login !== undefined && process.platform === 'win32') return 'on Windows auth-json cannot be a link'
  if (!isWritable(home) || (statsOf(home) && !isFolder(home))) return 'that home cannot be written to'

  const edited = filesToEdit(home, plan).map((name) => realPath(path.join(home, name)))
  const written =
    plan.login !== undefined || edited.length > 0 || plan.additions.writesFiles ? [home, ...edited] : []
  if (await isTracked(written.filter(isInWorkspace))) return 'git would take what the guard writes there'
  if (!plan.policy.codexHome && edited.some((file) => !isInside(home, file) && !isJobsOwn(file)))
    return 'its config is a link to a file that outlives the job'
  // The guard borrows the files of another user's home.
  const isOthers = plan.policy.codexHome && otherUserOf(home)
  return isOthers || edited.every(isWritable) ? undefined : 'its config cannot be written to'
}

async function isTracked(files: string[]): Promise<boolean> {
  if (!files.some(statsOf)) return false
  const { run } = await import('../../platform/programs.lazy.ts')
  const listed = files.map((file) => {
    const folder = file === realPath(workspace()) ? file : path.dirname(file)
    // With no git or no repository, nothing is tracked.
    return run('git', ['-c', 'safe.directory=*', '-C', folder, 'ls-files', '--', file]).catch(() => '')
  })
  return (await Promise.all(listed)).some(({ length }) => length > 0)
}
