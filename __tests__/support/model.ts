import type http from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { summaryWith } from './files.ts'
import { json, serve } from './server.ts'

/** How the stand-in answers one of Codex's two agents. */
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
}

export interface Request {
  hidden: boolean
  body: string
  model: string
  authorization: string | undefined
}

/** A request's body, with the parts of each message joined. Codex cuts store v2 into parts of 8,900 bytes, even within a word. */
export function joined(body: string): string {
  return body.replaceAll('"},{"type":"input_text","text":"', '')
}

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
  requests: Request[] = []
  /** What it told the hidden agents that they had used. */
  hiddenUsage = { input: 0, cachedInput: 0, output: 0, reasoning: 0 }
  /** When each hidden agent was sent its final message. */
  hiddenFinishedAt: number[] = []
  /** Answers anything but a model request; true if it did. */
  extra?: (request: http.IncomingMessage, body: string, response: http.ServerResponse) => boolean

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

  private async answer(
    request: http.IncomingMessage,
    body: string,
    response: http.ServerResponse,
  ): Promise<void> {
    if (this.extra?.(request, body, response)) return
    if (request.method !== 'POST' || !request.url?.endsWith('/responses')) return json(response, 404, {})
    const { model, input } = JSON.parse(body) as { model: string; input: { type?: string }[] }
    const hidden = request.headers['x-openai-subagent'] === 'memory_consolidation'
    this.requests.push({ hidden, body, model, authorization: request.headers.authorization })

    const behaviour = hidden ? this.hidden : this.user
    const round = input.filter(({ type }) => type?.endsWith('_call_output')).length
    const readyAt = Date.now() + (behaviour.delayMs ?? 0)
    while (round === 0 && !response.destroyed && (Date.now() < readyAt || behaviour.until?.() === false))
      await sleep(5)
    if (response.destroyed) return
    if (behaviour.status)
      return json(response, behaviour.status, { error: { message: 'The stand-in refuses.' } })

    const call = round < (behaviour.rounds ?? 1) ? toolCall(behaviour, hidden, body) : undefined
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
        response: { id: 'r1', usage: this.charge(hidden && !behaviour.cutStream, body, round) },
      },
    ].slice(0, behaviour.cutStream ? 1 : undefined)
    if (hidden && !call && !behaviour.cutStream) this.hiddenFinishedAt.push(Date.now())
    response.writeHead(200, { 'content-type': 'text/event-stream' })
    response.end(events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(''))
  }
}

function toolCall({ note, command }: Behaviour, hidden: boolean, prompt: string): object | undefined {
  const cmd = command === undefined && hidden ? CONSOLIDATE : command
  const callId = `call-${crypto.randomUUID()}`
  const script = (tool: string, args: object): object => {
    const input = `text(await tools.${tool}(${JSON.stringify(args)}))`
    return { type: 'custom_tool_call', call_id: callId, name: 'exec', input }
  }
  // A real model uses memory only if its prompt tells it that there is one.
  if (note && prompt.includes('memory_summary.md')) {
    return script('memories__add_ad_hoc_note', {
      filename: `2027-01-01T00-00-00-${note.name}.md`,
      note: note.text,
    })
  }
  if (!cmd) return undefined
  // Models that Codex does not know get plain function tools.
  return prompt.includes('tools.exec_command')
    ? script('exec_command', { cmd, login: false })
    : {
        type: 'function_call',
        call_id: callId,
        name: 'exec_command',
        arguments: JSON.stringify({ cmd, login: false }),
      }
}
