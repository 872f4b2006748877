import fs from 'node:fs'
import path from 'node:path'
import { whyBlocked } from '../audit/causes.ts'
import { runOf } from '../audit/hidden-agent.ts'
import { agentBlocked } from '../audit/rules/blocked.ts'
import type { Snapshot } from '../audit/snapshot.ts'
import { isConsolidation, succeeded, type MemoryJob } from '../codex/jobs.ts'
import { isProduct, storeFolder, SUMMARY, type Store } from '../codex/stores.ts'
import type { Finding } from '../findings.ts'
import { hasAddition } from '../keep-alive/addition.ts'
import { agentFilesIn } from '../keep-alive/hook-files.ts'
import { isFolder, modifiedAt, statsOf } from '../platform/files.ts'
import { changedNames, type Files } from '../memory/files.ts'
import type { Ending } from '../memory/learn.ts'
import { notesOf, type Memory, type Origin } from '../memory/memory.ts'
import { summaryOf } from '../memory/prompt.ts'
import { isAsWritten, readStore } from './store.ts'

export interface EndingOptions {
  /** The guard's own. */
  directory: string
  /** Consolidations from before this time are part of `start` already. */
  sinceMs: number
  /** The guard wrote `start` into the store. */
  wasWritten: boolean
}

/** How the job has left the store, which held `start`. */
export function readEnding(
  start: Memory,
  snapshot: Snapshot,
  options: EndingOptions,
): Ending & { findings: Finding[] } {
  const { store } = start
  const folder = storeFolder(snapshot.home, store)
  const files = readStore(folder)
  const job = snapshot.jobs.find(
    (job) => job.store === store && isConsolidation(job) && endOf(job, snapshot) >= options.sinceMs,
  )
  const [before, after] = ['before', 'after']
    .map((stage) => path.join(agentFilesIn(options.directory), stage))
    .map((copy) => (job && isFolder(copy) ? readStore(copy) : undefined))
  const added = new Set(changedNames(start.files, files))
  // A note that is moved in keeps its modification time, but not its change time.
  const wasOffered = (note: string): boolean =>
    !added.has(note) || (statsOf(path.join(folder, note))?.ctimeMs ?? Infinity) < (job?.startedAt ?? 0) * 1000
  const wiped = options.wasWritten && !isAsWritten(folder)
  const ending = { files, wiped, wasRead: wasOffered, lastGood: before, run: thisRun(), findings: [] }

  const unfinished = snapshot.folders.some((found) => found.store === store && found.unfinished)
  if (unfinished || snapshot.unreadable.length > 0 || (job && !succeeded(job)))
    return { ...ending, consolidation: 'failed' }
  if (!job || wiped) return { ...ending, consolidation: 'none' }

  const changedBy =
    before && after
      ? changedProducts(before, after, store).length > 0
        ? 'agent'
        : 'nobody'
      : whoChanged(start, files, job, snapshot)
  if (changedBy === 'unknown') return { ...ending, consolidation: 'none' }
  if (changedBy === 'agent') {
    // With no hook to take the addition off, an agent that finds a note there may leave it at that.
    const file = path.join(folder, SUMMARY)
    const isLeftThere = !before && files.has(SUMMARY) && hasAddition(fs.readFileSync(file, 'utf8'))
    const isInSummary = (note: string): boolean =>
      !!files.get(SUMMARY)?.includes(String(files.get(note)).trim())
    return {
      ...ending,
      consolidation: 'done',
      wasRead: (note) => wasOffered(note) && (!isLeftThere || isInSummary(note)),
    }
  }

  // Codex says done, and moves on past the notes, also when its agent could not so much as read them.
  const unread = notesOf({ files }).filter(
    (note) => (added.has(note) || start.waiting.has(note)) && wasOffered(note),
  )
  if (unread.length === 0 && !whyBlocked(job, snapshot)) return { ...ending, consolidation: 'none' }
  return { ...ending, consolidation: 'blocked', findings: [agentBlocked(job, snapshot, unread.length)] }
}

/** Codex's own times are whole seconds, so this is the latest that the job can have been at work. */
function endOf(job: MemoryJob, snapshot: Snapshot): number {
  return runOf(job, snapshot)?.lastSeenAtMs ?? ((job.finishedAt ?? job.startedAt ?? 0) + 1) * 1000
}

function changedProducts(before: Files, after: Files, store: Store): string[] {
  const wordsOf = (content: Buffer | undefined): string =>
    String(content ?? '')
      .replace(/\s+/g, ' ')
      .trim()
  return changedNames(before, after).filter(
    (name) => isProduct(name, store) && wordsOf(after.get(name)) !== wordsOf(before.get(name)),
  )
}

/** Without the hook's copies, only the files' times tell the agent's work from a step's edit. */
function whoChanged(
  start: Memory,
  files: Files,
  job: MemoryJob,
  snapshot: Snapshot,
): 'agent' | 'nobody' | 'unknown' {
  const run = runOf(job, snapshot)
  const times = changedProducts(new Map(start.files).set(SUMMARY, summaryOf(start)), files, start.store)
    .map((name) => modifiedAt(path.join(storeFolder(snapshot.home, start.store), name)))
    .filter((atMs) => atMs >= (run?.startedAtMs ?? (job.startedAt ?? 0) * 1000))
  if (times.some((atMs) => atMs <= endOf(job, snapshot))) return 'agent'
  return times.length > 0 && (run?.commands.includes('worked') ?? true) ? 'unknown' : 'nobody'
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
