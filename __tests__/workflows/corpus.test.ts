// Ways in which workflows set Codex up and run it. Each runs without the guard and with it, hosted and shared.
import { describe, expect, test } from '@jest/globals'
import { summaryWith } from '../support/files.ts'
import { HOSTED, type Env, type Inputs, type Job } from '../support/job.ts'
import { loginOf, rotatingJob } from '../support/login.ts'
import { factsIn } from '../support/runs.ts'

interface Shape {
  /** The steps before the guard's, and after it. What the later ones print is part of the behaviour. */
  before?: string
  after: string
  inputs?: Inputs
  jobEnv?: (job: Job) => Env
  /** Reaches every step and beats what the guard exports, as the env of a step that calls a composite does. */
  callerEnv?: (job: Job) => Env
  losesAgent?: boolean
  /** What the unguarded run must show, so that two failures cannot pass for equal behaviour. */
  shows: string
  /** The findings, where there are any. The workflow may behave differently only under those that say so. */
  hosted?: string[]
  shared?: string[]
}

const CODEX = 'codex exec --skip-git-repo-check "Do the task."'
const HOME = '${CODEX_HOME:-$HOME/.codex}'
const KEY = `echo '{"OPENAI_API_KEY":"sk-from-a-step"}'`
const SETTINGS = 'echo "$CONFIG"'
const TOKEN_IN = (home: string) => `grep -o 'refresh-ada-[0-9]' ${home}/auth.json`
const MEMORIES = `mkdir -p ~/.codex/memories; echo "$SUMMARY" > ~/.codex/memories/memory_summary.md`
const ON = `printf 'features.memories = true\\nmemories.version = "v1"\\n'`
const LOST = ['home-bypassed']

const SHAPES: Record<string, Shape> = {
  'only runs Codex': { after: CODEX, shows: 'Done.' },
  'logs in before the guard': {
    before: `${KEY} > ~/.codex/auth.json`,
    after: CODEX,
    shows: 'sk-from-a-step',
  },
  "logs in with Codex's own command": {
    after: `echo sk-from-a-step | codex login --with-api-key; ${CODEX}`,
    shows: 'sk-from-a-step',
  },
  'writes a login to ~/.codex': {
    after: `${KEY} > ~/.codex/auth.json; ${CODEX}`,
    shows: 'sk-from-a-step',
    shared: ['home-changed'],
  },
  'makes ~/.codex, and writes its provider there': {
    before: `${SETTINGS} > ../provider; rm -r ~/.codex`,
    after: `mkdir -p ~/.codex; cp ../provider ~/.codex/config.toml; grep -q stand-in ${HOME}/config.toml && ${CODEX}`,
    shows: 'Done.',
    shared: ['home-changed'],
  },
  'installs instructions in ~/.codex': {
    after: `echo FACT-instructed > ~/.codex/AGENTS.md; ${CODEX}`,
    shows: 'instructed',
    shared: ['home-changed'],
  },
  "takes the machine's instructions away": {
    before: 'echo FACT-instructed > ~/.codex/AGENTS.md',
    after: `rm ~/.codex/AGENTS.md; ${CODEX}`,
    shows: '"facts":[]',
    shared: ['home-changed'],
  },
  'rewrites a file that its config names': {
    before: `echo FACT-old > ~/.codex/prompt.txt; echo 'model_instructions_file = "prompt.txt"' >> ~/.codex/config.toml`,
    after: `echo FACT-new > ~/.codex/prompt.txt; ${CODEX}`,
    shows: '"facts":["new"]',
    shared: ['home-changed'],
  },
  'gives one step a HOME of its own': {
    after: `export HOME=$RUNNER_TEMP/h; mkdir -p ~/.codex; { ${SETTINGS}; echo 'model = "own"'; } > ~/.codex/config.toml; ${CODEX}`,
    shows: '"model":"own"',
    hosted: ['home-changed'],
    shared: ['home-changed'],
  },
  'restores a ChatGPT login, and stores it again': {
    before: 'echo "$LOGIN" > ~/.codex/auth.json',
    after: `${CODEX}; ${TOKEN_IN('~/.codex')}`,
    shows: 'refresh-ada-2',
  },
  'seeds a ChatGPT login if there is none': {
    after: `[ -f ${HOME}/auth.json ] || echo "$LOGIN" > ${HOME}/auth.json; ${CODEX}`,
    shows: 'left with refresh-ada-2',
  },
  "keeps the job's home in the workspace, and writes its login by path": {
    jobEnv: (job) => ({ CODEX_HOME: `${job.workspace}/.codex-home` }),
    after: `mkdir -p .codex-home; ${SETTINGS} > .codex-home/config.toml; echo "$LOGIN" > .codex-home/auth.json; ${CODEX}; ${TOKEN_IN('.codex-home')}`,
    shows: 'refresh-ada-2',
  },
  "keeps the job's home in RUNNER_TEMP, and reads the transcript back": {
    jobEnv: (job) => ({ CODEX_HOME: `${job.temp}/codex` }),
    before: `mkdir $CODEX_HOME; ${SETTINGS} > $CODEX_HOME/config.toml`,
    inputs: { memories: 'v2', consolidation: 'keep-alive' },
    after: `${CODEX}; find $RUNNER_TEMP/codex/sessions -type f | wc -l`,
    shows: 'Done.\\n1',
  },
  'appends a key to the config': {
    after: `echo 'model = "appended"' >> ${HOME}/config.toml; ${CODEX}`,
    shows: 'appended',
  },
  'appends a key, with the agent held': {
    inputs: { memories: 'v2', consolidation: 'keep-alive' },
    after: `echo 'model = "appended"' >> ${HOME}/config.toml; ${CODEX}`,
    shows: 'appended',
  },
  'appends a [features] table': {
    before: `sed -i /^features/d ~/.codex/config.toml`,
    after: `printf '[features]\\nplugins = false\\napps = false\\n' >> ${HOME}/config.toml; ${CODEX}`,
    shows: 'Done.',
  },
  'appends a [features] table, with memories on': {
    before: `sed -i /^features/d ~/.codex/config.toml`,
    inputs: { memories: 'v2' },
    after: `printf '[features]\\nplugins = false\\napps = false\\n' >> ${HOME}/config.toml; ${CODEX}`,
    shows: 'Done.',
    hosted: ['home-changed'],
    shared: ['home-changed'],
  },
  'overwrites the config, with memories on': {
    inputs: { memories: 'v2' },
    after: `${SETTINGS} > ${HOME}/config.toml; ${CODEX}`,
    shows: 'Done.',
    hosted: ['home-changed'],
    shared: ['home-changed'],
  },
  'restores memories': {
    before: `${MEMORIES}; ${ON} >> ~/.codex/config.toml`,
    inputs: { memories: 'v1' },
    after: `${CODEX.replace('exec', 'exec --ephemeral')}; grep FACT ~/.codex/memories/memory_summary.md`,
    shows: '"facts":["restored"]',
    shared: ['left-behind'],
  },
  'restores memories that it does not use': {
    after: `${MEMORIES}; ${CODEX}`,
    shows: 'Done.',
    hosted: ['left-behind'],
  },
  'cleans up after Codex': {
    after: `${CODEX}; rm -rf ${HOME}`,
    shows: 'Done.',
    hosted: ['home-changed'],
    shared: ['home-changed'],
  },
  'names a home for one step, and loses the agent there': {
    after: `export CODEX_HOME=$RUNNER_TEMP/x; mkdir $CODEX_HOME; { ${SETTINGS}; ${ON}; } > $CODEX_HOME/config.toml; ${CODEX}`,
    losesAgent: true,
    shows: 'Done.',
    hosted: LOST,
    shared: LOST,
  },
  'moves the databases of that home too, and deletes its transcripts': {
    after: `export CODEX_HOME=$RUNNER_TEMP/x CODEX_SQLITE_HOME=$TMPDIR; mkdir $CODEX_HOME; { ${SETTINGS}; ${ON}; } > $CODEX_HOME/config.toml; ${CODEX}; rm -r $CODEX_HOME/sessions`,
    losesAgent: true,
    shows: 'Done.',
    hosted: LOST,
    shared: LOST,
  },
  'hides a home three levels down in the workspace, and loses the agent there': {
    after: `export CODEX_HOME=$PWD/.github/codex/home; mkdir -p $CODEX_HOME; { ${SETTINGS}; ${ON}; } > $CODEX_HOME/config.toml; cd /; ${CODEX}`,
    losesAgent: true,
    shows: 'Done.',
    hosted: LOST,
    shared: LOST,
  },
  'sets the home on the step that calls a composite with the guard in it': {
    callerEnv: (job) => ({ CODEX_HOME: `${job.root}/team-home` }),
    before: `mkdir $CODEX_HOME; ${SETTINGS} > $CODEX_HOME/config.toml`,
    after: CODEX,
    shows: 'Done.',
  },
  "loses the agent, then empties the home's visible files": {
    before: `${ON} >> ~/.codex/config.toml`,
    inputs: { memories: 'v1', consolidation: 'unmanaged' },
    after: `${CODEX}; rm -rf ${HOME}/*`,
    losesAgent: true,
    shows: 'Done.',
    hosted: ['unreadable-store'],
    shared: ['unreadable-store'],
  },
}

async function run(shape: Shape, runner?: Env) {
  const job = await rotatingJob({ env: runner })
  const CONFIG = (await job.shell('cat ~/.codex/config.toml')).stdout
  Object.assign(
    job.env,
    { CONFIG, LOGIN: loginOf('ada'), SUMMARY: summaryWith('FACT-restored') },
    shape.jobEnv?.(job),
  )
  const env = shape.callerEnv?.(job)
  if (shape.losesAgent) job.model.loseHiddenAgent()

  expect((await job.shell(shape.before ?? '', env)).code).toBe(0)
  const main = runner && (await job.guard(shape.inputs, { env }))
  const { code, stdout } = await job.shell(shape.after, env)
  const post = await main?.post({ env })
  const request = job.model.requests.findLast(({ hidden }) => !hidden)
  const behaviour = JSON.stringify({
    code,
    stdout,
    model: request?.model,
    // A ChatGPT access token holds the time at which it was made.
    login: request?.authorization?.replace(/e30\..*/, 'ChatGPT'),
    facts: factsIn(job),
    machine: `left with ${(await job.shell(TOKEN_IN('~/.codex'))).stdout}`,
  })
  return { behaviour, main, post }
}

describe.each(Object.entries(SHAPES))('a workflow that %s', (_, shape) => {
  test('behaves as it did without the guard, or is told why not', async () => {
    const [plain, hosted, shared] = await Promise.all([run(shape), run(shape, HOSTED), run(shape, {})])
    expect(plain.behaviour).toContain(shape.shows)
    for (const [{ behaviour, main, post }, codes = []] of [
      [hosted, shape.hosted],
      [shared, shape.shared],
    ] as const) {
      expect(main).toMatchObject({ code: 0, warnings: '' })
      expect(post).toMatchObject({ code: shape.losesAgent ? 1 : 0, codes, warnings: '', errors: '' })
      if (!codes.includes('home-changed') && !codes.includes('left-behind'))
        expect(behaviour).toBe(plain.behaviour)
    }
  })
})
