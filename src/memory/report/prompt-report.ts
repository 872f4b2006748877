import { SUMMARY } from '../../codex/stores.ts'
import type { Snapshot } from '../../guard/audit/snapshot.ts'
import { count, grouped } from '../../platform/text.ts'
import type { JobState } from '../job-state.ts'
import { promptFolderIn } from '../memory-paths.ts'
import { isForPrompt } from '../model/notes.ts'
import { readHookRecords } from '../prompt/deliveries.ts'
import { costOf } from '../prompt/plan.ts'
import { readPlan } from '../prompt/prompt-records.ts'
import type { JobMemory } from '../store/job-memory.ts'
import { readContexts, type SeenContext } from './prompt-evidence.ts'
import { watchLookups } from './prompt-lookups.ts'
import { describeLosses, findLosses, type Loss } from './prompt-losses.ts'
import { knownNotes, nameNotes, showNotes, type GivenNote, type NoteNames } from './prompt-notes.ts'

/** What the sessions of a job were given. The notes of earlier folders may be private, so they are only ever counted. */
export interface PromptReport {
  /** The notes that could go in the prompt. */
  notes: { count: number; bytes: number; budget: number } | undefined
  /** How many of those notes were in the prompt, in words. */
  prompt: string | undefined
  /** What the notes added to a request, in the context that had the most. */
  cost: { bytes: number; approximateTokens: number } | undefined
  /** Which notes a session lacked, and why. */
  missed: string | undefined
  /** The notes whose text is in a transcript, or in the hook's record of a session. */
  givenNotes: GivenNote[]
  /** The notes that sessions were told of by name and first line only. */
  listedNotes: NoteNames
  /**
   * The notes that the model opened or, in `foundNotes`, came across in a search. An ephemeral session shows neither.
   */
  openedNotes: NoteNames
  foundNotes: NoteNames
}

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

  const bytes = contexts.reduce((most, context) => Math.max(most, context.bytes), 0)
  const mayHaveRun = snapshot.codexRan || !!snapshot.wiped || contexts.length > 0
  return {
    notes:
      plan.notes.length > 0
        ? { count: plan.notes.length, bytes: costOf(plan.notes), budget: plan.budget }
        : undefined,
    prompt:
      known.length > 0 && mayHaveRun
        ? describeGiven(known.length, given.length, contexts, losses, !!snapshot.wiped)
        : undefined,
    cost: bytes > 0 ? { bytes, approximateTokens: Math.ceil(bytes / BYTES_PER_TOKEN) } : undefined,
    missed: await describeLosses(losses, secrets),
    givenNotes: await showNotes(given, secrets),
    listedNotes: await nameNotes(listed, secrets),
    openedNotes: await nameNotes([...lookups.opened], secrets),
    foundNotes: await nameNotes([...lookups.found], secrets),
  }
}

function describeGiven(
  total: number,
  given: number,
  contexts: SeenContext[],
  losses: Loss[],
  isWiped: boolean,
): string {
  if (contexts.length === 0) return 'unknown, as no session left a transcript or started the hook'
  const threadsWith = (hasMemory: boolean): Set<string> =>
    new Set(contexts.filter((context) => context.hasMemory === hasMemory).map(({ thread }) => thread))
  if (threadsWith(true).size === 0) {
    const seen = 'no session that left a record had a memory'
    // The wipe may have taken the transcript of a session that had notes.
    return isWiped ? `unknown, as the home was wiped and ${seen}` : `none, as ${seen}`
  }
  const amount = `${grouped(given)} of ${grouped(total)} ${total === 1 ? 'note' : 'notes'}`
  const without = threadsWith(false).size
  if (without > 0) return `${amount}, but ${count(without, 'session')} had no memory`
  if (losses.length === 0) return given === total ? 'every note' : amount
  const fewest = Math.min(...losses.map(({ has }) => has.whole.size))
  return fewest < given ? `${amount}, but at times only ${grouped(fewest)}` : amount
}

function describeOwnStore({ initial, now }: JobMemory): string | undefined {
  if (!initial.notes.values().some(isForPrompt)) return undefined
  const summary = now.files.get(SUMMARY)?.toString().trim()
    ? 'at most the summary, and no note'
    : 'nothing, as the memory folder has no summary'
  return `${summary}. The guard adds notes only to a memory from "cache" or "memories-from"`
}
