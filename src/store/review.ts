import path from 'node:path'
import type { Snapshot } from '../audit/snapshot.ts'
import { namesInBaseline } from '../codex/baseline.ts'
import { isNote, storeFolder, type Store } from '../codex/stores.ts'
import type { Finding } from '../findings.ts'
import { modifiedAt } from '../platform/files.ts'
import type { GuardState } from '../state.ts'
import { readEnding } from './ending.ts'
import { changedNames } from '../memory/files.ts'
import { readJournal, recordedMemory } from './journal.ts'
import { learn, type Ending } from '../memory/learn.ts'
import { emptyMemory, notesOf, sameMemory, type Memory } from '../memory/memory.ts'
import { screen } from './screen.ts'
import { readStore } from './store.ts'

/** The job's memory as it stands, which the audit reports and the other steps consolidate, export and save. */
export interface Review {
  start: Memory
  /** Less any file that holds a secret. */
  memory: Memory
  /** The notes in `memory` that this job wrote. */
  newNotes: string[]
  consolidation: Ending['consolidation']
  /** Those of the findings that say a file holds a secret. */
  withheld: Finding[]
  findings: Finding[]
}

/** `leavesJob` says that the memory is to be passed on even if the job has not changed it, so all must be scanned. */
export async function reviewMemory(
  guard: GuardState,
  store: Store,
  snapshot: Snapshot,
  secrets: string[],
  leavesJob: boolean,
): Promise<Review> {
  const { footprint } = guard
  const folder = storeFolder(footprint.home, store)
  const restored = recordedMemory(footprint, 'start')
  if (guard.memory && !restored) throw new Error("a step has deleted the guard's files in RUNNER_TEMP")
  const start = restored ?? (await foundMemory(folder, store, guard))
  const checkpoint = recordedMemory(footprint, 'checkpoint')
  const { checkpointAtMs: sinceMs, withheld: earlier } = readJournal(footprint)
  const ending = readEnding(checkpoint ?? start, snapshot, {
    directory: footprint.directory,
    sinceMs,
    wasWritten: !!restored,
  })
  const learned = learn(checkpoint ?? start, ending)

  const notesAddedTo = ({ files }: Memory): string[] => changedNames(start.files, files).filter(isNote)
  // Of a store that the guard does not carry, only new notes are shown.
  const hasNews = restored ? !sameMemory(start, learned) : notesAddedTo(learned).length > 0
  const { memory, findings } =
    hasNews || leavesJob ? await screen(start, learned, folder, secrets) : { memory: learned, findings: [] }
  return {
    start,
    memory,
    newNotes: notesAddedTo(memory),
    consolidation: ending.consolidation,
    withheld: [...earlier, ...findings],
    findings: [...ending.findings, ...earlier, ...findings],
  }
}

/** Where the guard restored nothing: the files of the workflow's own store that the job has not touched. */
async function foundMemory(folder: string, store: Store, { startedAtMs }: GuardState): Promise<Memory> {
  const files = new Map(
    [...readStore(folder)].filter(([name]) => modifiedAt(path.join(folder, name)) < startedAtMs),
  )
  const notes = new Set(notesOf({ files }))
  return {
    ...emptyMemory(store),
    files,
    waiting: notes.size > 0 ? notes.difference(await namesInBaseline(folder)) : notes,
  }
}
