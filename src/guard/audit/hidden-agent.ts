import {
  FAILED_AGENT,
  INVALID_ARTIFACTS,
  isConsolidation,
  succeeded,
  type WorkRow,
} from '../../codex/work-rows.ts'
import type { MachineOverride } from '../../codex/machine-settings.ts'
import type { Thread } from '../../codex/threads.ts'
import { lastedLongEnoughForAgent } from '../../codex/timing.ts'
import { spent, sumTokens, type AgentRun, type Tokens } from '../../codex/trace.ts'
import { requestsPastCap } from '../keep-alive/budget.ts'
import { isRowOfTurn } from '../keep-alive/decide.ts'
import { holdsIn, totalHeldMs, type Hold, type HookEvent } from '../keep-alive/hook-files.ts'
import { count } from '../../platform/text.ts'

/** What is known of the hidden agents in one home. */
export interface AgentEvidence {
  rows: WorkRow[]
  threads: Map<string | null, Thread>
  hookEvents: HookEvent[]
  /**
   * What the trace says of the agents. The cost of an agent that is missing here is unknown, and is never taken for
   * zero.
   */
  agentRuns: AgentRun[]
  folders: { store: string; summaryModifiedAtMs: number | undefined; summaryBytes: number }[]
  /** Codex was asked for a trace, and there is none, not even of a session. */
  isUntraced?: boolean
  /** The hooks of the user that could have ended an agent's turn before its first request. */
  promptHooks?: string[]
  machineOverrides?: MachineOverride[]
}

/** What the hooks and the trace saw of a hidden agent. Null is unknown. */
export interface HiddenAgent {
  store: string
  model: string | null
  durationSeconds: number | null
  heldSeconds: number
  requests: number | null
  /** The requests that got no whole response. Their tokens are not in `tokens`. */
  unansweredRequests: number | null
  tokens: Tokens | null
  commandCount: number
  /** The first hundred commands. Only the hook can mask the secrets of the step, so without the hook none is listed. */
  commands: string[]
}

const MAX_COMMANDS = 100

export function agentModel(row: WorkRow, evidence: AgentEvidence): string | undefined {
  return agentStarts(row, evidence).at(-1) ?? runOf(row, evidence)?.model
}

function agentStarts({ store }: WorkRow, { hookEvents }: AgentEvidence): string[] {
  return hookEvents.flatMap((event) =>
    event.type === 'agent-start' && event.store === store ? event.model : [],
  )
}

/** The agent of this attempt, if it was traced. */
export function runOf({ store, startedAt }: WorkRow, { agentRuns }: AgentEvidence): AgentRun | undefined {
  return agentRuns.findLast((run) => run.store === store && run.startedAtMs >= (startedAt ?? 0) * 1000)
}

/**
 * Whether the consolidation really succeeded. Codex up to 0.136.0 records it as done even if the model refused the
 * agent.
 */
export function endedWell(row: WorkRow, evidence: AgentEvidence): boolean {
  return succeeded(row) && !runOf(row, evidence)?.refusedWith
}

export function wasStoppedAtCap(row: WorkRow, evidence: AgentEvidence): boolean {
  const isStop = (event: HookEvent): boolean =>
    event.type === 'agent-stopped' && event.store === row.store && event.atMs >= (row.startedAt ?? 0) * 1000
  const stopped =
    evidence.hookEvents.some(isStop) ||
    holdsFor(row, evidence).some(({ outcome }) => outcome === 'over-budget')
  return stopped && (row.status === 'running' || row.error === FAILED_AGENT)
}

export function holdsFor(row: WorkRow, { hookEvents }: AgentEvidence): Hold[] {
  return holdsIn(hookEvents).filter((hold) => isRowOfTurn(row, hold))
}

/** How many commands the agent tried to run, if the trace or the hook saw it. */
export function commandCountOf(row: WorkRow, evidence: AgentEvidence): number | undefined {
  const isWatched = agentStarts(row, evidence).length > 0
  return runOf(row, evidence)?.commands.length ?? (isWatched ? commandsOf(row, evidence).length : undefined)
}

function commandsOf({ store }: WorkRow, { hookEvents }: AgentEvidence): string[] {
  return hookEvents.flatMap((event) =>
    event.type === 'agent-command' && event.store === store ? [event.command] : [],
  )
}

/** Whether the hook held a session, and no agent began after the last one that the hook saw end. */
export function hookSawEveryAgentEnd({
  hookEvents,
  agentRuns,
}: Pick<AgentEvidence, 'hookEvents' | 'agentRuns'>): boolean {
  const holds = holdsIn(hookEvents)
  if (holds.length === 0 || holds.some(({ outcome }) => outcome !== 'settled' && outcome !== 'no-job'))
    return false
  const lastEnd = holds.findLast(({ outcome }) => outcome === 'settled')
  const laterEvents = lastEnd ? hookEvents.slice(hookEvents.indexOf(lastEnd)) : hookEvents
  const lastEndMs = lastEnd ? lastEnd.startedAtMs + lastEnd.heldMs : 0
  return (
    !laterEvents.some(({ type }) => type === 'agent-start') &&
    !agentRuns.some(({ startedAtMs }) => startedAtMs > lastEndMs)
  )
}

/** The last row of each store, as the hook saw it end. The hook's record outlasts a step that deletes the databases. */
export function rowsSeenByHook(evidence: Pick<AgentEvidence, 'hookEvents' | 'agentRuns'>): WorkRow[] {
  if (!hookSawEveryAgentEnd(evidence)) return []
  const rows = holdsIn(evidence.hookEvents).flatMap(({ consolidations = [] }) => consolidations)
  return [...new Map(rows.map((row) => [row.store, row])).values()]
}

/**
 * Whether an agent was started. A consolidation ends without one if the store has not changed, or cannot be prepared.
 */
export function agentRan(row: WorkRow, evidence: AgentEvidence): boolean {
  if (agentModel(row, evidence) || row.status === 'running') return true
  if (row.error !== null) return row.error === FAILED_AGENT || row.error === INVALID_ARTIFACTS
  const modifiedAtMs = evidence.folders.find(({ store }) => store === row.store)?.summaryModifiedAtMs ?? 0
  return lastedLongEnoughForAgent(row) && modifiedAtMs >= (row.startedAt ?? 0) * 1000
}

export function hiddenAgents(evidence: AgentEvidence): HiddenAgent[] {
  return evidence.rows
    .filter((row) => isConsolidation(row) && agentRan(row, evidence))
    .map((row) => {
      const commands = commandsOf(row, evidence)
      // Every attempt is paid for, and a sum that lacks one would be a guess.
      const runs = evidence.agentRuns.filter(({ store }) => store === row.store)
      const isCounted = !!runOf(row, evidence) && runs.length >= agentStarts(row, evidence).length
      const isWatched = agentStarts(row, evidence).length > 0
      const requests = runs.flatMap(({ spentBefore }) => spentBefore).length
      const unanswered = runs.reduce((total, run) => total + run.unanswered, 0)
      // Only a response says what a request cost.
      const hasUsage = isCounted && (requests === 0 || unanswered < requests)
      return {
        store: row.store,
        model: agentModel(row, evidence) ?? null,
        durationSeconds: row.finishedAt && row.startedAt && row.finishedAt - row.startedAt,
        heldSeconds: heldSeconds(row, evidence),
        requests: isCounted ? requests : null,
        unansweredRequests: isCounted ? unanswered : null,
        tokens: (hasUsage && sumTokens(runs.map(({ tokens }) => tokens))) || null,
        commandCount: (isWatched ? commands : runs.flatMap((run) => run.commands)).length,
        commands: commands.slice(0, MAX_COMMANDS),
      }
    })
}

export function heldSeconds(row: WorkRow, evidence: AgentEvidence): number {
  return Math.round(totalHeldMs(holdsFor(row, evidence)) / 100) / 10
}

/** The input and output tokens of all the agents. Undefined if those of any agent are unknown. */
export function totalTokens(agents: HiddenAgent[]): number | undefined {
  const tokens = sumTokens(agents.map(({ tokens }) => tokens ?? undefined))
  return tokens && spent(tokens)
}

export function capWarnings(evidence: AgentEvidence, cap: number | undefined): string[] {
  return evidence.rows
    .filter((row) => cap && isConsolidation(row) && agentRan(row, evidence))
    .flatMap((row) => {
      const run = runOf(row, evidence)
      const late = requestsPastCap(run, cap)
      const problem = !run?.tokens
        ? "the hidden agent's tokens are unknown. Its Codex wrote no trace that the guard reads, or the provider reports no usage"
        : late > (row.status === 'done' ? 0 : 2) &&
          `the hidden agent made ${count(late, 'request')} past it without meeting a hook`
      return problem ? `"max-hidden-tokens" could not be enforced: ${problem}.` : []
    })
}
