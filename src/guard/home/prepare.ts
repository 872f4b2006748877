import fs from 'node:fs'
import path from 'node:path'
import { isLocked, lockOf } from '../../codex/stores.ts'
import { realPath, statsOf } from '../../platform/files.ts'
import { isInWorkspace, runnerTemp } from '../../platform/runner.ts'
import type { GuardedHome } from './guarded-home.ts'
import { IGNORE_ALL } from './marker.ts'

/** Codex's sandbox keeps a folder of this name read-only, even where TMPDIR or a flag makes RUNNER_TEMP writable. */
const PROTECTED_FOLDER = '.agents'
/** Codex's own lock file has this suffix while the guard's folder has its name. */
export const DISPLACED = '.before-guard'

/** Makes the folder for the guard's own files. A job's first guard step gets the same path in each run. */
export function makeDirectory(earlierGuards: number): { directory: string; id: string } {
  const parent = path.join(realPath(runnerTemp()), PROTECTED_FOLDER)
  let number = earlierGuards + 1
  // The runner leaves in RUNNER_TEMP what it cannot remove, such as root's files.
  while (statsOf(path.join(parent, `codex-memory-guard-${number}`))) number++
  const [directory, id] = [
    path.join(parent, `codex-memory-guard-${number}`),
    Math.random().toString(36).slice(2),
  ]
  fs.mkdirSync(parent, { recursive: true })
  fs.mkdirSync(directory, { mode: 0o700 })
  fs.writeFileSync(path.join(directory, id), '')
  return { directory, id }
}

/** Locks the hidden agent out. In the workspace, it also keeps git from taking a home that the guard writes to. */
export function lockHome({ kind, home, made, owner, locked }: GuardedHome, writesFiles: boolean): void {
  for (const lock of locked.filter((store) => !isLocked(home, store)).map((store) => lockOf(home, store))) {
    if (statsOf(lock)) fs.renameSync(lock, lock + DISPLACED)
    fs.mkdirSync(lock)
  }
  if (kind === 'copy' && !made && owner === undefined && statsOf(home)?.uid === process.getuid?.())
    fs.chmodSync(home, 0o700)
  const ignoreFile = path.join(home, '.gitignore')
  if ((made || writesFiles || kind === 'copy') && isInWorkspace(home) && !statsOf(ignoreFile))
    fs.writeFileSync(ignoreFile, IGNORE_ALL)
}
