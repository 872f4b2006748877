import type { Snapshot } from '../../guard/audit/snapshot.ts'
import type { Store } from '../../codex/stores.ts'
import type { Finding } from '../../guard/findings.ts'
import { filter } from '../model/file-map.ts'
import { contentsOf, type Memory, type Outcome } from '../model/memory.ts'
import type { Note } from '../model/notes.ts'
import { bestSummary, filesOf, sameSummary, type Contents } from '../model/summary.ts'
import { findSecrets } from '../../secrets/find.ts'
import type { JobState } from '../job-state.ts'
import { withheldFinding } from '../withheld.ts'
import { replay, type Replayed } from './replay.ts'

/** The job's memory as it stands, which the audit reports and the other steps consolidate, export and save. */
export interface JobMemory extends Replayed {
  /** What the job's sessions were given. */
  initial: Contents
  /** Like `outcome` and `start.memory`, these are less any file that holds a secret. */
  contents: Contents
  outcome: Outcome
  withheld: Finding[]
}

/** What is new is always scanned for secrets. The seed is too if there is news, or if it `isPassedOn` regardless. */
export async function readJobMemory(
  guard: JobState,
  store: Store,
  snapshot: Snapshot,
  { secrets, isPassedOn }: { secrets: string[]; isPassedOn: boolean },
): Promise<JobMemory> {
  const replayed = replay(guard, store, snapshot)
  const { start, now } = replayed
  const { seed } = start.memory
  const initial = contentsOf(start.memory)
  const { notes, summary } = now.contents
  const news = filter(notes, (_, id) => !initial.notes.has(id))
  const made = sameSummary(summary, initial.summary) ? undefined : summary
  const scansSeed =
    isPassedOn || (!!guard.memory && (news.size > 0 || !!made || notes.size < initial.notes.size))
  const unscanned = filter(
    new Map([...start.memory.notes, ...seed.notes]),
    (_, id) => scansSeed && start.unscanned.has(id),
  )
  const [madeFiles, seedsFiles] = [filesOf(made), filesOf(scansSeed ? seed.summary : undefined)]
  const hits = await findSecrets(
    [...news.values(), ...unscanned.values(), ...madeFiles, ...seedsFiles],
    secrets,
  )
  const isClean = (note: Note): boolean => !hits.has(note)

  const cleanSeed = {
    ...seed,
    notes: filter(seed.notes, isClean),
    summary: seedsFiles.every(isClean) ? seed.summary : undefined,
  }
  const memory: Memory = { ...start.memory, notes: filter(start.memory.notes, isClean), seed: cleanSeed }
  const before = hits.size > 0 ? contentsOf(memory) : initial
  const written = filter(news, isClean)
  // An edit that is withheld leaves the note as it was.
  const spoilt = new Set(
    news
      .values()
      .filter((note) => !isClean(note))
      .map(({ name }) => name),
  )
  const removed = filter(initial.notes, ({ name }, id) => !notes.has(id) && !spoilt.has(name))
  const kept = new Map([...filter(before.notes, (_, id) => !removed.has(id)), ...written])
  const best = bestSummary([madeFiles.every(isClean) ? made : undefined, before.summary], kept)
  return {
    ...replayed,
    initial,
    start: { ...start, memory },
    contents: { notes: kept, summary: best },
    outcome: { written, removed, summary: best === made ? made : undefined },
    withheld: [...hits.values()].map(withheldFinding),
  }
}
