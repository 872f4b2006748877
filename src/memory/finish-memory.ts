// What the audit step and the post step report of the memory, and how the post step saves it.
import type { Store } from '../codex/stores.ts'
import { capWarnings } from '../guard/audit/hidden-agent.ts'
import type { Snapshot } from '../guard/audit/snapshot.ts'
import type { Extras } from '../guard/report/report.ts'
import { printStack } from '../guard/report/stack.ts'
import { messageOf } from '../platform/errors.ts'
import { logNotice, logWarning } from '../platform/log.ts'
import { redactor } from '../secrets/known.ts'
import { saveToCache, whyNotSaved, type NotSaved } from './cache/save-to-cache.ts'
import type { JobState } from './job-state.ts'
import { apply, sameMemory, type Memory } from './model/memory.ts'
import { changeNotices } from './report/change-notices.ts'
import { describeMemory, type MemoryReport } from './report/memory-report.ts'
import { sectionOf } from './report/memory-section.ts'
import { DELETE_NOTES, notesLostInWipe, oversizeFiles, unsavedNotes } from './report/not-kept.ts'
import { readJobMemory, type JobMemory } from './store/job-memory.ts'
import { jobScanner } from './store/job-scanner.ts'
import { readJournal, type Journal } from './store/journal.ts'
import { withoutSecrets } from './withheld.ts'

/** What the memory adds to the report. `memory` is its field in the JSON report. */
interface MemoryExtras extends Extras {
  memory?: MemoryReport
}

/** Reports on the memory for the audit step. It throws rather than pass a restored memory that it could not scan. */
export async function auditMemory(
  guard: JobState,
  store: Store,
  snapshot: Snapshot,
  secrets: string[],
): Promise<MemoryExtras> {
  const journal = readJournal(guard.directory)
  try {
    const memory = await readJobMemory(guard, store, snapshot, { secrets, isPassedOn: false })
    return extrasOf(guard, memory, journal, await describeMemory(guard, snapshot, memory, secrets))
  } catch (error) {
    if (guard.memory) throw new Error(`The memory cannot be checked: ${messageOf(error)}`, { cause: error })
    return journal
  }
}

/** Saves the memory and reports on it, for the post step. A lost note is worth a warning there, not a failed job. */
export async function saveMemory(
  guard: JobState,
  store: Store,
  snapshot: Snapshot,
  secrets: string[],
): Promise<MemoryExtras> {
  const { policy, memoryInputs, memory: restored } = guard
  const redact = redactor(secrets)
  const journal = readJournal(guard.directory)
  if (guard.mode === 'keep-alive') capWarnings(snapshot, policy.maxHiddenTokens).forEach(logWarning)
  try {
    const obstacle = whyNotSaved(memoryInputs)
    const memory = await readJobMemory(guard, store, snapshot, { secrets, isPassedOn: false })
    const next = apply(memory.start.memory, memory.outcome)
    const hasNews = (!obstacle && !!restored?.needsSaving) || !sameMemory(memory.start.memory, next)
    const failure = hasNews && !obstacle ? await save(guard, next, secrets) : undefined
    const notSaved = obstacle ?? failure
    const unsaved = notSaved ? unsavedNotes(guard, snapshot, memory, notSaved, journal.exported) : []
    if (failure && unsaved.length === 0)
      logWarning(
        `Memory was not saved: ${failure.reason}${failure.cause === 'memory-full' ? `. ${DELETE_NOTES}` : ''}`,
      )
    if (restored)
      for (const notice of await changeNotices(memory, journal.exported, secrets)) logNotice(redact(notice))

    const result = notSaved ? `nothing, because ${notSaved.reason}` : 'to the cache'
    const saved = hasNews && memoryInputs.cache !== 'false' ? result : undefined
    const report = await describeMemory(guard, snapshot, memory, secrets, saved)
    if (report.missed) logWarning(report.missed)
    const extras = extrasOf(guard, memory, journal, report)
    const lost = [...unsaved, ...oversizeFiles(memory), ...notesLostInWipe(guard, snapshot, memory)]
    return { ...extras, findings: [...(extras.findings ?? []), ...lost] }
  } catch (error) {
    printStack(error, secrets)
    if (restored) logWarning(`Memory was not saved: ${redact(messageOf(error))}`)
    return journal
  }
}

/** Saves to the cache. That merges in what the cache holds by now, so the notes that the merge adds are scanned too. */
function save(
  { memoryInputs, directory }: JobState,
  ownMemory: Memory,
  secrets: string[],
): Promise<NotSaved | undefined> {
  return saveToCache(memoryInputs.cacheKey, ownMemory, async (merged) => {
    const { memory } = await withoutSecrets(merged, {
      scan: jobScanner(directory, secrets).scan,
      isSuspect: (_, id) => !ownMemory.notes.has(id) && !ownMemory.seed.notes.has(id),
      places: { own: 'cache', seed: 'cache' },
    })
    return memory
  })
}

function extrasOf(guard: JobState, memory: JobMemory, journal: Journal, report: MemoryReport): MemoryExtras {
  const { written, removed } = memory.outcome
  return {
    hiddenAgents: journal.hiddenAgents,
    findings: [...journal.findings, ...memory.findings, ...memory.withheld],
    memory: report,
    section: sectionOf(report),
    needsNoCodex: !!journal.exported || (!!guard.memory && written.size + removed.size > 0),
  }
}
