import { FAILED_AGENT, INVALID_ARTIFACTS, isConsolidation, type MemoryJob } from '../codex/jobs.ts'
import { lastedLongEnoughForAgent } from '../codex/timing.ts'
import { sumTokens, type AgentRun, type Tokens } from '../codex/trace.ts'
import { isOwnJob } from '../keep-alive/decide.ts'
import { holdsIn, totalHeldMs, type Hold, type HookEvent } from '../keep-alive/hook-files.ts'
import type { Snapshot } from './snapshot.ts'

/** What the hooks and the trace saw of a hidden agent. Null is unknown. */
export interface HiddenAgent {
  store: string
  model: string | null
  durationSeconds: number | null
  heldSeconds: number
  requests: number | null
  /** Of those, the ones that got no whole response. Their tokens are not in `tokens`. */
  unansweredRequests: number | null
  tokens: Tokens | null
  commandCount: number
  /** The first hundred. Only the hook can mask the secrets of Codex's step, so without it there are none. */
  commands: string[]
}

const MAX_COMMANDS = 100

export function agentModel(job: MemoryJob, snapshot: Snapshot): string | undefined {
  return agentStarts(job, snapshot).at(-1) ?? runOf(job, snapshot)?.model
}

function agentStarts({ store }: MemoryJob, { hookEvents }: Snapshot): string[] {
  return hookEvents.flatMap((event) =>
    event.type === 'agent-start' && event.store === store ? event.model : [],
  )
}

/** The agent of this attempt, if it was traced. */
export function runOf({ store, startedAt }: MemoryJob, { agentRuns }: Snapshot): AgentRun | undefined {
  return agentRuns.findLast((run) => run.store === store && run.startedAtMs >= (startedAt ?? 0) * 1000)
}

export function wasStoppedAtCap(job: MemoryJob, snapshot: Snapshot): boolean {
  const isStop = (event: HookEvent): boolean =>
    event.type === 'agent-stopped' && event.store === job.store && event.atMs >= (job.startedAt ?? 0) * 1000
  const stopped =
    snapshot.hookEvents.some(isStop) ||
    holdsFor(job, snapshot).some(({ outcome }) => outcome === 'over-budget')
  return stopped && (job.status === 'running' || job.error === FAILED_AGENT)
}

export function holdsFor(job: MemoryJob, { hookEvents }: Snapshot): Hold[] {
  return holdsIn(hookEvents).filter((hold) => isOwnJob(job, hold))
}

/** A job can also end without an agent: when the store has not changed, or cannot be prepared. */
export function agentRan(job: MemoryJob, snapshot: Snapshot): boolean {
  if (agentModel(job, snapshot) || job.status === 'running') return true
  if (job.error !== null) return job.error === FAILED_AGENT || job.error === INVALID_ARTIFACTS
  const modifiedAtMs = snapshot.folders.find(({ store }) => store === job.store)?.summaryModifiedAtMs ?? 0
  return lastedLongEnoughForAgent(job) && modifiedAtMs >= (job.startedAt ?? 0) * 1000
}

export function hiddenAgents(snapshot: Snapshot): HiddenAgent[] {
  return snapshot.jobs
    .filter((job) => isConsolidation(job) && agentRan(job, snapshot))
    .map((job) => {
      const commands = snapshot.hookEvents.flatMap((event) =>
        event.type === 'agent-command' && event.store === job.store ? [event.command] : [],
      )
      // Every attempt is paid for, and a sum that lacks one would be a guess.
      const runs = snapshot.agentRuns.filter(({ store }) => store === job.store)
      const isCounted = !!runOf(job, snapshot) && runs.length >= agentStarts(job, snapshot).length
      const isWatched = agentStarts(job, snapshot).length > 0
      return {
        store: job.store,
        model: agentModel(job, snapshot) ?? null,
        durationSeconds: job.finishedAt && job.startedAt && job.finishedAt - job.startedAt,
        heldSeconds: heldSeconds(job, snapshot),
        requests: isCounted ? runs.flatMap(({ spentBefore }) => spentBefore).length : null,
        unansweredRequests: isCounted ? runs.reduce((total, { unanswered }) => total + unanswered, 0) : null,
        tokens: (isCounted && sumTokens(runs.map(({ tokens }) => tokens))) || null,
        commandCount: (isWatched ? commands : runs.flatMap((run) => run.commands)).length,
        commands: commands.slice(0, MAX_COMMANDS),
      }
    })
}

export function heldSeconds(job: MemoryJob, snapshot: Snapshot): number {
  return Math.round(totalHeldMs(holdsFor(job, snapshot)) / 100) / 10
}
