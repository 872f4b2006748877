import path from 'node:path'
import { whyBlocked } from '../audit/causes.ts'
import { runOf } from '../audit/hidden-agent.ts'
import { agentBlocked } from '../audit/rules/blocked.ts'
import type { Snapshot } from '../audit/snapshot.ts'
import { isConsolidation, succeeded, type MemoryJob } from '../codex/jobs.ts'
import { isProduct, storeFolder, SUMMARY } from '../codex/stores.ts'
import type { Finding } from '../findings.ts'
import { modifiedAt } from '../platform/files.ts'
import { changedNames, type Files } from './files.ts'
import type { Ending } from './learn.ts'
import { notesOf, type Memory, type Origin } from './memory.ts'
import { summaryOf } from './prompt.ts'
import { isAsWritten, readStore } from './store.ts'

export interface EndingOptions {
  /** Consolidations from before this time are part of `start` already. */
  sinceMs: number
  /** The guard wrote `start` into the store. */
  wasWritten: boolean
}

/** How the job has left the store, which held `start`. */
export function readEnding(
  start: Memory,
  snapshot: Snapshot,
  { sinceMs, wasWritten }: EndingOptions,
): Ending & { findings: Finding[] } {
  const { store } = start
  const folder = storeFolder(snapshot.home, store)
  const files = readStore(folder)
  const job = snapshot.jobs.find(
    (job) => job.store === store && isConsolidation(job) && endOf(job, snapshot) >= sinceMs,
  )
  const predatesJob = (note: string): boolean =>
    modifiedAt(path.join(folder, note)) < (job?.startedAt ?? 0) * 1000
  const wiped = wasWritten && !isAsWritten(folder)
  const ending = { files, wiped, predatesJob, run: thisRun(), findings: [] }

  const unfinished = snapshot.folders.some((found) => found.store === store && found.unfinished)
  if (unfinished || snapshot.unreadable.length > 0 || (job && !succeeded(job)))
    return { ...ending, consolidation: 'failed' }
  if (!job || wiped) return { ...ending, consolidation: 'none' }
  if (agentChangedStore(start, files, job, snapshot)) return { ...ending, consolidation: 'done' }

  // Codex says done, and moves on past the notes, also when its agent could not so much as read them.
  const added = new Set(changedNames(start.files, files))
  const unread = notesOf({ files }).filter((note) =>
    added.has(note) ? predatesJob(note) : start.waiting.has(note),
  )
  if (unread.length === 0 && !whyBlocked(job, snapshot)) return { ...ending, consolidation: 'none' }
  return { ...ending, consolidation: 'blocked', findings: [agentBlocked(job, snapshot, unread.length)] }
}

/** Codex's own times are whole seconds, so this is the latest that the job can have been at work. */
function endOf(job: MemoryJob, snapshot: Snapshot): number {
  return runOf(job, snapshot)?.lastSeenAtMs ?? ((job.finishedAt ?? job.startedAt ?? 0) + 1) * 1000
}

/** A step can edit the summary too, before Codex runs or after. */
function agentChangedStore(start: Memory, files: Files, job: MemoryJob, snapshot: Snapshot): boolean {
  const run = runOf(job, snapshot)
  const before = new Map(start.files).set(SUMMARY, summaryOf(start))
  const wordsOf = (content: Buffer | undefined): string =>
    String(content ?? '')
      .replace(/\s+/g, ' ')
      .trim()
  return changedNames(before, files)
    .filter((name) => isProduct(name, start.store) && wordsOf(files.get(name)) !== wordsOf(before.get(name)))
    .map((name) => modifiedAt(path.join(storeFolder(snapshot.home, start.store), name)))
    .filter((atMs) => atMs >= (run?.startedAtMs ?? (job.startedAt ?? 0) * 1000))
    .some((atMs) => atMs <= endOf(job, snapshot) || (run?.commands.includes('worked') ?? true))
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
