// Under keep-alive the hook copies the store as the hidden agent starts, and again when it has ended. That tells the
// changes of the agent from those of steps, and lets the hook undo the ones that could lose a fact.
import fs from 'node:fs'
import path from 'node:path'
import { isProduct, isPrunedElsewhere, SUMMARY } from '../../codex/stores.ts'
import { namesIn, remove, statsOf, writeFiles } from '../../platform/files.ts'
import { changedFiles, filter, foldersOf, sameContent, type Files } from '../model/file-map.ts'
import { HAND_WRITTEN_SUMMARY, notesIn } from '../model/layout.ts'
import { isNoteName } from '../model/notes.ts'
import { readStore, type Listing } from './listing.ts'
import { isStamp, STORE_MARKER } from '../model/wipes.ts'
import { readValue, writeValue } from './value-file.ts'

export interface StoreCopy extends Listing {
  /** The hidden agent may have been at work from this copy to the next. */
  agentFollows: boolean
  /** The notes that the hook put back. */
  restored?: string[]
}

const PRUNED = 'pruned'
/** This file exists until the hidden agent has written a summary of its own. */
const SUMMARY_IS_HAND_WRITTEN = 'summary-is-hand-written'
const COPY_NAME = /^\d+-(before|after)-agent$/

/** Forgets earlier copies, and keeps aside the files that Codex prunes before its agent starts. */
export function resetStoreCopies(copies: string, files: Files, hasAgentSummary: boolean): void {
  for (const file of filesIn(copies)) remove(file)
  writeValue(
    path.join(copies, PRUNED),
    filter(files, (_, name) => isPrunedElsewhere(name)),
  )
  if (hasAgentSummary) remove(path.join(copies, SUMMARY_IS_HAND_WRITTEN))
  else fs.writeFileSync(path.join(copies, SUMMARY_IS_HAND_WRITTEN), '')
}

/** Oldest first. */
export function readStoreCopies(copies: string): StoreCopy[] {
  return filesIn(copies).map((file) => readValue<StoreCopy>(file))
}

export function beforeAgent(store: string, copies: string): void {
  if (!copyBeforeRunningAgent(copies)) add(copies, { ...readStore(store), agentFollows: true })
}

/**
 * Puts back the notes that the agent deleted or edited, undoes its work unless it succeeded, and copies the store. An
 * agent that is `cut-off` can still be at work, so no copy is made, and later changes stay in doubt.
 */
export function afterAgent(store: string, copies: string, end: 'succeeded' | 'failed' | 'cut-off'): void {
  const pruned = path.join(copies, PRUNED)
  if (fs.existsSync(pruned)) putBack(store, readValue<Files>(pruned))
  const copy = copyBeforeRunningAgent(copies)
  if (!copy) return
  const before = readValue<StoreCopy>(copy).files
  const now = readStore(store)
  const isUndone = (name: string): boolean => end !== 'succeeded' && isProduct(name)
  const back = filter(
    changedFiles(now.files, before),
    (_, name) => isNoteName(name) || isStamp(name) || name === STORE_MARKER || isUndone(name),
  )
  const restored = [...back.keys()].filter(isNoteName)
  const handWritten = end === 'succeeded' && displacedSummary(copies, before, now.files)
  if (handWritten) back.set(HAND_WRITTEN_SUMMARY, handWritten)
  const unwanted = filter(now.files, (_, name) => isUndone(name) && !before.has(name))
  for (const name of unwanted.keys()) remove(path.join(store, name))
  putBack(store, back)
  if (end === 'cut-off') return
  const files = new Map([...filter(now.files, (_, name) => !unwanted.has(name)), ...back])
  add(copies, { ...now, files, restored, agentFollows: false })
}

/** The hand-written summary that the agent has just overwritten. It moves among the notes, as it will in the next run. */
function displacedSummary(copies: string, before: Files, now: Files): Buffer | undefined {
  const flag = path.join(copies, SUMMARY_IS_HAND_WRITTEN)
  if (!fs.existsSync(flag) || sameContent(before.get(SUMMARY), now.get(SUMMARY))) return undefined
  remove(flag)
  if (before.has(HAND_WRITTEN_SUMMARY)) return undefined
  return notesIn(filter(before, (_, name) => name === SUMMARY))[0]?.content
}

function putBack(store: string, files: Files): void {
  // The agent can have left a link or another file in the way, and this hook runs outside its sandbox.
  const folders = [...new Set(files.keys().flatMap(foldersOf))].map((name) => path.join(store, name))
  for (const folder of folders) if (!statsOf(folder)?.isDirectory()) remove(folder)
  for (const name of files.keys()) remove(path.join(store, name))
  writeFiles(store, files)
}

function copyBeforeRunningAgent(copies: string): string | undefined {
  const latest = filesIn(copies).at(-1)
  return latest?.endsWith('-before-agent') ? latest : undefined
}

function filesIn(copies: string): string[] {
  return namesIn(copies)
    .filter((name) => COPY_NAME.test(name))
    .map((name) => path.join(copies, name))
}

function add(copies: string, copy: StoreCopy): void {
  const file = path.join(copies, `${Date.now()}-${copy.agentFollows ? 'before' : 'after'}-agent`)
  writeValue(`${file}.new`, copy)
  fs.renameSync(`${file}.new`, file)
}
