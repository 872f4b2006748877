import { expect, test } from '@jest/globals'
import { parse, stringify } from 'yaml'
import { exists, NOTES, read, REPO } from '../support/files.ts'
import { describeIf } from '../support/optional.ts'
import { KEY } from '../support/recipes.ts'
import { composite } from '../support/runner/actions.ts'
import { hasRunner } from '../support/runner/machine.ts'
import { Runner, workflowOf } from '../support/runner/runner.ts'

const GUARD = 'OWNER/codex-memory-guard@v1'
const AUDIT = 'OWNER/codex-memory-guard/audit@v1'
const CODEX = 'codex exec --skip-git-repo-check "Do the task."'
const HELD = { memories: 'v2', consolidation: 'keep-alive' }
const LOGIN = JSON.stringify({ OPENAI_API_KEY: KEY })
const ENCODED = btoa(JSON.stringify({ OPENAI_API_KEY: KEY }, null, 2))
const DECODE_LOGIN = {
  env: { ENCODED: '${{ secrets.ENCODED }}' },
  run: `login=$(base64 --decode <<< "$ENCODED" | jq --compact-output .)
    echo "::add-mask::$login"; echo "LOGIN=$login" >> "$GITHUB_ENV"`,
}
/** Which of the two depends on how fast Codex exits. */
const LOST = expect.stringMatching(/^(failed-agent|job-abandoned)$/)

/** An action to put before the guard. Its post step sees the home after the guard has cleaned up, and before the runner does. */
const WITNESS = {
  steps: [{ uses: 'actions/checkout@v5' }, { name: 'Witness', uses: './witness' }],
  files: {
    'witness/action.yml': 'runs: { using: node20, main: look.cjs, post: look.cjs }',
    'witness/look.cjs': `console.log('Login:', require('fs').existsSync(process.env.CODEX_HOME + '/auth.json'))`,
  },
}

const onRunner = describeIf(hasRunner, "GitHub's runner")

onRunner("on GitHub's runner", () => {
  test('holds the session, masks a decoded login, and takes it away after a failed step', async () => {
    const runner = await Runner.hosted()
    runner.model.hidden = { delayMs: 500 }
    const job = await runner.runJob(
      [
        ...WITNESS.steps,
        DECODE_LOGIN,
        { id: 'guard', name: 'Guard', uses: GUARD, with: { ...HELD, 'auth-json': '${{ env.LOGIN }}' } },
        { id: 'home', run: 'echo "$RUNNER_ENVIRONMENT $CODEX_HOME"' },
        { id: 'leak', run: 'echo "key=$(jq -r .OPENAI_API_KEY "$CODEX_HOME/auth.json")"' },
        { run: CODEX },
        { id: 'audit', uses: AUDIT },
        {
          id: 'report',
          run: 'jq -c "[.stores[].job.status | values]" "${{ steps.audit.outputs.report }}"',
        },
        { run: 'exit 1' },
      ],
      // Debug logs print the saved state.
      { files: WITNESS.files, secrets: { ENCODED }, debug: true },
    )
    expect(job).toMatchObject({ conclusion: 'failure', codes: [] })
    expect(job.step('home').log).toContain(`github-hosted ${job.step('guard').outputs['codex-home']}\n`)
    expect(job.step('audit').outputs.verdict).toBe('pass')
    expect(job.step('report').log).toContain('["done"]')
    expect(job.step('Post Guard')).toMatchObject({
      conclusion: 'success',
      summary: expect.stringContaining('pass'),
    })
    expect(job.step('leak').log).toContain('key=***')
    expect(job.log + job.summary).not.toContain(KEY)
    expect(job.step('Post Witness').log).toContain('Login: false')
  })

  test('each leg of a matrix has a memory of its own', async () => {
    const runner = await Runner.hosted()
    const notes = `"$CODEX_HOME/memories_v2/${NOTES}"`
    const workflow = workflowOf({
      strategy: { matrix: { area: ['api', 'web'] } },
      steps: [
        { id: 'guard', uses: GUARD, with: { memories: 'v2', cache: true, consolidation: 'skip' } },
        {
          id: 'recall',
          run: `mkdir -p ${notes}; echo "facts=$(grep -rh FACT- ${notes})" >> "$GITHUB_OUTPUT"`,
        },
        { run: `echo FACT-\${{ matrix.area }} > ${notes}/\${{ matrix.area }}.md` },
      ],
    })
    const legs = await runner.run(workflow)
    expect(
      legs.map((leg) => [
        leg.conclusion,
        leg.step('guard').outputs['cache-hit'],
        leg.step('recall').outputs.facts,
      ]),
    ).toEqual([
      ['success', 'false', ''],
      ['success', 'false', ''],
    ])
    expect(runner.cache.entries).toHaveLength(2)
  })

  test('inside nested composites, the post step keeps the inputs of the guard and fails a lost agent', async () => {
    const runner = await Runner.hosted()
    runner.model.loseHiddenAgent()
    const inputs = ['memories', 'fail-on']
    const actions = {
      'acme/outer': composite(
        [{ uses: 'acme/inner@v1', with: { memories: 'v2', 'fail-on': 'error' } }],
        inputs,
      ),
      'acme/inner': composite(
        [
          {
            uses: GUARD,
            with: {
              memories: '${{ inputs.memories }}',
              'fail-on': '${{ inputs.fail-on }}',
              consolidation: 'unmanaged',
            },
          },
        ],
        inputs,
      ),
    }
    const outer = { name: 'Outer', uses: 'acme/outer@v1', with: { memories: 'off', 'fail-on': 'never' } }
    const job = await runner.runJob([outer, { id: 'codex', run: CODEX }], { actions })
    expect(job.step('codex').conclusion).toBe('success')
    expect(job.step('Post Outer').conclusion).toBe('failure')
    expect(job.codes).toEqual([LOST])
    expect(job.summary).toContain(job.codes[0])
  })
})

onRunner('a hold that is cut short fails the post step, which still takes the login away', () => {
  const CODEX_LOG = 'codex.log'
  const isHeld = (workspace: string) =>
    exists(workspace, CODEX_LOG) && read(workspace, CODEX_LOG).endsWith('hook: Stop\n')

  test.each([
    ['by cancellation', { cancel: true, limit: {}, conclusion: 'cancelled' }],
    // The runner counts whole minutes, so this one idles for a minute.
    ['by timeout-minutes', { cancel: false, limit: { 'timeout-minutes': 1 }, conclusion: 'failure' }],
  ])(
    '%s',
    async (_, { cancel, limit, conclusion }) => {
      // npm's launcher stands between the runner's signals and Codex.
      const runner = await Runner.hosted({ launcher: true })
      // The hidden agent's request gets no answer.
      runner.model.extra = ({ headers }) => headers['x-openai-subagent'] === 'memory_consolidation'
      let wasHeld = false
      const job = await runner.runJob(
        [
          ...WITNESS.steps,
          { name: 'Guard', uses: GUARD, with: { ...HELD, 'auth-json': '${{ secrets.LOGIN }}' } },
          { id: 'codex', run: `${CODEX} 2> ${CODEX_LOG}`, ...limit },
        ],
        {
          files: WITNESS.files,
          secrets: { LOGIN },
          cancelWhen: ({ workspace }) => (wasHeld ||= isHeld(workspace)) && cancel,
        },
      )
      expect(wasHeld).toBe(true)
      expect([job.conclusion, job.step('codex').conclusion]).toEqual([conclusion, conclusion])
      expect(job.step('Post Guard')).toMatchObject({ conclusion: 'failure', codes: ['job-abandoned'] })
      const [, seconds] = /held for ([\d.]+) s/.exec(job.step('Post Guard').summary) ?? []
      expect(Number(seconds)).toBeGreaterThan(cancel ? 5 : 55)
      expect(job.step('Post Guard').log).toContain(`hook had held it for ${seconds} s`)
      expect(job.step('Post Witness').log).toContain('Login: false')
    },
    180_000,
  )
})

onRunner("the project's own workflow", () => {
  test('the job that tries the action on each system passes on Linux', async () => {
    const ci = parse(read(REPO, '.github/workflows/ci.yml'))
    const { action } = ci.jobs
    action.strategy.matrix.os = ['ubuntu-latest']
    // The checkout is this working tree, which has Node and its packages already.
    const link = { run: `ln -s "${REPO}/script" script` }
    const steps = action.steps.slice(
      action.steps.findIndex(({ run }: { run?: string }) => run === 'npm ci') + 1,
    )
    const workflow = stringify({ ...ci, jobs: { action: { ...action, steps: [link, ...steps] } } }).replace(
      /uses: \.(\/\w+)?\/?$/gm,
      'uses: OWNER/codex-memory-guard$1@v1',
    )
    const job = await (await Runner.hosted()).runJob(workflow, { event: 'push' })
    expect(job).toMatchObject({ conclusion: 'success' })
    expect(job.step('held').outputs.verdict).toBe('pass')
  })
})
