import { BLANK_SUMMARY, INSTRUCTIONS, isNote, isPrunedElsewhere, SUMMARY } from '../codex/stores.ts'
import { sameContent, type Files } from './files.ts'
import { hasSummary, notesOf, type Memory } from './memory.ts'

export interface Ending {
  /** The store's files as the job left them. */
  files: Files
  consolidation: 'none' | 'done' | 'failed'
  /** Whether a note was on disk, as it is now, before the consolidation began. */
  predatesJob: (note: string) => boolean
}

/** The memory to carry forward, given how the job started and ended. */
export function learn(start: Memory, ending: Ending): Memory {
  // A failed agent leaves its files half written, so then only notes are taken from the store.
  const trusted = ending.consolidation !== 'failed' && hasSummary(ending.files)
  const outlasts = (name: string): boolean => isNote(name) || isPrunedElsewhere(name) || name === INSTRUCTIONS
  const files: Files = new Map([...start.files].filter(([name]) => !trusted || outlasts(name)))
  for (const [name, content] of ending.files) {
    if (isPrunedElsewhere(name) && files.has(name)) continue
    if (trusted || isNote(name)) files.set(name, content)
  }
  if (files.get(SUMMARY)?.toString() === BLANK_SUMMARY) files.delete(SUMMARY)

  // Codex counts a note written during the consolidation as consolidated, although the agent never saw it.
  const isWaiting = (note: string): boolean => {
    const unchanged = sameContent(files.get(note), start.files.get(note))
    if (ending.consolidation === 'done' && trusted) return !unchanged && !ending.predatesJob(note)
    return !unchanged || start.waiting.has(note)
  }
  const learned = { ...start, files }
  return { ...learned, waiting: new Set(notesOf(learned).filter(isWaiting)) }
}
