import path from 'node:path'
import { SUMMARY } from '../../codex/stores.ts'
import type { Snapshot } from '../../guard/audit/snapshot.ts'
import { count, grouped, quote, shorten } from '../../platform/text.ts'
import { findSecrets } from '../../secrets/find.ts'
import { redactor } from '../../secrets/known.ts'
import type { JobState } from '../job-state.ts'
import { promptFolderIn } from '../memory-paths.ts'
import { isForPrompt } from '../model/notes.ts'
import { readGiven, type Given } from '../prompt/deliveries.ts'
import type { PromptNote } from '../prompt/plan.ts'
import type { JobMemory } from '../store/job-memory.ts'
import { MAX_NOTE_LENGTH } from './note-list.ts'

/** What the job's sessions were given. */
export interface PromptReport {
  /** The notes that could go in the prompt. */
  notes: { count: number; bytes: number; budget: number } | undefined
  /** How many of them did. */
  prompt: string | undefined
  /** Which notes a session lacked because its hook never fired, and why. */
  missed: string | undefined
  /** Less those of the earlier folders, which may be more private than this repository. */
  givenNotes: { name: string; date: string | null; text: string }[]
}

export async function describePrompt(
  guard: JobState,
  snapshot: Snapshot,
  memory: JobMemory,
  secrets: string[],
): Promise<PromptReport> {
  const redact = redactor(secrets)
  const given = guard.memory && guard.usesMemories ? readGiven(promptFolderIn(guard.directory)) : undefined
  const ranCodex = snapshot.codexRan || !!given?.sessions.length
  // Git's notes reach the prompt unscanned, so only what is to be shown here is scanned.
  const ownNotes = (given?.given ?? [])
    .filter(({ isPrivate }) => ranCodex && !isPrivate)
    .map((note) => ({ ...note, content: Buffer.from(note.text) }))
  const hits = await findSecrets(ownNotes, secrets)
  const lacking = guard.memory?.usesHook && given ? sessionsWithoutHook(snapshot, given) : 0
  return {
    notes: given?.total
      ? { count: given.total, bytes: given.totalBytes, budget: memory.start.budget }
      : undefined,
    prompt: !guard.usesMemories
      ? 'nothing, as memories.use_memories is false'
      : given
        ? describeGiven(given, ranCodex)
        : describeOwnStore(memory),
    missed:
      lacking > 0 && given?.byHookOnly.length
        ? await describeMissed(lacking, given.byHookOnly, secrets)
        : undefined,
    givenNotes: ownNotes
      .filter((note) => !hits.has(note))
      .map((note) => ({
        name: redact(path.posix.basename(note.name)),
        date: note.date ?? null,
        text: shorten(redact(note.text), MAX_NOTE_LENGTH),
      })),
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

function describeGiven({ total, given }: Given, ranCodex: boolean): string | undefined {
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
