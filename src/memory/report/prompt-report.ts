import path from 'node:path'
import { SUMMARY } from '../../codex/stores.ts'
import type { Snapshot } from '../../guard/audit/snapshot.ts'
import { count, grouped, shorten } from '../../platform/text.ts'
import { findSecrets } from '../../secrets/find.ts'
import { redactor } from '../../secrets/known.ts'
import type { JobState } from '../job-state.ts'
import { promptFolderIn } from '../memory-paths.ts'
import { isForPrompt } from '../model/notes.ts'
import { readHookRecords, type HookRecord } from '../prompt/deliveries.ts'
import type { Shown } from '../prompt/frame.ts'
import type { PlannedNote } from '../prompt/plan.ts'
import { fileOf, readNoteText, readPlan, shownBeside, type SavedPlan } from '../prompt/prompt-records.ts'
import { topUp } from '../prompt/top-up.ts'
import type { JobMemory } from '../store/job-memory.ts'
import { MAX_NOTE_LENGTH } from './note-list.ts'
import { readContexts, type SeenContext } from './prompt-evidence.ts'
import { watchLookups, type Readable } from './prompt-lookups.ts'
import { describeLosses, type Loss } from './prompt-losses.ts'

/** What the job's sessions were given. The notes of earlier folders may be private, so they are only ever counted. */
export interface PromptReport {
  /** The notes that could go in the prompt. */
  notes: { count: number; bytes: number; budget: number } | undefined
  /** How many of them did. */
  prompt: string | undefined
  /** What the notes added to a request, in the context that had the most. */
  cost: { bytes: number; approximateTokens: number } | undefined
  /** Which notes a session lacked, and why. */
  missed: string | undefined
  /** The notes whose text is in a transcript, or in the hook's record of a session. */
  givenNotes: { name: string; date: string | null; text: string }[]
  /** The notes that sessions were told of by name and first line only. */
  listedNotes: NoteNames
  /** An ephemeral session leaves no trace of these two. */
  openedNotes: NoteNames
  foundNotes: NoteNames
}

export interface NoteNames {
  count: number
  /** Fewer than `count` where some are private. */
  names: string[]
}

/** A note of the plan, or one that was written in this job. */
interface KnownNote extends Readable, Pick<PlannedNote, 'id' | 'name' | 'time' | 'isPrivate'> {}

/** The rule of thumb by which Codex itself estimates tokens. */
const BYTES_PER_TOKEN = 4
const TURNED_OFF = 'none, as memories.use_memories is false or the settings of this machine turn memories off'
const NO_NAMES: NoteNames = { count: 0, names: [] }
const NOTHING_GIVEN: PromptReport = {
  notes: undefined,
  prompt: undefined,
  cost: undefined,
  missed: undefined,
  givenNotes: [],
  listedNotes: NO_NAMES,
  openedNotes: NO_NAMES,
  foundNotes: NO_NAMES,
}

export async function describePrompt(
  guard: JobState,
  snapshot: Snapshot,
  memory: JobMemory,
  secrets: string[],
): Promise<PromptReport> {
  const turnedOff = guard.usesMemories ? undefined : { ...NOTHING_GIVEN, prompt: TURNED_OFF }
  if (!guard.memory) return turnedOff ?? { ...NOTHING_GIVEN, prompt: describeOwnStore(memory) }

  const plan = readPlan(promptFolderIn(guard.directory))
  const records = readHookRecords(guard.directory)
  const known = knownNotes(plan, records)
  const lookups = watchLookups(known)
  // Codex's approval reviewer is a sub-agent that is meant to have no memory.
  const contexts = readContexts(guard, plan, records, lookups.see).filter(
    ({ thread, hasMemory }) => hasMemory || !snapshot.threads.get(thread)?.isSubagent,
  )
  // A flag can turn memories on again for one session.
  if (turnedOff && !contexts.some(({ hasMemory }) => hasMemory)) return turnedOff

  const wholeIds = new Set(contexts.flatMap(({ shown }) => [...shown.whole]))
  const listedNames = new Set(contexts.flatMap(({ shown }) => [...shown.listed]))
  const given = known.filter(({ id }) => wholeIds.has(id))
  const listed = known.filter(({ id, name }) => listedNames.has(name) && !wholeIds.has(id))
  const losses =
    guard.memory.usesHook && !turnedOff ? findLosses(plan, contexts, records, snapshot, memory) : []

  const opened = [...lookups.opened]
  const found = [...lookups.found]
  const lacked = losses.flatMap((loss) => loss.lacked)
  const showable = await namesWithoutSecrets([...listed, ...opened, ...found, ...lacked], secrets)
  const namesOf = (notes: KnownNote[]): NoteNames => ({
    count: notes.length,
    names: notes.filter(({ name, isPrivate }) => !isPrivate && showable.has(name)).map(({ name }) => name),
  })
  const bytes = contexts.reduce((most, context) => Math.max(most, context.bytes), 0)
  const budgeted = plan.notes.reduce((total, note) => total + (note.always ? 0 : note.bytes), 0)
  const mayHaveRun = snapshot.codexRan || !!snapshot.wiped || contexts.length > 0
  return {
    notes:
      plan.notes.length > 0 ? { count: plan.notes.length, bytes: budgeted, budget: plan.budget } : undefined,
    prompt:
      known.length > 0 && mayHaveRun
        ? describeGiven(known.length, given.length, contexts, losses)
        : undefined,
    cost: bytes > 0 ? { bytes, approximateTokens: Math.ceil(bytes / BYTES_PER_TOKEN) } : undefined,
    missed: describeLosses(losses, showable),
    givenNotes: await showNotes(given, secrets),
    listedNotes: namesOf(listed),
    openedNotes: namesOf(opened),
    foundNotes: namesOf(found),
  }
}

function knownNotes(plan: SavedPlan, records: HookRecord[]): KnownNote[] {
  const written = records
    .flatMap((record) => (record.type === 'delivery' ? record.written : []))
    .map(({ text, ...note }) => ({ ...note, file: note.name, isPrivate: false, readText: () => text }))
  const planned = plan.notes.map((note) => ({
    ...note,
    file: fileOf(plan, note),
    readText: () => readNoteText(plan, note),
  }))
  // The consolidate step plans again, with the notes that were written before it.
  return [...new Map<string, KnownNote>([...planned, ...written].map((note) => [note.id, note])).values()]
}

function findLosses(
  plan: SavedPlan,
  contexts: SeenContext[],
  records: HookRecord[],
  { codexRan }: Snapshot,
  { outcome }: JobMemory,
): Loss[] {
  // A session may have run before these notes were written, or after they were deleted.
  const changed = new Set(
    [...outcome.written.values(), ...outcome.removed.values()].map(({ name }) => path.posix.basename(name)),
  )
  const isGone = ({ name }: PlannedNote): boolean => changed.has(name)
  const lossOf = (thread: string, has: Shown): Loss => {
    const deliveries = records.filter((record) => record.type === 'delivery')
    const last = deliveries.findLast((delivery) => delivery.thread === thread)
    const context = { prompt: '', has, earlier: new Set(last?.whole), isGone, written: [] }
    return { thread, has, isAfterCompaction: !!last, lacked: topUp(plan, context).whole }
  }
  // An ephemeral session whose hook did not fire leaves nothing but the signs that Codex ran.
  const losses =
    contexts.length === 0 && codexRan
      ? [lossOf('', shownBeside(plan))]
      : contexts.filter(({ isToppedUp }) => !isToppedUp).map(({ thread, shown }) => lossOf(thread, shown))
  return losses.filter(({ lacked }) => lacked.length > 0)
}

function describeGiven(total: number, given: number, contexts: SeenContext[], losses: Loss[]): string {
  if (contexts.length === 0) return 'unknown, as no session left a transcript or started the hook'
  const threadsWith = (hasMemory: boolean): Set<string> =>
    new Set(contexts.filter((context) => context.hasMemory === hasMemory).map(({ thread }) => thread))
  if (threadsWith(true).size === 0) return 'none, as every session ran without its memory'
  const amount = `${grouped(given)} of ${grouped(total)} ${total === 1 ? 'note' : 'notes'}`
  const without = threadsWith(false).size
  if (without > 0) return `${amount}, but ${count(without, 'session')} ran without its memory`
  if (losses.length === 0) return given === total ? 'every note' : amount
  const fewest = Math.min(...losses.map(({ has }) => has.whole.size))
  return fewest < given ? `${amount}, but at times only ${grouped(fewest)}` : amount
}

async function namesWithoutSecrets(notes: { name: string }[], secrets: string[]): Promise<Set<string>> {
  const files = [...new Set(notes.map(({ name }) => name))].map((name) => ({
    name,
    content: Buffer.alloc(0),
  }))
  const hits = await findSecrets(files, secrets)
  return new Set(files.filter((file) => !hits.has(file)).map(({ name }) => name))
}

/** This step knows of secrets that the main step and the hook did not, so the notes are scanned again. */
async function showNotes(notes: KnownNote[], secrets: string[]): Promise<PromptReport['givenNotes']> {
  const redact = redactor(secrets)
  const files = notes
    .filter(({ isPrivate }) => !isPrivate)
    .map(({ name, time, readText }) => ({ name, time, content: Buffer.from(readText()) }))
  const hits = await findSecrets(files, secrets)
  return files
    .filter((file) => !hits.has(file))
    .map(({ name, time, content }) => ({
      name: redact(name),
      date: time ?? null,
      text: shorten(redact(content.toString()), MAX_NOTE_LENGTH),
    }))
}

function describeOwnStore({ initial, now }: JobMemory): string | undefined {
  if (!initial.notes.values().some(isForPrompt)) return undefined
  const summary = now.files.get(SUMMARY)?.toString().trim()
    ? 'at most the summary, and no note'
    : 'nothing, as the store has no summary'
  return `${summary}. The guard adds notes only to a memory from "cache" or "memories-from"`
}
