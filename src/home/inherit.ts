import fs from 'node:fs'
import path from 'node:path'
import { proxyInfoFile, withoutProxy } from '../codex/codex-action.ts'
import { mapPaths, withOwnDatabases } from '../codex/config-paths.ts'
import * as layout from '../codex/home-layout.ts'
import { withMovedTrust, withoutHooks } from '../codex/hook-config.ts'
import { isGuardHook } from '../keep-alive/install.ts'
import { copyEntry } from '../platform/copy.ts'
import { messageOf } from '../platform/errors.ts'
import { expandTilde, isInside, namesIn, readSmallText, realPath, writePrivate } from '../platform/files.ts'
import { logWarning } from '../platform/log.ts'
import { workspace } from '../platform/runner.ts'
import { dropMarks, undoMarked } from '../platform/toml-marks.ts'
import type { TomlTable } from '../platform/toml.ts'
import { MARKER, type Footprint } from './footprint.ts'
import { configFilesIn, readSetup, type Setup } from './setup.ts'

/** A home under version control is not the copy's to share, and the copy has a .gitignore of its own. */
const NOT_INHERITED = [MARKER, '.git', '.gitignore']

/** Config files as the main step left them, to tell later what a step has changed. */
export function originalsIn(directory: string): string {
  return path.join(directory, 'originals')
}

/**
 * Fills a copy with all of the former home but what Codex accumulates there. `isThisJobs` says that the former home
 * is an earlier guard step's, whose `config` input carries over; any other guard's lines are taken out.
 */
export function copyFormerHome(footprint: Footprint, isThisJobs: boolean): void {
  const { directory, home, formerHome, givenLogin, owner } = footprint
  fs.mkdirSync(originalsIn(directory))
  for (const name of configFilesIn(formerHome)) {
    const text = readSmallText(path.join(formerHome, name)) ?? ''
    writePrivate(path.join(originalsIn(directory), name), text)
    writePrivate(path.join(home, name), isThisJobs ? dropMarks(text) : undoMarked(text))
  }

  const { sqlite_home: databases } = readSetup(home, formerHome).configs.get(layout.CONFIG_FILE) ?? {}
  const excluded = [layout.BUILT_IN_SKILLS, typeof databases === 'string' ? databases : layout.SESSIONS]
    .map((file) => path.resolve(formerHome, file))
    .concat(home, path.dirname(directory))
  for (const name of footprint.copied.filter((name) => !layout.isConfigFile(name))) {
    const [from, to] = [path.join(formerHome, name), path.join(home, name)]
    if (name === layout.LOGIN_FILE && givenLogin) continue
    try {
      // Codex refuses a byte order mark in these.
      if ([...layout.LOGIN_FILES, layout.ENV_FILE, layout.HOOKS_FILE].includes(name)) {
        writePrivate(to, readSmallText(from) ?? '')
      } else {
        // Another user could not follow a link into this one's home.
        copyEntry(from, to, { excluded, mayLink: owner === undefined && !layout.isSecretEntry(name) })
      }
    } catch (error) {
      logWarning(`Part of ${from} is left out of the job's home: ${messageOf(error)}`)
    }
  }
}

/** The copy's config files, made to mean in their new place what they meant in the old. */
export function adaptSetup({ configs, hooksJson }: Setup, footprint: Footprint): Setup {
  const { home, formerHome } = footprint
  const proxyIsLive = fs.existsSync(path.join(home, proxyInfoFile()))
  const adapt = (config: TomlTable): TomlTable => {
    const placed = mapPaths(withOwnDatabases(config, home, workspace()), (file) => relocate(file, footprint))
    return withoutHooks(
      withMovedTrust(proxyIsLive ? placed : withoutProxy(placed), formerHome, home),
      isGuardHook,
    )
  }
  return {
    configs: new Map([...configs].map(([name, config]) => [name, adapt(config)])),
    hooksJson: hooksJson && withoutHooks(hooksJson, isGuardHook),
  }
}

export function carriedEntries(home: string): string[] {
  return namesIn(home).filter(
    (name) =>
      !layout.isStateEntry(name) && !NOT_INHERITED.includes(name) && fs.existsSync(path.join(home, name)),
  )
}

/** A path into something that was copied follows the copy: a skill is disabled by its path, for one. */
function relocate(file: string, { home, formerHome, copied }: Footprint): string {
  const absolute = path.resolve(formerHome, expandTilde(file))
  for (const name of copied) {
    const original = realPath(path.join(formerHome, name))
    if (!isInside(original, realPath(absolute))) continue
    const copy = path.join(home, name, path.relative(original, realPath(absolute)))
    return path.resolve(home, file) === copy ? file : copy
  }
  return file.startsWith('~') ? file : absolute
}
