// The files through which the main step, the hook and the report speak.
import fs from 'node:fs'
import path from 'node:path'
import { parseJsonObject } from '../../platform/json.ts'
import type { Change } from './change.ts'
import type { PromptPlan, SizedNote } from './plan.ts'

export interface SavedPlan extends PromptPlan {
  searchFolders: string[]
  /** Undefined unless the notes are past the budget, and indexed. */
  change: Change | undefined
}

/** The notes that a turn had or, without a session, those that were put beside the summary. */
export interface Delivery {
  session?: string
  notes: SizedNote[]
}

export const planFile = (folder: string): string => path.join(folder, 'plan.json')
export const indexFile = (folder: string): string => path.join(folder, 'index.sqlite')
const deliveriesFile = (folder: string): string => path.join(folder, 'given.jsonl')

export function readPlan(folder: string): SavedPlan {
  return JSON.parse(fs.readFileSync(planFile(folder), 'utf8')) as SavedPlan
}

/** One append each, so that sessions running at once do not mix their lines. */
export function recordDelivery(folder: string, delivery: Delivery): void {
  fs.appendFileSync(deliveriesFile(folder), `\n${JSON.stringify(delivery)}`)
}

/** Leaves out the half line of a hook that was killed. */
export function readDeliveries(folder: string): Delivery[] {
  const lines = fs.readFileSync(deliveriesFile(folder), 'utf8').split('\n')
  return lines.flatMap((line) => (parseJsonObject(line) as Delivery | undefined) ?? [])
}
