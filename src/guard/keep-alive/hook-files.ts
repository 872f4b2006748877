import fs from 'node:fs'
import path from 'node:path'
import type { HookCall, Prompt, TurnEnd } from '../../codex/hook-calls.ts'
import type { WorkRow } from '../../codex/work-rows.ts'
import type { Store } from '../../codex/stores.ts'
import { appendJsonLine, readJsonLines } from '../../platform/json-lines.ts'

/** What the hook is to do. */
export interface HookTask {
  home: string
  sqliteHome: string
  store: Store
  timeoutSeconds: number
  maxTokens: number | undefined
  traceRoot: string | undefined
  /** When a session is held for its hidden agent, if at all. The consolidate step holds its session at the prompt. */
  holdsAt: 'turn-end' | 'prompt' | undefined
}

export interface HookSettings extends HookTask {
  installedAtMs: number
  /** The folder for the files of the guard step. */
  directory: string
}

/** A hold whose latest record says `holding` is still under way, or its hook was killed. */
type HoldOutcome = 'holding' | 'settled' | 'no-job' | 'timeout' | 'over-budget' | 'orphaned' | 'failed'

export interface Hold extends Omit<TurnEnd, 'type'> {
  type: 'hold'
  outcome: HoldOutcome
  startedAtMs: number
  heldMs: number
  problem?: string
  /** Whether the consolidation succeeded, once it has settled. */
  succeeded?: boolean
  /** The rows of this turn, once they have settled. */
  consolidations?: WorkRow[]
}

export type HookEvent =
  Exclude<HookCall, TurnEnd | Prompt> | Hold | { type: 'agent-stopped'; store: Store; atMs: number }

export const SETTINGS_FILE = 'settings.json'
export const SHARED_PREFIX = 'shared-'

export function hookFolderIn(directory: string): string {
  return path.join(directory, 'codex-memory-guard-hook')
}

export function eventLogIn(directory: string): string {
  return path.join(directory, 'hook-events.jsonl')
}

/** A folder that the hook may use even where Codex, and so the hook, runs as another user. */
export function sharedFolderIn(directory: string, name: string): string {
  return path.join(directory, SHARED_PREFIX + name)
}

export function readSettings(): HookSettings {
  const file = path.join(path.dirname(process.argv[1] ?? ''), SETTINGS_FILE)
  return JSON.parse(fs.readFileSync(file, 'utf8')) as HookSettings
}

export function appendEvent({ directory }: HookSettings, event: HookEvent): void {
  appendJsonLine(eventLogIn(directory), event)
}

export function readEvents(directory: string): HookEvent[] {
  return readJsonLines(eventLogIn(directory))
}

/** The latest record of each hold. */
export function holdsIn(events: HookEvent[]): Hold[] {
  const holds = events.filter((event) => event.type === 'hold')
  return [...new Map(holds.map((hold) => [`${hold.turn} ${hold.startedAtMs}`, hold])).values()]
}

/** The folders that hold traces: the `usual` one, and any that a step gave its own Codex. */
export function traceRootsIn(events: HookEvent[], usual: string | undefined): string[] {
  const own = events.map((event) => (event.type === 'session-start' ? event.traceRoot : undefined))
  return [usual, ...own].filter((root): root is string => !!root)
}

export function totalHeldMs(holds: Hold[]): number {
  return holds.reduce((total, hold) => total + hold.heldMs, 0)
}
