import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { currentHome, defaultHome, homeOfUser, INSTALLATION_ID, USUAL_NAME } from '../../codex/home-layout.ts'
import { isReadable, readablePathsIn, realPath, statsOf } from '../../platform/files.ts'
import { isHosted, runnerTemp, workspace } from '../../platform/runner.ts'
import type { GuardState } from '../state.ts'

const SEARCH_LEVELS = 3

export function userFolders(): string[] {
  return readablePathsIn(process.platform === 'darwin' ? '/Users' : '/home')
}

/** Every folder that this job's Codex may have used as its home, or a step may have set up as one. */
export function candidateHomes({ home: guarded, earlierHomes }: GuardState): string[] {
  const roots = [runnerTemp(), workspace(), ...(isHosted() ? [os.tmpdir()] : [])]
  const candidates = [
    ...earlierHomes,
    currentHome(),
    defaultHome(),
    // `sudo -u USER codex` drops CODEX_HOME and uses that user's home.
    ...['/root', ...userFolders()].map(homeOfUser),
    ...homesUnder(realPath(os.homedir()), 1),
    ...roots.flatMap((root) => homesUnder(realPath(root), SEARCH_LEVELS)),
  ]
  return [...new Set(candidates.filter(isReadable).map(realPath))].filter((home) => home !== guarded)
}

/** Searches a folder for Codex homes. It follows no link, because one can lead into the folders of another runner. */
function homesUnder(folder: string, levels: number): string[] {
  const own = folder.endsWith(path.sep + USUAL_NAME) ? [folder] : []
  // On Linux a folder with two links has no subfolder, so Codex has not run there. That is the cheapest thing to ask.
  if (process.platform === 'linux' && statsOf(folder)?.nlink === 2) return own
  if (levels === 0) return fs.existsSync(folder + path.sep + INSTALLATION_ID) ? [folder] : own
  const entries = entriesOf(folder)
  const below = entries
    .filter((entry) => entry.isDirectory())
    .flatMap(({ name }) => homesUnder(folder + path.sep + name, levels - 1))
  return [...(entries.some(({ name }) => name === INSTALLATION_ID) ? [folder] : own), ...below]
}

function entriesOf(folder: string): fs.Dirent[] {
  try {
    return fs.readdirSync(folder, { withFileTypes: true })
  } catch {
    return []
  }
}
