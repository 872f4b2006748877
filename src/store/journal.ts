import fs from 'node:fs'
import path from 'node:path'
import type { HiddenAgent } from '../audit/hidden-agent.ts'
import type { Finding } from '../findings.ts'
import type { Footprint } from '../home/footprint.ts'
import { writePrivate } from '../platform/files.ts'
import { decodeEntry, encodeEntry } from './entry.ts'
import type { Memory } from '../memory/memory.ts'

// What the guard's steps tell each other about the memory, in the guard's directory.

/** `start` is what the main step restored, and `checkpoint` what the last consolidate step made of it. */
type Stage = 'start' | 'checkpoint'

export interface Journal {
  /** Those of the consolidate steps. */
  hiddenAgents: HiddenAgent[]
  /** The last consolidate step's. */
  findings: Finding[]
  /** The secrets that were withheld from a consolidation, whose result may have taken the place of their files. */
  withheld: Finding[]
  checkpointAtMs: number
  /** The ids of the notes that an export step has written, or written a summary of. */
  exported: string[]
}

export function recordMemory({ directory }: Footprint, stage: Stage, memory: Memory): void {
  writePrivate(path.join(directory, `${stage}.json`), encodeEntry({ memory }))
}

export function recordedMemory({ directory }: Footprint, stage: Stage): Memory | undefined {
  const file = path.join(directory, `${stage}.json`)
  return fs.existsSync(file) ? decodeEntry(fs.readFileSync(file, 'utf8')).memory : undefined
}

export function readJournal(footprint: Footprint): Journal {
  const file = journalFile(footprint)
  if (!fs.existsSync(file))
    return { hiddenAgents: [], findings: [], withheld: [], checkpointAtMs: 0, exported: [] }
  return JSON.parse(fs.readFileSync(file, 'utf8')) as Journal
}

export function updateJournal(footprint: Footprint, change: (journal: Journal) => Partial<Journal>): void {
  const journal = readJournal(footprint)
  writePrivate(journalFile(footprint), JSON.stringify({ ...journal, ...change(journal) }))
}

function journalFile({ directory }: Footprint): string {
  return path.join(directory, 'journal.json')
}
