import type { Snapshot } from '../audit/snapshot.ts'
import type { Store } from '../codex/stores.ts'
import type { Finding } from '../findings.ts'
import { filter } from '../memory/files.ts'
import { contentsOf, type Memory, type Outcome } from '../memory/memory.ts'
import type { Note } from '../memory/notes.ts'
import { bestSummary, summaryId, type Contents, type Summary } from '../memory/summary.ts'
import { findSecrets } from '../secrets/find.ts'
import type { GuardState } from '../state.ts'
import { readJournal } from './journal.ts'
import { replay, type Replayed } from './replay.ts'

/** The job's memory as it stands, which the audit reports and the other steps consolidate, export and save. */
export interface JobMemory extends Replayed {
  /** What the job's sessions were given. */
  initial: Contents
  /** `start.memory`, `outcome` and `now.contents` are all less any file that holds a secret. */
  outcome: Outcome
  withheld: Finding[]
}

/** What is new is always scanned for secrets. The seed is too if there is news, or if it `isPassedOn` regardless. */
export async function readJobMemory(
  guard: GuardState,
  store: Store,
  snapshot: Snapshot,
  { secrets, isPassedOn }: { secrets: string[]; isPassedOn: boolean },
): Promise<JobMemory> {
  const replayed = replay(guard, store, snapshot)
  const { start, now } = replayed
  const initial = contentsOf(start.memory)
  const { notes, summary } = now.contents
  const news = [...filter(notes, (_, id) => !initial.notes.has(id)).values()]
  const made =
    summary && summaryId(summary) !== (initial.summary && summaryId(initial.summary)) ? summary : undefined
  const scansSeed =
    isPassedOn || (!!guard.memory && (news.length > 0 || !!made || notes.size < initial.notes.size))
  const unscanned = filter(
    new Map([...start.memory.notes, ...start.memory.seed.notes]),
    (_, id) => scansSeed && start.unscanned.has(id),
  )
  const summaries = [made, scansSeed ? start.memory.seed.summary : undefined].flatMap(filesOf)
  const hits = await findSecrets<Note & { of?: Summary }>(
    [...news, ...unscanned.values(), ...summaries],
    secrets,
  )

  const isClean = (each: Summary | undefined): boolean =>
    !hits.keys().some(({ of }) => of && each && summaryId(of) === summaryId(each))
  const tainted = new Set(filter(unscanned, (note) => hits.has(note)).keys())
  const written = filter(notes, (note, id) => !initial.notes.has(id) && !hits.has(note))
  // An edit that is withheld leaves the note as it was.
  const spoilt = new Set(news.filter((note) => hits.has(note)).map(({ name }) => name))
  const removed = filter(initial.notes, ({ name }, id) => !notes.has(id) && !spoilt.has(name))
  const clean = new Map([
    ...filter(initial.notes, (_, id) => !removed.has(id) && !tainted.has(id)),
    ...written,
  ])
  const { seed } = start.memory
  const memory: Memory = {
    ...start.memory,
    seed: {
      ...seed,
      notes: filter(seed.notes, (_, id) => !tainted.has(id)),
      summary: isClean(seed.summary) ? seed.summary : undefined,
    },
  }
  const best = bestSummary([made, initial.summary].filter(isClean), clean)
  return {
    ...replayed,
    initial,
    start: { ...start, memory },
    now: { ...now, contents: { notes: clean, summary: best } },
    outcome: { written, removed, summary: best === made ? made : undefined },
    withheld: [...readJournal(guard.directory).withheld, ...hits.values()],
  }
}

export function filesOf(summary: Summary | undefined): (Note & { of?: Summary })[] {
  return [...(summary?.files ?? [])].map(([name, content]) => ({ name, content, of: summary }))
}
