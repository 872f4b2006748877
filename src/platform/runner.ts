import fs from 'node:fs'
import path from 'node:path'
import { expandTilde, isInside, readableNamesIn, realPath, statsOf } from './files.ts'

/** GitHub's limit on a self-hosted runner. */
export const LONGEST_JOB_SECONDS = 5 * 24 * 3600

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

export function isHosted(): boolean {
  return process.env.RUNNER_ENVIRONMENT === 'github-hosted'
}

/** The runner mounts its folders at fixed paths in a container job. */
export function isContainerPath(file: string): boolean {
  return file.startsWith('/__w/')
}

export function isContainerJob(): boolean {
  return isContainerPath(runnerTemp()) || process.env.HOME === '/github/home'
}

export function isInWorkspace(file: string): boolean {
  return isInside(realPath(workspace()), realPath(file))
}

/** A pull request can put such a link in the place of a folder. */
export function leadsOutOfWorkspace(file: string): boolean {
  return isInside(workspace(), file) && !isInWorkspace(file)
}

export function isInRunnerTemp(file: string): boolean {
  return isInside(realPath(runnerTemp()), realPath(file))
}

/** The runner empties RUNNER_TEMP for each job, and at once puts its own folders there. */
export function jobStartedAtMs(): number {
  const bornAt = (name: string): number => statsOf(path.join(runnerTemp(), name))?.birthtimeMs || Date.now()
  const own = readableNamesIn(runnerTemp()).filter((name) => name.startsWith('_'))
  return Math.min(...(own.length > 0 ? own : ['.']).map(bornAt))
}

/** A new private folder, which the caller removes. */
export function scratchFolder(): string {
  return fs.mkdtempSync(path.join(runnerTemp(), 'codex-memory-scratch-'))
}

/** A file in the folder of the running bundle: dist/, or the hook's copy of it. */
export function shippedFile(name: string): string {
  return path.join(path.dirname(fs.realpathSync(process.argv[1] ?? '.')), name)
}
