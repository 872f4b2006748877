import path from 'node:path'
import type { RunOptions } from './programs.lazy.ts'

/** Runs git on one repository, blind to the user's and the system's configuration and templates. */
export async function git(gitDir: string, args: string[], options: RunOptions = {}): Promise<Buffer> {
  const { run } = await import('./programs.lazy.ts')
  const env = {
    PATH: process.env.PATH ?? '',
    GIT_DIR: gitDir,
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_CONFIG_GLOBAL: path.join(gitDir, 'no-global-config'),
    ...options.env,
  }
  return run('git', args, { ...options, env })
}

export async function gitInit(gitDir: string): Promise<void> {
  await git(gitDir, ['init', '--quiet', '--template='])
}
