import path from 'node:path'
import type { RunOptions } from './programs.lazy.ts'

/** Git is stopped once it has printed this much, and what it printed is used. */
const MAX_OUTPUT_BYTES = 4_000_000

/** Makes git work on one repository, and ignore the configuration of the user and of the system. */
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

/** A repository that is untrusted, and is read whoever owns it. */
export interface Checkout {
  gitDir: string
  /** The value of `performance.now()` at which git is stopped. */
  deadlineMs: number
}

export interface Range {
  from: string
  to: string
  /** Compares `to` with the last commit that it shares with `from`, which a shallow clone may lack. */
  fromMergeBase?: boolean
}

/** Undefined if the repository lacks the commit. */
export function commitOf(checkout: Checkout, name: string): string | undefined {
  return readOffline(checkout, ['rev-parse', '--verify', '--end-of-options', name])?.trim()
}

/** Undefined if the repository lacks the commits. */
export function filesChangedIn(checkout: Checkout, range: Range): string[] | undefined {
  return readOffline(checkout, diffTree(range, ['-z', '--name-only']))
    ?.split('\0')
    .slice(0, -1)
}

/** Leaves out binary files and those over a megabyte. Undefined in a partial clone that lacks the files. */
export function patchOf(checkout: Checkout, range: Range): string | undefined {
  // A file that was only moved would otherwise show all of its lines twice.
  const renames = ['--find-renames', '-l100']
  const options = ['--patch', '--no-ext-diff', '--no-textconv', ...renames]
  return readOffline(checkout, ['-c', 'core.bigFileThreshold=1m', ...diffTree(range, options)])
}

function diffTree({ from, to, fromMergeBase }: Range, options: string[]): string[] {
  const mergeBase = fromMergeBase ? ['--merge-base'] : []
  return [
    'diff-tree',
    '-r',
    '--ignore-submodules',
    ...options,
    ...mergeBase,
    '--end-of-options',
    from,
    to,
    '--',
  ]
}

/** What git printed before it ended or reached a limit. Undefined if it failed, is missing or printed nothing in time. */
function readOffline({ gitDir, deadlineMs }: Checkout, args: string[]): string | undefined {
  const timeout = Math.floor(deadlineMs - performance.now())
  if (timeout <= 0 || args.some((argument) => argument.includes('\0'))) return undefined
  const { spawnSync } = process.getBuiltinModule('node:child_process')
  // The file monitor is the only configured program that these commands would start.
  const { stdout, status, error } = spawnSync('git', ['-c', 'core.fsmonitor=', ...args], {
    // A partial clone would fetch what it lacks. A git that is too old for the first variable obeys the second.
    env: { ...environmentFor(gitDir), GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: '' },
    // Windows looks for a program in the working directory first.
    cwd: path.dirname(process.execPath),
    stdio: ['ignore', 'pipe', 'ignore'],
    encoding: 'utf8',
    timeout,
    killSignal: 'SIGKILL',
    maxBuffer: MAX_OUTPUT_BYTES,
  })
  if (error) return stdout || undefined
  return status === 0 ? stdout : undefined
}
