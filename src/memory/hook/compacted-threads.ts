// Marks the threads that have lost their notes to compaction, until the hook gives the notes back.
import fs from 'node:fs'
import path from 'node:path'
import { compactionGateIn, promptFolderIn } from '../memory-paths.ts'
import { addHookRecord } from '../prompt/deliveries.ts'

const MARK_PREFIX = 'compacted-'

function markOf(directory: string, thread: string): string {
  return path.join(promptFolderIn(directory), MARK_PREFIX + thread)
}

export function markCompacted(directory: string, thread: string): void {
  fs.writeFileSync(markOf(directory, thread), '')
  fs.writeFileSync(compactionGateIn(directory), '')
  addHookRecord(directory, { type: 'compaction', thread, atMs: Date.now() })
}

/** Whether the thread was marked. Of the hooks of several tool calls that end at once, only one is told so. */
export function takeCompactionMark(directory: string, thread: string): boolean {
  try {
    fs.unlinkSync(markOf(directory, thread))
  } catch {
    return false
  }
  if (!fs.readdirSync(promptFolderIn(directory)).some((name) => name.startsWith(MARK_PREFIX)))
    fs.rmSync(compactionGateIn(directory), { force: true })
  return true
}
