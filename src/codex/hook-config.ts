import path from 'node:path'
import { sha256 } from '../platform/digest.ts'
import { emptyTable, isTable, tableAt, valueAt, type TomlTable, type TomlValue } from '../platform/toml.ts'

/** A parsed config.toml or hooks.json: both keep their handlers under `hooks.<Event>`. */
export interface HookFile {
  path: string
  content: TomlTable
}

export interface Handler {
  event: string
  command: string
  timeoutSeconds: number
}

function groupsByEvent(content: TomlTable): [string, TomlValue[]][] {
  return Object.entries(isTable(content.hooks) ? content.hooks : {}).filter(
    (entry): entry is [string, TomlValue[]] => Array.isArray(entry[1]),
  )
}

export function definesHooks(content: TomlTable): boolean {
  return groupsByEvent(content).some(([, groups]) => groups.length > 0)
}

/** Adds a handler after the existing ones, whose trust depends on their position, and trusts it in `config`. */
export function addTrustedHook(file: HookFile, config: TomlTable, handler: Handler): void {
  const { event, command, timeoutSeconds } = handler
  const hooks = tableAt(file.content, 'hooks')
  const groups = Array.isArray(hooks[event]) ? hooks[event] : []
  const timeout = file.path.endsWith('.json') ? timeoutSeconds : BigInt(timeoutSeconds)
  hooks[event] = [...groups, { hooks: [{ type: 'command', command, timeout }] }]
  const key = `${file.path}:${snakeCase(event)}:${groups.length}:0`
  tableAt(tableAt(config, 'hooks'), 'state')[key] = { trusted_hash: trustHash(handler) }
}

/** Codex hashes compact JSON with sorted keys. */
export function trustHash({ event, command, timeoutSeconds }: Handler): string {
  const identity = {
    event_name: snakeCase(event),
    hooks: [{ async: false, command, timeout: timeoutSeconds, type: 'command' }],
  }
  return `sha256:${sha256(JSON.stringify(identity))}`
}

/** Trust is keyed by the path of the file that defines a hook, so it has to move with the file. */
export function moveTrust(config: TomlTable, from: string, to: string): void {
  const state = valueAt(config, 'hooks', 'state')
  if (!isTable(state)) return
  const moved = emptyTable()
  for (const [key, value] of Object.entries(state)) {
    const [, file = '', position = ''] = /^(.*)(:\w+:\d+:\d+)$/s.exec(key) ?? []
    if (path.dirname(file) === from) moved[path.join(to, path.basename(file)) + position] = value
    // An entry that already names the new home meant nothing in the old one.
    else if (path.dirname(file) !== to) moved[key] = value
  }
  tableAt(config, 'hooks').state = moved
}

/** Disables, for sessions that load `config`, every hook that one of `layers` trusts. */
export function disableTrustedHooks(config: TomlTable, layers: TomlTable[]): void {
  const keys = layers.flatMap((layer) => Object.keys(valueAt(layer, 'hooks', 'state') ?? {}))
  for (const key of keys) tableAt(tableAt(tableAt(config, 'hooks'), 'state'), key).enabled = false
}

/** Empties matching groups rather than removing them, so that later ones keep their position. */
export function dropHooks(content: TomlTable, matches: (command: string) => boolean): void {
  for (const group of groupsByEvent(content).flatMap(([, groups]) => groups)) {
    if (!isTable(group) || !Array.isArray(group.hooks)) continue
    const commands = group.hooks.map((handler) => valueAt(handler, 'command'))
    if (commands.every((command) => typeof command === 'string' && matches(command))) group.hooks = []
  }
}

/** Between config layers, Codex adds hooks up where it replaces other arrays. */
export function keepEarlierHooks(earlier: TomlTable, later: TomlTable): void {
  for (const [event, groups] of groupsByEvent(later)) {
    const existing = valueAt(earlier, 'hooks', event)
    if (Array.isArray(existing)) groups.unshift(...existing)
  }
}

/** Codex hands a hook's command to the user's shell: on Windows PowerShell, or cmd where there is none. */
export function commandLine(words: string[], platform: NodeJS.Platform): string {
  if (platform !== 'win32') return words.map((word) => `'${word.replaceAll("'", `'\\''`)}'`).join(' ')
  // Bare words mean the same to both shells.
  if (words.every((word) => /^[\w:\\.~-]+$/.test(word))) return words.join(' ')
  return `& ${words.map((word) => `'${word.replace(/['\u2018-\u201b]/g, '$&$&')}'`).join(' ')}`
}

function snakeCase(event: string): string {
  return event.replace(/\B[A-Z]/g, '_$&').toLowerCase()
}
