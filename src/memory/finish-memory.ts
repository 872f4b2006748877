// What the audit step and the post step report of the memory, and the post step's save.
import path from 'node:path'
import { capWarnings } from '../guard/audit/hidden-agent.ts'
import type { Snapshot } from '../guard/audit/snapshot.ts'
import { saveToCache, whyNotSaved } from './cache/save-to-cache.ts'
import { SUMMARY, type Store } from '../codex/stores.ts'
import { finding, type Finding } from '../guard/findings.ts'
import { filter } from './model/file-map.ts'
import { apply, sameMemory } from './model/memory.ts'
import { isForPrompt, isPeoplesSummary, type Id, type Note, type Notes } from './model/notes.ts'
import { messageOf } from '../platform/errors.ts'
import { logNotice, logWarning } from '../platform/log.ts'
import { count, quote } from '../platform/text.ts'
import { describeMemory, type MemoryReport } from './report/memory-report.ts'
import type { Extras } from '../guard/report/report.ts'
import { redactor } from '../secrets/known.ts'
import type { JobState } from './job-state.ts'
import { readJobMemory, type JobMemory } from './store/job-memory.ts'
import { readJournal } from './store/journal.ts'
import { printStack } from '../guard/report/stack.ts'
import { sectionOf } from './report/memory-section.ts'

/** What the memory adds to the guard's report. `memory` is its field in the JSON report. */
export interface MemoryExtras extends Extras {
  memory?: MemoryReport
}

/** For the audit step, which must not pass a memory that it could not scan. */
export async function auditMemory(
  guard: JobState,
  store: Store,
  snapshot: Snapshot,
  secrets: string[],
): Promise<MemoryExtras> {
  try {
    return await extrasOf(
      guard,
      snapshot,
      await readJobMemory(guard, store, snapshot, { secrets, isPassedOn: false }),
      secrets,
    )
  } catch (error) {
    if (guard.memory) throw new Error(`The memory cannot be checked: ${messageOf(error)}`, { cause: error })
    return readJournal(guard.directory)
  }
}

/** For the post step, where a lost note is worth a warning, not a failed job. */
export async function saveMemory(
  guard: JobState,
  store: Store,
  snapshot: Snapshot,
  secrets: string[],
): Promise<MemoryExtras> {
  const { policy, memoryInputs, memory: restored } = guard
  const redact = redactor(secrets)
  if (guard.mode === 'keep-alive') capWarnings(snapshot, policy.maxHiddenTokens).forEach(logWarning)
  try {
    const obstacle = whyNotSaved(memoryInputs)
    const mustSave = !obstacle && !!restored?.needsSaving
    const memory = await readJobMemory(guard, store, snapshot, { secrets, isPassedOn: mustSave })
    const next = apply(memory.start.memory, memory.outcome)
    const hasNews = mustSave || !sameMemory(memory.start.memory, next)
    const failure = hasNews && !obstacle ? await saveToCache(memoryInputs.cacheKey, next) : undefined
    const lost = notKept(guard, snapshot, memory, obstacle ?? failure)
    if (failure && lost.length === 0) logWarning(`Memory was not saved: ${failure}`)
    for (const notice of restored
      ? [...memory.notices, ...stillInGit(guard, memory), ...stillInOldSummary(memory)]
      : [])
      logNotice(redact(notice))

    const saved = failure || obstacle ? `nothing, because ${failure ?? obstacle}` : 'to the cache'
    const extras = await extrasOf(
      guard,
      snapshot,
      memory,
      secrets,
      hasNews && memoryInputs.cache !== 'false' ? saved : undefined,
    )
    if (extras.memory?.missed) logWarning(extras.memory.missed)
    return { ...extras, findings: [...(extras.findings ?? []), ...lost] }
  } catch (error) {
    printStack(error, secrets)
    if (restored) logWarning(`Memory was not saved: ${redact(messageOf(error))}`)
    return readJournal(guard.directory)
  }
}

async function extrasOf(
  guard: JobState,
  snapshot: Snapshot,
  memory: JobMemory,
  secrets: string[],
  saved?: string,
): Promise<MemoryExtras> {
  const { hiddenAgents, findings, exported } = readJournal(guard.directory)
  const { written, removed } = memory.outcome
  const report = await describeMemory(guard, snapshot, memory, secrets, saved)
  return {
    hiddenAgents,
    findings: [...findings, ...memory.findings, ...memory.withheld],
    memory: report,
    section: sectionOf(report),
    needsNoCodex: !!exported || (!!guard.memory && written.size + removed.size > 0),
  }
}

function notKept(
  guard: JobState,
  { folders }: Snapshot,
  { start, outcome, tooLarge }: JobMemory,
  problem: string | undefined,
): Finding[] {
  // A store that the workflow brought to its own home stays there, for the workflow to keep.
  const isWorkflows = folders.some(({ store, origin }) => store === start.memory.store && origin !== 'codex')
  if (!guard.memory && guard.guarded.kind !== 'copy' && (isWorkflows || guard.policy.codexHome)) return []
  const { exported } = readJournal(guard.directory)
  const lost = filter(outcome.written, (note, id) => problem && isForPrompt(note) && !exported?.has(id))
  return [
    lost.size > 0 &&
      finding(
        'note-not-kept',
        `${count(lost.size, 'note')} that this job wrote will be lost with it${guard.memory ? '' : ', unless the workflow keeps the home'}: ${namesOf(lost)}. No export step came after, and nothing was saved, because ${problem}.`,
        'Add the `export` step after Codex and commit its folder, or write notes in a `push`, `schedule` or `workflow_dispatch` run with `cache: true`.',
      ),
    tooLarge.length > 0 &&
      finding(
        'note-not-kept',
        `${quote(tooLarge.join(', '))} would take the memory past its limit of 50 MiB, and is left out.`,
        'Keep large files out of the store.',
      ),
  ].filter((found) => found !== false)
}

function stillInGit({ directory }: JobState, { start, outcome }: JobMemory): string[] {
  const { exported } = readJournal(directory)
  const { notes, folder = 'memories-from' } = start.memory.seed
  const gits = filter(
    outcome.removed,
    (note, id) => notes.has(id) && !exported?.has(id) && (isForPrompt(note) || isPeoplesSummary(note)),
  )
  if (gits.size === 0) return []
  return [
    `A step deleted or edited ${namesOf(gits)}, but git has the last word, so the next run has it as before. Change it in ${folder}, or add the export step and commit that folder.`,
  ]
}

/** Only a summary from an earlier release is the cache's own and yet from no known run. */
function stillInOldSummary({ start, outcome }: JobMemory): string[] {
  const isOld = (note: Note, id: Id): boolean =>
    isPeoplesSummary(note) && !note.origin && !outcome.removed.has(id)
  const deleted = filter(outcome.removed, isForPrompt)
  if (deleted.size === 0 || filter(start.memory.notes, isOld).size === 0) return []
  return [
    `The summary from before release 1.2.0 may still repeat ${namesOf(deleted)}. If so, edit ${SUMMARY}, or hand-written-summary.md if there is such a note.`,
  ]
}

function namesOf(notes: Notes): string {
  return quote([...notes.values()].map(({ name }) => path.posix.basename(name)).join(', '))
}
