// The main step's part in memory: read it, and write it into the home.
import fs from 'node:fs'
import path from 'node:path'
import { restoreFromCache } from './cache/restore-from-cache.ts'
import { INSTRUCTIONS, NOTES_FOLDER, storeFolder, type Store } from '../codex/stores.ts'
import type { Additions } from '../guard/home/enforce.ts'
import { canKeepNotes, type MemoryInputs } from './memory-inputs.ts'
import { givesNotesFileIn, promptFolderIn, snapshotsIn } from './memory-paths.ts'
import { additionsFor } from './prompt/additions.ts'
import { type Files } from './model/file-map.ts'
import { contentsOf, emptyMemory, sameMemory, withSeed } from './model/memory.ts'
import { byId, isForPrompt } from './model/notes.ts'
import { beyondBatch, waitingNotes, type Contents } from './model/summary.ts'
import { logWarning } from '../platform/log.ts'
import { count } from '../platform/text.ts'
import type { Mode, Policy } from '../guard/policy.ts'
import { writePromptFiles } from './prompt/prepare-prompt.ts'
import type { JobState, Restored } from './job-state.ts'
import { readFolders } from './store/read-folder.ts'
import { offerToAgent, writeStore } from './store/install-store.ts'
import { budgetFor, warnOfUnusable } from './prompt/limits.ts'
import { planStore, type StorePlan } from './prompt/plan-store.ts'
import { record, type Checkpoint, type Start } from './store/journal.ts'
import { resetSnapshots } from './store/store-copies.ts'
import { makeRoomForStore, newStamp } from './store/store.ts'

type Place = Pick<JobState, 'home' | 'directory' | 'memoryInputs' | 'mode'>

export interface Prepared {
  restored: Restored
  additions: Additions
  install: (place: Pick<JobState, 'home' | 'directory' | 'usesMemories'>) => Promise<void>
}

/** The memory that the job starts with: the folders' and the cache's. Nothing is written yet. */
export async function prepareMemory(
  inputs: MemoryInputs,
  policy: Policy,
  store: Store,
  mode: Mode,
): Promise<Prepared> {
  const { seed, shared } = readFolders(inputs.memoriesFrom)
  const cached = inputs.cache === 'false' ? undefined : await restoreFromCache(inputs.cacheKey)
  const saved = { ...(cached?.memory ?? emptyMemory(store)), store }
  const memory = seed ? withSeed(saved, seed) : saved
  const contents = contentsOf(memory)
  const notes = [...shared, ...contents.notes.values()].filter(isForPrompt)
  const start: Start = {
    memory,
    unscanned: new Set(memory.seed.notes.keys().filter((id) => !saved.seed.notes.has(id))),
    shared,
    budget: await budgetFor(notes, inputs.notesBudget),
    stamp: newStamp(),
  }
  warnOfUnusable([...shared, ...contents.notes.values()], start.budget)
  const plan = planStore(contents, shared, start.budget, mode === 'skip', canKeepNotes(inputs))

  const branch = cached?.ref?.replace(/^refs\/\w+\//, '')
  const sources = [
    ...(cached?.memory ? [`the cache${branch ? ` of ${branch}` : ''}`] : []),
    ...(seed ? ['memories-from'] : []),
  ]
  const additions = additionsFor(inputs, policy, plan.prompt)
  const usesHook = !!additions.hook
  return {
    additions,
    restored: {
      cacheHit: !!cached?.memory,
      needsSaving: !!cached && (cached.needsSaving || !sameMemory(saved, memory)),
      usesHook,
      description:
        sources.length > 0
          ? `${count(notes.length, 'note')}, from ${sources.join(' and ')}`
          : `nothing, because the cache ${cached ? 'has no usable entry yet' : 'is unreadable'}`,
    },
    async install({ home, directory, usesMemories }) {
      makeRoomForStore(home, store)
      const checkpoint = await putInHome(
        { home, directory, memoryInputs: inputs, mode },
        start,
        contents,
        plan,
      )
      record(directory, 'restored', { start, checkpoint })
      if (usesHook && usesMemories) fs.writeFileSync(givesNotesFileIn(directory), '')
    },
  }
}

/** Writes the store, the hook's notes and, for a hidden agent, its baseline. */
export async function putInHome(
  { home, directory, memoryInputs, mode }: Place,
  { memory: { store }, stamp }: Start,
  contents: Contents,
  plan: StorePlan,
  present: Files = new Map(),
): Promise<Checkpoint> {
  const folder = storeFolder(home, store)
  const searched = [folder, ...memoryInputs.memoriesFrom.slice(0, -1)].map((each) =>
    path.join(each, NOTES_FOLDER),
  )
  fs.mkdirSync(promptFolderIn(directory), { recursive: true, mode: 0o700 })
  const addition = await writePromptFiles(plan.prompt, promptFolderIn(directory), searched)
  const files = writeStore(folder, stamp, present, plan.files, addition)
  if (mode === 'skip') return { contents, files, postponed: new Set() }

  const waiting = waitingNotes(contents)
  const postponed = beyondBatch(waiting)
  const instructions = contents.summary?.instructions
  const known: Files = new Map([
    ...(instructions ? [[INSTRUCTIONS, Buffer.from(instructions)] as const] : []),
    ...files,
  ])
  if (!(await offerToAgent(folder, store, known, waiting.slice(0, waiting.length - postponed.length))))
    logWarning(
      'Consolidation needs git, which is not on PATH. Install it, or set "consolidation: auto": the notes reach the prompt without it.',
    )
  if (mode === 'keep-alive') resetSnapshots(snapshotsIn(directory), files)
  return { contents, files, postponed: new Set(byId(postponed).keys()) }
}
