import path from 'node:path'
import type { Snapshot } from '../../guard/audit/snapshot.ts'
import { SUMMARY } from '../../codex/stores.ts'
import { filter } from '../model/file-map.ts'
import { isForPrompt, isHandWrittenSummary, startOf, type Note, type Origin } from '../model/notes.ts'
import { isWaiting, type Contents } from '../model/summary.ts'
import { MIB } from '../../platform/files.ts'
import { count, shorten } from '../../platform/text.ts'
import { inventoryOf, type Inventory, type ListedNote } from './inventory.ts'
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
  /** Where the memory was saved, or why it was not. Only the post step knows. */
  saved: string | undefined
  /** The notes that this job wrote. After the first megabyte of their texts, `text` is empty. */
  newNotes: (ListedNote & { text: string })[]
  /** The restored notes that no summary covers, newest first, and the run that wrote each. */
  waitingNotes: { name: string; origin: Origin | 'memories-from' | null }[]
  summaryDiff: string[]
}

const MAX_NEW_TEXT_BYTES = MIB

export async function describeMemory(
  guard: JobState,
  snapshot: Snapshot,
  memory: JobMemory,
  secrets: string[],
  saved?: string,
): Promise<MemoryReport> {
  const { start, initial, contents, outcome } = memory
  const redact = redactor(secrets)
  let textBytesLeft = MAX_NEW_TEXT_BYTES
  const shownTextOf = (note: Note): string => {
    if (textBytesLeft <= 0) return ''
    // More is decoded than shown, so that a secret is not cut in two before it is masked.
    const text = shorten(redact(startOf(note, 8 * MAX_NOTE_LENGTH)), MAX_NOTE_LENGTH)
    textBytesLeft -= Buffer.byteLength(text)
    return text
  }
  const summaryIn = ({ notes, summary }: Contents): string =>
    redact(String(filesOfStore({ notes: filter(notes, isHandWrittenSummary), summary }).get(SUMMARY)))
  const written = new Set(outcome.written.values())
  const inSeed = new Set(start.memory.seed.notes.values())
  // The notes of a store that the job found in its home may never have been scanned, not even their names.
  const isScanned = (note: Note): boolean => !!guard.memory || written.has(note)
  // A line that the agent took out can hold the secret too.
  const showsDiff =
    !!guard.memory &&
    memory.withheld.length === 0 &&
    (!!outcome.summary || written.size + outcome.removed.size > 0) &&
    summaryIn(initial) !== summaryIn(contents)
  const prompt = await describePrompt(guard, snapshot, memory, secrets)
  const { entries, ...inventory } = inventoryOf(memory, isScanned)
  const byName = new Map(inventory.allNotes.map((entry) => [entry.name, entry]))
  return {
    restored: guard.memory?.description,
    ...prompt,
    givenNotes: prompt.givenNotes.map((note) => ({ ...note, run: byName.get(note.name)?.run ?? null })),
    ...inventory,
    learned: describeLearning(memory),
    saved: saved && redact(saved),
    newNotes: [...entries]
      .filter(([note]) => written.has(note) && isForPrompt(note))
      .map(([note, entry]) => ({ ...entry, text: shownTextOf(note) })),
    waitingNotes: [...entries.keys()]
      .reverse()
      .filter((note) => !written.has(note) && !('folder' in note) && isWaiting(note, contents.summary))
      .map((note) => ({
        name: path.posix.basename(note.name),
        origin: note.origin ?? (inSeed.has(note) ? 'memories-from' : null),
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
  const added = [...written.values()].filter(isForPrompt).length
  const deleted = [...removed.values()].filter(isForPrompt).length
  const consolidated = summary?.covers.difference(initial.summary?.covers ?? new Set()).size
  const parts = [
    added && count(added, 'new note'),
    deleted && `${deleted} deleted`,
    consolidated && `${consolidated} consolidated`,
  ]
  return parts.filter(Boolean).join(', ') || undefined
}
