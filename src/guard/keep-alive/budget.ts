import { setTimeout as sleep } from 'node:timers/promises'
import { readAgentRuns, spent, type AgentRun } from '../../codex/trace.ts'
import { codexIsGone, POLL_MS } from './codex-alive.ts'
import { appendEvent, readEvents, traceRootsIn, type HookSettings } from './hook-files.ts'

/** How long to wait for the cost of a response. Codex can start a command just before that response is complete. */
const RESPONSE_WAIT_MS = 3000

export function requestsPastCap(run: AgentRun | undefined, cap: number | undefined): number {
  return run?.spentBefore.filter((tokens) => tokens > (cap ?? Infinity)).length ?? 0
}

function latestRun({ directory, traceRoot, home, installedAtMs }: HookSettings): AgentRun | undefined {
  return readAgentRuns(traceRootsIn(readEvents(directory), traceRoot), home, installedAtMs).at(-1)
}

/**
 * Runs before each command of the hidden agent. Past the cap it returns only once Codex is gone, because refusing the
 * command would let the agent end as if it had read the notes.
 */
export async function stopIfOverCap(settings: HookSettings): Promise<void> {
  if (!settings.maxTokens) return
  const deadline = Date.now() + RESPONSE_WAIT_MS
  let run = latestRun(settings)
  while (run?.awaitingResponse && Date.now() < deadline) {
    await sleep(POLL_MS)
    run = latestRun(settings)
  }
  if (!run?.tokens || spent(run.tokens) <= settings.maxTokens) return
  appendEvent(settings, { type: 'agent-stopped', store: run.store, atMs: Date.now() })
  while (!codexIsGone()) await sleep(POLL_MS)
}

/**
 * Whether to stop waiting for the agent that began after `sinceMs`, because it has passed the cap. An agent may finish
 * if only its last response passes the cap, since that response is paid for. An agent that runs no command meets no
 * hook, so it can be stopped only by letting its session end.
 */
export function isOverCap(settings: HookSettings, sinceMs: number): boolean {
  if (!settings.maxTokens) return false
  if (readEvents(settings.directory).some((event) => event.type === 'agent-stopped' && event.atMs > sinceMs))
    return true
  const run = latestRun(settings)
  return !!run && run.startedAtMs >= sinceMs && requestsPastCap(run, settings.maxTokens) > 0
}
