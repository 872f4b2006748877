import fs from 'node:fs'
import { addToPrompt, DROP_PROMPT, parseHookCall } from '../codex/hook-calls.ts'
import { appendEvent, readSettings } from '../keep-alive/hook-files.ts'

// Codex starts this on every model request and tool call, so it loads next to nothing until there is work.
async function hook(): Promise<void> {
  const settings = readSettings()
  const call = parseHookCall(fs.readFileSync(0, 'utf8'), settings.home)
  if (!call) return
  if (call.type === 'session-start' && fs.existsSync(settings.promptFile)) {
    fs.writeFileSync(1, addToPrompt(fs.readFileSync(settings.promptFile, 'utf8')))
  }
  if (call.type === 'session-start' || call.type === 'agent-start') return appendEvent(settings, call)
  // Codex reads it when the hook ends, however that is.
  if (call.type === 'turn-end' && settings.standalone) fs.writeFileSync(1, DROP_PROMPT)
  const { handleCall } = await import('../keep-alive/handle-call.lazy.ts')
  await handleCall(call, settings)
}

// Codex reads a hook's stdout and exit code as instructions. The audit reports whatever a failure here costs.
hook().catch(() => undefined)
