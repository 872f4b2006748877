import { lacks, SINCE } from '../codex/capabilities.ts'
import type { MemoryJob } from '../codex/jobs.ts'
import { BUILT_IN_PROVIDER } from '../codex/threads.ts'
import type { CommandOutcome } from '../codex/trace.ts'
import { asCode, quote } from '../platform/text.ts'
import { agentModel, heldSeconds, holdsFor, runOf } from './hidden-agent.ts'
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
        fix: 'Check that the step has a key or a login with quota for that model, or set `consolidation-model` to one it may use.',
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
  if (last?.outcome === 'timeout' && guard.standalone) {
    return {
      why: `It was stopped at this step's timeout of ${guard.policy.keepAliveSeconds} s.`,
      fix: 'Raise `timeout`.',
    }
  }
  if (last?.outcome === 'timeout') {
    return {
      why: `${ended}: the keep-alive hook timed out after ${guard.policy.keepAliveSeconds} s.`,
      fix: 'Raise `keep-alive-timeout`, or set `consolidation: skip`.',
    }
  }
  if (last && last.outcome !== 'orphaned' && last.outcome !== 'holding') {
    return {
      why: `${ended}: the keep-alive hook let it go, ${last.problem ? `unable to read Codex's database (${quote(last.problem)})` : 'having seen no consolidation begin'}.`,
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
        why: `${ended}: Codex was killed, cancelled or timed out ${last ? `after the keep-alive hook had held it for ${heldSeconds(job, snapshot)} s` : 'before its turn was over'}.`,
        fix: 'Let Codex exit by itself: check `timeout-minutes` and anything else that stops it.',
      }
    : {
        why: `${ended}: the keep-alive hook never fired, so hooks were off for this session.`,
        fix: 'Run Codex without `--disable hooks` and `--ignore-user-config`, and do not overwrite its `config.toml`.',
      }
}

const BLOCKS: [CommandOutcome, Cause][] = [
  [
    'hook',
    {
      why: 'A PreToolUse hook of yours blocked its commands. Hooks fire inside the hidden agent too, which works in the memory folder, outside the repository.',
      fix: 'Let that hook exit 0 when its `transcript_path` is null, or use the `consolidate` step, which runs none of your hooks.',
    },
  ],
  [
    'sandbox',
    {
      why: "Codex's sandbox could not start, so its commands did not run. On Linux it needs user namespaces, which hosted Ubuntu and most containers refuse.",
      fix: 'On Ubuntu, run `sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0` before Codex. In a container, allow user namespaces.',
    },
  ],
  [
    'refused',
    {
      why: 'Codex refused its commands, as it does by default on Windows, where no sandbox is set, and wherever a rule forbids them.',
      fix: 'On Windows, put `windows.sandbox = "unelevated"` in the `config` input. Or use the `consolidate` step, which sets that and has none of your rules.',
    },
  ],
]

/** What kept all of the agent's commands from working, if the trace shows it. Their output is never quoted. */
export function whyBlocked(job: MemoryJob, snapshot: Snapshot): Cause | undefined {
  const { commands = [] } = runOf(job, snapshot) ?? {}
  return commands.includes('worked') ? undefined : BLOCKS.find(([outcome]) => commands.includes(outcome))?.[1]
}
