// The hook events at which Codex builds or changes a context, which is all that it sends to the model in a request.
import { PROMPT_EVENT, type HookPayload } from './hook-calls.ts'
import { threadOf } from './rollout.ts'
import { storeAt } from './stores.ts'

/** With this matcher, SessionStart fires only after compaction. It does not fire in a review or a sub-agent. */
export const AFTER_COMPACTION = { event: 'SessionStart', matcher: 'compact' }
/** Matches every other source of SessionStart. Codex's regular expressions cannot say "not". */
export const NOT_AFTER_COMPACTION = '^([^c]|c[^o])'
export const SUB_AGENT_EVENT = 'SubagentStart'
/** This event fires in every kind of thread, but Codex ignores what a hook prints at it. */
export const COMPACTION_EVENT = 'PostCompact'
/** After compaction, this is the first event at which a hook can add to a review or a sub-agent. */
export const TOOL_EVENT = 'PostToolUse'
/** This event changes no context. By then, the commands of the turn have written their files. */
export const STOP_EVENT = 'Stop'
/** Codex joins a tool's namespace and name with nothing between them. */
export const NOTE_TOOL_MATCHER = '^memories_*add_ad_hoc_note$'

export interface ContextCall {
  event: string
  /** The thread whose context this is. */
  thread: string
  /** The thread of the user's session, which differs from `thread` in a review and a sub-agent. */
  session: string
  /** Undefined in an ephemeral session. */
  transcript: string | undefined
  cwd: string
  /** Empty except at the prompt event. */
  prompt: string
  wroteNote: boolean
}

/** Undefined for any other event, and for every event of the hidden agent. */
export function parseContextCall(stdin: string, home: string): ContextCall | undefined {
  const payload = JSON.parse(stdin) as HookPayload
  const { hook_event_name: event, session_id: session, cwd, prompt = '', tool_name: tool = '' } = payload
  const transcript = payload.transcript_path ?? undefined
  const isHiddenAgent = !transcript && !!storeAt(home, cwd)
  const isWanted =
    [PROMPT_EVENT, SUB_AGENT_EVENT, COMPACTION_EVENT, TOOL_EVENT, STOP_EVENT].includes(event) ||
    (event === AFTER_COMPACTION.event && payload.source === AFTER_COMPACTION.matcher)
  if (isHiddenAgent || !isWanted) return undefined
  // A review's payload has the id of its session only.
  const thread = transcript ? threadOf(transcript) : payload.agent_id
  const wroteNote = new RegExp(NOTE_TOOL_MATCHER).test(tool)
  return { event, thread: thread ?? session, session, transcript, cwd, prompt, wroteNote }
}

/** What a hook prints to add a developer message to the context. */
export function addToContext({ event }: ContextCall, text: string): string {
  return JSON.stringify({ hookSpecificOutput: { hookEventName: event, additionalContext: text } })
}
