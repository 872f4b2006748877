// What the guard's steps tell each other about the memory, in the guard's directory.
import fs from 'node:fs'
import path from 'node:path'
import type { HiddenAgent } from '../../guard/audit/hidden-agent.ts'
import type { Finding } from '../../guard/findings.ts'
import type { Files } from '../model/file-map.ts'
import type { Memory } from '../model/memory.ts'
import type { FolderNote, Id } from '../model/notes.ts'
import type { Contents } from '../model/summary.ts'
import { readValue, writeValue } from './listing.ts'

/** What the main step restored. */
export interface Start {
  memory: Memory
  /** The seed's notes that have never been scanned for credentials. */
  unscanned: Set<Id>
  /** The notes of the earlier folders of `memories-from`. */
  shared: FolderNote[]
  /** `notes-budget`, or less for a Codex that would cut the notes. */
  budget: number
  stamp: string
}

/** The store as the guard last wrote it, in the main step or a consolidate step. */
export interface Checkpoint {
  contents: Contents
  files: Files
  /** The waiting notes that a session's hidden agent is not asked to take in. */
  postponed: Set<Id>
  /** Stands for the hidden agent that had run in the home by then, if any. */
  agent?: string
}

export interface Journal {
  /** Those of the consolidate steps. */
  hiddenAgents: HiddenAgent[]
  /** The last consolidate step's. */
  findings: Finding[]
  /** The new notes that an export step has written, and git's that it has deleted; undefined if none has run. */
  exported?: Set<Id>
}

interface Records {
  restored: { start: Start; checkpoint: Checkpoint }
  checkpoint: Checkpoint
  journal: Journal
}

export function record<Name extends keyof Records>(
  directory: string,
  name: Name,
  value: Records[Name],
): void {
  writeValue(path.join(directory, `memory-${name}`), value)
}

export function recorded<Name extends keyof Records>(
  directory: string,
  name: Name,
): Records[Name] | undefined {
  const file = path.join(directory, `memory-${name}`)
  return fs.existsSync(file) ? readValue(file) : undefined
}

export function readJournal(directory: string): Journal {
  return recorded(directory, 'journal') ?? { hiddenAgents: [], findings: [] }
}
