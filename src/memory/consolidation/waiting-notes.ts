import { namesInBaseline } from '../../codex/baseline.ts'
import { storeFolder } from '../../codex/stores.ts'
import type { JobState } from '../job-state.ts'
import { isHandWrittenSummary, type Note } from '../model/notes.ts'
import { waitingNotes } from '../model/summary.ts'
import type { JobMemory } from '../store/job-memory.ts'

/** The notes that no consolidation has taken in yet. */
export async function notesToConsolidate(guard: JobState, { start, contents }: JobMemory): Promise<Note[]> {
  // In a store that the workflow keeps by itself, Codex's baseline says which notes are done.
  const done = guard.memory ? undefined : await namesInBaseline(storeFolder(guard.home, start.memory.store))
  return waitingNotes(contents).filter(({ name }) => !done?.has(name))
}

/** Whether a hand-written summary is withheld. The agent would then replace a summary that it was not shown. */
export function isSummaryWithheld({ start, contents }: JobMemory): boolean {
  const wasWithheld = start.withheld.some(({ isHandWrittenSummary }) => isHandWrittenSummary)
  return wasWithheld && !contents.notes.values().some(isHandWrittenSummary)
}
