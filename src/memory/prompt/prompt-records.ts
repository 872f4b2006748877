// The files through which the main step, the hook and the report speak.
import fs from 'node:fs'
import path from 'node:path'
import type { Change } from './change.ts'
import type { PromptPlan } from './plan.ts'

export interface SavedPlan extends PromptPlan {
  searchFolders: string[]
  /** Undefined unless the notes are past the budget, and indexed. */
  change: Change | undefined
}

export const planFile = (folder: string): string => path.join(folder, 'plan.json')
export const indexFile = (folder: string): string => path.join(folder, 'index.sqlite')

export function readPlan(folder: string): SavedPlan {
  return JSON.parse(fs.readFileSync(planFile(folder), 'utf8')) as SavedPlan
}
