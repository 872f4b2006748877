import fs from 'node:fs'
import path from 'node:path'
import { namesIn, realPath } from '../platform/files.ts'
import { runnerTemp } from '../platform/runner.ts'

/** Everything that one guard step puts on disk. */
export interface Footprint {
  /** The guard's own files, and the home unless `codex-home` puts it elsewhere. */
  directory: string
  home: string
  /** The home was an empty folder before, perhaps a mount point, and is left as one. */
  homeExisted: boolean
  /** The uid of that folder's owner, if it is another user: Codex will run as them. */
  owner: number | undefined
}

const MARKER = '.codex-memory-guard'

/** Decides where things go without touching the disk, so that the plan can be saved first. */
export function planFootprint(codexHome: string | undefined): Footprint {
  const directory = path.join(
    realPath(runnerTemp()),
    `codex-memory-guard-${Math.random().toString(36).slice(2, 10)}`,
  )
  if (!codexHome)
    return { directory, home: path.join(directory, 'home'), homeExisted: false, owner: undefined }

  const stats = fs.statSync(codexHome, { throwIfNoEntry: false })
  if (stats && (!stats.isDirectory() || namesIn(codexHome).length > 0)) {
    throw new Error(
      `Input "codex-home": ${codexHome} already holds something, and the guard deletes its home when the job ends. ` +
        'Name a new or empty folder; to reuse this one\'s config and login, pass it as "inherit-from".',
    )
  }
  const foreign = stats && process.getuid && stats.uid !== process.getuid() && stats.uid !== 0
  return {
    directory,
    home: realPath(codexHome),
    homeExisted: !!stats,
    owner: foreign ? stats.uid : undefined,
  }
}

/** Returns the footprint with the home's real path, by which Codex keys hook trust. */
export function createFootprint(footprint: Footprint): Footprint {
  const { directory, home, homeExisted, owner } = footprint
  fs.mkdirSync(directory, { mode: 0o700 })
  if (!homeExisted) {
    fs.mkdirSync(path.dirname(home), { recursive: true })
    fs.mkdirSync(home, { mode: 0o700 })
  } else if (owner === undefined && fs.statSync(home).uid === process.getuid?.()) {
    fs.chmodSync(home, 0o700)
  }
  fs.writeFileSync(path.join(home, MARKER), '')
  return { ...footprint, home: realPath(home) }
}

/** False once a step has deleted or emptied the home. */
export function isGuardHome(home: string): boolean {
  return fs.existsSync(path.join(home, MARKER))
}
