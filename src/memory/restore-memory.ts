// How the main step reads the memory and writes it into the home.
import fs from 'node:fs'
import path from 'node:path'
import { restoreFromCache } from './cache/restore-from-cache.ts'
import { INSTRUCTIONS, NOTES_FOLDER, storeFolder, type Store } from '../codex/stores.ts'
import type { Additions } from '../guard/home/enforce.ts'
import { canKeepNotes, type MemoryInputs } from './memory-inputs.ts'
import { promptFolderIn, storeCopiesIn } from './memory-paths.ts'
import { additionsFor } from './prompt/additions.ts'
import { type Files } from './model/file-map.ts'
import { contentsOf, emptyMemory, sameMemory, withSeed } from './model/memory.ts'
import { byId, isForPrompt } from './model/notes.ts'
import { beyondBatch, waitingNotes, type Contents } from './model/summary.ts'
import { logWarning } from '../platform/log.ts'
import { count } from '../platform/text.ts'
import type { Mode, Policy } from '../guard/policy.ts'
import { startGivingNotes } from './prompt/deliveries.ts'
import { writePromptFiles } from './prompt/prepare-prompt.ts'
import type { JobState, Restored } from './job-state.ts'
import { readFolders } from './store/read-folder.ts'
import { offerToAgent, writeStore } from './store/install-store.ts'
import { budgetFor, warnOfUnusable } from './prompt/limits.ts'
import { planStore, type StorePlan } from './prompt/plan-store.ts'
import { record, type Checkpoint, type Start } from './store/journal.ts'
import { resetStoreCopies } from './store/store-copies.ts'
import { makeRoomForStore, newStamp } from './store/store.ts'
import { resetKeptNotes } from './store/kept-notes.ts'
import { folderNotesWithoutSecrets, placesFor, withoutSecrets, type Scan } from './withheld.ts'
import { findSecrets } from '../secrets/find.ts'
import { knownSecrets, secretsInLogin } from '../secrets/known.ts'
import { currentHome } from '../codex/home-layout.ts'
import { textInput } from '../guard/inputs.ts'

type RestoreTarget = Pick<JobState, 'home' | 'directory' | 'mode'>

export interface Prepared {
  restored: Restored
  additions: Additions
  install: (place: Pick<JobState, 'home' | 'directory' | 'usesMemories'>) => Promise<void>
}

/** The memory that the job starts with, from the folders and the cache, less any file that holds a credential. Nothing is written yet. */
export async function prepareMemory(
  inputs: MemoryInputs,
  policy: Policy,
  store: Store,
  mode: Mode,
): Promise<Prepared> {
  const { seed, shared: folderNotes } = readFolders(inputs.memoriesFrom)
  const cached = inputs.cache === 'false' ? undefined : await restoreFromCache(inputs.cacheKey)
  const saved = { ...(cached?.memory ?? emptyMemory(store)), store }
  const secrets = secretsBeforeHome(policy)
  const scan: Scan = (files) => findSecrets(files, secrets)
  const { memory, withheld } = await withoutSecrets(seed ? withSeed(saved, seed) : saved, {
    scan,
    isBeforePrompt: true,
    places: placesFor(inputs),
  })
  const { notes: shared, withheld: withheldInFolders } = await folderNotesWithoutSecrets(folderNotes, scan)
  const contents = contentsOf(memory)
  const notes = [...shared, ...contents.notes.values()].filter(isForPrompt)
  const start: Start = {
    memory,
    withheld: [...withheld, ...withheldInFolders],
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
  const withholding =
    start.withheld.length > 0
      ? `; ${count(start.withheld.length, 'file')} withheld for holding a credential`
      : ''
  const additions = additionsFor(inputs, policy, plan.prompt)
  const usesHook = !!additions.hook
  return {
    additions,
    restored: {
      cacheHit: !!cached?.memory,
      needsSaving: !!cached?.isOwn && (cached.needsSaving || !sameMemory(saved, memory)),
      usesHook,
      description:
        sources.length > 0
          ? `${count(notes.length, 'note')}, from ${sources.join(' and ')}${withholding}`
          : `nothing, because the cache ${cached ? 'has no usable entry yet' : 'is unreadable'}`,
    },
    async install({ home, directory, usesMemories }) {
      makeRoomForStore(home, store)
      const checkpoint = await putInHome({ home, directory, mode }, start, contents, plan)
      record(directory, 'restored', { start, checkpoint })
      if (usesHook && usesMemories) startGivingNotes(directory)
    },
  }
}

/** The credentials that can be known before the home of the job is ready. */
function secretsBeforeHome({ codexHome }: Policy): string[] {
  return [...knownSecrets(codexHome ?? currentHome()), ...secretsInLogin(textInput('auth-json'))]
}

/** Writes the store, the notes for the hook and, for a hidden agent, its baseline. */
export async function putInHome(
  { home, directory, mode }: RestoreTarget,
  { memory: { store }, stamp }: Start,
  contents: Contents,
  plan: StorePlan,
  present: Files = new Map(),
): Promise<Checkpoint> {
  const folder = storeFolder(home, store)
  fs.mkdirSync(promptFolderIn(directory), { recursive: true, mode: 0o700 })
  const notesFolder = path.join(folder, NOTES_FOLDER)
  const addition = await writePromptFiles(plan.prompt, promptFolderIn(directory), notesFolder)
  const { files, writtenMs } = writeStore(folder, stamp, present, plan.files, addition)
  resetKeptNotes(directory)
  if (mode === 'skip') return { contents, files, writtenMs, addition, postponed: new Set() }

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
  if (mode === 'keep-alive') resetStoreCopies(storeCopiesIn(directory), files, !!contents.summary)
  return { contents, files, writtenMs, addition, postponed: new Set(byId(postponed).keys()) }
}
