// Codex can run as another user than the guard does: as the owner of `codex-home`, or as root through sudo.
import fs from 'node:fs'
import path from 'node:path'
import { CONFIG_FILE } from '../../codex/home-layout.ts'
import { eventLogIn, hookFolderIn, SHARED_PREFIX } from '../keep-alive/hook-files.ts'
import { traceFolderIn } from '../keep-alive/trace-root.ts'
import { messageOf } from '../../platform/errors.ts'
import { isLink, readablePathsIn, statsOf } from '../../platform/files.ts'
import type { GuardedHome } from './guarded-home.ts'
import { givenLoginIn } from './job-login.ts'

const uid = process.getuid?.() ?? 0

/** Gives the home's files, and those that the hooks use, to the home's owner if that is another user. */
export async function handOver({ kind, directory, home, owner, added }: GuardedHome): Promise<void> {
  if (owner === undefined) return
  const allow = (file: string, bits: number): void => {
    const stats = statsOf(file)
    if (stats?.uid === uid) fs.chmodSync(file, stats.mode | bits)
  }
  // codex-action reads the config as the runner's user, and starts from nothing if it cannot.
  if (kind === 'copy' || added.includes(CONFIG_FILE)) allow(path.join(home, CONFIG_FILE), 0o040)
  // The other user has to pass through these folders, and may list neither.
  for (const folder of [path.dirname(directory), directory]) allow(folder, 0o011)
  // The audit step reads these as the runner's user, so what is made in these folders gets its group.
  for (const file of hookFilesIn(directory)) allow(file, statsOf(file)?.isDirectory() ? 0o2050 : 0o040)
  const hook = path.join(hookFolderIn(directory), 'hook.js')
  if (uid !== 0 && statsOf(hook))
    await run('sudo', ['-n', '-u', `#${owner}`, process.execPath, '--check', hook]).catch((error) => {
      const problem = `who cannot run ${process.execPath} on a file in RUNNER_TEMP. Add them to the runner's group.`
      throw new Error(
        `Input "codex-home": ${home} belongs to user ${owner}, ${problem} (${messageOf(error)})`,
      )
    })
  await giveTo(owner, [...readablePathsIn(home), ...hookFilesIn(directory), givenLoginIn(directory)], home)
}

/** Takes over what another user wrote, so that it can be read and removed. What root wrote in the workflow's home stays root's. */
export async function takeBack({ kind, directory, home, owner }: GuardedHome): Promise<void> {
  const inHome = isLink(home) ? [] : readablePathsIn(home)
  const own = [...hookFilesIn(directory), givenLoginIn(directory)]
  if (uid === 0 || [...inHome, ...own].every((file) => (statsOf(file)?.uid ?? uid) === uid)) return
  const taking = giveTo(uid, kind === 'copy' || owner !== undefined ? [...inHome, ...own] : own, home)
  // A job can have dropped sudo since it ran Codex as root. The clean-up then does what it can.
  await (owner === undefined ? taking.catch(() => undefined) : taking)
}

/** At the end of the job, the owner gets only the home back. */
export async function giveBack({ home, owner }: GuardedHome): Promise<void> {
  if (owner !== undefined && !isLink(home)) await giveTo(owner, readablePathsIn(home), home)
}

async function giveTo(user: number, candidates: string[], home: string): Promise<void> {
  const files = candidates.filter(statsOf)
  if (files.length === 0) return
  const args = ['-hR', String(user), ...files]
  await (uid === 0 ? run('chown', args) : run('sudo', ['-n', 'chown', ...args])).catch((error) => {
    const problem = 'and without sudo the guard cannot share its files. Name a folder of your own.'
    throw new Error(`Input "codex-home": ${home} belongs to another user, ${problem} (${messageOf(error)})`)
  })
}

/** What Codex and its hooks write or read in the guard's directory. */
function hookFilesIn(directory: string): string[] {
  const shared = readablePathsIn(directory).filter((file) => path.basename(file).startsWith(SHARED_PREFIX))
  return [...shared, eventLogIn(directory), traceFolderIn(directory)]
}

async function run(program: string, args: string[]): Promise<unknown> {
  return (await import('../../platform/programs.lazy.ts')).run(program, args)
}
