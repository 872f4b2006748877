// Codex can run as another user than the guard does: as the owner of `codex-home`, as root through sudo, or as anyone
// whom the mode of the home lets in.
import path from 'node:path'
import { CONFIG_FILE, isStateEntry, LOGIN_FILE } from '../../codex/home-layout.ts'
import { storeFolder, STORES } from '../../codex/stores.ts'
import { messageOf } from '../../platform/errors.ts'
import { isLink, madeAt, readablePathsIn, realPath, statsOf } from '../../platform/files.ts'
import { addPermissions, changeOwner, OWN_UID, pathsUnder, runAs } from '../../platform/users.ts'
import { eventLogIn, hookFolderIn, SHARED_PREFIX } from '../keep-alive/hook-files.ts'
import { traceFolderIn } from '../keep-alive/trace-root.ts'
import type { GuardedHome } from './guarded-home.ts'
import { isMarker } from './marker.ts'
import { isSecretLink, secretFileIn, secretsFolderIn, unuploadedFolderIn } from './secret-files.ts'

const GROUP_READS = 0o040
const GROUP_LISTS = 0o050
const ALL_PASS_THROUGH = 0o011
/** What is made in a folder with this bit gets the group of the folder. */
const SET_GROUP_ID = 0o2000

/** Lets whoever will run Codex use what the guard has made. */
export async function handOver(guarded: GuardedHome): Promise<void> {
  if (guarded.owner !== undefined) await handToOwner(guarded, guarded.owner)
  else if (guarded.openBits) openLikeHome(guarded)
}

async function handToOwner(
  { kind, directory, home, made, added }: GuardedHome,
  owner: number,
): Promise<void> {
  const config = path.join(home, CONFIG_FILE)
  // codex-action reads the config as the runner, and starts from nothing if it cannot.
  if (kind === 'copy' || added.includes(CONFIG_FILE) || isSecretLink(config))
    addPermissions(realPath(config), GROUP_READS)
  openWayTo(directory)
  addPermissions(path.dirname(secretFileIn(directory, CONFIG_FILE)), GROUP_LISTS)
  // The audit step reads these as the runner.
  for (const file of hookFilesIn(directory))
    addPermissions(file, statsOf(file)?.isDirectory() ? SET_GROUP_ID | GROUP_LISTS : GROUP_READS)
  const hook = path.join(hookFolderIn(directory), 'hook.js')
  if (OWN_UID !== 0 && statsOf(hook))
    await runAs(owner, [process.execPath, '--check', hook]).catch((error) => {
      const problem = `who cannot run ${process.execPath} on a file in RUNNER_TEMP. Add them to the runner's group.`
      throw new Error(
        `Input "codex-home": ${home} belongs to user ${owner}, ${problem} (${messageOf(error)})`,
      )
    })
  const inHome = made ? [home] : readablePathsIn(home)
  await giveTo(owner, [...inHome, ...hookFilesIn(directory), ...linkedSecretsIn(directory)], home)
}

/** Lets another user pass through the folders of the guard step, without being able to list them. */
export function openWayTo(directory: string): void {
  const unuploaded = unuploadedFolderIn(directory)
  const inner = [secretsFolderIn(directory), path.dirname(unuploaded), unuploaded]
  for (const folder of [path.dirname(directory), directory, ...inner])
    addPermissions(folder, ALL_PASS_THROUGH)
}

/** Makes what the guard has made as open as the home. In a copy, an inherited entry is as open as it was. */
function openLikeHome(guarded: GuardedHome): void {
  const { home, directory, openBits, added } = guarded
  const open = (file: string): void =>
    addPermissions(file, statsOf(file)?.isDirectory() ? openBits : openBits & 0o066)
  const secrets = linkedSecretsIn(directory)
  const forCodex = [...hookFilesIn(directory), ...secrets].filter(statsOf)
  openWayTo(directory)
  forCodex.flatMap(pathsUnder).forEach(open)

  if (guarded.kind === 'copy') {
    const entries = readablePathsIn(home).filter((entry) => !isMarker(path.basename(entry)))
    for (const file of entries.flatMap(pathsUnder)) {
      const inherited =
        guarded.inherits && statsOf(realPath(path.join(guarded.original, path.relative(home, file))))
      if (inherited && !isStateEntry(path.relative(home, file).split(path.sep)[0] ?? ''))
        addPermissions(file, inherited.mode & openBits)
      else open(file)
    }
    return
  }
  if (added.includes(CONFIG_FILE)) open(path.join(home, CONFIG_FILE))
  const stores = STORES.map((store) => storeFolder(home, store))
  const restored = stores.filter((folder) => madeAt(folder) >= madeAt(directory))
  restored.flatMap(pathsUnder).forEach(open)
}

/** Takes over what another user wrote, so that it can be read and removed. Root keeps its files in a home guarded in place. */
export async function takeBack({ kind, directory, home, owner }: GuardedHome): Promise<void> {
  const inHome = isLink(home) ? [] : readablePathsIn(home)
  const inDirectory = [...hookFilesIn(directory), ...linkedSecretsIn(directory).flatMap(pathsUnder)]
  const isOwn = (file: string): boolean => (statsOf(file)?.uid ?? OWN_UID) === OWN_UID
  if (OWN_UID === 0 || [...inHome, ...inDirectory].every(isOwn)) return
  const files = kind === 'copy' || owner !== undefined ? [...inHome, ...inDirectory] : inDirectory
  const taking = giveTo(OWN_UID, files, home)
  // A job can have dropped sudo since it ran Codex as root. The clean-up then does what it can.
  await (owner === undefined ? taking.catch(() => undefined) : taking)
}

/** Returns the files of a copy to the user whose sessions made them. Codex cannot start unless it owns some of them. */
export async function returnCopyTo({ kind, home, owner }: GuardedHome, user: number): Promise<void> {
  // Without sudo, nothing was taken from that user.
  if (kind === 'copy' && owner === undefined)
    await changeOwner(user, readablePathsIn(home)).catch(() => undefined)
}

/** At the end of the job, the owner gets only the home back. */
export async function giveBack({ home, owner }: GuardedHome): Promise<void> {
  if (owner !== undefined && !isLink(home)) await giveTo(owner, readablePathsIn(home), home)
}

async function giveTo(user: number, files: string[], home: string): Promise<void> {
  await changeOwner(user, files).catch((error) => {
    const problem = 'and without sudo the guard cannot share its files. Name a folder of your own.'
    throw new Error(`Input "codex-home": ${home} belongs to another user, ${problem} (${messageOf(error)})`)
  })
}

/** What Codex reaches through a link in the home. It writes a config by replacing it, for which it needs the folder. */
function linkedSecretsIn(directory: string): string[] {
  const configFolder = path.dirname(secretFileIn(directory, CONFIG_FILE))
  return [secretFileIn(directory, LOGIN_FILE), configFolder].filter(statsOf)
}

/** What Codex and its hooks write or read in the directory of the guard step. */
function hookFilesIn(directory: string): string[] {
  const shared = readablePathsIn(directory).filter((file) => path.basename(file).startsWith(SHARED_PREFIX))
  return [...shared, eventLogIn(directory), traceFolderIn(directory)]
}
