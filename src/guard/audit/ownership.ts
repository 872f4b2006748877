import { startedSince } from '../../codex/jobs.ts'
import type { Records } from '../../codex/records.ts'
import type { Thread } from '../../codex/threads.ts'
import { isInside, realPath } from '../../platform/files.ts'

/** What tells this job's rows from others in the same databases. */
export interface RowFilter {
  /** Undefined for databases inside the home, which a container may have mounted at another path. */
  home: string | undefined
  sinceMs: number
  /** Tells the sessions of this job from those of other runners, in a home that runners share. */
  isOurs?: (thread: Thread) => boolean
  /** Leaves out the rows whose session is in no database, and so could belong to any job. */
  knownOnly?: boolean
}

/** Leaves out what earlier jobs, neighbours and other homes wrote to the same databases. */
export function ownPart(records: Records, { home, sinceMs, isOurs, knownOnly }: RowFilter): Records {
  const threads = records.threads.filter(
    (thread) =>
      thread.updatedAtMs > sinceMs &&
      (!home || [thread.transcript, realPath(thread.transcript)].some((file) => isInside(home, file))) &&
      (isOurs?.(thread) ?? true),
  )
  const idsOf = (all: Thread[]): Set<string | null> => new Set(all.map(({ id }) => id))
  const known = idsOf(records.threads)
  const own = idsOf(threads)
  const jobs = records.jobs.filter(
    (job) => startedSince(job, sinceMs) && (known.has(job.worker) ? own.has(job.worker) : !knownOnly),
  )
  return { ...records, threads, jobs }
}
