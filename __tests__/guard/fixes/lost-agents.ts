import path from 'node:path'
import type { LostCause, RefusalCause } from '../../../src/guard/findings.ts'
import { sql } from '../../support/files.ts'
import type { Job } from '../../support/job.ts'
import { NEVER } from '../../support/model.ts'
import { signalCodex, waitFor } from '../../support/process.ts'
import {
  agentFinished,
  AN_HOUR_PASSES,
  databaseOf,
  FROM_FOLDER,
  homeOf,
  KEEP_ALIVE,
  LATEST_CODEX,
  LOCK_OUT,
  noteWasConsolidated,
  oldCodex,
  refuse,
  UNMANAGED,
  WAITING_NOTE,
} from './parts.ts'
import {
  change,
  changeInputs,
  inputsIn,
  moveGuardBelow,
  replaceStep,
  setInput,
  under,
  type Row,
  type Rows,
} from './row.ts'
import { CODEX, codexWith, guard, uses, type PlayedStep } from './workflow.ts'

const REMOVE_LOCK = 'rm -rf "${CODEX_HOME:-$HOME/.codex}/memories_v2.lock"'
const MOVE_DATABASES = `sed -i 's/^sqlite_home = .*/sqlite_home = "db"/' "$CODEX_HOME/config.toml"`
const OVERWRITE_CONFIG = `printf '%s\\nfeatures.memories = true\\n' "$CONFIG" > ~/.codex/config.toml`
const WITHOUT_HOOKS = codexWith('--disable hooks')

const KILLED_CODEX: PlayedStep = {
  plays: 'Codex, which timeout-minutes stops',
  run: async (job) => {
    job.model.user = NEVER
    const run = job.exec()
    await waitFor('both agents', () => job.model.requests.length === 2)
    signalCodex(run, 'SIGKILL')
    await run
  },
}

const CANCELLED_STEP: PlayedStep = {
  plays: 'the consolidate step, which timeout-minutes stops',
  run: (job) =>
    job.step(
      'consolidate',
      {},
      {
        watch: async ({ child }) => {
          await waitFor('the agent', () => job.model.hiddenRequests.length > 0)
          child.kill('SIGINT')
        },
      },
    ),
}

const CODEX_IN_CONTAINER: PlayedStep = {
  plays: 'docker run -v "$CODEX_HOME:/codex" -e CODEX_HOME=/codex IMAGE codex exec',
  run: (job) => {
    const script = `mkdir "$CODEX_HOME"; mount --bind ${homeOf(job)} "$CODEX_HOME"; ${CODEX}`
    const env = { CODEX_HOME: path.join(job.root, 'codex') }
    return job.asRoot.run(['unshare', '--mount', 'sh', '-ec', script], env)
  },
}

/** The request of the user's turn fails, once the hidden agent is under way. */
function failingTurn(job: Job): void {
  job.model.user = { ...job.model.user, status: 400 }
}

const LOST: Record<LostCause, Row | Row[]> = {
  'no-guard': {
    workflow: { hasSlowAgent: true, steps: [codexWith('--enable memories'), uses('audit')] },
    says: /codex exec does not wait for its hidden agent/,
    fixes: [
      {
        words: 'Add the codex-memory-guard step',
        follow: (workflow, offered) => ({
          ...workflow,
          steps: [guard(Object.fromEntries(inputsIn(offered))), ...workflow.steps],
        }),
      },
    ],
    afterFirstFix: agentFinished,
  },
  'agent-forbidden': {
    workflow: { hasSlowAgent: true, steps: [guard({ memories: 'v2' }), REMOVE_LOCK, CODEX] },
    says: /should not have started/,
    alongside: /^unexpected-job$/,
    fixes: [moveGuardBelow(REMOVE_LOCK, 'the fix of the `unexpected-job` finding')],
  },
  'session-not-held': {
    workflow: { hasSlowAgent: true, steps: [guard(UNMANAGED), CODEX] },
    says: /session ended first: codex exec does not wait/,
    fixes: [LOCK_OUT, setInput('consolidation: keep-alive')],
  },
  'hook-timed-out': [
    {
      workflow: { hasSlowAgent: true, steps: [guard({ ...KEEP_ALIVE, 'keep-alive-timeout': '1s' }), CODEX] },
      says: /hook timed out after 1 s/,
      fixes: [changeInputs('Raise `keep-alive-timeout`', { 'keep-alive-timeout': '1m' }), LOCK_OUT],
      afterFirstFix: agentFinished,
    },
    {
      // Here `auto` is set already, and means keep-alive.
      workflow: {
        codex: oldCodex('0.136.0'),
        hasSlowAgent: true,
        steps: [guard({ memories: 'v1', 'keep-alive-timeout': '1s' }), CODEX],
      },
      says: /hook timed out after 1 s/,
      fixes: [change('upgrade Codex to 0.165.0 or later', { codex: '0.165.0' })],
    },
  ],
  'hook-saw-no-work': {
    workflow: {
      hasSlowAgent: true,
      steps: [guard(KEEP_ALIVE), MOVE_DATABASES, CODEX],
    },
    says: /hook let it go, because it saw no consolidation begin/,
    fixes: [
      change('`sqlite_home` only in the `config` input', {
        steps: [guard({ ...KEEP_ALIVE, config: 'sqlite_home = "db"' }), CODEX],
      }),
    ],
    afterFirstFix: agentFinished,
  },
  'no-hook-for-failed-turn': {
    workflow: {
      codex: oldCodex('0.136.0'),
      hasSlowAgent: true,
      setUp: failingTurn,
      steps: [guard({ ...KEEP_ALIVE, memories: 'v1' }), `${CODEX} || true`],
    },
    says: /hook never fired\. Codex 0\.136\.0 fires none when a turn fails/,
    fixes: [change('Upgrade Codex to 0.164.0 or later', { codex: LATEST_CODEX })],
    afterFirstFix: agentFinished,
  },
  'codex-killed': {
    workflow: { hasSlowAgent: true, steps: [guard(KEEP_ALIVE), KILLED_CODEX] },
    says: /Codex was killed, cancelled or timed out before its turn was over/,
    fixes: [replaceStep('Let Codex exit by itself', KILLED_CODEX, CODEX)],
    afterFirstFix: agentFinished,
  },
  'machine-forbids-hooks': {
    workflow: {
      hasSlowAgent: true,
      machine: { 'requirements.toml': 'allow_managed_hooks_only = true' },
      steps: [guard(KEEP_ALIVE), CODEX],
    },
    says: /hook never fired\. \/etc\/codex\/requirements\.toml sets allow_managed_hooks_only = true/,
    fixes: [LOCK_OUT, change('remove `allow_managed_hooks_only = true` from', { machine: {} })],
  },
  'hook-removed': {
    workflow: { hosted: true, hasSlowAgent: true, steps: [guard(KEEP_ALIVE), OVERWRITE_CONFIG, CODEX] },
    says: /hook never fired\. A step had replaced or edited the config/,
    alongside: /^home-changed$/,
    fixes: [moveGuardBelow(OVERWRITE_CONFIG)],
    afterFirstFix: agentFinished,
  },
  'hook-outside-container': {
    workflow: { hasSlowAgent: true, steps: [guard(KEEP_ALIVE), CODEX_IN_CONTAINER] },
    says: /hook never fired\. Codex had the home at another path/,
    fixes: [LOCK_OUT, replaceStep('at their own paths', CODEX_IN_CONTAINER, CODEX)],
  },
  'hooks-turned-off': {
    workflow: { hasSlowAgent: true, steps: [guard(KEEP_ALIVE), WITHOUT_HOOKS] },
    says: /hook never fired\. A flag turned hooks off/,
    fixes: [replaceStep('without `--disable hooks`', WITHOUT_HOOKS, CODEX)],
    afterFirstFix: agentFinished,
  },
  'step-timed-out': {
    workflow: {
      files: WAITING_NOTE,
      hasSlowAgent: true,
      steps: [guard(FROM_FOLDER), uses('consolidate', { timeout: '2s' })],
    },
    says: /stopped at this step's timeout of 2 s/,
    fixes: [changeInputs('Raise `timeout`', { timeout: '1m' }, 'consolidate')],
    afterFirstFix: noteWasConsolidated,
  },
  'step-cancelled': {
    workflow: { files: WAITING_NOTE, hasSlowAgent: true, steps: [guard(FROM_FOLDER), CANCELLED_STEP] },
    says: /This step was cancelled/,
    fixes: [replaceStep('Check `timeout-minutes`', CANCELLED_STEP, uses('consolidate'))],
    afterFirstFix: noteWasConsolidated,
  },
}

const loginWith = (key: string) => ({ 'auth-json': JSON.stringify({ OPENAI_API_KEY: key }) })

/** The provider refuses the hidden agent unless it has the model "served" or the key "sk-with-access". */
function refusal(status: number, fixes: Row['fixes']): Row {
  const setUp = (job: Job) => {
    job.configure('', ', requires_openai_auth = true')
    refuse(
      job,
      status,
      ({ isHidden, model, key }) => isHidden && model !== 'served' && key !== 'sk-with-access',
    )
  }
  const inputs = { ...KEEP_ALIVE, ...loginWith('sk-without-access'), 'consolidation-model': 'My-Model' }
  return {
    workflow: { setUp, steps: [guard(inputs), CODEX] },
    says: new RegExp(
      `provider "stand-in" for the consolidation model "My-Model" was refused with status ${status}`,
    ),
    fixes,
    afterFirstFix: agentFinished,
  }
}

const USE_SERVED_MODEL = changeInputs('et `consolidation-model` to another model', {
  'consolidation-model': 'served',
})

const REFUSED: Record<RefusalCause, Row> = {
  'login-refused': refusal(401, [
    changeInputs('Give the step that runs Codex a valid key', loginWith('sk-with-access')),
  ]),
  'model-forbidden': refusal(403, [
    changeInputs('Use a key that may use that model', loginWith('sk-with-access')),
    USE_SERVED_MODEL,
  ]),
  'model-unknown': refusal(404, [USE_SERVED_MODEL]),
  'rate-limited': refusal(429, [change('try again later', { setUp: undefined })]),
  'provider-down': refusal(500, [change('Try again later', { setUp: undefined })]),
  'request-failed': {
    workflow: { setUp: (job) => (job.model.hidden = { cutStream: true }), steps: [guard(KEEP_ALIVE), CODEX] },
    says: /The request to provider "stand-in" .* failed\./,
    fixes: [change('Run the job again', { setUp: undefined })],
  },
}

/** Codex counts only an agent that it has seen die, and by a race of its own leaves others as running. */
const CODEX_LOSES_AGENT: PlayedStep = {
  plays: 'Codex, which ends before its hidden agent',
  run: async (job) => {
    const hasFailed = () => sql(databaseOf(job), "SELECT 1 FROM jobs WHERE status = 'error'").length > 0
    do {
      job.model.loseHiddenAgent()
      await job.exec()
      await AN_HOUR_PASSES.run(job)
    } while (!hasFailed())
  },
}

const CODEX_OUTLASTS_AGENT: PlayedStep = {
  plays: 'Codex again, for longer than its hidden agent',
  run: (job) => {
    job.model.hidden = {}
    job.model.user = {
      until: () => sql(databaseOf(job), "SELECT 1 FROM jobs WHERE status = 'done'").length > 0,
    }
    return job.exec()
  },
}

const PROVIDER_FAILS_ONCE: PlayedStep = {
  plays: 'the provider has a fault',
  run: (job) => (job.model.hidden = { status: 500 }),
}

export const LOST_AGENTS: Rows<'failed-agent' | 'job-abandoned' | 'job-recovered'> = {
  ...under('failed-agent', { ...LOST, ...REFUSED }),
  ...under('job-abandoned', LOST),
  'job-recovered/session-not-held': {
    workflow: { steps: [guard(UNMANAGED), CODEX_LOSES_AGENT, CODEX_OUTLASTS_AGENT] },
    says: /an earlier attempt failed, most likely because its session ended first/,
    fixes: [
      {
        words: '`consolidation: keep-alive`',
        follow: () => ({ hasSlowAgent: true, steps: [guard(KEEP_ALIVE), CODEX, AN_HOUR_PASSES, CODEX] }),
      },
    ],
    afterFirstFix: agentFinished,
  },
  'job-recovered/hook-timed-out': {
    workflow: {
      steps: [guard({ ...KEEP_ALIVE, 'keep-alive-timeout': '1s' }), CODEX_LOSES_AGENT, CODEX_OUTLASTS_AGENT],
    },
    says: /an earlier attempt failed: the keep-alive hook timed out/,
    fixes: [
      {
        words: 'Raise `keep-alive-timeout`',
        follow: () => ({ hasSlowAgent: true, steps: [guard(KEEP_ALIVE), CODEX, AN_HOUR_PASSES, CODEX] }),
      },
    ],
    afterFirstFix: agentFinished,
  },
  'job-recovered/first-attempt-failed': {
    workflow: {
      steps: [guard(KEEP_ALIVE), PROVIDER_FAILS_ONCE, CODEX, AN_HOUR_PASSES, CODEX_OUTLASTS_AGENT],
    },
    says: /an earlier attempt failed: the provider refused it with status 500/,
    fixes: [replaceStep('run the job again', PROVIDER_FAILS_ONCE)],
  },
}
