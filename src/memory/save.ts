import type { Snapshot } from '../audit/snapshot.ts'
import { isNote, storeFolder } from '../codex/stores.ts'
import type { Finding } from '../findings.ts'
import { messageOf } from '../platform/errors.ts'
import { logWarning } from '../platform/log.ts'
import { count } from '../platform/text.ts'
import type { GuardState } from '../state.ts'
import { withShelf } from './cache-client.ts'
import { readEnding } from './ending.ts'
import { changedNames } from './files.ts'
import { saveMerged } from './generations.ts'
import { keyOf } from './keys.ts'
import { learn, type Ending } from './learn.ts'
import { notesOf, sameMemory, type Memory } from './memory.ts'
import { readStartingMemory } from './restore.ts'
import { screen } from './screen.ts'

export interface MemoryOutcome {
  restored: string
  learned: string | undefined
  saved: string
  /** The key of the entry that was saved, if one was. */
  savedKey?: string
  findings: Finding[]
}

/** Memory is prompt text for later runs, so only events that need write access to the repository may add to it. */
const SAVING_EVENTS = ['push', 'schedule', 'workflow_dispatch']

/** Never throws: losing a run's notes is worth a warning, not a failed job. */
export async function saveMemory(
  guard: GuardState,
  snapshot: Snapshot,
  secrets: string[],
): Promise<MemoryOutcome | undefined> {
  const { footprint, policy, memory: restored } = guard
  if (!restored) return undefined
  const outcome: MemoryOutcome = {
    restored: restored.description,
    learned: undefined,
    saved: '',
    findings: [],
  }
  const nothing = (reason: string): MemoryOutcome => ({ ...outcome, saved: `nothing: ${reason}` })
  if (policy.cache !== 'true') return nothing(`the cache input is ${policy.cache}`)

  try {
    const start = readStartingMemory(footprint)
    const folder = storeFolder(footprint.home, start.store)
    const ending = readEnding(folder, start, snapshot)
    const learned = learn(start, ending)
    outcome.learned = describeLearning(start, learned, ending)

    const event = process.env.GITHUB_EVENT_NAME ?? 'unknown'
    if (!SAVING_EVENTS.includes(event)) {
      return nothing(
        `only ${SAVING_EVENTS.join(', ')} runs may shape later prompts, and the event is ${event}`,
      )
    }
    if (sameMemory(start, learned) && !restored.repairNeeded) return nothing('the store is unchanged')

    const { memory, findings } = await screen(start, learned, folder, secrets)
    outcome.findings = findings
    if (sameMemory(start, memory) && !restored.repairNeeded) return nothing('all that changed was withheld')

    const { generation, merged } = await withShelf(policy.cacheKey, (shelf) => saveMerged(shelf, memory))
    if (generation === undefined) return nothing('the cache already holds all of it')
    return {
      ...outcome,
      saved: `cache generation ${generation}${merged ? ', merged with a newer entry' : ''}`,
      savedKey: keyOf(policy.cacheKey, generation),
    }
  } catch (error) {
    logWarning(`Memory was not saved: ${messageOf(error)}`)
    return nothing(messageOf(error))
  }
}

function describeLearning(start: Memory, learned: Memory, { consolidation }: Ending): string {
  const added = changedNames(start.files, learned.files).filter(isNote)
  const gone = new Set(notesOf(start).filter((note) => !learned.files.has(note)))
  const consolidated = start.waiting.union(new Set(added)).difference(learned.waiting).difference(gone)
  const deleted = gone.size > 0 ? `, ${gone.size} deleted` : ''
  const failure =
    consolidation === 'failed' ? '; the consolidation failed, so the last good summary stands' : ''
  return `${count(added.length, 'new note')}, ${consolidated.size} consolidated, ${learned.waiting.size} waiting${deleted}${failure}`
}
