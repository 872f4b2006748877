import fs from 'node:fs'
import path from 'node:path'
import { realPath, statsOf } from '../../platform/files.ts'
import { isInWorkspace, runnerTemp } from '../../platform/runner.ts'
import type { GuardedHome } from './guarded-home.ts'
import { lockOriginal, lockStores } from './locks.ts'
import { IGNORE_ALL } from './marker.ts'

/** Codex's sandbox keeps a folder of this name read-only, even where TMPDIR or a flag makes RUNNER_TEMP writable. */
const PROTECTED_FOLDER = '.agents'

/** Makes the folder for the files of this guard step. A job's first guard step gets the same path in each run. */
export function makeDirectory(earlierGuards: number): { directory: string; id: string } {
  const parent = path.join(realPath(runnerTemp()), PROTECTED_FOLDER)
  let number = earlierGuards + 1
  // The runner leaves in RUNNER_TEMP what it cannot remove, such as files that belong to root.
  while (statsOf(path.join(parent, `codex-memory-guard-${number}`))) number++
  const directory = path.join(parent, `codex-memory-guard-${number}`)
  const id = Math.random().toString(36).slice(2)
  fs.mkdirSync(parent, { recursive: true })
  fs.mkdirSync(directory, { mode: 0o700 })
  fs.writeFileSync(path.join(directory, id), '')
  return { directory, id }
}

/** Locks the hidden agent out. In the workspace, it also keeps git from taking a home that the guard writes to. */
export function lockHome(guarded: GuardedHome, writesFiles: boolean): void {
  const { kind, home, made, owner, openBits, locked } = guarded
  lockStores(home, locked)
  if (guarded.kind === 'copy' && guarded.locksOriginal) lockOriginal(guarded)
  if (kind === 'copy' && owner === undefined && statsOf(home)?.uid === process.getuid?.())
    fs.chmodSync(home, 0o700 | openBits)
  const ignoreFile = path.join(home, '.gitignore')
  if ((made || writesFiles || kind === 'copy') && isInWorkspace(home) && !statsOf(ignoreFile))
    fs.writeFileSync(ignoreFile, IGNORE_ALL)
}
