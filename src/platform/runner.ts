import fs from 'node:fs'
import path from 'node:path'
import { expandTilde, isInside, madeAt, realPath, statsOf } from './files.ts'
import { parseJsonObject } from './json.ts'

/** GitHub's limit on a self-hosted runner. */
export const LONGEST_JOB_SECONDS = 5 * 24 * 3600
const CONTAINER_HOME = '/github/home'

export function workspace(): string {
  return process.env.GITHUB_WORKSPACE || process.cwd()
}

export function fromWorkspace(file: string): string {
  return path.resolve(workspace(), expandTilde(file))
}

export function runnerTemp(): string {
  const folder = process.env.RUNNER_TEMP
  if (!folder)
    throw new Error('RUNNER_TEMP is not set. Run this action on a GitHub Actions runner or under act.')
  return folder
}

const realRoots = new Map<string, string>()

/** A step asks many times where its workspace and RUNNER_TEMP really lie, and neither moves. */
function realRoot(folder: string): string {
  const real = realRoots.get(folder) ?? realPath(folder)
  realRoots.set(folder, real)
  return real
}

export function isHosted(): boolean {
  return process.env.RUNNER_ENVIRONMENT === 'github-hosted'
}

/** The runner mounts its folders at fixed paths in a container job. */
export function isContainerPath(file: string): boolean {
  return file.startsWith('/__w/')
}

/** No other job can be using this file, and none will find it as this one leaves it. */
export function endsWithJob(file: string): boolean {
  return isHosted() || isInRunnerTemp(file) || isInWorkspace(file) || isInside(CONTAINER_HOME, file)
}

/** Whether only this job uses the file. In a container job every file counts, since a volume looks like the rest. */
export function belongsToJob(file: string): boolean {
  return endsWithJob(file) || isContainerPath(runnerTemp()) || process.env.HOME === CONTAINER_HOME
}

/** Whether a path lies in the work folder of another runner, which is called `_work` or as that of this runner is. */
export function belongsToNeighbour(file: string): boolean {
  const own = path.dirname(realRoot(runnerTemp()))
  const names = isInside(own, file) ? [] : file.split(path.sep)
  return names.includes('_work') || names.includes(path.basename(own))
}

export function isInWorkspace(file: string): boolean {
  return isInside(realRoot(workspace()), realPath(file))
}

/** A pull request can put such a link in the place of a folder. */
export function leadsOutOfWorkspace(file: string): boolean {
  return isInside(workspace(), file) && !isInWorkspace(file)
}

export function isInRunnerTemp(file: string): boolean {
  return isInside(realRoot(runnerTemp()), realPath(file))
}

/**
 * When the runner made its folder for file commands, which it does before the first step of each job. Undefined if there
 * is none. Its other folders can be left from an earlier job, in which a container wrote to them as root.
 */
export function runnerSetUpAtMs(): number | undefined {
  const stats = statsOf(path.join(runnerTemp(), '_runner_file_commands'))
  return stats && (stats.birthtimeMs || Date.now())
}

/** Where the runner has not made that folder, the age of RUNNER_TEMP is the best guess. */
export function jobStartedAtMs(): number {
  return runnerSetUpAtMs() ?? (madeAt(runnerTemp()) || Date.now())
}

/** A new private folder, which the caller removes. */
export function scratchFolder(): string {
  return fs.mkdtempSync(path.join(runnerTemp(), 'codex-memory-scratch-'))
}

/** A file in the folder of the running bundle: dist/, or the hook's copy of it. */
export function shippedFile(name: string): string {
  return path.join(path.dirname(fs.realpathSync(process.argv[1] ?? '.')), name)
}

/** The payload of the event that started the run. */
export function readEvent(): unknown {
  const file = process.env.GITHUB_EVENT_PATH ?? ''
  return fs.existsSync(file) ? parseJsonObject(fs.readFileSync(file, 'utf8')) : undefined
}
