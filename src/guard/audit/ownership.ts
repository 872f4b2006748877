import { startedSince } from '../../codex/work-rows.ts'
import type { DatabaseRecords } from '../../codex/records.ts'
import type { Thread } from '../../codex/threads.ts'
import { isInside, realPath } from '../../platform/files.ts'

/** What tells the rows of this job from other rows in the same databases. */
interface RowFilter {
  /** Undefined for databases inside the home, which a container may have mounted at another path. */
  home: string | undefined
  sinceMs: number
  /** Tells the sessions of this job from those of other runners, in a home that runners share. */
  belongsToThisJob?: (thread: Thread) => boolean
  /** Leaves out the rows whose session is in no database, and so could belong to any job. */
  knownOnly?: boolean
}

/** Leaves out what earlier jobs, neighbours and other homes wrote to the same databases. */
export function ownPart(
  records: DatabaseRecords,
  { home, sinceMs, belongsToThisJob, knownOnly }: RowFilter,
): DatabaseRecords {
  const threads = records.threads.filter(
    (thread) =>
      thread.updatedAtMs > sinceMs &&
      (!home || [thread.transcript, realPath(thread.transcript)].some((file) => isInside(home, file))) &&
      (belongsToThisJob?.(thread) ?? true),
  )
  const idsOf = (all: Thread[]): Set<string | null> => new Set(all.map(({ id }) => id))
  const known = idsOf(records.threads)
  const own = idsOf(threads)
  const rows = records.rows.filter(
    (row) => startedSince(row, sinceMs) && (known.has(row.worker) ? own.has(row.worker) : !knownOnly),
  )
  return { ...records, threads, rows }
}
