// A memory as a folder in git: its notes and summary, a record of what that summary is, and receipts.
import { STORES, SUMMARY, type Store } from '../../codex/stores.ts'
import { parseJsonObject } from '../../platform/json.ts'
import { filter, jsonFile, type Files } from './file-map.ts'
import { noteNameOf, notesIn, RECORDS } from './layout.ts'
import type { Seed } from './memory.ts'
import { readReceipts, withOrigins } from './receipts.ts'
import { linesBeyond, withOneHandWrittenSummary, type Summary } from './summary.ts'

export interface Folder extends Omit<Seed, 'folder' | 'readAtMs'> {
  /** The lines that were deleted by hand from the summary that the hidden agent wrote. */
  struck: string[]
}

interface SummaryRecord {
  store: Store
  revision: number
  files: string[]
  /** The summary as the agent wrote it, so that later edits can be told from it. */
  text: string
  covers: string[]
  alsoRead: string[]
  instructions: string
}

export const SUMMARY_RECORD = `${RECORDS}/summary.json`

export function parseFolder(files: Files): Folder {
  const record = readRecord(files)
  const agentFiles = filter(files, (_, name) => record?.files.includes(name))
  const notes = notesIn(
    filter(files, (_, name) => !agentFiles.has(name) && !noteNameOf(name).startsWith(RECORDS)),
  )
  const text = String(agentFiles.get(SUMMARY) ?? '')
  const added = linesBeyond(text, record?.text ?? '')
  const agentText = text
    .split('\n')
    .filter((line) => !added.includes(line))
    .join('\n')
  const summary =
    record && agentText.trim()
      ? {
          store: record.store,
          files: agentFiles.set(SUMMARY, Buffer.from(agentText)),
          covers: new Set(record.covers),
          sources: new Set([...record.covers, ...record.alsoRead]),
          revision: record.revision,
          instructions: String(record.instructions),
        }
      : undefined
  const receipts = readReceipts(files)
  return {
    notes: withOrigins(withOneHandWrittenSummary(notes, added), receipts),
    summary,
    receipts: receipts.offered,
    struck: summary ? linesBeyond(record?.text ?? '', text) : [],
  }
}

export function recordOf({ store, revision, files, covers, sources, instructions }: Summary): Buffer {
  const record: SummaryRecord = {
    store,
    revision,
    files: [...files.keys()].sort(),
    text: String(files.get(SUMMARY)),
    covers: [...covers].sort(),
    alsoRead: [...sources.difference(covers)].sort(),
    instructions,
  }
  return jsonFile(record)
}

function readRecord(files: Files): SummaryRecord | undefined {
  if (!files.has(SUMMARY_RECORD)) return undefined
  const record = parseJsonObject(String(files.get(SUMMARY_RECORD))) as SummaryRecord | undefined
  const isSound =
    record &&
    STORES.includes(record.store) &&
    typeof record.text === 'string' &&
    Number.isSafeInteger(record.revision) &&
    [record.files, record.covers, record.alsoRead].every(Array.isArray)
  if (isSound) return record
  throw new Error(`${SUMMARY_RECORD} is damaged, perhaps by a merge. Delete it together with ${SUMMARY}.`)
}
