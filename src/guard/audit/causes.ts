import { lacks, SINCE } from '../../codex/capabilities.ts'
import type { MemoryJob } from '../../codex/jobs.ts'
import { BUILT_IN_PROVIDER } from '../../codex/threads.ts'
import type { CommandOutcome } from '../../codex/trace.ts'
import { asCode, quote } from '../../platform/text.ts'
import { agentModel, heldSeconds, holdsFor, runOf, type AgentEvidence } from './hidden-agent.ts'
import type { Snapshot } from './snapshot.ts'
import type { Expectations } from './expectations.ts'

export interface Cause {
  why: string
  fix: string
}

/** Whether the agent failed by itself, while its session was still alive. */
export function failedOnItsOwn(job: MemoryJob, snapshot: AgentEvidence): boolean {
  const holds = holdsFor(job, snapshot)
  if (job.status === 'done' || holds.some(({ outcome }) => outcome === 'settled')) return true
  if (holds.some(({ outcome }) => outcome === 'timeout')) return false
  const turnEndedAt = snapshot.threads.get(job.worker)?.turnEndedAt
  return turnEndedAt !== undefined && job.finishedAt !== null && job.finishedAt < turnEndedAt
}

const FIXES_BY_STATUS: Record<number, string> = {
  401: 'Give this step a valid key or login: the provider did not accept the one it had.',
  403: 'Use a key that may use that model, or set `consolidation-model` to one that it may.',
  404: 'Set `consolidation-model` to a model that this provider serves.',
  429: "Check the key's quota and rate limits, and try again later.",
}

export function whyRefused(
  job: MemoryJob,
  evidence: AgentEvidence,
  configuredModel: string | undefined,
): Cause {
  const model = agentModel(job, evidence) ?? configuredModel
  const provider = evidence.threads.get(job.worker)?.provider ?? BUILT_IN_PROVIDER
  const status = runOf(job, evidence)?.refusedWith
  const request = `The request to provider ${quote(provider)} for the consolidation model${model ? ` ${quote(model)}` : ''}`
  const unknown =
    'Check that the step has a key or a login with quota, and that the provider serves that model; else set `consolidation-model`.'
  return {
    why: status ? `${request} was refused with status ${status}.` : `${request} failed, or was refused.`,
    fix:
      status && status >= 500
        ? 'The fault is with the provider. Try again later.'
        : (FIXES_BY_STATUS[status ?? 0] ?? unknown),
  }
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
        ? 'Set `consolidation: auto` so that it never starts, or `keep-alive` to let it finish.'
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
      fix: 'Raise `keep-alive-timeout`, or set `consolidation: auto`.',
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
        why: `${ended}: the keep-alive hook never fired. Either hooks were off for this session, or it ran where the home or RUNNER_TEMP is mounted at another path, as in a container.`,
        fix: "Run Codex without `--disable hooks` and `--ignore-user-config`, and do not overwrite its `config.toml`. Mount the home, `RUNNER_TEMP` and the runner's Node at their own paths, or use `consolidation: auto`.",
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
      fix: 'On Ubuntu, run `sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0` before Codex. In an unprivileged container only `consolidation: keep-alive` with `--sandbox danger-full-access` works. Or do not consolidate: the notes reach the prompt without it.',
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
export function whyBlocked(job: MemoryJob, snapshot: AgentEvidence): Cause | undefined {
  const { commands = [] } = runOf(job, snapshot) ?? {}
  return commands.includes('worked') ? undefined : BLOCKS.find(([outcome]) => commands.includes(outcome))?.[1]
}
