import fs from 'node:fs'
import path from 'node:path'
import { withoutPinnedKeys } from '../codex/config-policy.ts'
import { CONFIG_FILE, ENV_FILE, LOGIN_FILE } from '../codex/home-layout.ts'
import { standaloneConfig } from '../codex/standalone.ts'
import { STORES } from '../codex/stores.ts'
import { readSmallText, writePrivate } from '../platform/files.ts'
import { readToml } from '../platform/toml.ts'
import type { Policy } from '../policy.ts'
import { enforcePolicy, settingsOf, type Enforced } from '../home/enforce.ts'
import { createFootprint, lockStores, type Footprint } from '../home/footprint.ts'

/** A home for the consolidate step's Codex. It lies in the guard's directory, so the post step removes it after a kill. */
export function planStandaloneHome(guarded: Footprint, policy: Policy): Footprint {
  const directory = path.join(guarded.directory, `consolidation-${Date.now()}`)
  return {
    directory,
    home: path.join(directory, 'home'),
    inPlace: false,
    homeExisted: false,
    owner: undefined,
    formerHome: guarded.home,
    inherits: false,
    locked: STORES.filter((store) => store !== policy.memories),
    foundLocked: [],
    marked: true,
    hadConfig: false,
    givenLogin: undefined,
    inheritedLogins: {},
    copied: [],
    runner: guarded.runner,
  }
}

/** Gives it the guarded home's provider and login as they are now, and nothing that could run. */
export async function createStandaloneHome(footprint: Footprint, policy: Policy): Promise<Enforced> {
  const { home, formerHome } = footprint
  createFootprint(footprint)
  lockStores(footprint)
  for (const name of [LOGIN_FILE, ENV_FILE].filter((name) => fs.existsSync(path.join(formerHome, name)))) {
    writePrivate(path.join(home, name), readSmallText(path.join(formerHome, name)) ?? '')
  }
  const mode = 'keep-alive'
  const config = standaloneConfig(readToml(path.join(formerHome, CONFIG_FILE)), formerHome)
  const configInput = withoutPinnedKeys(config, settingsOf(policy, mode))
  return enforcePolicy(footprint, {
    policy,
    mode,
    configInput,
    login: undefined,
    restoresMemory: true,
    standalone: true,
  })
}
