import path from 'node:path'
import { readableNamesIn, readSmallText } from '../platform/files.ts'
import { parseJsonObject } from '../platform/json.ts'
import { lookUp } from '../platform/nested.ts'
import { storeAt, type Store } from './stores.ts'
import { KNOWN_SCHEMAS, openTrace, type Trace, type TraceEvent } from './trace-files.ts'

export interface Tokens {
  /** The input tokens include `cachedInput`, and the output tokens include `reasoning`. */
  input: number
  cachedInput: number
  output: number
  reasoning: number
}

/**
 * How a command of the hidden agent ended. It never ran if the `sandbox` could not start, a `hook` blocked it, or
 * Codex's rules `refused` it.
 */
type CommandOutcome = 'worked' | 'failed' | 'sandbox' | 'hook' | 'refused'

/** One run of a hidden agent, from its start to its end. */
export interface AgentRun {
  store: Store
  model: string
  startedAtMs: number
  lastSeenAtMs: number
  /** For each request, the tokens that had been spent before it. */
  spentBefore: number[]
  /** Undefined if a response does not say what it used. */
  tokens: Tokens | undefined
  /** The requests that got no whole response, and so never said what they cost. */
  unanswered: number
  /** The last request is unanswered, or its answer is not on disk yet. */
  awaitingResponse: boolean
  /** The HTTP status with which its last request was refused. */
  refusedWith: number | undefined
  commands: CommandOutcome[]
  /** Its turn ended before any request was made, which only a hook brings about. */
  endedUnasked: boolean
}

const USAGE_FIELDS = {
  input: 'input_tokens',
  cachedInput: 'cached_input_tokens',
  output: 'output_tokens',
  reasoning: 'reasoning_output_tokens',
} as const
const TOKEN_KINDS = Object.keys(USAGE_FIELDS) as (keyof Tokens)[]
/** A thread says what it is in its first events. */
const INTRODUCTION_BYTES = 32 * 1024
const COMMAND_KINDS = ['exec_command', 'apply_patch']

export function spent(tokens: Tokens): number {
  return tokens.input + tokens.output
}

export function sumTokens(all: (Tokens | undefined)[]): Tokens | undefined {
  if (all.includes(undefined)) return undefined
  const sum = (kind: keyof Tokens): number => all.reduce((total, tokens) => total + (tokens?.[kind] ?? 0), 0)
  return {
    input: sum('input'),
    cachedInput: sum('cachedInput'),
    output: sum('output'),
    reasoning: sum('reasoning'),
  }
}

/** The hidden agents that worked in `home` since `sinceMs`, oldest first. A trace in another format is left out. */
export function readAgentRuns(roots: string[], home: string, sinceMs: number): AgentRun[] {
  return [...new Set(roots)]
    .flatMap((root) => readableNamesIn(root).map((name) => path.join(root, name)))
    .flatMap((folder) => {
      try {
        return readRun(folder, home, sinceMs) ?? []
      } catch {
        return []
      }
    })
    .sort((a, b) => a.startedAtMs - b.startedAtMs)
}

function readRun(folder: string, home: string, sinceMs: number): AgentRun | undefined {
  const manifest = parseJsonObject(readSmallText(path.join(folder, 'manifest.json')))
  const startedAtMs = Number(manifest?.started_at_unix_ms)
  if (!KNOWN_SCHEMAS.includes(manifest?.schema_version as number) || !(startedAtMs >= sinceMs))
    return undefined
  const introduction = openTrace(folder, INTRODUCTION_BYTES)
  const started = introduction.events.find(({ type }) => type === 'thread_started')
  const thread = parseJsonObject(introduction.payload(started?.metadata_payload))
  if (lookUp(thread, 'session_source', 'internal') !== 'memory_consolidation') return undefined
  const store = storeAt(home, thread?.cwd as string)
  if (!store) return undefined

  const trace = openTrace(folder)
  const usage = usageIn(trace)
  const endedWell = trace.events.some(
    ({ type, status }) => type === 'codex_turn_ended' && status === 'completed',
  )
  const endedUnasked = endedWell && usage.spentBefore.length === 0
  // An agent that gave an answer has made a request, so Codex has renamed the events of requests.
  if (endedUnasked && lastMessageIn(trace) !== null) return undefined
  const lastSeenAtMs = trace.events.at(-1)?.atMs ?? startedAtMs
  const { error = '' } = trace.events.findLast(({ type }) => type.startsWith('inference_')) ?? {}
  return {
    store,
    refusedWith: statusIn(error),
    model: thread?.model as string,
    startedAtMs,
    lastSeenAtMs,
    ...usage,
    commands: commandsIn(trace),
    endedUnasked,
  }
}

function statusIn(error: string): number | undefined {
  // For a 500, Codex puts this sentence in the place of the status and the answer.
  if (error.includes('experiencing high demand')) return 500
  return Number(/\b(?:http|status):? (\d{3})\b/i.exec(error)?.[1]) || undefined
}

/** Null if the agent ended its turn without a message, and undefined if the trace does not say. */
function lastMessageIn({ events, payload }: Trace): unknown {
  const end = events.findLast(({ event_type: type }) => type === 'turn_complete')
  return parseJsonObject(payload(end?.event_payload))?.last_agent_message
}

function usageIn({
  events,
  payload,
}: Trace): Pick<AgentRun, 'spentBefore' | 'tokens' | 'unanswered' | 'awaitingResponse'> {
  const spentBefore: number[] = []
  let tokens = sumTokens([])
  let awaitingResponse = false
  for (const { type, response_payload: reference } of events.filter(({ type }) =>
    type.startsWith('inference_'),
  )) {
    awaitingResponse = type === 'inference_started'
    if (awaitingResponse) spentBefore.push(tokens ? spent(tokens) : NaN)
    if (type === 'inference_completed') {
      const response = parseJsonObject(payload(reference))
      awaitingResponse = !response
      tokens = sumTokens([tokens, tokensOf(response?.token_usage)])
    } else if (!/^inference_(started|failed|cancelled)$/.test(type)) {
      tokens = undefined
    }
  }
  const unanswered = spentBefore.length - events.filter(({ type }) => type === 'inference_completed').length
  return { spentBefore, tokens, unanswered, awaitingResponse }
}

function tokensOf(usage: unknown): Tokens | undefined {
  const amounts = TOKEN_KINDS.map((kind) => [kind, lookUp(usage, USAGE_FIELDS[kind])])
  return amounts.every(([, amount]) => Number.isSafeInteger(amount))
    ? (Object.fromEntries(amounts) as Tokens)
    : undefined
}

function commandsIn({ events, payload }: Trace): CommandOutcome[] {
  const byCall = Map.groupBy(events, (event) => event.tool_call_id)
  const outcomeOf = ({ tool_call_id: id }: TraceEvent): CommandOutcome => {
    const step = (type: string): TraceEvent | undefined =>
      byCall.get(id)?.find((event) => event.type === type)
    const ran = step('tool_call_runtime_ended')
    const ended = step('tool_call_ended')
    if ((ran ?? ended)?.status === 'completed') return 'worked'
    const result = payload(ended?.result_payload) ?? ''
    if (/blocked by PreToolUse hook/.test(result)) return 'hook'
    if (
      /bwrap: |building bubblewrap|sandbox-exec: |LandlockRestrict|linux-sandbox|windows sandbox/i.test(
        result,
      )
    )
      return 'sandbox'
    return /rejected|blocked by policy/i.test(result) && !ran ? 'refused' : 'failed'
  }
  return events
    .filter(({ type, kind }) => type === 'tool_call_started' && COMMAND_KINDS.includes(kind?.type ?? ''))
    .map(outcomeOf)
}
