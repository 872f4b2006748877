// The main step's part in memory: read it, and write it into the home.
import fs from 'node:fs'
import path from 'node:path'
import { restoreFromCache } from './cache/restore-from-cache.ts'
import { lacks, SINCE } from '../codex/capabilities.ts'
import { currentHome, SESSIONS } from '../codex/home-layout.ts'
import { INSTRUCTIONS, NOTES_FOLDER, storeFolder, SUMMARY, type Store } from '../codex/stores.ts'
import type { Additions } from '../guard/home/enforce.ts'
import type { MemoryInputs } from './memory-inputs.ts'
import { givesNotesFileIn, promptFolderIn, snapshotsIn } from './memory-paths.ts'
import { additionsFor } from './prompt/additions.ts'
import { isText, type Files } from './model/file-map.ts'
import { contentsOf, emptyMemory, sameMemory, withSeed, type Seed } from './model/memory.ts'
import { byId, inOrder, isForPrompt, isNoteName, type Note } from './model/notes.ts'
import { bestSummary, beyondBatch, waitingNotes, type Contents } from './model/summary.ts'
import { namesIn } from '../platform/files.ts'
import { logWarning } from '../platform/log.ts'
import { isJobsOwn } from '../platform/runner.ts'
import { count, grouped, quote } from '../platform/text.ts'
import type { Mode, Policy } from '../guard/policy.ts'
import { writePromptFiles } from './prompt/prepare-prompt.ts'
import type { JobState, Restored } from './job-state.ts'
import { readSeed } from './store/read-folder.ts'
import { offerToAgent, planStore, writeStore, type StorePlan } from './store/install-store.ts'
import { record, type Checkpoint, type Start } from './store/journal.ts'
import { resetSnapshots } from './store/store-copies.ts'
import { makeRoomForStore, newStamp } from './store/store.ts'

/** With their headings, these stay under the 10,000 at which an old Codex cuts. */
const CUT_HOOK_BYTES = 9000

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
  const folders = inputs.memoriesFrom.map(readSeed)
  const seed = folders.pop()
  const cached = inputs.cache === 'false' ? undefined : await restoreFromCache(inputs.cacheKey)
  const saved = { ...(cached?.memory ?? emptyMemory(store)), store }
  const memory = seed ? withSeed(saved, seed) : saved
  const contents = contentsOf(memory)
  const shared = folders.flatMap(notesForPrompt)
  const notes = [...shared, ...contents.notes.values()].filter(isForPrompt)
  const start: Start = {
    memory,
    unscanned: new Set(memory.seed.notes.keys().filter((id) => !saved.seed.notes.has(id))),
    shared,
    budget: await budgetFor(notes, inputs.notesBudget),
    stamp: newStamp(),
  }
  warnOfUnusable([...shared, ...contents.notes.values()], start.budget)
  const plan = planStore(contents, shared, start.budget, mode === 'skip')

  const branch = cached?.ref?.replace(/^refs\/\w+\//, '')
  const sources = [
    ...(cached?.memory ? [`the cache${branch ? ` of ${branch}` : ''}`] : []),
    ...(seed ? ['memories-from'] : []),
  ]
  const usesHook = plan.prompt.needsHook || (notes.length > 0 && mayResume(policy))
  return {
    additions: additionsFor(inputs, usesHook),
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

/**
 * Codex does not read the summary again when it resumes a session, so one from an earlier job needs the hook. A named
 * home can get its sessions from a cache step below the guard.
 */
function mayResume({ codexHome }: Policy): boolean {
  return !!codexHome || (isJobsOwn(currentHome()) && namesIn(path.join(currentHome(), SESSIONS)).length > 0)
}

async function budgetFor(notes: Note[], wanted: number): Promise<number> {
  const bytes = notes.reduce((total, { content }) => total + content.length, 0)
  // Dates can double the size of short notes.
  if (Math.min(2 * bytes, wanted) <= CUT_HOOK_BYTES) return wanted
  const version = await (await import('../codex/version.lazy.ts')).versionOnPath()
  if (!lacks(version, 'uncutHook')) return wanted
  logWarning(
    `Codex ${version} cuts what a hook adds, so a prompt has at most ${grouped(CUT_HOOK_BYTES)} bytes of notes. Upgrade to ${SINCE.uncutHook} or later.`,
  )
  return CUT_HOOK_BYTES
}

/** An earlier folder's summaries count as notes. */
function notesForPrompt({ notes, summary }: Seed): Note[] {
  const content = bestSummary([summary], notes)?.files.get(SUMMARY)
  return [...(content ? [{ name: SUMMARY, content }] : []), ...inOrder(notes.values())]
}

function warnOfUnusable(notes: Note[], budget: number): void {
  const warn = (problem: string, hasIt: (note: Note) => boolean): void => {
    const names = notes
      .filter((note) => isNoteName(note.name) && hasIt(note))
      .map(({ name }) => path.posix.basename(name))
    if (names.length > 0) logWarning(`Left out of the prompt, ${problem}: ${quote(names.join(', '))}.`)
  }
  warn('since a note has to be text saved as UTF-8', ({ content }) => !isText(content))
  warn(
    'since each is larger than all of "notes-budget"',
    ({ content }) => content.length > budget && isText(content),
  )
}
