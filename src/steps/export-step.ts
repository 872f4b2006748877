import * as core from '@actions/core'
import { condense } from '../guard/audit/judge.ts'
import { readSnapshot } from '../guard/audit/snapshot.ts'
import { pathInput } from '../guard/inputs.ts'
import type { Changes, ExportRequest } from '../memory/model/export-plan.ts'
import { messageOf } from '../platform/errors.ts'
import { realPath } from '../platform/files.ts'
import { logGroup, logInfo } from '../platform/log.ts'
import { fromWorkspace } from '../platform/runner.ts'
import { count } from '../platform/text.ts'
import { publishFindings } from '../guard/report/publish.ts'
import { secretsOf } from '../guard/state.ts'
import { latestGuardWithMemory } from './saved-state.ts'
import { exportTo } from '../memory/store/write-export.ts'
import { readJobMemory } from '../memory/store/job-memory.ts'
import { keepWrittenNotes } from '../memory/store/kept-notes.ts'
import { readJournal, record } from '../memory/store/journal.ts'

/** Writes the job's memory to a folder from which `memories-from` can go on. */
export async function exportStep(): Promise<void> {
  const guard = latestGuardWithMemory('export')
  const { home, directory, policy, memoryInputs, store } = guard
  const folder = pathInput('path') ?? memoryInputs.memoriesFrom.at(-1)
  if (!folder)
    throw new Error('There is no folder to export to. Set "path" here, or "memories-from" on the guard step.')

  const snapshot = await readSnapshot(home, guard)
  const { start, contents, outcome, withheld } = await readJobMemory(guard, store, snapshot, {
    secrets: secretsOf(guard),
    isPassedOn: true,
  })
  // A note that this step exports must reach the cache too, even if a later step empties the store.
  keepWrittenNotes(outcome.written.values(), directory)
  const journal = readJournal(directory)
  const seedFolder = start.memory.seed.folder
  const isSeedFolder = seedFolder !== undefined && realPath(fromWorkspace(seedFolder)) === realPath(folder)
  const { write, remove } = writeTo(folder, {
    start: start.memory,
    now: contents,
    removed: new Set([...outcome.removed.keys(), ...(journal.exported ?? [])]),
    isSeedFolder,
    withheld: new Set(start.withheld.map(({ id }) => id)),
    usesCache: memoryInputs.cache !== 'false',
  })
  const exported = new Set([
    ...(journal.exported ?? []),
    ...outcome.written.keys(),
    ...(isSeedFolder ? outcome.removed.keys() : []),
  ])
  record(directory, 'journal', { ...journal, exported })

  const changes = [...write.keys().map((name) => `wrote ${name}`), ...remove.map((name) => `removed ${name}`)]
  core.setOutput('changed', changes.length > 0)
  logInfo(`Exported to ${folder}: ${count(changes.length, 'change')}.`)
  if (changes.length > 0) logGroup('Changes', changes)
  // The audit reports the other findings. This one is about what was written, and should stop a push.
  publishFindings(condense(withheld, policy.allow), policy.failOn, directory)
}

function writeTo(folder: string, request: ExportRequest): Changes {
  try {
    return exportTo(folder, request)
  } catch (error) {
    throw new Error(`Cannot export to ${folder}: ${messageOf(error)}`, { cause: error })
  }
}
