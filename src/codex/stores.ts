import fs from 'node:fs'
import path from 'node:path'
import { modifiedAt, statsOf } from '../platform/files.ts'

export const STORES = ['v1', 'v2'] as const
export type Store = (typeof STORES)[number]

export const STORE_FOLDERS: Record<Store, string> = { v1: 'memories', v2: 'memories_v2' }

export const SUMMARY = 'memory_summary.md'
/** The hidden agent's long form of the summary. */
export const HANDBOOK = 'MEMORY.md'
export const NOTES_FOLDER = 'extensions/ad_hoc/notes'
export const INSTRUCTIONS = 'extensions/ad_hoc/instructions.md'
export const RAW_MEMORIES = 'raw_memories.md'
export const WORKSPACE_DIFF = 'phase2_workspace_diff.md'

/** From this size on, Codex cuts the middle out of the summary in the prompt, and v2 refuses it as a result. */
export const SUMMARY_LIMIT_BYTES = 10_000

/** Codex tells the agent about memory only if there is a summary, so an empty store gets this one. */
export const BLANK_SUMMARY = `v1

## User Profile

## User preferences

## General Tips

## What's in Memory

Nothing yet.
`

export function storeFolder(home: string, store: Store): string {
  return path.join(home, STORE_FOLDERS[store])
}

export function storeAt(home: string, folder: string): Store | undefined {
  return STORES.find((store) => path.relative(storeFolder(home, store), folder) === '')
}

/** Codex locks this file before it claims a consolidation. It cannot lock a directory, whatever its flags say. */
export function lockOf(home: string, store: Store): string {
  return `${storeFolder(home, store)}.lock`
}

export function isLocked(home: string, store: Store): boolean {
  return statsOf(lockOf(home, store))?.isDirectory() ?? false
}

/**
 * Whether Codex has locked the store since `sinceMs`. The lock file outlasts `codex debug clear-memories`, which erases
 * the rows and the store.
 */
export function codexTookLock(home: string, store: Store, sinceMs: number): boolean {
  const stats = statsOf(lockOf(home, store))
  return !!stats?.isFile() && stats.mtimeMs > sinceMs
}

/** Whether Codex has begun its memory work. It writes the instructions file first, before it claims a consolidation. */
export function pipelineStarted(home: string, store: Store): boolean {
  return fs.existsSync(path.join(storeFolder(home, store), INSTRUCTIONS))
}

/**
 * Whether an agent was started and has not succeeded. Codex writes the diff before the agent, and removes it on
 * success.
 */
export function hasUnfinishedWork(home: string, store: Store, sinceMs: number): boolean {
  return modifiedAt(path.join(storeFolder(home, store), WORKSPACE_DIFF)) > sinceMs
}

export function summaryStats(home: string, store: Store): fs.Stats | undefined {
  return statsOf(path.join(storeFolder(home, store), SUMMARY))
}

/** The files and folders into which the hidden agent works the notes. */
const PRODUCTS = [SUMMARY, HANDBOOK, 'skills']

/** Whether the hidden agent makes this file, and Codex reads it. In v2 that is only the summary. */
export function isProduct(name: string, store: Store = 'v1'): boolean {
  return name === SUMMARY || (store === 'v1' && PRODUCTS.includes(name.split('/')[0] ?? ''))
}

/** Codex's bookkeeping, which it makes again in every home. */
export function isBookkeeping(name: string): boolean {
  return name === WORKSPACE_DIFF || name.split('/')[0] === '.codex-baseline'
}

/** Files that a consolidation deletes or empties when their threads are not in this home's databases. */
export function isPrunedElsewhere(name: string): boolean {
  return name === RAW_MEMORIES || name.startsWith('rollout_summaries/')
}
