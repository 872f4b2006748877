import path from 'node:path'
import type { Snapshot } from '../../guard/audit/snapshot.ts'
import { SUMMARY } from '../../codex/stores.ts'
import { inOrder, isForPrompt, textOf, type Origin } from '../model/notes.ts'
import { waitingNotes, type Contents } from '../model/summary.ts'
import { count, shorten } from '../../platform/text.ts'
import { inventoryOf, type Inventory } from './inventory.ts'
import { MAX_NOTE_LENGTH } from './note-list.ts'
import { describePrompt, type PromptReport } from './prompt-report.ts'
import { redactor } from '../../secrets/known.ts'
import type { JobState } from '../job-state.ts'
import { filesOfStore } from '../prompt/plan-store.ts'
import type { JobMemory } from '../store/job-memory.ts'

/** What the job did with its memory, for people to read. */
export interface MemoryReport extends PromptReport, Inventory {
  restored: string | undefined
  learned: string | undefined
  /** From the post step only. */
  saved: string | undefined
  newNotes: { name: string; text: string }[]
  /** The restored notes that no summary covers, newest first, and the run that wrote each. */
  waitingNotes: { name: string; origin: Origin | 'memories-from' | null }[]
  summaryDiff: string[]
}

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
    ...(await describePrompt(guard, snapshot, memory, secrets)),
    ...inventoryOf(memory),
    learned: describeLearning(memory),
    saved: saved && redact(saved),
    newNotes: inOrder(written)
      .filter(isForPrompt)
      .map((note) => ({ name: nameOf(note), text: shown(textOf(note)) })),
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
