// Finds out which notes a context has, chooses those to add, and records both.
import path from 'node:path'
import type { ContextCall } from '../../codex/context-calls.ts'
import { argumentsOfCodex, readsMemories } from '../../codex/session-settings.ts'
import { storeFolder, SUMMARY } from '../../codex/stores.ts'
import type { HookSettings } from '../../guard/keep-alive/hook-files.ts'
import { readTextLeniently } from '../../platform/files.ts'
import { promptFolderIn } from '../memory-paths.ts'
import { textOf } from '../model/notes.ts'
import {
  addHookRecord,
  holdingAfter,
  readHookRecords,
  readRestoration,
  type Delivery,
  type HookRecord,
} from '../prompt/deliveries.ts'
import { findShown, type Shown } from '../prompt/frame.ts'
import type { PlannedNote } from '../prompt/plan.ts'
import { fileOf, readPlan, type SavedPlan } from '../prompt/prompt-records.ts'
import { topUp, type TopUp, type WrittenNote } from '../prompt/top-up.ts'
import { bytesOfNotesIn, contextsIn, type Holding } from '../prompt/transcript.ts'
import { hasChanged, newFilesIn, readWrittenNotes } from './store-changes.ts'

/** The notes to add. `written` has the files from this job that were considered besides the restored notes. */
type Chosen = TopUp & { written: WrittenNote[] }

const NO_ADDITION: Chosen = { text: '', whole: [], listed: [], written: [] }

/** The text to add to the context; empty for nothing. */
export async function notesForContext(call: ContextCall, settings: HookSettings): Promise<string> {
  const { directory } = settings
  const records = readHookRecords(directory)
  const { hasMemory, shown, bytes } =
    attempt(() => holdingByTranscript(call, settings)) ?? holdingByRecord(call, settings, records)
  const plan = readPlan(promptFolderIn(directory))
  const added = hasMemory ? await chooseNotes(plan, call, shown, records, settings) : NO_ADDITION

  attempt(() =>
    addHookRecord(directory, {
      type: 'delivery',
      thread: call.thread,
      atMs: Date.now(),
      hasMemory,
      hasFrame: shown.hasFrame || !!added.text,
      whole: [...shown.whole, ...added.whole.map(({ id }) => id)],
      listed: [...shown.listed, ...added.listed.map(({ name }) => name)],
      bytes: bytes + bytesOfNotesIn(added.text),
      written: writtenNotesIn(added, plan),
    }),
  )
  return added.text
}

function holdingByTranscript({ transcript, cwd }: ContextCall, settings: HookSettings): Holding | undefined {
  const context = transcript ? contextsIn(transcript).at(-1) : undefined
  if (!context?.hasInstructions) return undefined
  if (context.turns <= 1) return context
  // Codex leaves a resumed context as it was, whether memories have been turned on or off since.
  const isFromEarlierJob = context.firstUsedAtMs < settings.installedAtMs
  const mayHaveMemory = context.hasMemory || isFromEarlierJob
  return { ...context, hasMemory: mayHaveMemory && readsMemories(settings.home, cwd, argumentsOfCodex()) }
}

/** An ephemeral session has no transcript. Its context holds the summary, and what the hook has added since. */
function holdingByRecord(
  { thread, cwd }: ContextCall,
  { home, store }: HookSettings,
  records: HookRecord[],
): Holding {
  const last = records.findLast((record) => record.thread === thread)
  if (last?.type === 'delivery') return holdingAfter(last)
  const summary = readsMemories(home, cwd, argumentsOfCodex())
    ? readTextLeniently(path.join(storeFolder(home, store), SUMMARY))
    : ''
  return { hasMemory: summary.trim() !== '', shown: findShown(summary), bytes: bytesOfNotesIn(summary) }
}

async function chooseNotes(
  plan: SavedPlan,
  { thread, session, prompt }: ContextCall,
  has: Shown,
  records: HookRecord[],
  { directory, home }: HookSettings,
): Promise<Chosen> {
  const restored = readRestoration(directory)
  const changedFiles = new Set<string>()
  const isGone = (note: PlannedNote): boolean => {
    const isChanged = attempt(() => hasChanged(plan, note, restored.atMs)) ?? false
    if (isChanged) changedFiles.add(fileOf(plan, note))
    return isChanged
  }
  // A note that cannot be read or scanned is left out, and the restored notes are still given.
  const read = (files: string[]): Promise<WrittenNote[]> =>
    readWrittenNotes(files, plan, home).catch(() => [])

  // A compacted thread gets back the notes that it had, and a new sub-agent gets those of its session.
  const deliveries = records.filter((record) => record.type === 'delivery')
  const before =
    deliveries.findLast((delivery) => delivery.thread === thread) ??
    deliveries.findLast((delivery) => delivery.thread === session)
  const earlier = new Set(prompt ? [] : before?.whole)

  const context = { prompt, has, earlier, isGone, written: await read(newFilesIn(plan, restored.names)) }
  const chosen = topUp(plan, context)
  // Looking at every restored file would take too long, so only edits of the notes in this context are found.
  plan.notes.filter(({ id }) => has.whole.has(id)).forEach(isGone)
  const edited = await read([...changedFiles])
  const written = [...context.written, ...edited]
  return { ...(edited.length > 0 ? topUp(plan, { ...context, written }) : chosen), written }
}

/** The report shows a note as it was given, even if a step edits it afterwards. */
function writtenNotesIn({ whole, listed, written }: Chosen, plan: SavedPlan): Delivery['written'] {
  const byFile = new Map(written.map((note) => [note.file, note]))
  return [...whole, ...listed].flatMap((note) => {
    const source = byFile.get(fileOf(plan, note))
    return source ? [{ id: note.id, name: note.name, time: note.time, text: textOf(source) }] : []
  })
}

/** Ignores an error in one part of the work, so that the session still gets its notes. */
function attempt<T>(step: () => T): T | undefined {
  try {
    return step()
  } catch {
    return undefined
  }
}
