import fs from 'node:fs'
import path from 'node:path'
import type { Snapshot } from '../audit/snapshot.ts'
import { isConsolidation, succeeded } from '../codex/jobs.ts'
import { readStore } from './files.ts'
import type { Ending } from './learn.ts'
import type { Memory, Origin } from './memory.ts'

/** An empty folder, which neither git nor Codex sees. Whatever empties the store takes it too. */
const WITNESS = '.restored'

/** Lets `readEnding` tell a store that was wiped and then refilled from one whose notes were deleted. */
export function leaveWitness(folder: string): void {
  fs.mkdirSync(path.join(folder, WITNESS), { recursive: true })
}

/** How the job has left the store in `folder`, into which `start` was installed. */
export function readEnding(folder: string, start: Memory, snapshot: Snapshot): Ending {
  const { store } = start
  const job = snapshot.jobs.find((job) => job.store === store && isConsolidation(job))
  const unfinished = snapshot.folders.some((found) => found.store === store && found.unfinished)
  const failed = unfinished || snapshot.unreadable.length > 0 || (job && !succeeded(job))
  return {
    files: readStore(folder),
    wiped: start.files.size > 0 && !fs.existsSync(path.join(folder, WITNESS)),
    consolidation: failed ? 'failed' : job ? 'done' : 'none',
    predatesJob: (note) => fs.statSync(path.join(folder, note)).mtimeMs < (job?.startedAt ?? 0) * 1000,
    run: thisRun(),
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
