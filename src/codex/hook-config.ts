import path from 'node:path'
import { sha256 } from '../platform/hashes.ts'
import { entriesAt, valueAt, withValue, type TomlTable, type TomlValue } from '../platform/toml.ts'
import { shellWord } from '../platform/text.ts'

// config.toml and hooks.json both keep their handlers under `hooks.<Event>`. Trust is always in config.toml.

export interface Handler {
  event: string
  /** A regular expression for the event's source or tool. Without one, the hook fires for all. */
  matcher?: string
  command: string
  timeoutSeconds: number
  /** Lifts the limit of 10,000 bytes on what the hook adds to the prompt. */
  isUncut?: boolean
}

function groupsByEvent(content: TomlTable): [string, TomlValue[]][] {
  return entriesAt(content, 'hooks').filter((entry): entry is [string, TomlValue[]] =>
    Array.isArray(entry[1]),
  )
}

export function definesHooks(content: TomlTable): boolean {
  return groupsByEvent(content).some(([, groups]) => groups.length > 0)
}

function groupsOf(content: TomlTable, event: string): TomlValue[] {
  const groups = valueAt(content, 'hooks', event)
  return Array.isArray(groups) ? groups : []
}

/** Adds the handlers after the existing ones, whose trust depends on their position. */
export function withHooks(content: TomlTable, handlers: Handler[]): TomlTable {
  return handlers.reduce((next, { event, matcher, command, timeoutSeconds, isUncut }) => {
    const limit = isUncut && { additionalContextLimit: 0n }
    const hooks = [{ type: 'command', command, timeout: BigInt(timeoutSeconds), ...limit }]
    const group: TomlTable = matcher ? { matcher, hooks } : { hooks }
    return withValue(next, ['hooks', event], [...groupsOf(next, event), group])
  }, content)
}

/** Trusts the handlers that `withHooks` adds to `content`, which is the file at `file`. */
export function withTrust(
  config: TomlTable,
  file: string,
  content: TomlTable,
  handlers: Handler[],
): TomlTable {
  return handlers.reduce((next, handler, index) => {
    const addedBefore = handlers.slice(0, index).filter(({ event }) => event === handler.event)
    const position = groupsOf(content, handler.event).length + addedBefore.length
    const key = `${file}:${snakeCase(handler.event)}:${position}:0`
    return withValue(next, ['hooks', 'state', key], { trusted_hash: trustHash(handler) })
  }, config)
}

export function stringifyHooksJson(content: TomlTable): string {
  return JSON.stringify(
    content,
    (_, value: unknown) => (typeof value === 'bigint' ? Number(value) : value),
    2,
  )
}

/** The hash by which a config trusts a handler. Codex computes it from compact JSON with sorted keys. */
export function trustHash({ event, matcher, command, timeoutSeconds, isUncut }: Handler): string {
  const limit = isUncut && { additionalContextLimit: 0 }
  const identity = {
    event_name: snakeCase(event),
    hooks: [{ ...limit, async: false, command, timeout: timeoutSeconds, type: 'command' }],
    matcher,
  }
  return `sha256:${sha256(JSON.stringify(identity))}`
}

/** Trust is keyed by the path of the file that defines a hook, so it has to follow the file. */
export function withMovedTrust(config: TomlTable, from: string, to: string): TomlTable {
  const entries = entriesAt(config, 'hooks', 'state').map(([key, value]) => {
    const [, file = '', position = ''] = /^(.*)(:\w+:\d+:\d+)$/s.exec(key) ?? []
    return { key, value, folder: path.dirname(file), moved: path.join(to, path.basename(file)) + position }
  })
  // An entry that already names the new home meant nothing in the old one.
  const cleared = entries
    .filter(({ folder }) => folder === to)
    .reduce((next, { key }) => withValue(next, ['hooks', 'state', key], undefined), config)
  return entries
    .filter(({ folder }) => folder === from)
    .reduce((next, { moved, value }) => withValue(next, ['hooks', 'state', moved], value), cleared)
}

/** Disables, for sessions that load `config`, every hook that one of `layers` trusts. */
export function withHooksDisabled(config: TomlTable, layers: TomlTable[]): TomlTable {
  return layers
    .flatMap((layer) => entriesAt(layer, 'hooks', 'state'))
    .reduce((next, [key]) => withValue(next, ['hooks', 'state', key, 'enabled'], false), config)
}

/**
 * Takes out the matching handlers, and their trust if it is in the same file. A group that others follow is emptied
 * rather than removed, so that they keep their position.
 */
export function withoutHooks(content: TomlTable, matches: (command: string) => boolean): TomlTable {
  const matchIn = (event: string, group: TomlValue): Handler | undefined => {
    const handlers = valueAt(group, 'hooks')
    const [only] = Array.isArray(handlers) && handlers.length === 1 ? handlers : []
    const command = valueAt(only, 'command')
    if (typeof command !== 'string' || !matches(command)) return undefined
    return {
      event,
      matcher: valueAt(group, 'matcher') as string | undefined,
      command,
      timeoutSeconds: Number(valueAt(only, 'timeout')),
      isUncut: valueAt(only, 'additionalContextLimit') !== undefined,
    }
  }
  return groupsByEvent(content).reduce((next, [event, groups]) => {
    const found = groups.map((group) => matchIn(event, group))
    if (!found.some(Boolean)) return next
    const hashes = found.flatMap((handler) => (handler ? trustHash(handler) : []))
    const kept = groups
      .slice(0, found.lastIndexOf(undefined) + 1)
      .map((group, index) => (found[index] ? { hooks: [] } : group))
    return entriesAt(next, 'hooks', 'state')
      .filter(([, state]) => hashes.includes(valueAt(state, 'trusted_hash') as string))
      .reduce(
        (rest, [key]) => withValue(rest, ['hooks', 'state', key], undefined),
        withValue(next, ['hooks', event], kept.length > 0 ? kept : undefined),
      )
  }, content)
}

/**
 * The later config with the hooks of the earlier one before its own. Codex adds up the hooks of config layers, although
 * a later layer replaces any other array.
 */
export function withEarlierHooks(later: TomlTable, earlier: TomlTable): TomlTable {
  return groupsByEvent(later).reduce(
    (next, [event, groups]) => withValue(next, ['hooks', event], [...groupsOf(earlier, event), ...groups]),
    later,
  )
}

/** Codex hands a hook's command to the user's shell: on Windows PowerShell, or cmd where there is none. */
export function commandLine(words: string[], platform: NodeJS.Platform): string {
  if (platform !== 'win32') return words.map(shellWord).join(' ')
  // Bare words mean the same to both shells.
  if (words.every((word) => /^[\w:\\.~-]+$/.test(word))) return words.join(' ')
  return `& ${words.map((word) => `'${word.replace(/['\u2018-\u201b]/g, '$&$&')}'`).join(' ')}`
}

/**
 * A command line that runs `command` only while the file exists. A POSIX shell tests that in about a millisecond, where
 * Node takes thirty to start.
 */
export function onlyIfExists(file: string, command: string): string {
  return `test ! -e ${commandLine([file], 'linux')} || ${command}`
}

/** A command line that runs `command` unless the folder is older than the file, and so has got no new entry since. */
export function onlyIfChangedSince(folder: string, file: string, command: string): string {
  return `test ${shellWord(file)} -nt ${shellWord(folder)} || ${command}`
}

function snakeCase(event: string): string {
  return event.replace(/\B[A-Z]/g, '_$&').toLowerCase()
}
