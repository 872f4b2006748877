import path from 'node:path'
import { trustsProject, turnsImportOn } from '../codex/config-keys.ts'
import { CONFIG_FILE, isConfigFile, projectConfigFile } from '../codex/home-layout.ts'
import { namesIn, realPath } from '../platform/files.ts'
import { workspace } from '../platform/runner.ts'
import { readTomlLeniently, type TomlTable } from '../platform/toml.ts'

/** A config that does not parse kept Codex from starting, so it says nothing about what Codex did. */
export function configOf(home: string): TomlTable {
  return readTomlLeniently(path.join(home, CONFIG_FILE))
}

export function filesEnablingImport(home: string, config: TomlTable): string[] {
  const files = namesIn(home)
    .filter(isConfigFile)
    .map((name) => path.join(home, name))
  const project = realPath(workspace())
  if (trustsProject(config, project)) files.push(projectConfigFile(project))
  return files.filter((file) => turnsImportOn(readTomlLeniently(file)))
}
