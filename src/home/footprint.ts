import fs from 'node:fs'
import path from 'node:path'
import { isConfigFile, SECRET_ENTRIES } from '../codex/home-layout.ts'
import { namesIn, realPath, remove } from '../platform/files.ts'
import { runnerTemp } from '../platform/runner.ts'
import { redactor } from '../secrets.ts'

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

/** If a step has swapped the home for a link, what it points to is not ours to clear. */
export function unlinkReplacedHome(home: string): void {
  if (fs.lstatSync(home, { throwIfNoEntry: false })?.isSymbolicLink()) fs.unlinkSync(home)
}

export function removeCredentials(home: string): void {
  for (const name of SECRET_ENTRIES) remove(path.join(home, name))
}

export function removeFootprint({ directory, home, homeExisted }: Footprint): void {
  if (homeExisted) for (const name of namesIn(home)) remove(path.join(home, name))
  else remove(home)
  remove(directory)
}

/** For `keep-home`: a config file can hold a provider's or an MCP server's token. */
export function keepHome({ directory, home }: Footprint, secrets: string[]): void {
  const redact = redactor(secrets)
  for (const name of namesIn(home).filter(isConfigFile)) {
    const file = path.join(home, name)
    const text = redact(fs.readFileSync(file, 'utf8'))
    // Replaced rather than rewritten, in case a step made it a link to a file that is not ours.
    remove(file)
    fs.writeFileSync(file, text, { mode: 0o600 })
  }
  if (path.dirname(home) !== directory) remove(directory)
}

/** After a failure in the main step, when the home's path may not be ours yet. */
export function abandonFootprint(footprint: Footprint): void {
  if (isGuardHome(footprint.home)) removeFootprint(footprint)
  else remove(footprint.directory)
}
