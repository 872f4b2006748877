import { FAILED_AGENT, INVALID_ARTIFACTS, isConsolidation, type MemoryJob } from '../codex/jobs.ts'
import { lastedLongEnoughForAgent } from '../codex/timing.ts'
import { isOwnJob } from '../keep-alive/decide.ts'
import { holdsIn, totalHeldMs, type Hold } from '../keep-alive/hook-files.ts'
import type { Snapshot } from './snapshot.ts'

/** What the hooks saw of a hidden agent. Codex itself records none of this. */
export interface HiddenAgent {
  store: string
  model: string
  durationSeconds: number | null
  heldSeconds: number
  commandCount: number
  /** The first hundred. */
  commands: string[]
}

const MAX_COMMANDS = 100

export function agentModel({ store }: MemoryJob, { hookEvents }: Snapshot): string | undefined {
  return hookEvents.filter((event) => event.type === 'agent-start').findLast((event) => event.store === store)
    ?.model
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
  return snapshot.jobs.filter(isConsolidation).flatMap((job) => {
    const model = agentModel(job, snapshot)
    if (!model) return []
    const commands = snapshot.hookEvents.flatMap((event) =>
      event.type === 'agent-command' && event.store === job.store ? [event.command] : [],
    )
    return {
      store: job.store,
      model,
      durationSeconds: job.finishedAt && job.startedAt && job.finishedAt - job.startedAt,
      heldSeconds: Math.round(totalHeldMs(holdsFor(job, snapshot)) / 100) / 10,
      commandCount: commands.length,
      commands: commands.slice(0, MAX_COMMANDS),
    }
  })
}
