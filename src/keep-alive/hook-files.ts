import fs from 'node:fs'
import path from 'node:path'
import type { HookCall, TurnEnd } from '../codex/hook-calls.ts'
import type { Store } from '../codex/stores.ts'

/** What the hook is to do. */
export interface HookTask {
  home: string
  sqliteHome: string
  store: Store
  timeoutSeconds: number
  maxTokens: number | undefined
  traceRoot: string
  /** The session is the consolidate step's own, and has no task but to wait. */
  standalone: boolean
}

export interface HookSettings extends HookTask {
  installedAtMs: number
  eventLog: string
  /** Store files to put back once the job has pruned them. */
  prunedFiles: string
  /** The waiting notes, as text for the prompt. */
  promptFile: string
  /** Gets the hidden agent's files as it found them and as it left them. */
  agentFiles: string
}

/** A hold that is still `holding` when it is read was cut short, or goes on. */
export type HoldOutcome = 'holding' | 'settled' | 'no-job' | 'timeout' | 'over-budget' | 'orphaned' | 'failed'

export interface Hold extends Omit<TurnEnd, 'type'> {
  type: 'hold'
  outcome: HoldOutcome
  startedAtMs: number
  heldMs: number
  problem?: string
}

export type HookEvent =
  Exclude<HookCall, TurnEnd> | Hold | { type: 'agent-stopped'; store: Store; atMs: number }

export const SETTINGS_FILE = 'settings.json'

export function hookFolderIn(directory: string): string {
  return path.join(directory, 'codex-memory-guard-hook')
}

export function eventLogIn(directory: string): string {
  return path.join(directory, 'hook-events.jsonl')
}

export function prunedFilesIn(directory: string): string {
  return path.join(directory, 'pruned')
}

export function agentFilesIn(directory: string): string {
  return path.join(directory, 'agent-files')
}

export function promptFileIn(directory: string): string {
  return path.join(directory, 'waiting-notes.md')
}

export function readSettings(): HookSettings {
  const file = path.join(path.dirname(process.argv[1] ?? ''), SETTINGS_FILE)
  return JSON.parse(fs.readFileSync(file, 'utf8')) as HookSettings
}

/** One append per event, so that hooks running at once do not mix their lines. */
export function appendEvent({ eventLog }: HookSettings, event: HookEvent): void {
  fs.appendFileSync(eventLog, `\n${JSON.stringify(event)}`)
}

export function readEvents(eventLog: string): HookEvent[] {
  if (!fs.existsSync(eventLog)) return []
  return fs
    .readFileSync(eventLog, 'utf8')
    .split('\n')
    .filter(Boolean)
    .flatMap((line) => {
      try {
        return [JSON.parse(line) as HookEvent]
      } catch {
        // The hook was killed, or the disk was full, in mid-line.
        return []
      }
    })
}

/** The last word on each hold. */
export function holdsIn(events: HookEvent[]): Hold[] {
  const holds = events.filter((event) => event.type === 'hold')
  return [...new Map(holds.map((hold) => [`${hold.turn} ${hold.startedAtMs}`, hold])).values()]
}

/** A step can give its Codex a trace folder of its own. */
export function traceRootsIn(events: HookEvent[], usual: string | undefined): string[] {
  const own = events.map((event) => (event.type === 'session-start' ? event.traceRoot : undefined))
  return [usual, ...own].filter((root): root is string => !!root)
}

export function totalHeldMs(holds: Hold[]): number {
  return holds.reduce((total, hold) => total + hold.heldMs, 0)
}
