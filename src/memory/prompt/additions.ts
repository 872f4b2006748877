// What the guard is asked to put in the home, so that sessions can read and write notes.
import { NOTE_TOOL_ON } from '../../codex/config-keys.ts'
import { PROMPT_EVENT } from '../../codex/hook-calls.ts'
import type { Additions } from '../../guard/home/enforce.ts'
import type { HookRequest } from '../../guard/hook/install-hook.ts'
import type { MemoryInputs } from '../memory-inputs.ts'

const NOTES_HOOK: HookRequest = {
  handlers: [{ event: PROMPT_EVENT, timeoutSeconds: 60, isUncut: true }],
  bundles: ['give.js'],
}

export function additionsFor({ cache, memoriesFrom }: MemoryInputs, usesHook: boolean): Additions {
  const canKeepNotes = cache === 'true' || memoriesFrom.length > 0
  return {
    hook: usesHook ? NOTES_HOOK : undefined,
    defaults: canKeepNotes ? NOTE_TOOL_ON : undefined,
    writesFiles: true,
  }
}
