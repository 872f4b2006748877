import fs from 'node:fs'
import path from 'node:path'
import type { HookCall, TurnEnd } from '../codex/hook-calls.ts'
import type { Store } from '../codex/stores.ts'

export interface HookSettings {
  home: string
  sqliteHome: string
  store: Store
  timeoutSeconds: number
  eventLog: string
  /** Store files to put back once the job has pruned them. */
  prunedFiles: string
}

export type HoldOutcome = 'settled' | 'no-job' | 'timeout' | 'orphaned' | 'failed'

export interface Hold extends Omit<TurnEnd, 'type'> {
  type: 'hold'
  outcome: HoldOutcome
  heldMs: number
  problem?: string
}

export type HookEvent = Exclude<HookCall, TurnEnd> | Hold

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

export function holdsIn(events: HookEvent[]): Hold[] {
  return events.filter((event) => event.type === 'hold')
}

export function totalHeldMs(holds: Hold[]): number {
  return holds.reduce((total, hold) => total + hold.heldMs, 0)
}
