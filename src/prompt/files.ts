import fs from 'node:fs'
import path from 'node:path'
import { summaryBlock } from './frame.ts'
import { sizeOfNotes, type PromptNote, type PromptPlan } from './plan.ts'

export interface Given {
  total: number
  totalBytes: number
  /** Every note that some session got. */
  given: PromptNote[]
  /** The notes that a session lacks if the hook does not fire. */
  byHookOnly: PromptNote[]
  /** The sessions for which the hook ran. */
  sessions: string[]
}

export const planFile = (folder: string): string => path.join(folder, 'plan.json')
export const sessionsFile = (folder: string): string => path.join(folder, 'sessions')

/** Writes what the hook and the report need. Returns the text to append to the summary. */
export async function writePromptFiles(
  plan: PromptPlan,
  folder: string,
  searchFolders: string[],
): Promise<string> {
  await fs.promises.writeFile(planFile(folder), JSON.stringify({ ...plan, searchFolders }))
  fs.appendFileSync(sessionsFile(folder), '')
  return plan.besideSummary.length > 0 ? summaryBlock(plan.besideSummary) : ''
}

export function readPlan(folder: string): PromptPlan {
  return JSON.parse(fs.readFileSync(planFile(folder), 'utf8')) as PromptPlan
}

export function readGiven(folder: string): Given {
  const { notes, besideSummary, byHook } = readPlan(folder)
  const sessions = [...new Set(fs.readFileSync(sessionsFile(folder), 'utf8').split('\n').filter(Boolean))]
  const given = [...(sessions.length > 0 ? byHook : []), ...besideSummary]
  return { total: notes.length, totalBytes: sizeOfNotes(notes), given, byHookOnly: byHook, sessions }
}
