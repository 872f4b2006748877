// The files through which the main step, the hook and the report speak.
import fs from 'node:fs'
import path from 'node:path'
import type { Change } from './change.ts'
import type { Shown } from './frame.ts'
import type { PlannedNote, PromptPlan } from './plan.ts'

export interface SavedPlan extends PromptPlan {
  /** Where these files are. */
  folder: string
  searchFolders: string[]
  /** What the main step put beside the summary: ids, names, and the size of the whole block. */
  beside: { whole: string[]; listed: string[]; bytes: number }
  /** Undefined unless the notes are past the budget, and indexed. */
  change: Change | undefined
}

export const planFile = (folder: string): string => path.join(folder, 'plan.json')
export const indexFile = (folder: string): string => path.join(folder, 'index.sqlite')

export function readPlan(folder: string): SavedPlan {
  return JSON.parse(fs.readFileSync(planFile(folder), 'utf8')) as SavedPlan
}

export function shownBeside({ beside }: SavedPlan): Shown {
  return { whole: new Set(beside.whole), listed: new Set(beside.listed), hasFrame: beside.bytes > 0 }
}

export function fileOf(plan: SavedPlan, note: PlannedNote): string {
  return path.resolve(plan.searchFolders[0] ?? '', note.name)
}

export function readNoteText(plan: SavedPlan, note: PlannedNote): string {
  return plan.notes.find(({ id }) => id === note.id)?.text ?? ''
}
