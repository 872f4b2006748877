// Whether a running Codex reads memories, as far as its hook can tell without a transcript.
import fs from 'node:fs'
import path from 'node:path'
import { parseArgs } from 'node:util'
import { mergeTables, readTomlLeniently, withValue, type TomlTable } from '../platform/toml.ts'
import { trustsProject, turnsMemoriesOn, turnsReadingOff } from './config-keys.ts'
import { CONFIG_FILE, projectConfigFile } from './home-layout.ts'
import { machineDefaults } from './machine-settings.ts'

const FLAGS = {
  config: { type: 'string', short: 'c', multiple: true },
  enable: { type: 'string', multiple: true },
  disable: { type: 'string', multiple: true },
  profile: { type: 'string', short: 'p' },
} as const

/** How far up to look for Codex, which may have started the hook through a shell. */
const MAX_PARENTS = 3

/** The arguments of the Codex that started this process. Only Linux shows them without another process. */
export function argumentsOfCodex(): string[] {
  try {
    let pid = String(process.ppid)
    for (let parents = 0; parents < MAX_PARENTS; parents++) {
      const [program = '', ...args] = fs.readFileSync(`/proc/${pid}/cmdline`, 'utf8').split('\0')
      if (path.basename(program).startsWith('codex')) return args
      pid = /^PPid:\s*(\d+)/m.exec(fs.readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? ''
    }
  } catch {
    // The system has no /proc, or hides other processes in it.
  }
  return []
}

/** Codex applies the machine's defaults, the home's config, a profile, a trusted project's config, and then flags. */
export function readsMemories(home: string, cwd: string, args: string[]): boolean {
  const { values } = parseArgs({ args, options: FLAGS, strict: false })
  const valuesOf = (flag: keyof typeof FLAGS): string[] =>
    [values[flag]].flat().filter((value) => typeof value === 'string')
  const config = readTomlLeniently(path.join(home, CONFIG_FILE))
  const layers = [
    machineDefaults(),
    config,
    ...valuesOf('profile').map((name) => readTomlLeniently(path.join(home, `${name}.${CONFIG_FILE}`))),
    ...(trustsProject(config, cwd) ? [readTomlLeniently(projectConfigFile(cwd))] : []),
    ...valuesOf('config').flatMap(switchesIn),
    ...valuesOf('enable').map((feature) => ({ features: { [feature]: true } })),
    ...valuesOf('disable').map((feature) => ({ features: { [feature]: false } })),
  ]
  const settings = layers.reduce(mergeTables)
  return turnsMemoriesOn(settings) && !turnsReadingOff(settings)
}

/** The booleans that a `-c` flag sets, whether as `table.key=false` or as `table={key=false}`. */
function switchesIn(setting: string): TomlTable[] {
  const table = /^\s*(\w+)\s*(\.|=\s*{)/.exec(setting)?.[1]
  if (!table) return []
  const switches = [...setting.matchAll(/(\w+)\s*=\s*(true|false)\b/g)]
  return switches.map(([, key = '', value]) => withValue({}, [table, key], value === 'true'))
}
