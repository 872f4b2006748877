import fs from 'node:fs'
import path from 'node:path'
import { forgetProxy, proxyInfoFile } from '../codex/codex-action.ts'
import { forgetSqliteHome, mapPaths } from '../codex/config-paths.ts'
import * as layout from '../codex/home-layout.ts'
import { dropHooks, moveTrust } from '../codex/hook-config.ts'
import { isGuardHook } from '../keep-alive/install.ts'
import {
  expandTilde,
  isFolder,
  isInside,
  namesIn,
  readSmallText,
  realPath,
  writePrivate,
} from '../platform/files.ts'
import { parseJsonObject } from '../platform/json.ts'
import { readToml, stringifyToml, type TomlTable } from '../platform/toml.ts'
import { logWarning } from '../platform/log.ts'

/** A home to inherit from, parsed. Nothing here writes to it. */
export interface InheritedHome {
  home: string
  /** config.toml and the profile files, by name. */
  configs: Map<string, TomlTable>
  hooksJson: TomlTable | undefined
  /** The other files and folders that carry over. */
  entries: string[]
}

export function readInheritedHome(inheritFrom: string): InheritedHome | undefined {
  if (inheritFrom === 'none') return undefined
  const folder = inheritFrom === 'auto' ? layout.currentHome() : inheritFrom
  if (!isFolder(folder)) {
    if (inheritFrom === 'auto') return undefined
    throw new Error(
      `Input "inherit-from": ${folder} is not a folder. Use auto, none or the path of a Codex home.`,
    )
  }
  const home = realPath(folder)
  // A dangling link is as good as no file.
  const names = namesIn(home).filter((name) => fs.existsSync(path.join(home, name)))
  const configs = new Map(
    names.filter(layout.isConfigFile).map((name) => [name, readToml(path.join(home, name))]),
  )
  const hooksJson = readHooksJson(path.join(home, layout.HOOKS_FILE))

  const commands = [...configs.values()].map(stringifyToml).join('') + JSON.stringify(hooksJson)
  const wanted = [...layout.SETUP_ENTRIES, layout.ENV_FILE, proxyInfoFile(), ...entriesNamedIn(commands)]
  return { home, configs, hooksJson, entries: names.filter((name) => wanted.includes(name)) }
}

/** Copies the source's files into `home`, and adapts its parsed configs to their new place. */
export function inherit(source: InheritedHome, home: string): void {
  for (const name of source.entries) copyEntry(path.join(source.home, name), path.join(home, name))
  for (const config of source.configs.values()) {
    forgetSqliteHome(config)
    if (!source.entries.includes(proxyInfoFile())) forgetProxy(config)
    mapPaths(config, (file) => relocate(file, source, home))
    moveTrust(config, source.home, home)
    dropHooks(config, isGuardHook)
  }
  if (source.hooksJson) dropHooks(source.hooksJson, isGuardHook)
}

function readHooksJson(file: string): TomlTable | undefined {
  const text = readSmallText(file)
  const hooks = parseJsonObject(text)
  if (text?.trim() && !hooks)
    logWarning(`${file} is not valid JSON, so Codex does not run its hooks. It is left out.`)
  return hooks
}

/** A hook or a notify command can run `$CODEX_HOME/anything`. */
function entriesNamedIn(commands: string): string[] {
  return [...commands.matchAll(/CODEX_HOME(?::-[^}]*)?[}%\\"]*[\\/]+([^\s\\/"'`;&|)]+)/g)]
    .map(([, name = '']) => name)
    .filter((name) => !layout.isStateEntry(name) && !layout.SECRET_ENTRIES.includes(name))
}

function copyEntry(from: string, to: string): void {
  if (path.basename(from) === layout.ENV_FILE) return writePrivate(to, readSmallText(from) ?? '')
  // The entry itself is copied even if it is a link, because Codex writes into rules/ and skills/.
  const real = realPath(from)
  if (!isFolder(real)) return fs.copyFileSync(real, to)
  fs.mkdirSync(to)
  for (const name of namesIn(real)) {
    if (path.join(path.basename(from), name) === layout.BUILT_IN_SKILLS) continue
    // The filter skips sockets and pipes, which cannot be copied.
    fs.cpSync(path.join(real, name), path.join(to, name), { recursive: true, filter: isCopyable })
  }
}

function isCopyable(file: string): boolean {
  const stats = fs.lstatSync(file)
  return stats.isFile() || stats.isDirectory() || stats.isSymbolicLink()
}

/** A path into something that was copied follows the copy: a skill is disabled by its path, for one. */
function relocate(file: string, source: InheritedHome, home: string): string {
  const absolute = path.resolve(source.home, expandTilde(file))
  for (const name of source.entries) {
    const original = realPath(path.join(source.home, name))
    if (isInside(original, realPath(absolute)))
      return path.join(home, name, path.relative(original, realPath(absolute)))
  }
  return file.startsWith('~') ? file : absolute
}
