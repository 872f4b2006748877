// What each of a thread's contexts held of the memory. Compaction ends one context and begins the next.
import { MEMORY_SECTION, readRollout, type RolloutEntry } from '../../codex/rollout.ts'
import { findShown, withoutNotes, type Shown } from './frame.ts'

/** What a context holds of the memory. */
export interface Holding {
  /** Codex told the model of its memory. */
  hasMemory: boolean
  shown: Shown
  /** The size of the notes, with their labels and the lines around them. */
  bytes: number
}

interface TranscriptContext extends Holding {
  firstUsedAtMs: number
  /** When Codex last began a turn in it or added instructions to it. */
  lastUsedAtMs: number
  turns: number
  /** False in the parent thread of a review, which makes no request of its own. */
  hasInstructions: boolean
}

export type ToolUse = Extract<RolloutEntry, { type: 'tool-use' }>

export function bytesOfNotesIn(text: string): number {
  const whole = Buffer.from(text)
  return whole.length - withoutNotes(whole).length
}

/** Oldest first, and never empty. Throws if the transcript cannot be read. */
export function contextsIn(file: string, onToolUse?: (use: ToolUse) => void): TranscriptContext[] {
  let current = { text: '', firstUsedAtMs: 0, lastUsedAtMs: 0, turns: 0 }
  const contexts = [current]
  for (const entry of readRollout(file, !!onToolUse)) {
    if (entry.type === 'tool-use') {
      onToolUse?.(entry)
      continue
    }
    if (entry.type === 'compaction') {
      current = { text: '', firstUsedAtMs: 0, lastUsedAtMs: 0, turns: 1 }
      contexts.push(current)
    }
    if (entry.type === 'instructions') current.text += entry.text
    if (entry.type === 'turn-start') current.turns++
    current.firstUsedAtMs ||= entry.atMs
    current.lastUsedAtMs = entry.atMs
  }
  return contexts.map(({ text, ...times }) => ({
    ...times,
    hasInstructions: text !== '',
    hasMemory: text.includes(MEMORY_SECTION),
    shown: findShown(text),
    bytes: bytesOfNotesIn(text),
  }))
}
