import path from 'node:path'
import type { RunOptions } from './programs.lazy.ts'

const DIFF_TIMEOUT_MS = 2000

/** Makes git work on one repository, blind to the user's and the system's configuration. */
function environmentFor(gitDir: string): Record<string, string> {
  return {
    PATH: process.env.PATH ?? '',
    GIT_DIR: gitDir,
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_CONFIG_GLOBAL: path.join(gitDir, 'no-global-config'),
  }
}

export async function git(gitDir: string, args: string[], options: RunOptions = {}): Promise<Buffer> {
  const { run } = await import('./programs.lazy.ts')
  return run('git', args, { ...options, env: { ...environmentFor(gitDir), ...options.env } })
}

export async function gitInit(gitDir: string): Promise<void> {
  await git(gitDir, ['init', '--quiet', '--template='])
}

/**
 * The files that differ over `FROM..TO`, or `FROM...TO` from their merge base; none if the commits are not there.
 * Throws if git is missing or too slow. The repository is untrusted, and is read whoever owns it.
 */
export function filesChangedIn(gitDir: string, range: string): string[] {
  const { spawnSync } = process.getBuiltinModule('node:child_process')
  // The file monitor is the only configured program that this command would start.
  const command = '-c core.fsmonitor= diff-tree -r -z --name-only --ignore-submodules'.split(' ')
  const commits = [
    ...(range.includes('...') ? ['--merge-base'] : []),
    '--end-of-options',
    ...range.split(/\.{2,3}/),
  ]
  const { stdout, error } = spawnSync('git', [...command, ...commits, '--'], {
    // No protocol is allowed, or a partial clone would fetch what it lacks.
    env: { ...environmentFor(gitDir), GIT_ALLOW_PROTOCOL: '' },
    // Windows looks for a program in the working directory first.
    cwd: path.dirname(process.execPath),
    stdio: ['ignore', 'pipe', 'ignore'],
    encoding: 'utf8',
    timeout: DIFF_TIMEOUT_MS,
  })
  if (error) throw error
  return stdout.split('\0').slice(0, -1)
}
