import fs from 'node:fs'
import path from 'node:path'
import { withoutPinnedKeys, withPolicy } from '../../codex/config-policy.ts'
import { CONFIG_FILE, ENV_FILE, LOGIN_FILE } from '../../codex/home-layout.ts'
import { withHooks, withTrust } from '../../codex/hook-config.ts'
import { machineDefaults } from '../../codex/machine-settings.ts'
import { restrictingRulesIn } from '../../codex/restrictions.ts'
import { standaloneConfig } from '../../codex/standalone.ts'
import type { Store } from '../../codex/stores.ts'
import { traceFolderIn } from '../../guard/keep-alive/trace-root.ts'
import { installHook } from '../../guard/hook/install-hook.ts'
import { unuploadedFolderIn } from '../../guard/home/secret-files.ts'
import { openWayTo } from '../../guard/home/handover.ts'
import { syncLogin } from '../../guard/home/login-sync.ts'
import { readSmallText, statsOf, writeFiles, writePrivate } from '../../platform/files.ts'
import { addPermissions, changeOwner, OWN_UID, pathsUnder } from '../../platform/users.ts'
import { readToml, stringifyToml } from '../../platform/toml.ts'

/** One consolidation, in a Codex of its own. */
export interface Task {
  store: Store
  /** The guarded home, which has the provider and the login. */
  guardedHome: string
  /** A new folder for this consolidation alone. */
  directory: string
  /** The uid as which Codex is to run, if that is not the user of this step. */
  user: number | undefined
  model: string | undefined
  maxTokens: number | undefined
  timeoutSeconds: number
}

const GROUP_READS_AND_WRITES = 0o060
/** The group can list the folder, and what is made in it gets the same group. */
const GROUP_FOLLOWS = 0o2050

export function homeOf({ directory }: Task): string {
  return path.join(unuploadedFolderIn(directory), 'home')
}

/** Codex starts in an empty folder, so that no repository's config or instructions apply. */
export function workFolderOf({ directory }: Task): string {
  return path.join(directory, 'work')
}

/** Gives the scratch home the provider, the login and the restrictions as they are now, and nothing that could run. */
export function createHome(task: Task): void {
  const { store, guardedHome, directory, model, maxTokens, timeoutSeconds } = task
  const home = homeOf(task)
  const traceRoot = traceFolderIn(directory)
  for (const folder of [home, traceRoot, workFolderOf(task)])
    fs.mkdirSync(folder, { recursive: true, mode: 0o700 })
  for (const name of [LOGIN_FILE, ENV_FILE]) {
    const text = readSmallText(path.join(guardedHome, name))
    if (text !== undefined) writePrivate(path.join(home, name), text)
  }
  writeFiles(home, restrictingRulesIn(guardedHome))

  const settings = { store, model, needsHooks: true }
  const carried = withoutPinnedKeys(
    standaloneConfig(readToml(path.join(guardedHome, CONFIG_FILE)), guardedHome),
    settings,
  )
  const config = withPolicy(carried, settings, machineDefaults())
  const hold = { home, sqliteHome: home, store, timeoutSeconds, maxTokens, traceRoot }
  const handlers = installHook(directory, { ...hold, holdsAt: 'prompt' })
  const file = path.join(home, CONFIG_FILE)
  writePrivate(file, stringifyToml(withHooks(withTrust(config, file, config, handlers), handlers)))
}

/** Gives the guarded home a login that Codex has rotated in the scratch home. */
export function passLoginBack(task: Task): void {
  syncLogin(path.join(homeOf(task), LOGIN_FILE), path.join(task.guardedHome, LOGIN_FILE))
}

/** Runs `work` while the files of the task belong to its user. This step can go on reading them through its group. */
export async function whileLent<T>(task: Task, work: () => Promise<T>): Promise<T> {
  const { directory, user } = task
  if (user === undefined) return work()
  for (const file of pathsUnder(directory))
    addPermissions(file, statsOf(file)?.isDirectory() ? GROUP_FOLLOWS : GROUP_READS_AND_WRITES)
  openWayTo(path.dirname(directory))
  await changeOwner(user, [directory])
  try {
    return await work()
  } finally {
    await changeOwner(OWN_UID, [directory])
    // Codex writes a rotated login for its own user only, so this step could not read it until now.
    passLoginBack(task)
  }
}
