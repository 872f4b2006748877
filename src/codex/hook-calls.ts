import { storeAt, type Store } from './stores.ts'

/** Stop does not fire when a turn fails; PostModelRequest does. The other two fire inside the hidden agent. */
export const HOOK_EVENTS = ['Stop', 'PostModelRequest', 'SessionStart', 'PreToolUse']

interface Payload {
  hook_event_name: string
  session_id: string
  turn_id?: string
  agent_id?: string
  transcript_path: string | null
  cwd: string
  model: string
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

export type HookCall =
  | TurnEnd
  | { type: 'session-start'; session: string }
  | { type: 'agent-start'; store: Store; model: string }
  | { type: 'agent-command'; store: Store; command: string }

/** What a hook's stdin means to the guard; undefined if nothing. */
export function parseHookCall(stdin: string, home: string): HookCall | undefined {
  const payload = JSON.parse(stdin) as Payload
  if (payload.agent_id) return undefined
  if (payload.transcript_path) return parseUserCall(payload)
  // Without a transcript this is the hidden agent, or an ephemeral session, which starts none.
  const store = storeAt(home, payload.cwd)
  return store && parseAgentCall(payload, store)
}

function parseUserCall(payload: Payload): HookCall | undefined {
  const { hook_event_name: event, session_id: session, turn_id: turn = session } = payload
  if (event === 'SessionStart') return { type: 'session-start', session }
  if (event !== 'Stop' && (event !== 'PostModelRequest' || payload.status === 'completed')) return undefined
  // A UUIDv7 starts with its time in milliseconds.
  return {
    type: 'turn-end',
    session,
    turn,
    turnStartedAtMs: parseInt(turn.replace('-', '').slice(0, 12), 16),
  }
}

function parseAgentCall(payload: Payload, store: Store): HookCall | undefined {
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
