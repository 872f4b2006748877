import { summaryStats, type Store } from '../codex/stores.ts'
import { logInfo } from '../platform/log.ts'

/**
 * Tells a job that turns memories on and names no source why nothing happens. Codex mentions memory to the model only
 * if it has a summary.
 */
export function explainMissingMemory(home: string, store: Store): void {
  if (summaryStats(home, store)?.size) return
  logInfo(
    'This home has no memory yet, so Codex has nothing to read and will keep nothing. To give it one, add "cache: true" or name a folder of notes in "memories-from".',
  )
}
