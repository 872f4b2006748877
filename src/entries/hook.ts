import fs from 'node:fs'
import { parseContextCall } from '../codex/context-calls.ts'
import { DROP_PROMPT, parseHookCall, type HookCall } from '../codex/hook-calls.ts'
import { appendEvent, readSettings, type HookSettings } from '../guard/keep-alive/hook-files.ts'
import { givesNotesFileIn } from '../memory/memory-paths.ts'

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
    contextCall &&
      import('../memory/hook/give.lazy.ts').then(({ serveMemory }) => serveMemory(contextCall, settings)),
  ])
}

async function serveGuard(call: HookCall, settings: HookSettings): Promise<void> {
  if (call.type === 'prompt' && settings.holdsAt !== 'prompt') return
  if (call.type === 'session-start') return appendEvent(settings, call)
  // This is printed first, because Codex reads the output even if the hook is killed.
  if (call.type === 'prompt') fs.writeFileSync(1, DROP_PROMPT)
  await (await import('../steps/hook-call.lazy.ts')).handleCall(call, settings)
}

// Codex reads a hook's stdout and exit code as instructions. The audit reports whatever a failure here costs.
hook().catch(() => undefined)
