import fs from 'node:fs'
import path from 'node:path'
import { isConfigFile } from '../codex/home-layout.ts'
import { snapshotsIn, eventLogIn, hookFolderIn, promptFolderIn } from '../keep-alive/hook-files.ts'
import { traceFolderIn } from '../keep-alive/trace-root.ts'
import { messageOf } from '../platform/errors.ts'
import { isFolder, isLink, namesIn } from '../platform/files.ts'
import type { Footprint } from './footprint.ts'

/** Gives the prepared files to the home's owner, if Codex will run as another user. */
export async function handOver(footprint: Footprint): Promise<void> {
  const { directory, home, owner } = footprint
  if (owner === undefined) return
  // codex-action reads the config as the runner's user, and starts from nothing if it cannot.
  for (const name of namesIn(home).filter(isConfigFile)) fs.chmodSync(path.join(home, name), 0o640)
  // The other user has to pass through these folders, and may list neither.
  for (const folder of [path.dirname(directory), directory])
    fs.chmodSync(folder, fs.statSync(folder).mode | 0o011)
  const files = [...entriesOf(home), ...recordsIn(directory)]
  for (const file of recordsIn(directory)) fs.chmodSync(file, isFolder(file) ? 0o750 : 0o640)
  const hasHook = fs.existsSync(hookFolderIn(directory))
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
export async function takeBack({ directory, home, owner }: Footprint): Promise<void> {
  if (owner === undefined) return
  const files = [...(isLink(home) ? [] : entriesOf(home)), ...recordsIn(directory)]
  if (files.length > 0) await sudo('chown', '-hR', `${process.getuid?.()}`, ...files)
}

/** What Codex and its hooks write or read in the guard's directory. */
function recordsIn(directory: string): string[] {
  return [snapshotsIn, eventLogIn, promptFolderIn, traceFolderIn]
    .map((fileIn) => fileIn(directory))
    .filter((file) => fs.existsSync(file))
}

function entriesOf(folder: string): string[] {
  return namesIn(folder).map((name) => path.join(folder, name))
}

async function sudo(...args: string[]): Promise<void> {
  const { run } = await import('../platform/programs.lazy.ts')
  await run('sudo', ['-n', ...args])
}
