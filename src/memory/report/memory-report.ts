import path from 'node:path'
import type { Snapshot } from '../../guard/audit/snapshot.ts'
import { SUMMARY } from '../../codex/stores.ts'
import { promptFolderIn } from '../memory-paths.ts'
import { inOrder, isForPrompt, textOf, type Origin } from '../model/notes.ts'
import { waitingNotes, type Contents } from '../model/summary.ts'
import { count, grouped, quote, shorten } from '../../platform/text.ts'
import { readGiven, type Given } from '../prompt/prepare-prompt.ts'
import type { PromptNote } from '../prompt/plan.ts'
import { findSecrets } from '../../secrets/find.ts'
import { redactor } from '../../secrets/known.ts'
import type { JobState } from '../job-state.ts'
import { filesOfStore } from '../store/install-store.ts'
import type { JobMemory } from '../store/job-memory.ts'

/** What the job did with its memory, for people to read. */
export interface MemoryReport {
  restored: string | undefined
  /** The notes that could go in the prompt. */
  notes: { count: number; bytes: number; budget: number } | undefined
  /** How many of them did. */
  prompt: string | undefined
  /** Which notes a session lacked because its hook never fired, and why. */
  missed: string | undefined
  learned: string | undefined
  /** From the post step only. */
  saved: string | undefined
  newNotes: { name: string; text: string }[]
  /** Less those of the earlier folders, which may be more private than this repository. */
  givenNotes: { name: string; date: string | null; text: string }[]
  /** The restored notes that no summary covers, newest first, and the run that wrote each. */
  waitingNotes: { name: string; origin: Origin | 'memories-from' | null }[]
  summaryDiff: string[]
}

const MAX_NOTE_LENGTH = 10_000

export async function describeMemory(
  guard: JobState,
  snapshot: Snapshot,
  memory: JobMemory,
  secrets: string[],
  saved?: string,
): Promise<MemoryReport> {
  const { start, initial, contents, outcome } = memory
  const redact = redactor(secrets)
  const nameOf = ({ name }: { name: string }): string => redact(path.posix.basename(name))
  const shown = (text: string): string => shorten(redact(text), MAX_NOTE_LENGTH)
  const summaryIn = (each: Contents): string => redact(String(filesOfStore(each).get(SUMMARY)))
  const given = guard.memory && guard.usesMemories ? readGiven(promptFolderIn(guard.directory)) : undefined
  const ranCodex = snapshot.codexRan || !!given?.sessions.length
  // Git's notes reach the prompt unscanned, so only what is to be shown here is scanned.
  const ownNotes = (given?.given ?? [])
    .filter(({ isPrivate }) => ranCodex && !isPrivate)
    .map((note) => ({ ...note, content: Buffer.from(note.text) }))
  const hits = await findSecrets(ownNotes, secrets)
  const lacking = guard.memory?.usesHook && given ? sessionsWithoutHook(snapshot, given) : 0
  const missed =
    lacking > 0 && given?.byHookOnly.length
      ? await describeMissed(lacking, given.byHookOnly, secrets)
      : undefined
  const written = new Set(outcome.written.values())
  const seeds = new Set(start.memory.seed.notes.values())
  // A line that the agent took out can hold the secret too.
  const showsDiff =
    !!guard.memory &&
    memory.withheld.length === 0 &&
    (!!outcome.summary || written.size + outcome.removed.size > 0) &&
    summaryIn(initial) !== summaryIn(contents)
  return {
    restored: guard.memory?.description,
    notes: given?.total ? { count: given.total, bytes: given.totalBytes, budget: start.budget } : undefined,
    prompt: !guard.usesMemories
      ? 'nothing, as memories.use_memories is false'
      : given
        ? describePrompt(given, ranCodex)
        : describeOwnStore(memory),
    missed,
    learned: describeLearning(memory),
    saved: saved && redact(saved),
    newNotes: inOrder(written)
      .filter(isForPrompt)
      .map((note) => ({ name: nameOf(note), text: shown(textOf(note)) })),
    givenNotes: ownNotes
      .filter((note) => !hits.has(note))
      .map((note) => ({ name: nameOf(note), date: note.date ?? null, text: shown(note.text) })),
    waitingNotes: waitingNotes(contents)
      .filter((note) => !written.has(note))
      .map((note) => ({
        name: nameOf(note),
        origin: note.origin ?? (seeds.has(note) ? 'memories-from' : null),
      })),
    summaryDiff: showsDiff
      ? (await import('./diff.lazy.ts')).diffLines(summaryIn(initial), summaryIn(contents))
      : [],
  }
}

/** An ephemeral session has no thread, and shows only if no hook ran at all. */
function sessionsWithoutHook({ threads, codexRan }: Snapshot, { sessions }: Given): number {
  const lacking = [...threads.values()].filter(({ id, isSubagent }) => !isSubagent && !sessions.includes(id))
  return lacking.length || Number(codexRan && sessions.length === 0)
}

async function describeMissed(sessions: number, notes: PromptNote[], secrets: string[]): Promise<string> {
  const named = notes
    .filter(({ isPrivate }) => !isPrivate)
    .map(({ name }) => ({ name, content: Buffer.alloc(0) }))
  const hits = await findSecrets(named, secrets)
  const names = named.filter((file) => !hits.has(file)).map(({ name }) => name)
  return (
    `${count(sessions, 'Codex session')} lacked ${count(notes.length, 'note')}${names.length > 0 ? `: ${quote(names.join(', '))}` : ''}. ` +
    'The hook that carries them never fired. Codex was run with --disable hooks or --ignore-user-config, a step replaced config.toml, ' +
    "Codex stopped before its prompt, or it ran in a container that lacks the home, RUNNER_TEMP and the runner's Node at their own paths."
  )
}

function describePrompt({ total, given }: Given, ranCodex: boolean): string | undefined {
  if (total === 0 || !ranCodex) return undefined
  return given.length >= total ? 'every note' : `${grouped(given.length)} of ${grouped(total)} notes`
}

function describeOwnStore({ initial, now }: JobMemory): string | undefined {
  if (!initial.notes.values().some(isForPrompt)) return undefined
  const summary = now.files.get(SUMMARY)?.toString().trim()
    ? 'the summary, and no note'
    : 'nothing, as the store has no summary'
  return `${summary}. The guard adds notes only to a memory from "cache" or "memories-from"`
}

function describeLearning({
  initial,
  outcome: { written, removed, summary },
}: JobMemory): string | undefined {
  const [added, deleted] = [written, removed].map(
    (notes) => [...notes.values()].filter(isForPrompt).length,
  ) as [number, number]
  const consolidated = summary?.covers.difference(initial.summary?.covers ?? new Set()).size
  const parts = [
    added && count(added, 'new note'),
    deleted && `${deleted} deleted`,
    consolidated && `${consolidated} consolidated`,
  ]
  return parts.filter(Boolean).join(', ') || undefined
}
