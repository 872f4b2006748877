// The hook's work for the memory, at each event that builds or changes a context, and at the end of a turn.
import {
  addToContext,
  COMPACTION_EVENT,
  STOP_EVENT,
  TOOL_EVENT,
  type ContextCall,
} from '../../codex/context-calls.ts'
import { storeFolder } from '../../codex/stores.ts'
import type { HookSettings } from '../../guard/keep-alive/hook-files.ts'
import { knownSecrets } from '../../secrets/known.ts'
import { readRestoration } from '../prompt/deliveries.ts'
import { keepNewNotes, recordCredentials } from '../store/kept-notes.ts'
import { markCompacted, takeCompactionMark } from './compacted-threads.ts'
import { notesForContext } from './fill-context.ts'

export async function serveMemory(call: ContextCall, settings: HookSettings): Promise<void> {
  const { directory } = settings
  if (call.event === COMPACTION_EVENT) return markCompacted(directory, call.thread)
  // The hidden agent can be at work when a turn ends, and what it makes of a restored note is no new note.
  if (call.event === STOP_EVENT) return protectNewNotes(settings, readRestoration(directory).names)
  if (call.wroteNote) await protectNewNotes(settings)
  const wasCompacted = takeCompactionMark(directory, call.thread)
  if (call.event === TOOL_EVENT && !wasCompacted) return
  const notes = await notesForContext(call, settings)
  if (notes) process.stdout.write(addToContext(call, notes))
}

async function protectNewNotes(
  { directory, home, store }: HookSettings,
  except?: Set<string>,
): Promise<void> {
  const notes = keepNewNotes(storeFolder(home, store), directory, except)
  if (notes.length > 0) await recordCredentials(notes, knownSecrets(home), directory)
}
