import { storeFolder, SUMMARY, type Store } from '../../codex/stores.ts'
import { holdsFor } from '../../guard/audit/hidden-agent.ts'
import type { Snapshot } from '../../guard/audit/snapshot.ts'
import type { Finding } from '../../guard/findings.ts'
import type { JobState } from '../job-state.ts'
import { storeCopiesIn } from '../memory-paths.ts'
import { withoutAddedText } from '../model/added-text.ts'
import { afterSteps, withNewNotes, withNotesAmong, type OriginOf, type Stretch } from '../model/changes.ts'
import { changedFiles, filter, type Files } from '../model/file-map.ts'
import { notesIn } from '../model/layout.ts'
import { emptyMemory } from '../model/memory.ts'
import { byId } from '../model/notes.ts'
import type { Contents } from '../model/summary.ts'
import { isStamp, isWipe } from '../model/wipes.ts'
import { consolidationOf, judgeConsolidation } from './consolidated.ts'
import { recorded, type Checkpoint, type Start } from './journal.ts'
import { keptNotesIn } from './kept-notes.ts'
import { readStore, type Listing } from './listing.ts'
import { readStoreCopies, type StoreCopy } from './store-copies.ts'
import { stampedFiles } from './store.ts'

/** The job's memory as its store shows it, before what is new has been scanned for secrets. */
export interface Replayed {
  start: Start
  /** A checkpoint for the store as it is now. */
  now: Checkpoint
  /** The files of the job that the store has no room for. */
  tooLarge: string[]
  findings: Finding[]
  /** A step emptied or replaced the store, so that only new notes counted. */
  wasWiped: boolean
  /** The files whose change did not count. */
  ignored: string[]
  /** The files that steps wrote, and that are no part of a memory. */
  strays: string[]
}

/** Goes through all that has happened to the store since the guard last wrote it. */
export function replay(guard: JobState, store: Store, snapshot: Snapshot): Replayed {
  const { home, directory } = guard
  const restored = recorded(directory, 'restored')
  if (guard.memory && !restored) throw new Error('a step has deleted the files of the guard in RUNNER_TEMP')
  const latest = recorded(directory, 'checkpoint') ?? restored?.checkpoint
  const listing = readStore(storeFolder(home, store), latest)
  const { start, checkpoint: first } = restored ?? foundInHome(guard, store, listing)
  const checkpoint = latest ?? first

  const copies = readStoreCopies(storeCopiesIn(directory))
  const { agent, wasHeld } = lastAgentOf(store, snapshot)
  const isUnwatched = agent !== checkpoint.agent && copies.length === 0 && !wasHeld

  const findings: Finding[] = []
  const ignored = copies.flatMap(({ restored = [] }) => restored)
  const strays: string[] = []
  let { contents, files: before } = checkpoint
  let agentWasAtWork = isUnwatched
  let wasWiped = false
  for (const copy of [...copies, { ...listing, agentFollows: false }] satisfies StoreCopy[]) {
    const stretch = { before, after: filesOfJob(copy, checkpoint) }
    const originOf = originsIn(copy, guard)
    wasWiped ||= isWipe(stretch)
    if (wasWiped) {
      contents = withSalvage(contents, stretch, start, originOf)
    } else {
      const changed = agentWasAtWork
        ? withNewNotes(contents, stretch, originOf)
        : afterSteps(contents, stretch, originOf, start.memory.seed.notes)
      const made =
        agentWasAtWork && guard.mode !== 'skip'
          ? judgeConsolidation(store, snapshot, { ...checkpoint, contents }, stretch)
          : undefined
      contents = { ...changed.contents, summary: made?.summary ?? contents.summary }
      ignored.push(...changed.ignored)
      strays.push(...(changed.strays ?? []))
      findings.push(...(made?.findings ?? []))
    }
    before = stretch.after
    agentWasAtWork = copy.agentFollows
  }
  if (wasWiped) {
    const kept = readStore(keptNotesIn(directory))
    const stretch = { before: checkpoint.files, after: filesOfJob(kept, checkpoint) }
    contents = withSalvage(contents, stretch, start, originsIn(kept, guard), before)
  }

  const tooLarge = filter(listing.tooLarge, (size, name) => size !== checkpoint.files.get(name)?.length)
  const now = { ...checkpoint, contents, files: before, agent }
  return { start, now, tooLarge: [...tooLarge.keys()], findings, wasWiped, ignored, strays }
}

/** `agent` identifies the last run of the hidden agent in the home, and is undefined if there was none. */
function lastAgentOf(store: Store, snapshot: Snapshot): { agent: string | undefined; wasHeld: boolean } {
  const row = consolidationOf(store, snapshot)
  const leftTraces =
    snapshot.claimed.includes(store) ||
    snapshot.folders.some((folder) => folder.store === store && folder.unfinished)
  return {
    agent: row ? `${row.worker} ${row.startedAt}` : leftTraces ? 'unknown' : undefined,
    wasHeld: !!row && holdsFor(row, snapshot).some(({ outcome }) => outcome === 'settled'),
  }
}

/** The files without the text that the guard added. A file that is too large to read counts as unchanged. */
function filesOfJob({ files, tooLarge }: Listing, checkpoint: Checkpoint): Files {
  const written = {
    summary: String(checkpoint.files.get(SUMMARY) ?? ''),
    addition: checkpoint.addition ?? '',
  }
  const all = new Map(files)
  for (const [name, content] of changedFiles(checkpoint.files, files)) {
    const rest = withoutAddedText(name, content, written) ?? checkpoint.files.get(name)
    if (rest) all.set(name, rest)
    else all.delete(name)
  }
  for (const [name, content] of filter(checkpoint.files, (_, name) => tooLarge.has(name)))
    all.set(name, content)
  return all
}

/**
 * Adds the new notes that are left after a wipe. A store from a cached home has the stamp of another job, and can hold
 * notes that have been deleted since. Those are not taken for new.
 */
function withSalvage(
  contents: Contents,
  { before, after }: Stretch,
  { memory, stamp }: Start,
  originOf: OriginOf,
  store: Files = after,
): Contents {
  const otherStamps = filter(store, (_, name) => isStamp(name) && name !== stamp)
  const stale = stampedFiles(after, otherStamps)
  const { notes } = withNotesAmong(
    contents,
    { before, after: filter(after, (_, name) => !stale.has(name)) },
    originOf,
  )
  const isRevived = (id: string): boolean =>
    otherStamps.size > 0 && !contents.notes.has(id) && memory.deleted.has(id)
  return { ...contents, notes: filter(notes, (_, id) => !isRevived(id)) }
}

/** Where the guard restored nothing, the job starts with those files of the store that it has not touched. */
function foundInHome(
  { startedAtMs }: JobState,
  store: Store,
  listing: Listing,
): { start: Start; checkpoint: Checkpoint } {
  const files = filter(listing.files, (_, name) => (listing.modifiedAtMs.get(name) ?? 0) < startedAtMs)
  const memory = { ...emptyMemory(store), notes: byId(notesIn(files)) }
  return {
    start: { memory, withheld: [], shared: [], budget: 0, stamp: '' },
    checkpoint: { contents: memory, files, postponed: new Set() },
  }
}

/**
 * Dates each note by its file, so that every step gives it the same time. A time outside the job becomes the start of
 * the job.
 */
function originsIn({ modifiedAtMs }: Listing, { startedAtMs }: JobState): OriginOf {
  const { env } = process
  return (file) => {
    const atMs = Math.floor(modifiedAtMs.get(file) ?? 0)
    return {
      serverUrl: env.GITHUB_SERVER_URL ?? '',
      repository: env.GITHUB_REPOSITORY ?? '',
      workflow: env.GITHUB_WORKFLOW ?? '',
      runId: env.GITHUB_RUN_ID ?? '',
      attempt: env.GITHUB_RUN_ATTEMPT ?? '',
      at: new Date(atMs > startedAtMs && atMs <= Date.now() ? atMs : startedAtMs).toISOString(),
    }
  }
}
