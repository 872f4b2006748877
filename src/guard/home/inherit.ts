import fs from 'node:fs'
import path from 'node:path'
import { proxyInfoFile, withoutProxy } from '../../codex/codex-action.ts'
import { withoutBookkeeping } from '../../codex/config-keys.ts'
import { mapPaths, pathsIn, withOwnDatabases } from '../../codex/config-paths.ts'
import * as layout from '../../codex/home-layout.ts'
import { withMovedTrust, withoutHooks } from '../../codex/hook-config.ts'
import { isGuardHook } from '../hook/install-hook.ts'
import { copyEntry } from '../../platform/copy.ts'
import { checksum } from '../../platform/hashes.ts'
import { messageOf } from '../../platform/errors.ts'
import * as files from '../../platform/files.ts'
import { logWarning } from '../../platform/log.ts'
import { workspace } from '../../platform/runner.ts'
import { undoMarked } from '../../platform/toml-marks.ts'
import { parseToml, stringifyToml, type TomlTable } from '../../platform/toml.ts'
import type { CopiedHome } from './guarded-home.ts'
import { hashLogin, isGivenLogin } from './job-login.ts'
import { displacedFileOf } from './linked-config.ts'
import { isMarker } from './marker.ts'
import { isSecretLink, writeBehindLink } from './secret-files.ts'
import { configOf, type Setup } from './setup.ts'

/** Codex refuses a byte order mark in these, and the guard may edit them, so they are never linked. */
const TEXT_FILES = [...layout.LOGIN_FILES, layout.ENV_FILE, layout.HOOKS_FILE]
/** This is deep enough for skills/NAME/scripts/FILE. At that last level, only a file's size is read. */
const HASHED_LEVELS = 3

/**
 * Fills a copy with all of the original but what Codex accumulates there. The `config` and `auth-json` inputs of an
 * earlier guard step in this job carry over. Those of any other guard step are left out.
 */
export function fillCopy(copy: CopiedHome, followsGuardStep: boolean): void {
  const { directory, home, original, givenLogin, owner } = copy
  copy.setup = hashSetup(original)
  const { sqlite_home: databases } = configOf(original)
  const inOriginal = (file: string): string => files.realPath(path.resolve(original, file))
  const excluded = [home, path.dirname(directory)]
  if (typeof databases === 'string') excluded.push(inOriginal(databases))
  for (const name of carriedEntries(original)) {
    const entry = path.join(original, name)
    // Where the guard step of another job has put a link, the file itself waits beside it, if there is one.
    const from = isSecretLink(entry) && !followsGuardStep ? displacedFileOf(entry) : entry
    if (!fs.existsSync(from) || (name === layout.LOGIN_FILE && givenLogin)) continue
    try {
      if ((layout.isConfigFile(name) || TEXT_FILES.includes(name)) && fs.statSync(from).isFile()) {
        copyTextFile(copy, name, from, followsGuardStep)
      } else {
        // Another user could not follow a link into this one's home.
        const mayLink = owner === undefined && !layout.isSecretEntry(name)
        const shared = mayLink ? [inOriginal(layout.BUILT_IN_SKILLS)] : undefined
        copyEntry(from, path.join(home, name), excluded, shared)
      }
    } catch (error) {
      if (name === layout.CONFIG_FILE) throw error
      logWarning(`Part of ${from} is left out of the copy: ${messageOf(error)}`)
    }
  }
}

function copyTextFile(copy: CopiedHome, name: string, from: string, keepsMarkedLines: boolean): void {
  const bytes = keepsMarkedLines ? fs.readFileSync(from) : undoMarked(fs.readFileSync(from))
  const withoutBom = bytes.subarray(String(bytes).startsWith('\ufeff') ? 3 : 0)
  if (name === layout.LOGIN_FILE && isSecretLink(from)) writeBehindLink(copy, name, withoutBom)
  else files.writePrivate(path.join(copy.home, name), withoutBom)
  if (layout.LOGIN_FILES.includes(name)) copy.logins[name] = hashLogin(name, String(withoutBom))
}

export function carriedEntries(home: string): string[] {
  // A home can be under version control, and the copy must not share its repository.
  const isLeft = (name: string): boolean =>
    layout.isStateEntry(name) ||
    isMarker(name) ||
    name.endsWith(layout.DISPLACED) ||
    ['.git', '.gitignore'].includes(name)
  const isThere = (file: string): boolean => fs.existsSync(file) || isSecretLink(file)
  return files.namesIn(home).filter((name) => !isLeft(name) && isThere(path.join(home, name)))
}

/** Rewrites the copy's config files so that they mean in their new place what they meant in the old. */
export function adaptSetup(setup: Setup, copy: CopiedHome): Setup {
  const { home, original } = copy
  const proxyIsLive = fs.existsSync(path.join(home, proxyInfoFile()))
  const adapt = (config: TomlTable): TomlTable => {
    const placed = mapPaths(withOwnDatabases(config, home, workspace()), (file) => relocate(file, copy))
    return withoutHooks(
      withMovedTrust(proxyIsLive ? placed : withoutProxy(placed), original, home),
      isGuardHook,
    )
  }
  return new Map([...setup].map(([name, config]) => [name, adapt(config)]))
}

/** A path into something that was copied follows the copy. A skill is disabled by its path, for example. */
function relocate(file: string, { home, original }: CopiedHome): string {
  const absolute = path.resolve(original, files.expandTilde(file))
  const real = files.realPath(absolute)
  for (const name of carriedEntries(original)) {
    const entry = files.realPath(path.join(original, name))
    if (!files.isInside(entry, real)) continue
    const copied = path.join(home, name, path.relative(entry, real))
    return path.resolve(home, file) === copied ? file : copied
  }
  return file.startsWith('~') ? file : absolute
}

/** A hash of each entry that users write, or that the config names. What Codex or a guard writes there is left out. */
export function hashSetup(home: string): Record<string, number> {
  const named = pathsIn(configOf(home)).map(
    (file) => path.relative(home, path.resolve(home, files.expandTilde(file))).split(path.sep)[0],
  )
  const textToHash = (entry: string, levels: number): string => {
    const name = path.relative(home, entry)
    if (name === layout.BUILT_IN_SKILLS || !files.isReadable(entry) || isGivenLogin(entry)) return ''
    const stats = fs.statSync(entry)
    const children = levels > 0 ? files.readablePathsIn(entry) : []
    if (stats.isDirectory()) return children.map((child) => textToHash(child, levels - 1)).join('')
    const text = levels > 0 ? files.readTextLeniently(entry) : ''
    if (layout.LOGIN_FILES.includes(name)) return String(hashLogin(name, text).account)
    return layout.isConfigFile(name) ? handWrittenPartOf(text) : `${name} ${stats.size} ${text}`
  }
  const hashes: Record<string, number> = {}
  for (const name of files.readableNamesIn(home)) {
    const isSetup = layout.isSetupEntry(name) || name === proxyInfoFile() || named.includes(name)
    const text = isSetup ? textToHash(path.join(home, name), HASHED_LEVELS) : ''
    if (text.trim()) hashes[name] = checksum(text)
  }
  return hashes
}

function handWrittenPartOf(config: string): string {
  try {
    return stringifyToml(withoutBookkeeping(parseToml(String(undoMarked(Buffer.from(config))), '')))
  } catch {
    return config
  }
}
