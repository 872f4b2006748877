import fs from 'node:fs'
import { readPlan, sessionsFile } from './files.ts'
import { hookBlock } from './frame.ts'

export interface Turn {
  session: string
  prompt: string
  transcript: string | null
}

/** What the hook adds to a turn's request; empty for nothing. */
export function notesForTurn(folder: string, turn: Turn): string {
  const { byHook } = readPlan(folder)
  fs.appendFileSync(sessionsFile(folder), `${turn.session}\n`)
  return byHook.length > 0 ? hookBlock(byHook) : ''
}
