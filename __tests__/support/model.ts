import type http from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { summaryWith } from './files.ts'
import { noteUseOfSandbox, willBeSkipped } from './needs.ts'
import { json, serve } from './server.ts'

/** One tool call of an agent. */
export type Action =
  | { command: string }
  | { tool: string; args: object }
  /** Starts a sub-agent, which inherits all of the conversation or none. */
  | { spawn: 'all' | 'none' }
  /** Waits for a sub-agent. */
  | 'wait'
  /** Reports a full context, so that Codex compacts it before the next request. */
  | 'compact'

/** How the stand-in answers one of Codex's agents. */
export interface Behaviour {
  /** Before the first answer. */
  delayMs?: number
  /** Or: hold the first answer until this is true. */
  until?: () => boolean
  status?: number
  cutStream?: boolean
  /** A shell command to run; null for none. The hidden agent consolidates by default. */
  command?: string | null
  /** How many times to run it, one request each. */
  rounds?: number
  /** A note to write with Codex's memory tool. */
  note?: { name: string; text: string }
  /** What to do in each turn, one request each, in place of `command` and `note`. */
  actions?: Action[]
}

export interface Request {
  hidden: boolean
  /** Codex's name for an agent other than the user's: `review`, `collab_spawn`, `guardian` or `memory_consolidation`. */
  agent: string | undefined
  thread: string | undefined
  /** It asks for the summary that is to replace the context. */
  isCompaction: boolean
  body: string
  model: string
  authorization: string | undefined
}

/** A request's body, with the parts of each message joined. Codex cuts store v2 into parts of 8,900 bytes, even within a word. */
export function joined(body: string): string {
  return body.replaceAll('"},{"type":"input_text","text":"', '')
}

/** What Codex says of a request in a header. Old releases leave most of it out. */
interface TurnMetadata {
  thread_id?: string
  turn_id?: string
  request_kind?: string
}

/** Past the limit at which Codex compacts, which differs between its default models. */
const FULL_CONTEXT = { input_tokens: 2_000_000, output_tokens: 1, total_tokens: 2_000_001 }

/** A tool call that needs no sandbox, and shows no note. */
export const LIST_NOTES: Action = { tool: 'memories__list', args: { max_results: 1 } }

export const NEVER = { until: (): boolean => false }

/** Learns the FACT- lines that the diff adds, and forgets those that it removes, as the real agent is told to. */
export const CONSOLIDATE = `
grep '^-.*FACT-' phase2_workspace_diff.md | cut -c2- > forget
{ grep FACT- memory_summary.md; grep '^+.*FACT-' phase2_workspace_diff.md | cut -c2-; } | grep -vxFf forget | sort -u > facts
{ printf '%s' "${summaryWith()}"; cat facts; } > memory_summary.md
mv facts MEMORY.md; rm forget`

/** A stand-in for the Responses API, on loopback. */
export class Model {
  url = ''
  user: Behaviour = {}
  hidden: Behaviour = {}
  subAgent: Behaviour = {}
  requests: Request[] = []
  /** What it told the hidden agents that they had used. */
  hiddenUsage = { input: 0, cachedInput: 0, output: 0, reasoning: 0 }
  /** When each hidden agent was sent its final message. */
  hiddenFinishedAt: number[] = []
  /** Answers anything but a model request; true if it did. */
  extra?: (request: http.IncomingMessage, body: string, response: http.ServerResponse) => boolean
  /** By thread and turn. The request cannot tell, since compaction drops the calls. */
  private actionsTaken = new Map<string, number>()

  static async start(): Promise<Model> {
    const model = new Model()
    model.url = (
      await serve((request, body, response) => model.answer(request, body.toString(), response))
    ).url
    return model
  }

  get hiddenRequests(): Request[] {
    return this.requests.filter(({ hidden }) => hidden)
  }

  /** The latest request of the user's agent. */
  get prompt(): string {
    return this.requests.findLast(({ hidden }) => !hidden)?.body ?? ''
  }

  /** Lines of TOML, each of which also works after `-c`. */
  settings(provider = ''): string[] {
    return [
      'model_provider = "stand-in"',
      `model_providers.stand-in = { name = "Stand-in", base_url = "${this.url}/v1", wire_api = "responses", request_max_retries = 0, stream_max_retries = 0${provider} }`,
      // Without these, Codex contacts outside hosts.
      'analytics.enabled = false',
      'features.plugins = false',
    ]
  }

  /** Lets the user's turn end only once the hidden agent is under way, and never lets that agent finish. */
  loseHiddenAgent(): void {
    const earlier = this.hiddenRequests.length
    this.hidden = NEVER
    this.user = { until: () => this.hiddenRequests.length > earlier }
  }

  /** About a token for four bytes, and other figures for each request, so that no wrong sum comes out right. */
  private charge(counts: boolean, body: string, round: number): object {
    const input = Math.ceil(body.length / 4)
    const used = {
      input,
      cachedInput: round > 0 ? input - 700 : 0,
      output: 301 + round,
      reasoning: 53 + round,
    }
    if (counts)
      for (const kind of Object.keys(used) as (keyof typeof used)[]) this.hiddenUsage[kind] += used[kind]
    return {
      input_tokens: input,
      input_tokens_details: { cached_tokens: used.cachedInput },
      output_tokens: used.output,
      output_tokens_details: { reasoning_tokens: used.reasoning },
      total_tokens: input + used.output,
    }
  }

  private behaviourOf(agent: string | undefined): Behaviour {
    if (agent === 'memory_consolidation') return this.hidden
    if (agent === 'collab_spawn') return this.subAgent
    return agent === 'guardian' ? {} : this.user
  }

  /** Returns how many actions the turn had taken before. */
  private countAction({ thread_id, turn_id }: TurnMetadata): number {
    const key = `${thread_id} ${turn_id}`
    const taken = this.actionsTaken.get(key) ?? 0
    this.actionsTaken.set(key, taken + 1)
    return taken
  }

  private async answer(
    request: http.IncomingMessage,
    body: string,
    response: http.ServerResponse,
  ): Promise<void> {
    if (this.extra?.(request, body, response)) return
    if (request.method !== 'POST' || !request.url?.endsWith('/responses')) return json(response, 404, {})
    const { model, input } = JSON.parse(body) as { model: string; input: { type?: string }[] }
    const { authorization, ...headers } = request.headers as Record<string, string | undefined>
    const agent = headers['x-openai-subagent']
    const hidden = agent === 'memory_consolidation'
    const turn = JSON.parse(headers['x-codex-turn-metadata'] ?? '{}') as TurnMetadata
    const isCompaction = turn.request_kind === 'compaction'
    this.requests.push({ hidden, agent, thread: turn.thread_id, isCompaction, body, model, authorization })

    const behaviour = isCompaction ? {} : this.behaviourOf(agent)
    const round = input.filter(({ type }) => type?.endsWith('_call_output')).length
    const readyAt = Date.now() + (behaviour.delayMs ?? 0)
    const isHeld = (): boolean => Date.now() < readyAt || (behaviour.until?.() === false && !willBeSkipped())
    while (round === 0 && !response.destroyed && isHeld()) await sleep(5)
    if (response.destroyed) return
    if (behaviour.status)
      return json(response, behaviour.status, { error: { message: 'The stand-in refuses.' } })

    const action = behaviour.actions
      ? behaviour.actions[this.countAction(turn)]
      : repeatedAction(behaviour, round, hidden && !isCompaction, body)
    const call = action && toolCall(action, body)
    const usage = this.charge(hidden && !behaviour.cutStream, body, round)
    const message = {
      type: 'message',
      role: 'assistant',
      id: 'm1',
      content: [{ type: 'output_text', text: 'Done.' }],
    }
    const events = [
      { type: 'response.created', response: { id: 'r1' } },
      { type: 'response.output_item.done', item: call ?? message },
      {
        type: 'response.completed',
        response: { id: 'r1', usage: action === 'compact' ? FULL_CONTEXT : usage },
      },
    ].slice(0, behaviour.cutStream ? 1 : undefined)
    if (hidden && !call && !behaviour.cutStream) this.hiddenFinishedAt.push(Date.now())
    response.writeHead(200, { 'content-type': 'text/event-stream' })
    response.end(events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(''))
  }
}

export function writeNote(name: string, text: string): Action {
  return {
    tool: 'memories__add_ad_hoc_note',
    args: { filename: `2027-01-01T00-00-00-${name}.md`, note: text },
  }
}

function repeatedAction(
  { note, command, rounds = 1 }: Behaviour,
  round: number,
  hidden: boolean,
  prompt: string,
): Action | undefined {
  if (round >= rounds) return undefined
  // A real model uses memory only if its prompt tells it that there is one.
  if (note && prompt.includes('memory_summary.md')) return writeNote(note.name, note.text)
  if (command === undefined && hidden) return { command: CONSOLIDATE }
  return command ? { command } : undefined
}

function toolCall(action: Action, prompt: string): object {
  if (action === 'compact') return toolCall(LIST_NOTES, prompt)
  if (action === 'wait') return functionCall('wait_agent', {}, 'collaboration')
  if ('spawn' in action) {
    const task = { task_name: `part_${Date.now()}`, message: 'Do a part.', fork_turns: action.spawn }
    return functionCall('spawn_agent', task, 'collaboration')
  }
  if ('tool' in action) {
    const input = `text(await tools.${action.tool}(${JSON.stringify(action.args)}))`
    return { type: 'custom_tool_call', call_id: newCallId(), name: 'exec', input }
  }
  noteUseOfSandbox()
  const args = { cmd: action.command, login: false }
  // Models that Codex does not know get plain function tools.
  return prompt.includes('tools.exec_command')
    ? toolCall({ tool: 'exec_command', args }, prompt)
    : functionCall('exec_command', args)
}

function functionCall(name: string, args: object, namespace?: string): object {
  return { type: 'function_call', call_id: newCallId(), namespace, name, arguments: JSON.stringify(args) }
}

function newCallId(): string {
  return `call-${crypto.randomUUID()}`
}
