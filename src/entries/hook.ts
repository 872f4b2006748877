import fs from 'node:fs'
import path from 'node:path'
import { addToPrompt, DROP_PROMPT, parseHookCall } from '../codex/hook-calls.ts'
import { storeFolder, SUMMARY } from '../codex/stores.ts'
import { appendEvent, readSettings, type HookSettings } from '../keep-alive/hook-files.ts'

// Codex starts this on every model request and tool call, so it loads next to nothing until there is work.
async function hook(): Promise<void> {
  const settings = readSettings()
  const call = parseHookCall(fs.readFileSync(0, 'utf8'), settings.home)
  if (!call) return
  if (call.type === 'session-start') {
    appendEvent(settings, call)
    return addMissingNotes(settings)
  }
  // Codex reads it when the hook ends, however that is.
  if (call.type === 'turn-end' && settings.standalone) fs.writeFileSync(1, DROP_PROMPT)
  const { handleCall } = await import('../keep-alive/handle-call.lazy.ts')
  await handleCall(call, settings)
}

/** Codex has read the summary by now. It lacks the notes if not all fit, or the hidden agent has started. */
function addMissingNotes({ promptFile, home, store }: HookSettings): void {
  if (!fs.existsSync(promptFile)) return
  const notes = fs.readFileSync(promptFile, 'utf8')
  const summary = fs.readFileSync(path.join(storeFolder(home, store), SUMMARY))
  if (!summary.includes(notes)) fs.writeFileSync(1, addToPrompt(notes))
}

// Codex reads a hook's stdout and exit code as instructions. The audit reports whatever a failure here costs.
hook().catch(() => undefined)
