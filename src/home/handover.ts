import fs from 'node:fs'
import path from 'node:path'
import { isConfigFile } from '../codex/home-layout.ts'
import { eventLogIn, hookFolderIn } from '../keep-alive/hook-files.ts'
import { messageOf } from '../platform/errors.ts'
import { isLink, namesIn } from '../platform/files.ts'
import type { Footprint } from './footprint.ts'

/** Gives the prepared files to the home's owner, if Codex will run as another user. */
export async function handOver(footprint: Footprint): Promise<void> {
  const { directory, home, owner } = footprint
  if (owner === undefined) return
  // codex-action reads the config as the runner's user, and starts from nothing if it cannot.
  for (const name of namesIn(home).filter(isConfigFile)) fs.chmodSync(path.join(home, name), 0o640)
  const files = entriesOf(home)
  // The other user has to pass through this folder, and may list none of it.
  fs.chmodSync(path.dirname(directory), fs.statSync(path.dirname(directory)).mode | 0o011)
  const hasHook = fs.existsSync(hookFolderIn(directory))
  if (hasHook) {
    fs.chmodSync(directory, 0o711)
    fs.chmodSync(eventLogIn(directory), 0o640)
    files.push(eventLogIn(directory))
  }
  const explain =
    (problem: string) =>
    (error: unknown): never => {
      throw new Error(
        `Input "codex-home": ${home} belongs to user ${owner}, but ${problem} (${messageOf(error)})`,
      )
    }
  if (hasHook) {
    await sudo(
      '-u',
      `#${owner}`,
      process.execPath,
      '--check',
      path.join(hookFolderIn(directory), 'hook.js'),
    ).catch(
      explain(
        `that user cannot run ${process.execPath} on a file in RUNNER_TEMP. Add them to the runner's group.`,
      ),
    )
  }
  await sudo('chown', '-hR', `${owner}:${process.getgid?.()}`, ...files).catch(
    explain('without sudo the guard cannot give them its files. Name a folder of your own.'),
  )
}

/** Takes back what the other user wrote, so that it can be read and removed. */
export async function takeBack({ home, owner }: Footprint): Promise<void> {
  if (owner === undefined || isLink(home) || entriesOf(home).length === 0) return
  await sudo('chown', '-hR', `${process.getuid?.()}`, ...entriesOf(home))
}

function entriesOf(folder: string): string[] {
  return namesIn(folder).map((name) => path.join(folder, name))
}

async function sudo(...args: string[]): Promise<void> {
  const { run } = await import('../platform/programs.lazy.ts')
  await run('sudo', ['-n', ...args])
}
