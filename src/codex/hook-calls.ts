import path from 'node:path'
import { storeAt, type Store } from './stores.ts'

/** The events by which the guard watches the hidden agent, in which they fire as in any session. */
export const AGENT_EVENTS = ['SessionStart', 'PreToolUse']
/** Stop does not fire when a turn fails; PostModelRequest does. */
export const TURN_END_EVENTS = ['Stop', 'PostModelRequest']
/** At this event Codex has set the hidden agent going, and the turn has made no request yet. */
export const PROMPT_EVENT = 'UserPromptSubmit'
/** Codex traces every thread into this folder, and records the hidden agent's usage nowhere else. */
export const TRACE_VARIABLE = 'CODEX_ROLLOUT_TRACE_ROOT'

/** What a hook prints at PROMPT_EVENT to end the turn there. */
export const DROP_PROMPT = JSON.stringify({
  decision: 'block',
  reason: 'This session is only for the hidden agent.',
})

/** What Codex writes to a hook's stdin. */
export interface HookPayload {
  hook_event_name: string
  session_id: string
  turn_id?: string
  agent_id?: string
  transcript_path: string | null
  cwd: string
  model: string
  prompt?: string
  source?: string
  status?: string
  tool_name?: string
  tool_input?: { command?: unknown }
}

export interface TurnEnd {
  type: 'turn-end'
  session: string
  turn: string
  turnStartedAtMs: number
}

export interface Prompt extends Omit<TurnEnd, 'type'> {
  type: 'prompt'
}

export type HookCall =
  | TurnEnd
  | Prompt
  | { type: 'session-start'; session: string; traceRoot: string | undefined }
  | { type: 'agent-start'; store: Store; model: string }
  | { type: 'agent-command'; store: Store; command: string }

/** What a hook's stdin means to the guard; undefined if nothing. */
export function parseHookCall(stdin: string, home: string): HookCall | undefined {
  const payload = JSON.parse(stdin) as HookPayload
  if (payload.agent_id) return undefined
  const store = payload.transcript_path ? undefined : storeAt(home, payload.cwd)
  return store ? parseAgentCall(payload, store) : parseUserCall(payload)
}

/** The id of a thread or a turn is a UUIDv7, which starts with its time in milliseconds. */
export function timeOfId(id: string): number {
  return parseInt(id.replace('-', '').slice(0, 12), 16)
}

function parseUserCall(payload: HookPayload): HookCall | undefined {
  const { hook_event_name: event, session_id: session, turn_id: turn = session } = payload
  if (event === 'SessionStart') {
    const root = process.env[TRACE_VARIABLE]
    return { type: 'session-start', session, traceRoot: root && path.resolve(payload.cwd, root) }
  }
  const ids = { session, turn, turnStartedAtMs: timeOfId(turn) }
  if (event === PROMPT_EVENT) return { type: 'prompt', ...ids }
  // An ephemeral session has no transcript, and starts no hidden agent.
  if (!payload.transcript_path || !TURN_END_EVENTS.includes(event)) return undefined
  return event === 'PostModelRequest' && payload.status === 'completed'
    ? undefined
    : { type: 'turn-end', ...ids }
}

function parseAgentCall(payload: HookPayload, store: Store): HookCall | undefined {
  if (payload.hook_event_name === 'SessionStart') return { type: 'agent-start', store, model: payload.model }
  if (payload.hook_event_name !== 'PreToolUse') return undefined
  const command = payload.tool_input?.command
  return {
    type: 'agent-command',
    store,
    command:
      typeof command === 'string' ? command : `${payload.tool_name} ${JSON.stringify(payload.tool_input)}`,
  }
}
