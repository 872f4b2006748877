// Under keep-alive the hook copies the store as the hidden agent starts, and again when it has ended. That tells the
// agent's changes from those of steps, and lets the hook undo the ones that could lose a fact.
import fs from 'node:fs'
import path from 'node:path'
import { isProduct, isPrunedElsewhere } from '../../codex/stores.ts'
import { changedFiles, filter, foldersOf, type Files } from '../model/file-map.ts'
import { isNoteName } from '../model/notes.ts'
import { namesIn, remove, statsOf, writeFiles } from '../../platform/files.ts'
import { readStore, readValue, writeValue, type Listing } from './listing.ts'
import { isStamp } from './store.ts'

export interface Snapshot extends Listing {
  /** The notes that the hook put back. */
  restored?: string[]
}

const PRUNED = 'pruned'

/** Forgets earlier snapshots, and keeps aside the files that Codex prunes before its agent starts. */
export function resetSnapshots(snapshots: string, files: Files): void {
  for (const file of filesIn(snapshots)) remove(file)
  writeValue(
    path.join(snapshots, PRUNED),
    filter(files, (_, name) => isPrunedElsewhere(name)),
  )
}

/** By turns from before and from after an agent. The number is odd if the last agent was not seen to end. */
export function readSnapshots(snapshots: string): Snapshot[] {
  return filesIn(snapshots).map((file) => readValue<Snapshot>(file))
}

export function beforeAgent(store: string, snapshots: string): void {
  if (filesIn(snapshots).length % 2 === 0) add(snapshots, readStore(store))
}

/** An agent that is `cut-off` can still be at work, so what happens to the store after it stays in doubt. */
export function afterAgent(store: string, snapshots: string, end: 'succeeded' | 'failed' | 'cut-off'): void {
  const pruned = path.join(snapshots, PRUNED)
  if (fs.existsSync(pruned)) putBack(store, readValue<Files>(pruned))
  const taken = filesIn(snapshots)
  if (taken.length % 2 === 0) return
  const before = readValue<Snapshot>(taken.at(-1) ?? '').files
  const now = readStore(store)
  const isUndone = (name: string): boolean => end !== 'succeeded' && isProduct(name)
  const back = filter(
    changedFiles(now.files, before),
    (_, name) => isNoteName(name) || isStamp(name) || isUndone(name),
  )
  const unwanted = filter(now.files, (_, name) => isUndone(name) && !before.has(name))
  for (const name of unwanted.keys()) remove(path.join(store, name))
  putBack(store, back)
  if (end === 'cut-off') return
  const files = new Map([...filter(now.files, (_, name) => !unwanted.has(name)), ...back])
  add(snapshots, { ...now, files, restored: [...back.keys()].filter(isNoteName) })
}

function putBack(store: string, files: Files): void {
  // The agent can have left a link or another file in the way, and this hook runs outside its sandbox.
  const folders = [...new Set(files.keys().flatMap(foldersOf))].map((name) => path.join(store, name))
  for (const folder of folders) if (!statsOf(folder)?.isDirectory()) remove(folder)
  for (const name of files.keys()) remove(path.join(store, name))
  writeFiles(store, files)
}

function filesIn(snapshots: string): string[] {
  return namesIn(snapshots)
    .filter((name) => /^\d+$/.test(name))
    .map((name) => path.join(snapshots, name))
}

function add(snapshots: string, snapshot: Snapshot): void {
  const file = path.join(snapshots, String(Date.now()))
  writeValue(`${file}.new`, snapshot)
  fs.renameSync(`${file}.new`, file)
}
