// What the guard is asked to put in the home, so that sessions can read and write notes.
import path from 'node:path'
import { NOTE_TOOL_ON } from '../../codex/config-keys.ts'
import {
  AFTER_COMPACTION,
  COMPACTION_EVENT,
  NOT_AFTER_COMPACTION,
  NOTE_TOOL_MATCHER,
  STOP_EVENT,
  SUB_AGENT_EVENT,
  TOOL_EVENT,
} from '../../codex/context-calls.ts'
import { currentHome, SESSIONS } from '../../codex/home-layout.ts'
import { PROMPT_EVENT } from '../../codex/hook-calls.ts'
import { NOTES_FOLDER } from '../../codex/stores.ts'
import { whyDisposable } from '../../guard/home/disposable.ts'
import type { Additions } from '../../guard/home/enforce.ts'
import type { HookRequest } from '../../guard/hook/install-hook.ts'
import type { Policy } from '../../guard/policy.ts'
import { namesIn, realPath } from '../../platform/files.ts'
import { canKeepNotes, type MemoryInputs } from '../memory-inputs.ts'
import { compactionGateIn, givesNotesFileIn } from '../memory-paths.ts'
import type { PromptPlan } from './plan.ts'

const BRIEF = { timeoutSeconds: 60 }
const ADDS_NOTES = { ...BRIEF, isUncut: true }

const NOTES_HOOK: HookRequest = {
  triggers: [
    { event: PROMPT_EVENT, ...ADDS_NOTES },
    { ...AFTER_COMPACTION, matcherOfOthers: NOT_AFTER_COMPACTION, ...ADDS_NOTES },
    { event: SUB_AGENT_EVENT, ...ADDS_NOTES },
    { event: COMPACTION_EVENT, ...BRIEF },
    { event: TOOL_EVENT, gate: compactionGateIn(''), ...ADDS_NOTES },
    { event: TOOL_EVENT, matcher: NOTE_TOOL_MATCHER, ...ADDS_NOTES },
    { event: STOP_EVENT, gate: givesNotesFileIn(''), watches: NOTES_FOLDER, ...BRIEF },
  ],
  bundles: ['give.js', 'scan.js'],
}

export function additionsFor(inputs: MemoryInputs, policy: Policy, plan: PromptPlan): Additions {
  // A later session needs the notes that an earlier one wrote, and a hand-written summary that the agent replaced.
  const storeMayChange = canKeepNotes(inputs) || policy.consolidation === 'keep-alive'
  const usesHook = plan.needsHook || storeMayChange || (plan.notes.length > 0 && mayResume(policy))
  return {
    hook: usesHook ? NOTES_HOOK : undefined,
    defaults: canKeepNotes(inputs) ? NOTE_TOOL_ON : undefined,
    writesFiles: true,
  }
}

/**
 * Codex does not read the summary again when it resumes a session, so one from an earlier job needs the hook. A named
 * home can get its sessions from a cache step below the guard.
 */
function mayResume({ codexHome }: Policy): boolean {
  if (codexHome) return true
  const home = realPath(currentHome())
  return !!whyDisposable(home) && namesIn(path.join(home, SESSIONS)).length > 0
}
