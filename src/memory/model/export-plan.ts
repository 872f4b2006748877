import { isProduct } from '../../codex/stores.ts'
import { changedFiles, filter, plainText, type Files } from './file-map.ts'
import { parseFolder, recordOf, SUMMARY_RECORD } from './folder.ts'
import { isMemoryFile, layOut, noteNameOf } from './layout.ts'
import { belongsTo, type Memory } from './memory.ts'
import { idOf, type Id, type Note } from './notes.ts'
import { receiptFor } from './receipts.ts'
import { bestSummary, sameSummary, summaryId, withOneHandWrittenSummary, type Contents } from './summary.ts'

export interface ExportRequest {
  /** What the job started from. */
  start: Memory
  /** The job's memory now. */
  now: Contents
  /** The notes that are to leave the folder unless `now` has them. */
  removed: Set<Id>
  /** The folder is the one that `start` has as its seed. */
  isSeedFolder: boolean
  /** The notes that `now` lacks only because they hold a secret. */
  withheld: Set<Id>
  /** The cache is to give up the exported notes once the folder is merged. */
  usesCache: boolean
}

export interface Changes {
  write: Files
  remove: string[]
}

/**
 * Works out how to carry the changes of this job to a folder that holds `present`. Changes by others to that folder
 * stay.
 */
export function planExport(present: Files, request: ExportRequest): Changes {
  const { start, now, removed, withheld, isSeedFolder, usesCache } = request
  const folder = parseFolder(present)
  const replaced = new Set([...start.notes.values()].map(({ replaces }) => replaces))
  const isDropped = (id: Id): boolean =>
    !now.notes.has(id) &&
    !withheld.has(id) &&
    (removed.has(id) || replaced.has(id) || (!isSeedFolder && start.deleted.has(id)))
  const staying = filter(folder.notes, (note, id) => !(isExported(note) && isDropped(id)))

  const isDecided = belongsTo({ ...folder, notes: staying, readAtMs: 0 }, start.deleted)
  // A note that came from this folder, and that the folder lacks by now, was deleted there.
  const isNew = (note: Note, id: Id): boolean =>
    isExported(note) && !(isSeedFolder && start.seed.notes.has(id)) && !isDecided(note, id)
  const offered = filter(now.notes, isNew)
  const notes = withOneHandWrittenSummary([...staying.values(), ...offered.values()])
  const currentSummaryId = now.summary && summaryId(now.summary)
  const isSummaryNew =
    !!currentSummaryId &&
    !folder.receipts.has(currentSummaryId) &&
    !(isSeedFolder && sameSummary(now.summary, start.seed.summary))
  const summaries = [folder.summary, isSummaryNew ? now.summary : undefined]
  const next = { notes, summary: bestSummary(summaries, notes) }

  const changes = summaryChanges(present, folder, next)
  const isLeaving = (note: Note): boolean =>
    !goesWithSummary(note.name) && isExported(note) && isDropped(idOf(note))
  const leaving = filter(present, (content, name) => isLeaving({ name, content }))
  const occupied = [...present.keys()].filter((name) => !leaving.has(name))
  const added = [...offered.values()].filter(({ name }) => !goesWithSummary(name))
  for (const [name, content] of layOut(added, new Map(), occupied))
    changes.write.set(name, plainText(content))

  const ids = [
    ...offered.keys(),
    ...(currentSummaryId && next.summary === now.summary ? [currentSummaryId] : []),
  ]
  const handedOver = new Map(usesCache ? ids.map((id) => [id, start.deleted.get(id) ?? 0]) : [])
  for (const [name, content] of changedFiles(present, receiptFor(handedOver, offered)))
    changes.write.set(name, content)
  return {
    ...changes,
    remove: [...changes.remove, ...leaving.keys()].filter((name) => !changes.write.has(name)),
  }
}

function isExported({ name }: Note): boolean {
  return isMemoryFile(name)
}

/** The summary, its companions, and the hand-written files that these can displace. */
function goesWithSummary(name: string): boolean {
  return name === SUMMARY_RECORD || isProduct(noteNameOf(name))
}

/**
 * The changes to the summary and its companions. They are rewritten together or not at all, so that editing one by hand
 * causes no diff in the next export.
 */
function summaryChanges(present: Files, before: Contents, after: Contents): Changes {
  const summaryFilesOf = ({ notes, summary }: Contents): Files => {
    const files = layOut(
      [...notes.values()].filter(({ name }) => isProduct(name)),
      summary?.files,
    )
    if (summary) files.set(SUMMARY_RECORD, recordOf(summary))
    return new Map([...files].map(([name, content]) => [name, plainText(content)]))
  }
  const old = summaryFilesOf(before)
  const wanted = summaryFilesOf(after)
  if (old.size === wanted.size && changedFiles(old, wanted).size === 0)
    return { write: new Map(), remove: [] }
  const remove = [...present.keys()].filter((name) => goesWithSummary(name) && !wanted.has(name))
  return { write: changedFiles(present, wanted), remove }
}
