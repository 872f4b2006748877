// The hook's work for the memory, at each event that builds or changes a context.
import { addToContext, COMPACTION_EVENT, TOOL_EVENT, type ContextCall } from '../../codex/context-calls.ts'
import { storeFolder } from '../../codex/stores.ts'
import type { HookSettings } from '../../guard/keep-alive/hook-files.ts'
import { keepNewNotes } from '../store/kept-notes.ts'
import { markCompacted, takeCompactionMark } from './compacted-threads.ts'
import { notesForContext } from './fill-context.ts'

export async function serveMemory(call: ContextCall, settings: HookSettings): Promise<void> {
  const { directory, home, store } = settings
  if (call.event === COMPACTION_EVENT) return markCompacted(directory, call.thread)
  if (call.wroteNote) keepNewNotes(storeFolder(home, store), directory)
  const wasCompacted = takeCompactionMark(directory, call.thread)
  if (call.event === TOOL_EVENT && !wasCompacted) return
  const notes = await notesForContext(call, settings)
  if (notes) process.stdout.write(addToContext(call, notes))
}
