// A secret from an input must reach neither a cache of the home nor an artifact. So a file that may hold one is kept in
// the directory of the guard step, and the home gets only a link to it, which a cache does not follow. Every such file is called
// auth.json, each in a folder of its own, because that is the name which users leave out of an upload.
import fs from 'node:fs'
import path from 'node:path'
import { LOGIN_FILE } from '../../codex/home-layout.ts'
import {
  isInside,
  isLink,
  realPath,
  remove,
  removeIfEmpty,
  statsOf,
  writePrivate,
} from '../../platform/files.ts'
import { runnerTemp } from '../../platform/runner.ts'

const SECRETS_FOLDER = 'codex-memory-guard-secrets'
/** The target of a link to a secret file. The last form is in homes that release 1.2.0 cached. */
const SECRET_TARGET = /codex-memory-guard-(secrets\/|\d+\/auth\.json$|login\.json$)/
/** Linux makes this folder a link to the root, and no workflow has a use for the name in RUNNER_TEMP. */
const WAY_TO_ROOT = path.join('proc', 'self', 'root')

/** On Windows a link needs a privilege. There a job with a secret gets a copy, which holds the files themselves. */
export const CAN_LINK_SECRETS = process.platform !== 'win32'

/** A home, and the directory of the guard step that works in it. */
export interface GuardPlace {
  home: string
  directory: string
}

export function secretsFolderIn(directory: string): string {
  return path.join(directory, SECRETS_FOLDER)
}

/**
 * The path of a secret file. `label` tells it from the others; for a file that a home links to, it is the name of the
 * link.
 */
export function secretFileIn(directory: string, label: string): string {
  // The login needs no folder of its own, so a step can log in through a cached link even in a job without `auth-json`.
  return label === LOGIN_FILE
    ? path.join(directory, LOGIN_FILE)
    : path.join(secretsFolderIn(directory), label, LOGIN_FILE)
}

/**
 * The folder in which the guard makes a home whose config is a link to a secret. An upload of RUNNER_TEMP would follow
 * that link. But this folder is called auth.json, so a pattern that leaves out the login leaves out all that is in it.
 */
export function unuploadedFolderIn(directory: string): string {
  return path.join(directory, 'unuploaded', LOGIN_FILE)
}

export function writeSecretFile(directory: string, label: string, content: string | Buffer): void {
  const file = secretFileIn(directory, label)
  fs.mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 })
  writePrivate(file, content)
}

/** Gives the home a file that may hold a secret. `linkName` is for a caller that will rename the link to `name`. */
export function writeBehindLink(
  place: GuardPlace,
  name: string,
  content: string | Buffer,
  linkName: string = name,
): void {
  const link = path.join(place.home, linkName)
  if (!CAN_LINK_SECRETS) return writePrivate(link, content)
  writeSecretFile(place.directory, name, content)
  fs.symlinkSync(routeFrom(place.home, secretFileIn(place.directory, name)), link)
}

/** Whether this is a link to a secret file of any guard step, in this run or an earlier one. */
export function isSecretLink(file: string): boolean {
  return isLink(file) && SECRET_TARGET.test(fs.readlinkSync(file))
}

/** Whether the home's entry of this name leads to a secret file of this very guard step. */
export function linksToOwnSecret({ home, directory }: GuardPlace, name: string): boolean {
  const link = path.join(home, name)
  return isLink(link) && realPath(link) === secretFileIn(directory, name)
}

/**
 * A link has to work in containers too. `docker run` mounts RUNNER_TEMP at its own path and the home anywhere, which
 * calls for an absolute link. A Docker action mounts RUNNER_TEMP at another path, which calls for a relative one. So
 * from a home in RUNNER_TEMP the link climbs to RUNNER_TEMP, and then spells out the absolute path. If the home is
 * mounted on its own, the climb ends at the container's root. Otherwise it ends at a relay that has the same spelling.
 */
function routeFrom(home: string, file: string): string {
  const temp = realPath(runnerTemp())
  if (!isInside(temp, home)) return file
  const relay = path.join(temp, WAY_TO_ROOT, file)
  fs.mkdirSync(path.dirname(relay), { recursive: true })
  if (!statsOf(relay)) fs.symlinkSync(path.relative(path.dirname(relay), file), relay)
  return path.relative(home, relay)
}

/** Removes the relays to the secret files of a guard step. */
export function removeRelays(directory: string): void {
  const top = path.join(runnerTemp(), 'proc')
  if (!statsOf(top)) return
  const relays = path.join(runnerTemp(), WAY_TO_ROOT, directory)
  remove(relays)
  for (let folder = path.dirname(relays); isInside(top, folder); folder = path.dirname(folder))
    removeIfEmpty(folder)
}
