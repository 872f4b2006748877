// A memory as a folder in git: its notes and summary, a record of what that summary is, and receipts.
import { STORES, SUMMARY, type Store } from '../../codex/stores.ts'
import { sha256 } from '../../platform/digest.ts'
import { parseJsonObject } from '../../platform/json.ts'
import { filter, type Files } from './file-map.ts'
import { noteNameOf, notesIn, RECORDS } from './layout.ts'
import type { Seed } from './memory.ts'
import type { Id } from './notes.ts'
import { linesBeyond, withOnePeoples, type Summary } from './summary.ts'

export interface Folder extends Omit<Seed, 'folder' | 'readAtMs'> {
  /** The lines that people have taken out of the agent's summary. */
  struck: string[]
}

interface SummaryRecord {
  store: Store
  revision: number
  files: string[]
  /** The summary as the agent wrote it, by which people's edits are told from its own words. */
  text: string
  covers: string[]
  alsoRead: string[]
  instructions: string
}

export const SUMMARY_RECORD = `${RECORDS}/summary.json`
const RECEIPTS = `${RECORDS}/receipts/`

export function parseFolder(files: Files): Folder {
  const record = readRecord(files)
  const agentsFiles = filter(files, (_, name) => record?.files.includes(name))
  const notes = notesIn(
    filter(files, (_, name) => !agentsFiles.has(name) && !noteNameOf(name).startsWith(RECORDS)),
  )
  const text = String(agentsFiles.get(SUMMARY) ?? '')
  const added = linesBeyond(text, record?.text ?? '')
  const agentsText = text
    .split('\n')
    .filter((line) => !added.includes(line))
    .join('\n')
  const summary =
    record && agentsText.trim()
      ? {
          store: record.store,
          files: agentsFiles.set(SUMMARY, Buffer.from(agentsText)),
          covers: new Set(record.covers),
          sources: new Set([...record.covers, ...record.alsoRead]),
          revision: record.revision,
          instructions: String(record.instructions),
        }
      : undefined
  return {
    notes: withOnePeoples(notes, added),
    summary,
    receipts: readReceipts(files),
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
  return asJson(record)
}

/** A receipt is named after its content, so that no two exports conflict and none rewrites another's. */
export function receiptFor(offered: Map<Id, number>): [name: string, content: Buffer] {
  const content = asJson({ offered: Object.fromEntries([...offered].sort()) })
  return [`${RECEIPTS}${sha256(content).slice(0, 16)}.json`, content]
}

export function isReceipt(name: string): boolean {
  return name.startsWith(RECEIPTS) && name.endsWith('.json')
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

function readReceipts(files: Files): Map<Id, number> {
  const receipts = new Map<Id, number>()
  for (const [name, content] of filter(files, (_, name) => isReceipt(name))) {
    const offered = parseJsonObject(String(content))?.offered
    if (!offered) throw new Error(`${name} is damaged. Restore it from git, or delete it.`)
    for (const [id, times] of Object.entries(offered))
      receipts.set(id, Math.max(Number(times) || 0, receipts.get(id) ?? 0))
  }
  return receipts
}

function asJson(value: object): Buffer {
  return Buffer.from(`${JSON.stringify(value, null, 2)}\n`)
}
