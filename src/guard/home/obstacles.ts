// The reasons for which a home cannot be guarded in place.
import path from 'node:path'
import { HOOKS_FILE, LOGIN_FILE } from '../../codex/home-layout.ts'
import { isFolder, isInside, isReadable, isWritable, realPath, statsOf } from '../../platform/files.ts'
import { isInWorkspace, belongsToJob, workspace } from '../../platform/runner.ts'
import { storeOf } from '../policy.ts'
import { filesToEdit, type Plan } from './enforce.ts'
import { otherUserOf } from './home-users.ts'
import { isLockedForAnotherJob } from './locks.ts'
import { CAN_LINK_SECRETS, isSecretLink } from './secret-files.ts'
import { configFilesIn } from './setup.ts'

/** The reason as a clause that follows "because"; undefined if there is none. */
export async function obstacleIn(home: string, plan: Plan): Promise<string | undefined> {
  const lasting = lastingObstacleIn(home, plan.login !== undefined)
  if (lasting) return lasting
  if (!CAN_LINK_SECRETS && plan.configHasSecret) return 'on Windows a config with a token cannot be a link'
  if (storeOf(plan.policy) && plan.mode !== 'skip' && isLockedForAnotherJob(home))
    return 'another job needs that home locked'
  return isFreelyEditable(home) ? undefined : obstacleToEdits(home, plan)
}

/** A reason that holds whatever the guard would edit, so that naming this home in `codex-home` cannot help. */
export function lastingObstacleIn(home: string, hasAuthJson: boolean): string | undefined {
  const login = path.join(home, LOGIN_FILE)
  if (hasAuthJson && statsOf(login) && !isSecretLink(login)) return 'auth-json would replace its login'
  if (hasAuthJson && !CAN_LINK_SECRETS) return 'on Windows auth-json cannot be a link'
  return isWritable(home) && (!statsOf(home) || isFolder(home)) ? undefined : 'that home cannot be written to'
}

/** Whether any edit is fine in this home. That is so in most, and spares working out the edits twice. */
function isFreelyEditable(home: string): boolean {
  const files = [...configFilesIn(home), HOOKS_FILE].map((name) => path.join(home, name))
  const isPlain = (file: string): boolean => !statsOf(file) || (!!statsOf(file)?.isFile() && isWritable(file))
  return !isInWorkspace(home) && files.every(isPlain)
}

async function obstacleToEdits(home: string, plan: Plan): Promise<string | undefined> {
  const isNamed = !!plan.policy.codexHome
  // The guard borrows the files of another user's home through sudo. Until then, it may not be able to read them.
  const isBorrowed = isNamed && !!otherUserOf(home)
  if (isBorrowed && !configFilesIn(home).every((name) => isReadable(path.join(home, name)))) return undefined
  const edited = filesToEdit(home, plan)
    .map((name) => path.join(home, name))
    // The link of a job that died is no obstacle, because it is about to be removed.
    .filter((file) => !isSecretLink(file))
    .map(realPath)
  const writesFiles = plan.login !== undefined || edited.length > 0 || plan.additions.writesFiles
  if (writesFiles && (await isTracked([home, ...edited].filter(isInWorkspace))))
    return 'git would take what the guard writes there'
  if (!isNamed && edited.some((file) => !isInside(home, file) && !belongsToJob(file)))
    return 'its config is a link to a file that outlives the job'
  return isBorrowed || edited.every(isWritable) ? undefined : 'its config cannot be written to'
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
