import fs from 'node:fs'
import path from 'node:path'
import { CONFIG_FILE, HOOKS_FILE, isConfigFile } from '../../codex/home-layout.ts'
import { namesIn, readSmallText, readTextLeniently } from '../../platform/files.ts'
import { parseJsonObject } from '../../platform/json.ts'
import { emptyTable, parseToml, readTomlLeniently, type TomlTable } from '../../platform/toml.ts'

/** The files of a home that the guard may have to edit, parsed, by name: config.toml, the profiles and hooks.json. */
export type Setup = Map<string, TomlTable>

export function configFilesIn(home: string): string[] {
  // A dangling link is as good as no file.
  return namesIn(home).filter((name) => isConfigFile(name) && fs.existsSync(path.join(home, name)))
}

/** The config of a home. It counts as empty if it does not parse, because Codex cannot have started with it. */
export function configOf(home: string): TomlTable {
  return readTomlLeniently(path.join(home, CONFIG_FILE))
}

/**
 * Reads the files that the guard may edit. It throws only if config.toml does not parse, and the error names the folder
 * `shownAs`. Codex reads a profile only when a flag names it, and passes over a hooks.json that is not JSON.
 */
export function readSetup(home: string, shownAs: string = home): Setup {
  const shown = path.join(shownAs, CONFIG_FILE)
  const read = (name: string): TomlTable =>
    name === CONFIG_FILE
      ? parseToml(readSmallText(path.join(home, name), shown) ?? '', shown)
      : readTomlLeniently(path.join(home, name))
  return new Map([
    ...[...new Set([...configFilesIn(home), CONFIG_FILE])].map((name) => [name, read(name)] as const),
    [HOOKS_FILE, parseHooksFile(readTextLeniently(path.join(home, HOOKS_FILE)))],
  ])
}

/** hooks.json has the shape of the hooks in config.toml, so the same functions edit both. */
export function parseHooksFile(text: string): TomlTable {
  return (parseJsonObject(text) as TomlTable | undefined) ?? emptyTable()
}

export function fileIn(setup: Setup, name: string): TomlTable {
  return setup.get(name) ?? emptyTable()
}
