// Puts the summary that a consolidation has made into the guarded home, for the later sessions and steps of the job.
import path from 'node:path'
import { storeFolder, WORKSPACE_DIFF } from '../../codex/stores.ts'
import { remove, writeFiles } from '../../platform/files.ts'
import type { JobState } from '../job-state.ts'
import { canKeepNotes } from '../memory-inputs.ts'
import { filter } from '../model/file-map.ts'
import type { Note } from '../model/notes.ts'
import { beyondBatch, type Contents, type Summary } from '../model/summary.ts'
import { planStore } from '../prompt/plan-store.ts'
import { putInHome } from '../restore-memory.ts'
import { offerToAgent } from '../store/install-store.ts'
import type { JobMemory } from '../store/job-memory.ts'
import { record, type Checkpoint } from '../store/journal.ts'

export async function applySummary(
  guard: JobState,
  memory: JobMemory,
  summary: Summary,
  waiting: Note[],
): Promise<void> {
  const { start, contents, now } = memory
  const next = { ...contents, summary }
  // Codex leaves its diff behind when a session loses the agent.
  remove(path.join(storeFolder(guard.home, start.memory.store), WORKSPACE_DIFF))
  const checkpoint = await (guard.memory
    ? intoRestoredStore(guard, memory, next)
    : intoOwnStore(guard, memory, next, beyondBatch(waiting)))
  // The checkpoint keeps the withheld notes, or later steps would take them for deleted.
  record(guard.directory, 'checkpoint', {
    ...checkpoint,
    contents: { ...now.contents, summary },
    agent: now.agent,
  })
}

function intoRestoredStore(
  guard: JobState,
  { start, initial, now }: JobMemory,
  contents: Contents,
): Promise<Checkpoint> {
  const planFor = (shown: Contents): ReturnType<typeof planStore> =>
    planStore(shown, start.shared, start.budget, guard.mode === 'skip', canKeepNotes(guard.memoryInputs))
  const plan = planFor(contents)
  // The new summary may leave too little room for the notes beside it, and no hook can be added now to give them. Notes
  // matter more, so the store then keeps the summary that the job started with.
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

/** A store that the workflow keeps by itself gets what Codex would have left in it, and nothing else. */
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
