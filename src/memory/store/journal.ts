// What the steps of this action tell each other about the memory, in the directory of the guard step.
import fs from 'node:fs'
import path from 'node:path'
import type { HiddenAgent } from '../../guard/audit/hidden-agent.ts'
import type { Finding } from '../../guard/findings.ts'
import type { Files } from '../model/file-map.ts'
import type { Memory } from '../model/memory.ts'
import type { FolderNote, Id } from '../model/notes.ts'
import type { Contents } from '../model/summary.ts'
import type { Withheld } from '../withheld.ts'
import type { KnownFiles } from './listing.ts'
import { readValue, writeValue } from './value-file.ts'

/** What the main step restored. */
export interface Start {
  memory: Memory
  /** What the main step left out of `memory` and `shared`, because it holds a credential. */
  withheld: Withheld[]
  /** The notes that are for the prompt only. */
  shared: FolderNote[]
  /** `notes-budget`, or less for a Codex that would cut the notes. */
  budget: number
  stamp: string
}

/** The store as the guard last wrote it, in the main step or a consolidate step. */
export interface Checkpoint extends KnownFiles {
  contents: Contents
  /** The files of the store. The summary among them is without `addition`. */
  files: Files
  /** The notes that the guard appended to the summary, in their frame. */
  addition?: string
  /** The waiting notes that a session's hidden agent is not asked to take in. */
  postponed: Set<Id>
  /** Identifies the last run of the hidden agent in the home before this checkpoint, if there was one. */
  agent?: string
}

export interface Journal {
  /** The hidden agents that consolidate steps ran. */
  hiddenAgents: HiddenAgent[]
  /** The findings of the last consolidate step. */
  findings: Finding[]
  /** The new notes that an export step has written, and the notes in git that it has deleted; undefined if none has run. */
  exported?: Set<Id>
}

/** What a step found in a file. It is never the credential itself. */
export interface Credential {
  inName: boolean
  kind: string
}

interface Records {
  restored: { start: Start; checkpoint: Checkpoint }
  checkpoint: Checkpoint
  journal: Journal
  credentials: Map<Id, Credential>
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
