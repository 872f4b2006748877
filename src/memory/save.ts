import fs from 'node:fs'
import path from 'node:path'
import type { Snapshot } from '../audit/snapshot.ts'
import { isConsolidation, succeeded } from '../codex/jobs.ts'
import { storeFolder, type Store } from '../codex/stores.ts'
import { finding, type Finding } from '../findings.ts'
import { messageOf } from '../platform/errors.ts'
import { isFolder } from '../platform/files.ts'
import { logWarning } from '../platform/log.ts'
import { count, quote } from '../platform/text.ts'
import type { GuardState } from '../state.ts'
import { readFiles, sameContent } from './files.ts'
import { learn, type Ending } from './learn.ts'
import { notesOf, sameMemory, type Memory } from './memory.ts'
import { readStartingMemory } from './restore.ts'
import { uploadMerged } from './upload.ts'

export interface MemoryOutcome {
  restored: string
  learned: string | undefined
  saved: string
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
    const ending = readEnding(folder, start.store, snapshot)
    const learned = learn(start, ending)
    outcome.learned = describeLearning(start, learned, ending)

    const event = process.env.GITHUB_EVENT_NAME ?? 'unknown'
    if (!SAVING_EVENTS.includes(event)) {
      return nothing(
        `only ${SAVING_EVENTS.join(', ')} runs may shape later prompts, and the event is ${event}`,
      )
    }
    if (sameMemory(start, learned) && !restored.repairNeeded) return nothing('the store is unchanged')

    const { scanStore } = await import('./scan.lazy.ts')
    const hits = await scanStore(folder, new Map([...learned.files, ...ending.files]), secrets)
    outcome.findings = hits.map(({ file, kind }) => secretInMemory(file, kind))
    if (hits.length > 0) return nothing('the store holds a credential')

    const { generation, merged } = await uploadMerged(policy.cacheKey, restored.generation, start, learned)
    if (generation === undefined) return nothing('the cache already holds all of it')
    return {
      ...outcome,
      saved: `cache generation ${generation}${merged ? ', merged with a newer entry' : ''}`,
    }
  } catch (error) {
    logWarning(`Memory was not saved: ${messageOf(error)}`)
    return nothing(messageOf(error))
  }
}

function readEnding(folder: string, store: Store, snapshot: Snapshot): Ending {
  const job = snapshot.jobs.find((job) => job.store === store && isConsolidation(job))
  const unfinished = snapshot.folders.some((found) => found.store === store && found.unfinished)
  const failed = unfinished || snapshot.unreadable.length > 0 || (job && !succeeded(job))
  // A store that has been replaced by a link is not followed to wherever that leads.
  const present = isFolder(folder) && !fs.lstatSync(folder).isSymbolicLink()
  return {
    files: present ? readFiles(folder).files : new Map<string, Buffer>(),
    consolidation: failed ? 'failed' : job ? 'done' : 'none',
    predatesJob: (note) => fs.statSync(path.join(folder, note)).mtimeMs < (job?.startedAt ?? 0) * 1000,
  }
}

function describeLearning(start: Memory, learned: Memory, { consolidation }: Ending): string {
  const added = notesOf(learned).filter(
    (note) => !sameContent(learned.files.get(note), start.files.get(note)),
  )
  const consolidated = start.waiting.union(new Set(added)).difference(learned.waiting)
  const failure =
    consolidation === 'failed' ? '; the consolidation failed, so the last good summary stands' : ''
  return `${count(added.length, 'new note')}, ${consolidated.size} consolidated, ${learned.waiting.size} waiting${failure}`
}

function secretInMemory(file: string, kind: string): Finding {
  return finding(
    'secret-in-memory',
    `The memory store holds a credential in ${quote(file)} (${kind}), so nothing was saved. The agent saw it and wrote it down.`,
    "Rotate the credential and keep it out of the agent's reach. If it came from `memories-from`, remove it there.",
  )
}
