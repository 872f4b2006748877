import path from 'node:path'
import { holdsFor } from '../../guard/audit/hidden-agent.ts'
import type { Snapshot } from '../../guard/audit/snapshot.ts'
import { storeFolder, SUMMARY, type Store } from '../../codex/stores.ts'
import type { Finding } from '../../guard/findings.ts'
import { snapshotsIn } from '../memory-paths.ts'
import { afterSteps, withNewNotes, type Stretch } from '../model/changes.ts'
import { filter, type Files } from '../model/file-map.ts'
import { notesIn } from '../model/layout.ts'
import { emptyMemory } from '../model/memory.ts'
import { byId, isNoteName, type Origin } from '../model/notes.ts'
import type { Contents } from '../model/summary.ts'
import { modifiedAt } from '../../platform/files.ts'
import { quote } from '../../platform/text.ts'
import { withoutNotes } from '../prompt/frame.ts'
import type { JobState } from '../job-state.ts'
import { consolidationOf, judgeConsolidation } from './consolidated.ts'
import { readStore, type Listing } from './listing.ts'
import { STRIKING } from './read-folder.ts'
import { recorded, type Checkpoint, type Start } from './journal.ts'
import { readSnapshots } from './store-copies.ts'
import { isStamp, stampedFiles } from './store.ts'

/** The job's memory as its store shows it, before any scan for secrets. */
export interface Replayed {
  start: Start
  /** A checkpoint for the store as it is now. */
  now: Checkpoint
  tooLarge: string[]
  findings: Finding[]
  /** The changes that did not count, for the job to tell of. */
  notices: string[]
}

/** Goes through all that has happened to the store since the guard last wrote it. */
export function replay(guard: JobState, store: Store, snapshot: Snapshot): Replayed {
  const { home, directory } = guard
  const listing = readStore(storeFolder(home, store))
  const restored = recorded(directory, 'restored')
  if (guard.memory && !restored) throw new Error("a step has deleted the guard's files in RUNNER_TEMP")
  const { start, checkpoint: first } = restored ?? foundInHome(guard, store, listing.files)
  const checkpoint = recorded(directory, 'checkpoint') ?? first

  const job = consolidationOf(store, snapshot)
  const leftTraces =
    snapshot.claimed.includes(store) ||
    snapshot.folders.some((folder) => folder.store === store && folder.unfinished)
  const agent = job ? `${job.worker} ${job.startedAt}` : leftTraces ? 'unknown' : undefined
  const snapshots = readSnapshots(snapshotsIn(directory))
  const wasHeld = job && holdsFor(job, snapshot).some(({ outcome }) => outcome === 'settled')
  const isUnwatched = agent !== checkpoint.agent && snapshots.length === 0 && !wasHeld
  const filesOf = ({ files, tooLarge }: Listing): Files => {
    const all = new Map([...files, ...filter(checkpoint.files, (_, name) => tooLarge.includes(name))])
    const summary = all.get(SUMMARY)
    return summary ? all.set(SUMMARY, withoutNotes(summary)) : all
  }
  const moments = [
    checkpoint.files,
    ...(isUnwatched ? [checkpoint.files] : snapshots.map(filesOf)),
    filesOf(listing),
  ]

  const origin = thisRun()
  const findings: Finding[] = []
  const ignored = snapshots.flatMap(({ restored = [] }) => restored)
  let { contents } = checkpoint
  let wasWiped = false
  for (const [index, after] of moments.slice(1).entries()) {
    const stretch = { before: moments[index] as Files, after }
    const isAgents = index % 2 === 1
    wasWiped ||= !isAgents && isWipe(stretch)
    if (wasWiped) {
      contents = withSalvage(contents, stretch, start, origin)
      continue
    }
    const changed = isAgents
      ? withNewNotes(contents, stretch, origin)
      : afterSteps(contents, stretch, origin, start.memory.seed.notes)
    const made =
      isAgents && guard.mode !== 'skip'
        ? judgeConsolidation(store, snapshot, { ...checkpoint, contents }, stretch)
        : undefined
    contents = { ...changed.contents, summary: made?.summary ?? contents.summary }
    ignored.push(...changed.ignored)
    findings.push(...(made?.findings ?? []))
  }
  const now = { ...checkpoint, contents, files: moments.at(-1) as Files, agent }
  return { start, now, tooLarge: listing.tooLarge, findings, notices: noticesOf(ignored) }
}

/** Emptying the store, or unpacking another job's over it, is no way to delete notes. */
function isWipe({ before, after }: Stretch): boolean {
  const stampsIn = (files: Files): string => [...files.keys()].filter(isStamp).sort().join()
  return (
    stampsIn(before) !== stampsIn(after) ||
    (before.has(SUMMARY) && !after.has(SUMMARY) && !after.keys().some(isNoteName))
  )
}

/** A store from a cached home can hold notes that have been deleted since. */
function withSalvage(
  contents: Contents,
  { before, after }: Stretch,
  { memory, stamp }: Start,
  origin: Origin,
): Contents {
  const stale = stampedFiles(
    after,
    filter(after, (_, name) => isStamp(name) && name !== stamp),
  )
  const { notes } = withNewNotes(
    contents,
    { before, after: filter(after, (_, name) => !stale.has(name)) },
    origin,
  ).contents
  return { ...contents, notes: filter(notes, (_, id) => contents.notes.has(id) || !memory.deleted.has(id)) }
}

function noticesOf(ignored: string[]): string[] {
  const notes = [...new Set(ignored.filter(isNoteName).map((name) => path.posix.basename(name)))]
  return [
    ignored.includes(SUMMARY) && `A step took lines out of ${SUMMARY}. That ${STRIKING}`,
    notes.length > 0 &&
      `These notes stay as they were, because it may be the hidden agent that deleted or edited them: ${quote(notes.join(', '))}. To remove a note, delete it in a job with "consolidation: auto".`,
  ].filter((notice) => notice !== false)
}

/** Where the guard restored nothing: the files of the workflow's own store that the job has not touched. */
function foundInHome(
  { home, startedAtMs }: JobState,
  store: Store,
  all: Files,
): { start: Start; checkpoint: Checkpoint } {
  const files = filter(all, (_, name) => modifiedAt(path.join(storeFolder(home, store), name)) < startedAtMs)
  const memory = { ...emptyMemory(store), notes: byId(notesIn(files)) }
  return {
    start: { memory, unscanned: new Set(memory.notes.keys()), shared: [], budget: 0, stamp: '' },
    checkpoint: { contents: memory, files, postponed: new Set() },
  }
}

function thisRun(): Origin {
  const { env } = process
  return {
    serverUrl: env.GITHUB_SERVER_URL ?? '',
    repository: env.GITHUB_REPOSITORY ?? '',
    workflow: env.GITHUB_WORKFLOW ?? '',
    runId: env.GITHUB_RUN_ID ?? '',
    attempt: env.GITHUB_RUN_ATTEMPT ?? '',
    at: new Date().toISOString(),
  }
}
