// The record of which notes each session was given.
import fs from 'node:fs'
import path from 'node:path'
import { parseJsonObject } from '../../platform/json.ts'
import { choose } from './choose.ts'
import { costOf, type PromptNote, type SizedNote } from './plan.ts'
import { readPlan } from './prompt-records.ts'

/** The notes that a turn had or, without a session, those that were put beside the summary. */
export interface Delivery {
  session?: string
  notes: SizedNote[]
}

export interface Given {
  total: number
  totalBytes: number
  /** Every note that some session got, oldest first. */
  given: PromptNote[]
  /** The newest notes, within the budget, of those that a session lacks if the hook does not fire. */
  byHookOnly: PromptNote[]
  /** The sessions for which the hook ran. */
  sessions: string[]
}

const deliveriesFile = (folder: string): string => path.join(folder, 'given.jsonl')

/** One append each, so that sessions running at once do not mix their lines. */
export function recordDelivery(folder: string, delivery: Delivery): void {
  fs.appendFileSync(deliveriesFile(folder), `\n${JSON.stringify(delivery)}`)
}

/** Leaves out the half line of a hook that was killed. */
export function readDeliveries(folder: string): Delivery[] {
  const lines = fs.readFileSync(deliveriesFile(folder), 'utf8').split('\n')
  return lines.flatMap((line) => (parseJsonObject(line) as Delivery | undefined) ?? [])
}

export function readGiven(folder: string): Given {
  const plan = readPlan(folder)
  const deliveries = readDeliveries(folder)
  const byText = (some: Delivery[]): Map<string, PromptNote> =>
    new Map(some.flatMap(({ notes }) => notes.map((note) => [note.text, note])))
  const beside = byText(deliveries.filter(({ session }) => session === undefined))
  const { certain, groups } = choose(plan)
  const byHookOnly = [...certain, ...groups.flat()].filter((note) => !beside.has(note.text))

  const positions = new Map(plan.notes.map((note, at) => [note.text, at]))
  const oldestFirst = (notes: PromptNote[]): PromptNote[] =>
    notes.sort((a, b) => (positions.get(a.text) ?? -1) - (positions.get(b.text) ?? -1))
  return {
    total: plan.notes.length,
    totalBytes: costOf(plan.notes),
    given: oldestFirst([...byText(deliveries).values()]),
    byHookOnly: oldestFirst(byHookOnly),
    sessions: [...new Set(deliveries.flatMap(({ session }) => session ?? []))],
  }
}
