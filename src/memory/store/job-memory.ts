import type { Store } from '../../codex/stores.ts'
import type { Snapshot } from '../../guard/audit/snapshot.ts'
import type { Finding } from '../../guard/findings.ts'
import type { JobState } from '../job-state.ts'
import { filter } from '../model/file-map.ts'
import { contentsOf, type Outcome } from '../model/memory.ts'
import type { Note } from '../model/notes.ts'
import { bestSummary, filesOfSummary, sameSummary, type Contents } from '../model/summary.ts'
import { placesFor, withheldFinding, withoutSecrets } from '../withheld.ts'
import { jobScanner } from './job-scanner.ts'
import { replay, type Replayed } from './replay.ts'

/** The job's memory as it stands, which the audit reports and the other steps consolidate, export and save. */
export interface JobMemory extends Replayed {
  /** What the job started with. */
  initial: Contents
  /** Like `outcome` and `start.memory`, these are less any file that holds a secret. */
  contents: Contents
  outcome: Outcome
  withheld: Finding[]
}

/**
 * What is new is always scanned for secrets. The main step has scanned what it restored, but may not have known every
 * credential that this step knows. A store that the job found in its home is scanned whole only if it `isPassedOn`.
 */
export async function readJobMemory(
  guard: JobState,
  store: Store,
  snapshot: Snapshot,
  { secrets, isPassedOn }: { secrets: string[]; isPassedOn: boolean },
): Promise<JobMemory> {
  const replayed = replay(guard, store, snapshot)
  const { start, now } = replayed
  const initial = contentsOf(start.memory)
  const { notes, summary } = now.contents
  const news = filter(notes, (_, id) => !initial.notes.has(id))
  const made = sameSummary(summary, initial.summary) ? undefined : summary
  const madeFiles = filesOfSummary(made)
  const { scan, isSuspect } = jobScanner(guard.directory, secrets)
  const hits = await scan([...news.values(), ...madeFiles])
  const isClean = (note: Note): boolean => !hits.has(note)

  const screened = await withoutSecrets(start.memory, {
    scan,
    isSuspect: guard.memory ? isSuspect : () => isPassedOn,
    places: guard.memory ? placesFor(guard.memoryInputs) : { own: 'home', seed: 'home' },
  })
  const withheld = [...start.withheld, ...screened.withheld]
  const before = screened.withheld.length > 0 ? contentsOf(screened.memory) : initial

  const written = filter(news, isClean)
  // An edit that is withheld leaves the note as it was.
  const spoilt = new Set([...filter(news, (note) => !isClean(note)).values()].map(({ name }) => name))
  const removed = filter(initial.notes, ({ name }, id) => !notes.has(id) && !spoilt.has(name))
  const kept = new Map([...filter(before.notes, (_, id) => !removed.has(id)), ...written])
  const best = bestSummary([madeFiles.every(isClean) ? made : undefined, before.summary], kept)
  return {
    ...replayed,
    initial,
    start: { ...start, memory: screened.memory, withheld },
    contents: { notes: kept, summary: best },
    outcome: { written, removed, summary: best === made ? made : undefined },
    withheld: [...[...hits.values()].map(withheldFinding), ...withheld.map(({ finding }) => finding)],
  }
}
