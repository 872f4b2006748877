import fs from 'node:fs'
import { addToPrompt, DROP_PROMPT, parseHookCall } from '../codex/hook-calls.ts'
import { appendEvent, readSettings } from '../guard/keep-alive/hook-files.ts'
import { givesNotesFileIn, promptFolderIn } from '../memory/memory-paths.ts'

// Codex starts this on every model request and tool call, so it loads next to nothing until there is work.
async function hook(): Promise<void> {
  const settings = readSettings()
  const call = parseHookCall(fs.readFileSync(0, 'utf8'), settings.home)
  if (call?.type === 'prompt' && fs.existsSync(givesNotesFileIn(settings.directory))) {
    const notes = (await import('../memory/prompt/give.lazy.ts')).notesForTurn(
      promptFolderIn(settings.directory),
      call,
    )
    if (notes) process.stdout.write(addToPrompt(notes))
    return
  }
  // A config from a cached home can name hooks that this job has no use for.
  if (!call || !settings.holdsAt || (call.type === 'prompt' && settings.holdsAt !== 'prompt')) return
  if (call.type === 'session-start') return appendEvent(settings, call)
  // Codex reads it when the hook ends, however that is.
  if (call.type === 'prompt') fs.writeFileSync(1, DROP_PROMPT)
  await (await import('../steps/hook-call.lazy.ts')).handleCall(call, settings)
}

// Codex reads a hook's stdout and exit code as instructions. The audit reports whatever a failure here costs.
hook().catch(() => undefined)
