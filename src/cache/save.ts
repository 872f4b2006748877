import type { Snapshot } from '../audit/snapshot.ts'
import { finding, type Finding } from '../findings.ts'
import { messageOf } from '../platform/errors.ts'
import { logWarning } from '../platform/log.ts'
import { count, quote } from '../platform/text.ts'
import type { Policy } from '../policy.ts'
import type { GuardState, Restored } from '../state.ts'
import { withCache } from './client.ts'
import { saveMerged } from './generations.ts'
import { readJournal } from '../store/journal.ts'
import { describeEntry } from './keys.ts'
import { sameMemory } from '../memory/memory.ts'
import { noteId } from '../memory/notes.ts'
import type { Review } from '../store/review.ts'

export interface Saved {
  description: string
  /** The cache holds all that the job learned. */
  kept: boolean
}

/** Memory is prompt text for later runs, so only events that need write access to the repository may add to it. */
const SAVING_EVENTS = ['push', 'schedule', 'workflow_dispatch']

/** Why this run will not even try to save. */
export function whyNotSaved({ cache }: Policy): string | undefined {
  const { GITHUB_EVENT_NAME: event = 'unknown' } = process.env
  if (cache !== 'true') return `the cache input is ${cache}`
  if (SAVING_EVENTS.includes(event)) return undefined
  return `only ${SAVING_EVENTS.join(', ')} runs may shape later prompts, and the event is ${event}`
}

/** Why this run's save is not to be counted on. */
export function whySaveIsInDoubt(policy: Policy, restored: Restored | undefined): string | undefined {
  if (process.env.ACTIONS_CACHE_MODE?.trim().toLowerCase() === 'read') return "the job's cache-mode is read"
  return whyNotSaved(policy) ?? (restored?.cacheIsReadable ? undefined : 'the cache is unreadable')
}

/** Never throws: losing a run's notes is worth a warning, not a failed job. */
export async function saveMemory(
  { policy, memory: restored }: GuardState,
  { start, memory, withheld }: Review,
): Promise<Saved> {
  const nothing = (reason: string, kept: boolean): Saved => ({
    description: `nothing, because ${reason}`,
    kept,
  })
  const obstacle = whyNotSaved(policy)
  if (obstacle) return nothing(obstacle, false)
  if (sameMemory(start, memory) && !restored?.repairNeeded) {
    return nothing(withheld.length > 0 ? 'all that changed was withheld' : 'the store is unchanged', true)
  }
  try {
    const { generation, merged } = await withCache(policy.cacheKey, (access) => saveMerged(access, memory))
    if (generation === undefined) return nothing('the cache already holds all of it', true)
    const entry = describeEntry(policy.cacheKey, generation, process.env.GITHUB_REF)
    return { description: `${entry}${merged ? ', merged with a newer entry' : ''}`, kept: true }
  } catch (error) {
    logWarning(`Memory was not saved: ${messageOf(error)}`)
    return nothing(messageOf(error), false)
  }
}

export function notesNotKept(
  guard: GuardState,
  snapshot: Snapshot,
  { memory, newNotes }: Review,
  saved: Saved,
): Finding[] {
  const { footprint, policy } = guard
  // A store that the workflow brought to its own home stays there, for the workflow to keep.
  const isWorkflows = snapshot.folders.some(
    ({ store, origin }) => store === memory.store && origin !== 'codex',
  )
  if (saved.kept || (footprint.inPlace && !guard.memory && (isWorkflows || policy.codexHome))) return []
  const exported = new Set(readJournal(footprint).exported)
  const lost = [...memory.files].filter(
    ([name, content]) => newNotes.includes(name) && !exported.has(noteId(name, content)),
  )
  if (lost.length === 0) return []
  const names = quote(lost.map(([name]) => name.split('/').at(-1)).join(', '))
  return [
    finding(
      'note-not-kept',
      `${count(lost.length, 'note')} that this job wrote will be lost with it: ${names}. No export step came after, and the cache saved ${saved.description}.`,
      'Add the `export` step after Codex and commit its folder, or write notes in a `push`, `schedule` or `workflow_dispatch` run with `cache: true`.',
    ),
  ]
}
