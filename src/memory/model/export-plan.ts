import { isProduct, isPrunedElsewhere } from '../../codex/stores.ts'
import { changedFiles, filter, plainText, type Files } from './file-map.ts'
import { parseFolder, receiptFor, recordOf, SUMMARY_RECORD } from './folder.ts'
import { layOut, noteNameOf } from './layout.ts'
import { belongsTo, type Memory } from './memory.ts'
import { idOf, isNoteName, type Id, type Note } from './notes.ts'
import { bestSummary, sameSummary, summaryId, withOnePeoples, type Contents } from './summary.ts'

export interface ExportRequest {
  /** What the job started from. */
  start: Memory
  /** The job's memory now. */
  now: Contents
  /** The notes that are to leave the folder unless `now` has them. */
  removed: Set<Id>
  /** The folder is the one that `start` has as its seed. */
  isSeedFolder: boolean
  withReceipt: boolean
}

export interface Changes {
  write: Files
  remove: string[]
}

/** Carries the job's changes to a folder that holds `present`. What others have done to that folder stands. */
export function planExport(present: Files, request: ExportRequest): Changes {
  const { start, now, removed, isSeedFolder, withReceipt } = request
  const folder = parseFolder(present)
  const replaced = new Set([...start.notes.values()].map(({ replaces }) => replaces))
  const isDropped = (id: Id): boolean =>
    !now.notes.has(id) && (removed.has(id) || replaced.has(id) || (!isSeedFolder && start.deleted.has(id)))
  const staying = filter(folder.notes, (note, id) => !(isExported(note) && isDropped(id)))

  const isDecided = belongsTo({ ...folder, notes: staying, readAtMs: 0 }, start.deleted)
  // One of git's that the folder lacks by now was deleted there.
  const isNew = (note: Note, id: Id): boolean =>
    isExported(note) && !(isSeedFolder && start.seed.notes.has(id)) && !isDecided(note, id)
  const offered = filter(now.notes, isNew)
  const notes = withOnePeoples([...staying.values(), ...offered.values()])
  const ours = now.summary && summaryId(now.summary)
  const isSummaryNew =
    !!ours && !folder.receipts.has(ours) && !(isSeedFolder && sameSummary(now.summary, start.seed.summary))
  const summaries = [folder.summary, isSummaryNew ? now.summary : undefined]
  const next = { notes, summary: bestSummary(summaries, notes) }

  const changes = summaryChanges(present, folder, next)
  const isLeaving = (note: Note): boolean =>
    !isSummarys(note.name) && isExported(note) && isDropped(idOf(note))
  const leaving = filter(present, (content, name) => isLeaving({ name, content }))
  const occupied = [...present.keys()].filter((name) => !leaving.has(name))
  const added = [...offered.values()].filter(({ name }) => !isSummarys(name))
  for (const [name, content] of layOut(added, new Map(), occupied))
    changes.write.set(name, plainText(content))

  const ids = [...offered.keys(), ...(ours && next.summary === now.summary ? [ours] : [])]
  if (withReceipt && ids.length > 0)
    changes.write.set(...receiptFor(new Map(ids.map((id) => [id, start.deleted.get(id) ?? 0]))))
  return {
    ...changes,
    remove: [...changes.remove, ...leaving.keys()].filter((name) => !changes.write.has(name)),
  }
}

/** A file of any other kind is not the memory's, whoever left it in the store. */
function isExported({ name }: Note): boolean {
  return isNoteName(name) || isProduct(name) || isPrunedElsewhere(name)
}

/** The summary, its companions, and the files of people's that these can displace. */
function isSummarys(name: string): boolean {
  return name === SUMMARY_RECORD || isProduct(noteNameOf(name))
}

/** These files are rewritten together or not at all, so that people's edits to them cause no diff by themselves. */
function summaryChanges(present: Files, before: Contents, after: Contents): Changes {
  const filesOf = ({ notes, summary }: Contents): Files => {
    const files = layOut(
      [...notes.values()].filter(({ name }) => isProduct(name)),
      summary?.files,
    )
    if (summary) files.set(SUMMARY_RECORD, recordOf(summary))
    return new Map([...files].map(([name, content]) => [name, plainText(content)]))
  }
  const [old, wanted] = [filesOf(before), filesOf(after)]
  if (old.size === wanted.size && changedFiles(old, wanted).size === 0)
    return { write: new Map(), remove: [] }
  const remove = [...present.keys()].filter((name) => isSummarys(name) && !wanted.has(name))
  return { write: changedFiles(present, wanted), remove }
}
