import { lacks, SINCE } from '../codex/capabilities.ts'
import type { MemoryJob } from '../codex/jobs.ts'
import { BUILT_IN_PROVIDER } from '../codex/threads.ts'
import { asCode, quote } from '../platform/text.ts'
import { agentModel, holdsFor } from './hidden-agent.ts'
import type { Snapshot } from './snapshot.ts'
import type { Expectations } from './expectations.ts'

export interface Cause {
  why: string
  fix: string
}

/** Whether the agent failed by itself, while its session was still alive. */
export function failedOnItsOwn(job: MemoryJob, snapshot: Snapshot): boolean {
  const holds = holdsFor(job, snapshot)
  if (holds.some(({ outcome }) => outcome === 'settled')) return true
  if (holds.some(({ outcome }) => outcome === 'timeout')) return false
  const turnEndedAt = snapshot.threads.get(job.worker)?.turnEndedAt
  return turnEndedAt !== undefined && job.finishedAt !== null && job.finishedAt < turnEndedAt
}

export function whyRefused(job: MemoryJob, snapshot: Snapshot, { guard }: Expectations): Cause {
  const model = agentModel(job, snapshot) ?? guard?.policy.consolidationModel
  const provider = snapshot.threads.get(job.worker)?.provider ?? BUILT_IN_PROVIDER
  const named = model ? ` ${quote(model)}` : ''
  const why = `The model refused: the session was still alive when the request to provider ${quote(provider)} for the consolidation model${named} failed.`
  return provider === BUILT_IN_PROVIDER
    ? {
        why,
        fix: 'Check that the login has quota for that model, or set `consolidation-model` to one it may use.',
      }
    : { why, fix: 'Set `consolidation-model` to a model that this provider serves.' }
}

export function whySessionEnded(job: MemoryJob, snapshot: Snapshot, { guard }: Expectations): Cause {
  const ended = 'The session ended first'
  if (guard?.mode === 'skip') {
    return {
      why: `${ended}, and the agent should not have started.`,
      fix: 'See the `unexpected-job` finding.',
    }
  }
  if (guard?.mode !== 'keep-alive') {
    return {
      why: `${ended}: codex exec does not wait for its hidden agent.`,
      fix: guard
        ? 'Set `consolidation: auto`, or `keep-alive` to always let it finish.'
        : `Add the codex-memory-guard step before Codex runs. To finish the work in this home, run Codex once under it with ${asCode(`codex-home: ${snapshot.home}`)}, ${asCode(`memories: ${job.store}`)} and \`consolidation: keep-alive\`.`,
    }
  }

  const holds = holdsFor(job, snapshot)
  const last = holds.find(({ outcome }) => outcome === 'timeout') ?? holds.at(-1)
  const started = snapshot.hookEvents.some(
    (event) => event.type === 'session-start' && event.session === job.worker,
  )
  const thread = snapshot.threads.get(job.worker)
  const version = thread?.version
  if (last?.outcome === 'timeout') {
    return {
      why: `${ended}: the keep-alive hook timed out after ${guard.policy.keepAliveSeconds} s.`,
      fix: 'Raise `keep-alive-timeout`, or set `consolidation: skip`.',
    }
  }
  if (last && last.outcome !== 'orphaned') {
    return {
      why: `${ended}: the keep-alive hook let it go, ${last.problem ? `unable to read the jobs (${quote(last.problem)})` : 'having seen no job'}.`,
      fix: 'Set `sqlite_home`, if at all, in the `config` input. If it is not set, report this as a bug.',
    }
  }
  // A session killed in its first moments has fired no hook either, but it has also finished no turn.
  const killed = started || last || !thread?.turnEndedAt
  if (!last && started && lacks(version, 'failedTurnHook')) {
    return {
      why: `${ended}: the keep-alive hook never fired, and Codex ${version} fires none when a turn fails.`,
      fix: `Upgrade Codex to ${SINCE.failedTurnHook} or later.`,
    }
  }
  return killed
    ? {
        why: `${ended}: Codex was killed or cancelled ${last ? 'while the keep-alive hook held it' : 'and the keep-alive hook never fired'}.`,
        fix: 'Let Codex exit by itself: check `timeout-minutes` and anything else that stops it.',
      }
    : {
        why: `${ended}: the keep-alive hook never fired, so hooks were off for this session.`,
        fix: 'Run Codex without `--disable hooks` and `--ignore-user-config`, and do not overwrite its `config.toml`.',
      }
}
