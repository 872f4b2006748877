import fs from 'node:fs'
import {
  addToContext,
  COMPACTION_EVENT,
  parseContextCall,
  TOOL_EVENT,
  type ContextCall,
} from '../codex/context-calls.ts'
import { DROP_PROMPT, parseHookCall, type HookCall } from '../codex/hook-calls.ts'
import { storeFolder } from '../codex/stores.ts'
import { appendEvent, readSettings, type HookSettings } from '../guard/keep-alive/hook-files.ts'
import { givesNotesFileIn } from '../memory/memory-paths.ts'
import { markCompacted, takeCompactionMark } from '../memory/hook/compacted-threads.ts'
import { keepNewNotes } from '../memory/store/kept-notes.ts'

// Codex starts this on every model request and tool call, so it loads next to nothing until there is work.
async function hook(): Promise<void> {
  const settings = readSettings()
  const stdin = fs.readFileSync(0, 'utf8')
  // A config from a cached home can name hooks that this job has no use for.
  const guardCall = settings.holdsAt && parseHookCall(stdin, settings.home)
  const contextCall =
    fs.existsSync(givesNotesFileIn(settings.directory)) && parseContextCall(stdin, settings.home)
  await Promise.allSettled([
    guardCall && serveGuard(guardCall, settings),
    contextCall && serveMemory(contextCall, settings),
  ])
}

async function serveGuard(call: HookCall, settings: HookSettings): Promise<void> {
  if (call.type === 'prompt' && settings.holdsAt !== 'prompt') return
  if (call.type === 'session-start') return appendEvent(settings, call)
  // Codex reads it when the hook ends, however that is.
  if (call.type === 'prompt') fs.writeFileSync(1, DROP_PROMPT)
  await (await import('../steps/hook-call.lazy.ts')).handleCall(call, settings)
}

async function serveMemory(call: ContextCall, settings: HookSettings): Promise<void> {
  if (call.event === COMPACTION_EVENT) return markCompacted(settings.directory, call.thread)
  if (call.wroteNote) keepNewNotes(storeFolder(settings.home, settings.store), settings.directory)
  const wasCompacted = takeCompactionMark(settings.directory, call.thread)
  if (call.event === TOOL_EVENT && !wasCompacted) return
  const notes = await (await import('../memory/hook/give.lazy.ts')).notesForContext(call, settings)
  if (notes) process.stdout.write(addToContext(call, notes))
}

// Codex reads a hook's stdout and exit code as instructions. The audit reports whatever a failure here costs.
hook().catch(() => undefined)
