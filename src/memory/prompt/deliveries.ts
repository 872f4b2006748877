// The hook's own record of what it found in each context and added. It outlasts a wiped home, and holds no prompt.
import fs from 'node:fs'
import path from 'node:path'
import { isFolder, modifiedAt, namesIn } from '../../platform/files.ts'
import { appendJsonLine, readJsonLines } from '../../platform/json-lines.ts'
import { givesNotesFileIn, promptFolderIn } from '../memory-paths.ts'
import { readPlan } from './prompt-records.ts'
import type { Holding } from './transcript.ts'

/** What a context held when the hook was done with it. */
export interface Delivery {
  type: 'delivery'
  thread: string
  atMs: number
  hasMemory: boolean
  hasFrame: boolean
  /** The ids of the notes whose text it held. */
  whole: string[]
  /** The names of the notes that it only listed. */
  listed: string[]
  bytes: number
  /** The notes written in this job that the hook added, which the plan does not know. */
  written: { id: string; name: string; time: string | undefined; text: string }[]
}

export interface Compaction {
  type: 'compaction'
  thread: string
  atMs: number
}

export type HookRecord = Delivery | Compaction

export function holdingAfter({ hasMemory, hasFrame, whole, listed, bytes }: Delivery): Holding {
  return { hasMemory, shown: { whole: new Set(whole), listed: new Set(listed), hasFrame }, bytes }
}

function recordFileIn(directory: string): string {
  return path.join(promptFolderIn(directory), 'given.jsonl')
}

/** Lets the hook give notes, and records which notes were restored. Call it once the store is written. */
export function startGivingNotes(directory: string): void {
  // If a Codex that runs as root made this file, the hooks of later sessions could not add to it.
  fs.writeFileSync(recordFileIn(directory), '')
  const { notesFolder } = readPlan(promptFolderIn(directory))
  fs.writeFileSync(givesNotesFileIn(directory), JSON.stringify(namesIn(notesFolder)))
  // When a turn ends, the hook is started unless the folder is older than that file. Some shells compare whole seconds.
  const earlier = new Date(Date.now() - 2000)
  if (isFolder(notesFolder)) fs.utimesSync(notesFolder, earlier, earlier)
}

/** What the notes folder held when the main step had written it. Times are too coarse to tell new files from those. */
export function readRestoration(directory: string): { names: Set<string>; atMs: number } {
  const file = givesNotesFileIn(directory)
  return { names: new Set(JSON.parse(fs.readFileSync(file, 'utf8')) as string[]), atMs: modifiedAt(file) }
}

export function addHookRecord(directory: string, record: HookRecord): void {
  appendJsonLine(recordFileIn(directory), record)
}

/** Oldest first. Empty if the hook has not fired in this job. */
export function readHookRecords(directory: string): HookRecord[] {
  return readJsonLines(recordFileIn(directory))
}
