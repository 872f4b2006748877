import fs from 'node:fs'
import path from 'node:path'
import { pinSqliteHome } from '../codex/config-paths.ts'
import { keepLoginInFile, offerNoteTool } from '../codex/config-keys.ts'
import { CONFIG_FILE, HOOKS_FILE, LOGIN_FILE } from '../codex/home-layout.ts'
import { addTrustedHook, definesHooks } from '../codex/hook-config.ts'
import { lockStore, STORES } from '../codex/stores.ts'
import { installHook } from '../keep-alive/install.ts'
import { writePrivate } from '../platform/files.ts'
import { workspace } from '../platform/runner.ts'
import { stringifyToml, type TomlTable } from '../platform/toml.ts'
import { storeOf, type Mode, type Policy } from '../policy.ts'
import { logInfo, logWarning } from '../platform/log.ts'
import { buildConfigs } from './config.ts'
import type { Footprint } from './footprint.ts'
import type { InheritedHome } from './inherited.ts'

export interface Plan {
  policy: Policy
  mode: Mode
  source: InheritedHome | undefined
  configInput: TomlTable
}

/** Writes the locks, the config files and the hooks. Returns where Codex will keep its databases. */
export function enforcePolicy(
  { directory, home }: Footprint,
  { policy, mode, source, configInput }: Plan,
): string {
  const store = storeOf(policy)
  for (const other of STORES) if (other !== store || mode === 'skip') lockStore(home, other)

  const settings = { store, model: policy.consolidationModel, needsHooks: mode === 'keep-alive' }
  const inherited = source?.configs ?? new Map<string, TomlTable>()
  const { main, profiles, warnings, remarks } = buildConfigs(inherited, configInput, settings)
  warnings.forEach(logWarning)
  remarks.forEach(logInfo)
  if (store && policy.cache === 'true') offerNoteTool(main)
  if (keepLoginInFile(main) && !fs.existsSync(path.join(home, LOGIN_FILE))) {
    logWarning(
      'A login in the system keyring cannot carry over. Pass "auth-json", or log in after this step.',
    )
  }
  const sqliteHome = pinSqliteHome(main, home, workspace())

  const configFile = { path: path.join(home, CONFIG_FILE), content: main }
  const jsonFile = source?.hooksJson && { path: path.join(home, HOOKS_FILE), content: source.hooksJson }
  if (store && mode === 'keep-alive') {
    // Hooks in both files would add an error item to the output of `codex exec --json`.
    const hookFile = jsonFile && definesHooks(jsonFile.content) ? jsonFile : configFile
    const handlers = installHook(directory, {
      home,
      sqliteHome,
      store,
      timeoutSeconds: policy.keepAliveSeconds,
    })
    for (const handler of handlers) addTrustedHook(hookFile, main, handler)
  }

  if (jsonFile) writePrivate(jsonFile.path, JSON.stringify(jsonFile.content, null, 2))
  for (const [name, config] of profiles) writePrivate(path.join(home, name), stringifyToml(config))
  writePrivate(configFile.path, stringifyToml(main))
  return sqliteHome
}
