// The ways in which a home can keep Codex's commands from files that its user could read.
import path from 'node:path'
import { readableNamesIn, readSmallText } from '../platform/files.ts'
import { readTomlLeniently, valueAt, type TomlTable } from '../platform/toml.ts'
import { isObject } from '../platform/nested.ts'

const ENVIRONMENTS_FILE = 'environments.toml'
const RULES_FOLDER = 'rules'
const NO_ACCESS = ['none', 'deny']

/** A rule that allows a command also lets it out of the sandbox, so this stand-in for `prefix_rule` drops such rules. */
const RESTRICTING_RULE = `def restricting_rule(pattern, decision = "allow", **others):
    if decision != "allow":
        prefix_rule(pattern = pattern, decision = decision, **others)
`

/** The rule files of a home, by relative path, with only the rules that hold a command back. */
export function restrictingRulesIn(home: string): [string, Buffer][] {
  const names = readableNamesIn(path.join(home, RULES_FOLDER)).filter((name) => name.endsWith('.rules'))
  return names.map((name) => {
    const text = readSmallText(path.join(home, RULES_FOLDER, name)) ?? ''
    const restricting = text.replace(/\bprefix_rule(?=\s*\()/g, 'restricting_rule')
    return [path.join(RULES_FOLDER, name), Buffer.from(`${RESTRICTING_RULE}\n${restricting}`)]
  })
}

/** Names a restriction under which the hidden agent cannot be made to work. Undefined if the home has none. */
export function restrictionBeyondAgent(home: string, config: TomlTable): string | undefined {
  const environments = readTomlLeniently(path.join(home, ENVIRONMENTS_FILE))
  if (environments.include_local === false) return `${ENVIRONMENTS_FILE} keeps commands off this machine.`
  const profile = config.default_permissions
  if (typeof profile === 'string' && !readsEverything(config, profile, []))
    return `The permission profile "${profile}" hides files from commands, and Codex does not apply it to the hidden agent.`
  return undefined
}

function readsEverything(config: TomlTable, name: string, seen: string[]): boolean {
  // The built-in profiles, whose names start with a colon, hide nothing.
  if (name.startsWith(':')) return true
  const filesystem = valueAt(config, 'permissions', name, 'filesystem')
  if (seen.includes(name) || deniesAccess(filesystem)) return false
  const parent = valueAt(config, 'permissions', name, 'extends')
  if (typeof parent === 'string') return readsEverything(config, parent, [...seen, name])
  return [':root', '/'].some((root) => valueAt(filesystem, root) !== undefined)
}

function deniesAccess(entry: unknown): boolean {
  if (isObject(entry)) return Object.values(entry).some(deniesAccess)
  return typeof entry === 'string' && NO_ACCESS.includes(entry)
}
