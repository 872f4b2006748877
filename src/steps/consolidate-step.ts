import * as core from '@actions/core'
import path from 'node:path'
import { totalTokens } from '../guard/audit/hidden-agent.ts'
import { condense } from '../guard/audit/judge.ts'
import { readSnapshot } from '../guard/audit/snapshot.ts'
import { namesInBaseline } from '../codex/baseline.ts'
import { storeFolder, WORKSPACE_DIFF } from '../codex/stores.ts'
import { consolidate, type Consolidation } from '../memory/consolidation/run-consolidation.ts'
import { handOver, takeBack } from '../guard/home/handover.ts'
import { filter } from '../memory/model/file-map.ts'
import { isPeoplesSummary, type Note } from '../memory/model/notes.ts'
import { beyondBatch, waitingNotes, type Contents } from '../memory/model/summary.ts'
import { remove, writeFiles } from '../platform/files.ts'
import { logInfo } from '../platform/log.ts'
import { count } from '../platform/text.ts'
import { readConsolidateInputs } from '../memory/memory-inputs.ts'
import { logAgents, publishFindings } from '../guard/report/publish.ts'
import { secretsOf } from '../guard/state.ts'
import type { JobState } from '../memory/job-state.ts'
import { latestGuardWithMemory } from './saved-state.ts'
import { planStore } from '../memory/prompt/plan-store.ts'
import { offerToAgent } from '../memory/store/install-store.ts'
import { readJobMemory, type JobMemory } from '../memory/store/job-memory.ts'
import { readJournal, record, type Checkpoint } from '../memory/store/journal.ts'
import { putInHome } from '../memory/restore-memory.ts'

const NOTHING: Consolidation = { summary: undefined, notes: 0, hiddenAgents: [], findings: [] }

/** Consolidates the waiting notes now, and gives the result to the job's later sessions and steps. */
export async function consolidateStep(): Promise<void> {
  const guard = latestGuardWithMemory('consolidate')
  const { home, directory, policy, store } = guard
  const task = {
    ...readConsolidateInputs(policy),
    store,
    jobsHome: home,
    directory: path.join(directory, `consolidation-${Date.now()}`),
  }
  core.setOutput('consolidated', 0)
  await takeBack(guard.guarded)
  try {
    const secrets = secretsOf(guard)
    const memory = await readJobMemory(guard, store, await readSnapshot(home, guard), {
      secrets,
      isPassedOn: true,
    })
    const { contents, withheld, now } = memory
    // In a store that the workflow keeps itself, Codex's baseline says which notes are done.
    const done = guard.memory ? undefined : await namesInBaseline(storeFolder(home, store))
    const waiting = waitingNotes(contents).filter(({ name }) => !done?.has(name))
    // The agent would replace a summary that it was not shown.
    const lacksSummary =
      withheld.length > 0 &&
      memory.initial.notes.values().some(isPeoplesSummary) &&
      !contents.notes.values().some(isPeoplesSummary)
    const result =
      waiting.length === 0 || lacksSummary ? NOTHING : await consolidate(contents, waiting, task, secrets)

    const { hiddenAgents, ...journal } = readJournal(directory)
    record(directory, 'journal', {
      ...journal,
      hiddenAgents: [...hiddenAgents, ...result.hiddenAgents],
      findings: result.findings,
    })
    if (result.summary) {
      const next = { ...contents, summary: result.summary }
      // Codex leaves its diff behind when a session loses the agent.
      remove(path.join(storeFolder(home, store), WORKSPACE_DIFF))
      const checkpoint = await (guard.memory
        ? intoRestoredStore(guard, memory, next)
        : intoOwnStore(guard, memory, next, beyondBatch(waiting)))
      // The checkpoint keeps the withheld notes, or later steps would take them for deleted.
      record(directory, 'checkpoint', {
        ...checkpoint,
        contents: { ...now.contents, summary: result.summary },
        agent: now.agent,
      })
    }
    core.setOutput('consolidated', result.notes)
    core.setOutput('tokens', totalTokens(result.hiddenAgents) ?? 'unknown')
    logAgents(result.hiddenAgents)
    logInfo(`Consolidated ${count(result.notes, 'note')}, of ${waiting.length} that waited.`)
    publishFindings(condense([...result.findings, ...withheld], policy.allow), policy.failOn, directory)
  } finally {
    await handOver(guard.guarded)
  }
}

function intoRestoredStore(
  guard: JobState,
  { start, initial, now }: JobMemory,
  contents: Contents,
): Promise<Checkpoint> {
  const planFor = (shown: Contents): ReturnType<typeof planStore> =>
    planStore(shown, start.shared, start.budget, guard.mode === 'skip')
  const plan = planFor(contents)
  // Notes matter more than their digest, and no hook can be added now for those that it would crowd out.
  const crowdsOut = plan.prompt.needsHook && !guard.memory?.usesHook && guard.mode === 'skip'
  return putInHome(
    guard,
    start,
    contents,
    crowdsOut
      ? planFor({ ...initial, notes: filter(initial.notes, (_, id) => contents.notes.has(id)) })
      : plan,
    now.files,
  )
}

/** The workflow's own store gets what Codex would have left in it, and nothing of the guard's. */
async function intoOwnStore(
  { home }: JobState,
  { start, now }: JobMemory,
  contents: Contents,
  postponed: Note[],
): Promise<Checkpoint> {
  const { store } = start.memory
  const made = contents.summary?.files ?? new Map<string, Buffer>()
  const files = new Map([...now.files, ...made])
  writeFiles(storeFolder(home, store), made)
  await offerToAgent(storeFolder(home, store), store, files, postponed)
  return { contents, files, postponed: new Set() }
}
