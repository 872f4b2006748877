import * as core from '@actions/core'
import { condense } from '../audit/judge.ts'
import { readSnapshot } from '../audit/snapshot.ts'
import { pathInput } from '../inputs.ts'
import { exportMemory, type Changes } from '../store/export.ts'
import { readJournal, updateJournal } from '../store/journal.ts'
import type { Memory } from '../memory/memory.ts'
import { noteIdsIn } from '../memory/notes.ts'
import { reviewMemory } from '../store/review.ts'
import { addTombstones } from '../memory/tombstones.ts'
import { messageOf } from '../platform/errors.ts'
import { realPath } from '../platform/files.ts'
import { logGroup, logInfo } from '../platform/log.ts'
import { count } from '../platform/text.ts'
import { publishFindings } from '../report/publish.ts'
import { latestGuardWithMemory, secretsOf } from '../state.ts'

/** Writes the job's memory to a folder from which `memories-from` can go on. */
export async function exportStep(): Promise<void> {
  const guard = latestGuardWithMemory('export')
  const { footprint, policy, store } = guard
  const folder = pathInput('path') ?? policy.memoriesFrom
  if (!folder)
    throw new Error('There is no folder to export to. Set "path" here, or "memories-from" on the guard step.')

  const snapshot = await readSnapshot(footprint.home, guard)
  const { memory, withheld } = await reviewMemory(guard, store, snapshot, secretsOf(guard), true)
  // A note that an earlier export wrote, and a step has deleted since, has to go like any other.
  const vetoed = new Set(readJournal(footprint).exported).difference(noteIdsIn(memory.files))
  const { write, remove } = writeTo(
    folder,
    { ...memory, deleted: addTombstones(memory.deleted, vetoed) },
    policy.memoriesFrom,
  )
  updateJournal(footprint, ({ exported }) => ({ exported: [...exported, ...noteIdsIn(memory.files)] }))

  const changes = [...write.keys().map((name) => `wrote ${name}`), ...remove.map((name) => `removed ${name}`)]
  core.setOutput('changed', changes.length > 0)
  logInfo(
    `${folder} has the summary and ${count(memory.waiting.size, 'waiting note')}: ${count(changes.length, 'change')}.`,
  )
  if (changes.length > 0) logGroup('Changes', changes)
  // Other findings are the audit's to report. This one is about what was written, and should stop a push.
  publishFindings(condense(withheld, policy.allow), policy.failOn)
}

function writeTo(folder: string, memory: Memory, seedFolder: string | undefined): Changes {
  try {
    return exportMemory(memory, folder, !!seedFolder && realPath(seedFolder) === realPath(folder))
  } catch (error) {
    throw new Error(`Cannot export to ${folder}: ${messageOf(error)}`, { cause: error })
  }
}
