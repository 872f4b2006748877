import fs from 'node:fs'
import path from 'node:path'
import { CONFIG_FILE, HOOKS_FILE, isConfigFile } from '../codex/home-layout.ts'
import { namesIn, readSmallText } from '../platform/files.ts'
import { parseJsonObject } from '../platform/json.ts'
import { parseToml, type TomlTable } from '../platform/toml.ts'

/** The files of a home that the guard may have to edit, parsed. */
export interface Setup {
  /** config.toml and the profile files, by name. */
  configs: Map<string, TomlTable>
  /** Undefined also if it is not JSON, as Codex then runs none of its hooks. */
  hooksJson: TomlTable | undefined
}

export function configFilesIn(home: string): string[] {
  // A dangling link is as good as no file.
  return namesIn(home).filter((name) => isConfigFile(name) && fs.existsSync(path.join(home, name)))
}

/** `shownAs` is the folder that errors name. */
export function readSetup(home: string, shownAs: string = home): Setup {
  const read = (name: string): string | undefined =>
    readSmallText(path.join(home, name), path.join(shownAs, name))
  const parse = (name: string): [string, TomlTable][] => {
    try {
      return [[name, parseToml(read(name) ?? '', path.join(shownAs, name))]]
    } catch (error) {
      // Codex reads a profile only when a flag names it, so this may be a template.
      if (name === CONFIG_FILE) throw error
      return []
    }
  }
  return {
    configs: new Map(configFilesIn(home).flatMap(parse)),
    hooksJson: parseJsonObject(read(HOOKS_FILE)),
  }
}
