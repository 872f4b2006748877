// What the guard is asked to put in the home, so that sessions can read and write notes.
import path from 'node:path'
import { NOTE_TOOL_ON } from '../../codex/config-keys.ts'
import { currentHome, SESSIONS } from '../../codex/home-layout.ts'
import { PROMPT_EVENT } from '../../codex/hook-calls.ts'
import type { Additions } from '../../guard/home/enforce.ts'
import type { HookRequest } from '../../guard/hook/install-hook.ts'
import type { Policy } from '../../guard/policy.ts'
import { namesIn } from '../../platform/files.ts'
import { isJobsOwn } from '../../platform/runner.ts'
import type { MemoryInputs } from '../memory-inputs.ts'
import type { PromptPlan } from './plan.ts'

const NOTES_HOOK: HookRequest = {
  handlers: [{ event: PROMPT_EVENT, timeoutSeconds: 60, isUncut: true }],
  bundles: ['give.js'],
}

export function additionsFor(
  { cache, memoriesFrom }: MemoryInputs,
  policy: Policy,
  plan: PromptPlan,
): Additions {
  const usesHook = plan.needsHook || (plan.notes.length > 0 && mayResume(policy))
  const canKeepNotes = cache === 'true' || memoriesFrom.length > 0
  return {
    hook: usesHook ? NOTES_HOOK : undefined,
    defaults: canKeepNotes ? NOTE_TOOL_ON : undefined,
    writesFiles: true,
  }
}

/**
 * Codex does not read the summary again when it resumes a session, so one from an earlier job needs the hook. A named
 * home can get its sessions from a cache step below the guard.
 */
function mayResume({ codexHome }: Policy): boolean {
  return !!codexHome || (isJobsOwn(currentHome()) && namesIn(path.join(currentHome(), SESSIONS)).length > 0)
}
