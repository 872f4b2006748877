import fs from 'node:fs'
import path from 'node:path'
import { withoutPinnedKeys, withPolicy } from '../../codex/config-policy.ts'
import { CONFIG_FILE, ENV_FILE, LOGIN_FILE } from '../../codex/home-layout.ts'
import { withHooks, withTrust } from '../../codex/hook-config.ts'
import { machineDefaults } from '../../codex/machine-settings.ts'
import { standaloneConfig } from '../../codex/standalone.ts'
import type { Store } from '../../codex/stores.ts'
import { traceFolderIn } from '../../guard/keep-alive/trace-root.ts'
import { installHook } from '../../guard/hook/install-hook.ts'
import { readSmallText, writePrivate } from '../../platform/files.ts'
import { readToml, stringifyToml } from '../../platform/toml.ts'

/** One consolidation, in a Codex of its own. */
export interface Task {
  store: Store
  /** The job's home, which has the provider and the login. */
  jobsHome: string
  /** A new folder for this consolidation alone. */
  directory: string
  model: string | undefined
  maxTokens: number | undefined
  timeoutSeconds: number
}

export function homeOf({ directory }: Task): string {
  return path.join(directory, 'home')
}

/** Gives the task's home the job's provider and login as they are now, and nothing that could run. */
export function createHome(task: Task): void {
  const { store, jobsHome, directory, model, maxTokens, timeoutSeconds } = task
  const [home, traceRoot] = [homeOf(task), traceFolderIn(directory)]
  for (const folder of [home, traceRoot]) fs.mkdirSync(folder, { recursive: true, mode: 0o700 })
  for (const name of [LOGIN_FILE, ENV_FILE]) {
    const text = readSmallText(path.join(jobsHome, name))
    if (text !== undefined) writePrivate(path.join(home, name), text)
  }

  const settings = { store, model, needsHooks: true }
  const carried = withoutPinnedKeys(
    standaloneConfig(readToml(path.join(jobsHome, CONFIG_FILE)), jobsHome),
    settings,
  )
  const config = withPolicy(carried, settings, machineDefaults())
  const hold = { home, sqliteHome: home, store, timeoutSeconds, maxTokens, traceRoot }
  const handlers = installHook(directory, { ...hold, holdsAt: 'prompt' })
  const file = path.join(home, CONFIG_FILE)
  writePrivate(file, stringifyToml(withHooks(withTrust(config, file, config, handlers), handlers)))
}
