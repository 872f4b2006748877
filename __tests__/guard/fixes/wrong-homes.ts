import { expect } from '@jest/globals'
import { dockerAction } from '../../support/container.ts'
import { summaryWith } from '../../support/files.ts'
import type { Job } from '../../support/job.ts'
import { codexAction } from '../../support/runner/codex-action.ts'
import { factsIn } from '../../support/runs.ts'
import { json, serve } from '../../support/server.ts'
import { agentFinished, FROM_FOLDER, KEEP_ALIVE, refuse, sdk, WAITING_NOTE } from './parts.ts'
import {
  both,
  change,
  changeInputs,
  moveGuardBelow,
  removeStep,
  replaceStep,
  runAboveGuard,
  runBelow,
  setInput,
  type Row,
  type Rows,
} from './row.ts'
import { CODEX, guard, uses, type Outcome, type PlayedStep, type Workflow } from './workflow.ts'

const NAME_HOME = setInput('codex-home: ')
const memoriesOn = (job: Job) => job.configure('features.memories = true')
const gaveFact = (fact: string) => (outcome: Outcome) => expect(factsIn(outcome.job)).toEqual([fact])

const MAKE_HOME = 'mkdir "$RUNNER_TEMP/codex"; echo "$CONFIG" > "$RUNNER_TEMP/codex/config.toml"'
const IN_MADE_HOME = `CODEX_HOME="$RUNNER_TEMP/codex" ${CODEX}`
const COMMIT_HOME = 'git init -q; mkdir .codex-ci; echo "$CONFIG" > .codex-ci/config.toml; git add .'
const IN_TRACKED_HOME = `CODEX_HOME="$PWD/.codex-ci" ${CODEX}`
const WITHOUT_VARIABLE = `env -u CODEX_HOME ${CODEX}`
const FROM_NO_WORK_FOLDER = `cd "$(mktemp -d)"; ${WITHOUT_VARIABLE}`
const SDK_WITH_ENV = sdk('{ env: { PATH: process.env.PATH, HOME: process.env.HOME } }')

/** The example of codex-action for that strategy, with the bare guard. */
function unprivilegedUser(mode: string): Workflow {
  const inputs = { 'safety-strategy': 'unprivileged-user', 'codex-user': 'guest', sandbox: 'read-only' }
  return {
    hosted: true,
    hasSecondUser: true,
    // Codex would retry after a 401 for 14 s, and gives up at once after a 400.
    setUp: async (job) =>
      (job.env.STAND_IN_OPENAI = (await serve((_, __, response) => json(response, 400, {}))).url),
    steps: [`sudo chmod ${mode} /home/guest`, guard(), uses('codex-action', inputs)],
  }
}
const SHARE_HOME = both(runAboveGuard('sudo chmod a+x /home/guest'), NAME_HOME)
const codexAnswered = ({ job }: Outcome) => expect(job.model.requests).not.toEqual([])

const DOCKER_ACTION: PlayedStep = {
  plays: 'a Docker action that runs Codex',
  run: (job) => dockerAction(job).exec(job.modelFlags),
}

const ELSEWHERE: Rows<'home-bypassed' | 'codex-not-run'> = {
  'home-bypassed/home-named': [
    {
      workflow: { steps: [MAKE_HOME, guard(KEEP_ALIVE), IN_MADE_HOME] },
      says: /ran in \S+\/codex, outside the guard, and started no hidden agents there\. CODEX_HOME was set/,
      severity: 'warning',
      fixes: [both(NAME_HOME, replaceStep('remove that setting', IN_MADE_HOME, CODEX))],
      afterFirstFix: agentFinished,
    },
    {
      workflow: {
        steps: [COMMIT_HOME, guard({ ...KEEP_ALIVE, 'codex-home': '.codex-ci' }), IN_TRACKED_HOME],
      },
      says: /The guard had to use a copy of that home, because .*git/,
      severity: 'warning',
      fixes: [replaceStep('Remove that setting', IN_TRACKED_HOME, CODEX)],
      afterFirstFix: agentFinished,
    },
  ],
  'home-bypassed/variable-dropped': {
    workflow: { hasSlowAgent: true, setUp: memoriesOn, steps: [guard(), WITHOUT_VARIABLE] },
    says: /started 1 hidden agent there\. CODEX_HOME was dropped/,
    fixes: [replaceStep('Pass `CODEX_HOME` on', WITHOUT_VARIABLE, CODEX), NAME_HOME],
  },
  'home-bypassed/sdk-env': {
    workflow: { hasSlowAgent: true, setUp: memoriesOn, steps: [guard(), SDK_WITH_ENV] },
    says: /The env option of the SDK replaces the whole environment/,
    fixes: [
      replaceStep(
        '`CODEX_HOME: process.env.CODEX_HOME`',
        SDK_WITH_ENV,
        SDK_WITH_ENV.replace('PATH:', 'CODEX_HOME: process.env.CODEX_HOME, PATH:'),
      ),
    ],
  },
  'home-bypassed/other-user': {
    workflow: unprivilegedUser('755'),
    says: /ran in \/home\/guest\/\.codex.*unprivileged-user strategy.*sudo, which drops CODEX_HOME.*401/,
    severity: 'warning',
    fixes: [SHARE_HOME],
    afterFirstFix: codexAnswered,
  },
  'home-bypassed/unknown-job': {
    workflow: { hasSlowAgent: true, setUp: memoriesOn, steps: [guard(), FROM_NO_WORK_FOLDER] },
    says: /may have been this job with CODEX_HOME dropped/,
    severity: 'warning',
    fixes: [replaceStep('Pass `CODEX_HOME` on', FROM_NO_WORK_FOLDER, `cd "$(mktemp -d)"; ${CODEX}`)],
  },
  'codex-not-run/no-sign': [
    {
      workflow: { hosted: true, steps: [CODEX, guard()] },
      says: /There is no sign that Codex ran/,
      fixes: [change('put the guard step before it', { steps: [guard(), CODEX] })],
    },
    {
      workflow: { hosted: true, steps: [guard(), DOCKER_ACTION] },
      says: /in a container that lacks this one/,
      fixes: [
        changeInputs('`codex-home: ${{ runner.temp }}/codex`', { 'codex-home': '$ROOT/runner-temp/codex' }),
      ],
    },
  ],
  'codex-not-run/other-user': {
    workflow: unprivilegedUser('750'),
    says: /most likely ran in \/home\/guest\/\.codex, which the guard may not read.*sudo, which drops CODEX_HOME/,
    severity: 'warning',
    fixes: [SHARE_HOME],
    afterFirstFix: codexAnswered,
  },
}

const DELETE_HOME = 'rm -rf ~/.codex'
const CLEAR_MEMORIES = 'rm -rf ~/.codex/memories*'
const WRITE_INSTRUCTIONS = 'echo FACT-instructed > ~/.codex/AGENTS.md'
const MAKE_STEP_HOME =
  'mkdir -p "$RUNNER_TEMP/user/.codex"; echo "$CONFIG" > "$RUNNER_TEMP/user/.codex/config.toml"'
const APPEND_FEATURES = `printf '[features]\\napps = false\\n' >> ~/.codex/config.toml`
const APPEND_NONSENSE = `echo 'model = my-model' >> ~/.codex/config.toml`
const OVERWRITE_CONFIG = 'echo "$CONFIG" > ~/.codex/config.toml'
const RESTORE_LOCK = 'mkdir -p ~/.codex/memories_v2.lock'
const SECOND_USE = uses('codex-action')

const RESTORE_CACHE: PlayedStep = {
  plays: 'actions/cache restores ~/.codex from a run with codex-action',
  run: async (job) => {
    job.env.GITHUB_RUN_ID = '4241'
    await codexAction(job, { prompt: '', 'safety-strategy': 'unsafe' })
    job.env.GITHUB_RUN_ID = '4242'
  },
}

const homeDeleted = (steps: Workflow['steps'], says: RegExp): Row => ({
  workflow: { hosted: true, steps },
  says,
  severity: 'notice',
  fixes: [removeStep('Remove that step', DELETE_HOME)],
})

const CHANGED: Rows<'home-changed'> = {
  'home-changed/home-wiped': [
    homeDeleted(
      [guard(), DELETE_HOME, CODEX],
      /A step deleted .* A Codex that starts after that step exits with code 1/,
    ),
    homeDeleted(
      [guard(KEEP_ALIVE), CODEX, DELETE_HOME],
      /The keep-alive hook had seen every session to its end/,
    ),
  ],
  'home-changed/lock-removed': {
    workflow: { hosted: true, steps: [guard(), CLEAR_MEMORIES, CODEX] },
    says: /A step removed memories\.lock and memories_v2\.lock.* No record that is left shows such an agent/,
    fixes: [removeStep('Remove that step', CLEAR_MEMORIES)],
  },
  'home-changed/original-changed': {
    workflow: { steps: [guard(), WRITE_INSTRUCTIONS, CODEX] },
    says: /^AGENTS\.md changed in .* after the guard had copied that home/,
    fixes: [
      moveGuardBelow(WRITE_INSTRUCTIONS),
      replaceStep(
        'write to `$CODEX_HOME`',
        WRITE_INSTRUCTIONS,
        WRITE_INSTRUCTIONS.replace('~/.codex', '"$CODEX_HOME"'),
      ),
      NAME_HOME,
    ],
    afterFirstFix: gaveFact('instructed'),
  },
  'home-changed/unused-home': {
    workflow: { steps: [guard(), MAKE_STEP_HOME, `HOME="$RUNNER_TEMP/user" ${CODEX}`] },
    says: /A step put a home at \S+\/user\/\.codex, but Codex used/,
    fixes: [both(moveGuardBelow(MAKE_STEP_HOME), NAME_HOME)],
  },
  'home-changed/provider-from-earlier-run': [
    [RESTORE_CACHE, guard()],
    [guard(), RESTORE_CACHE],
  ].map((steps) => ({
    workflow: { hosted: true, steps: [...steps, uses('codex-action')] },
    says: /has the provider of codex-action twice.* kept from an earlier run/,
    fixes: [runBelow(RESTORE_CACHE, 'sed ')],
    afterFirstFix: codexAnswered,
  })),
  'home-changed/provider-added-twice': {
    workflow: {
      hosted: true,
      steps: [guard(), uses('codex-action', { 'safety-strategy': 'unsafe' }), SECOND_USE],
    },
    says: /has the provider of codex-action twice.* gave the key to two uses/,
    fixes: [replaceStep('only to the first use', SECOND_USE, uses('codex-action', { 'openai-api-key': '' }))],
  },
  'home-changed/key-defined-twice': {
    workflow: {
      hosted: true,
      steps: [
        `sed -i /^features/d ~/.codex/config.toml`,
        guard({ memories: 'v2', config: 'features.plugins = false' }),
        APPEND_FEATURES,
        CODEX,
      ],
    },
    says: /A step broke config\.toml.* TOML allows each table and key only once/,
    fixes: [moveGuardBelow(APPEND_FEATURES)],
  },
  'home-changed/config-invalid': {
    workflow: { hosted: true, steps: [guard({ memories: 'v2' }), APPEND_NONSENSE, CODEX] },
    says: /A step broke config\.toml, and Codex cannot start with it\. \S+, line \d+, column \d+: [^.]+\.$/,
    fixes: [
      replaceStep('Correct the TOML', APPEND_NONSENSE, APPEND_NONSENSE.replace('my-model', '"my-model"')),
    ],
  },
  'home-changed/settings-undone': [
    {
      workflow: { hosted: true, steps: [guard({ config: 'model = "from-input"' }), OVERWRITE_CONFIG, CODEX] },
      says: /undid what the guard had set: model\.$/,
      fixes: [moveGuardBelow(OVERWRITE_CONFIG)],
      afterFirstFix: ({ job }) => expect(job.model.requests).toMatchObject([{ model: 'from-input' }]),
    },
    {
      workflow: { hosted: true, steps: [guard({ memories: 'v2' }), OVERWRITE_CONFIG, CODEX] },
      says: /undid what the guard had set: features\.memories, memories\.version\.$/,
      fixes: [removeStep('remove the step', OVERWRITE_CONFIG)],
    },
  ],
  'home-changed/stray-lock': {
    workflow: { hosted: true, steps: [guard(KEEP_ALIVE), RESTORE_LOCK, CODEX] },
    says: /^memories_v2\.lock in .* is a folder, which locks the hidden agent out/,
    fixes: [replaceStep('emove that folder', RESTORE_LOCK, RESTORE_LOCK, 'rm -r ~/.codex/memories_v2.lock')],
    afterFirstFix: agentFinished,
  },
}

const restoreStoreTo = (home: string) =>
  `mkdir -p ${home}/memories_v2; echo "${summaryWith('FACT-restored')}" > ${home}/memories_v2/memory_summary.md`
const RESTORE_STORE = restoreStoreTo('~/.codex')

/** A container that has the home at its own path. Without the other mount, RUNNER_TEMP is empty there. */
function dockerRun(mountsRunnerTemp: boolean): PlayedStep {
  const hide = mountsRunnerTemp ? '' : 'mount -t tmpfs none "$RUNNER_TEMP";'
  return {
    plays: `docker run ${mountsRunnerTemp ? '-v "$RUNNER_TEMP:$RUNNER_TEMP" ' : ''}-v "$CODEX_HOME:$CODEX_HOME" -e CODEX_HOME IMAGE codex exec`,
    run: (job) => job.asRoot.run(['unshare', '--mount', 'sh', '-ec', `${hide} ${CODEX}`]),
  }
}
const WITHOUT_RUNNER_TEMP = dockerRun(false)

const machineWithholds = (file: string, line: string): Row => ({
  workflow: { files: WAITING_NOTE, machine: { [file]: line }, steps: [guard(FROM_FOLDER), CODEX] },
  says: new RegExp(`Codex was given no memories.* /etc/codex/${file} sets ${line} `),
  severity: 'warning',
  fixes: [change(`administrator to remove \`${line}\``, { machine: {} })],
  afterFirstFix: gaveFact('a'),
})

const LEFT_BEHIND: Rows<'left-behind'> = {
  'left-behind/in-original': {
    workflow: { steps: [`sleep 0.02; ${RESTORE_STORE}`, guard({ memories: 'v2' }), CODEX] },
    says: /This job's memories_v2\/ stayed in/,
    fixes: [
      NAME_HOME,
      change('have it use `$CODEX_HOME`', {
        steps: [guard({ memories: 'v2' }), restoreStoreTo('"$CODEX_HOME"'), CODEX],
      }),
    ],
    afterFirstFix: gaveFact('restored'),
  },
  'left-behind/other-store': {
    workflow: { hosted: true, steps: [guard(), RESTORE_STORE, CODEX] },
    says: /A step put memories_v2\/ in .* so Codex was not given it/,
    fixes: [setInput('memories: v2')],
    afterFirstFix: gaveFact('restored'),
  },
  'left-behind/machine-setting': [
    machineWithholds('requirements.toml', 'features.memories = false'),
    machineWithholds('config.toml', 'memories.use_memories = false'),
  ],
  'left-behind/login-link': {
    workflow: {
      hosted: true,
      setUp: (job) => {
        job.configure('', ', requires_openai_auth = true')
        refuse(job, 401, ({ key }) => key !== 'sk-0123456789')
      },
      steps: [guard({ 'auth-json': '{"OPENAI_API_KEY":"sk-0123456789"}' }), WITHOUT_RUNNER_TEMP],
    },
    says: /status 401.* that link led nowhere/,
    severity: 'warning',
    fixes: [replaceStep('-v "$RUNNER_TEMP:$RUNNER_TEMP"', WITHOUT_RUNNER_TEMP, dockerRun(true))],
    afterFirstFix: codexAnswered,
  },
}

export const WRONG_HOMES = { ...ELSEWHERE, ...CHANGED, ...LEFT_BEHIND }
