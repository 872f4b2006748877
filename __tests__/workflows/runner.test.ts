import { expect, test } from '@jest/globals'
import { parse, stringify } from 'yaml'
import { digests, exists, NOTES, read, REPO } from '../support/files.ts'
import { NEVER } from '../support/model.ts'
import { describeIf } from '../support/optional.ts'
import { recipe, WORKFLOW_FILES } from '../support/recipes.ts'
import { composite } from '../support/runner/archives.ts'
import { hasRunner } from '../support/runner/machine.ts'
import { Runner, workflowOf } from '../support/runner/runner.ts'

const GUARD = 'OWNER/codex-memory-guard@v1'
const AUDIT = 'OWNER/codex-memory-guard/audit@v1'
const CODEX = 'codex exec --skip-git-repo-check "Do the task."'
const HELD = { memories: 'v2', consolidation: 'keep-alive' }
const KEY = 'sk-stand-in-0123456789abcdef'
const LOGIN = JSON.stringify({ OPENAI_API_KEY: KEY })
/** Which of the two depends on how fast Codex exits. */
const LOST = expect.stringMatching(/^(failed-agent|job-abandoned)$/)

/** Put before the guard, it sees the home between the guard's post step and the runner's own clean-up. */
const WITNESS = {
  steps: [{ uses: 'actions/checkout@v5' }, { name: 'Witness', uses: './witness' }],
  files: {
    'witness/action.yml': 'runs: { using: node20, main: look.cjs, post: look.cjs }',
    'witness/look.cjs': `console.log('Login:', require('fs').existsSync(process.env.CODEX_HOME + '/auth.json'))`,
  },
}

const onRunner = describeIf(hasRunner, "GitHub's runner")

onRunner("on GitHub's runner", () => {
  test.each(['hosted', 'selfHosted'] as const)(
    '%s: holds the session, masks the login, and takes it away after a failed step',
    async (kind) => {
      const runner = await Runner[kind]()
      runner.model.hidden = { delayMs: 500 }
      const job = await runner.runJob(
        [
          ...WITNESS.steps,
          { id: 'guard', name: 'Guard', uses: GUARD, with: { ...HELD, 'auth-json': '${{ secrets.LOGIN }}' } },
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
        { files: WITNESS.files, secrets: { LOGIN }, debug: true },
      )
      expect(job).toMatchObject({ conclusion: 'failure', codes: [] })
      const environment = kind === 'hosted' ? 'github-hosted' : 'self-hosted'
      expect(job.step('home').log).toContain(`${environment} ${job.step('guard').outputs['codex-home']}\n`)
      expect(job.step('audit').outputs.verdict).toBe('pass')
      expect(job.step('report').log).toContain('["done"]')
      expect(job.step('Post Guard')).toMatchObject({
        conclusion: 'success',
        summary: expect.stringContaining('pass'),
      })
      expect(job.step('leak').log).toContain('key=***')
      expect(job.log + job.summary).not.toContain(KEY)
      expect(job.step('Post Witness').log).toContain('Login: false')
    },
  )

  test('each leg of a matrix has a memory of its own', async () => {
    const runner = await Runner.hosted()
    const notes = `"$CODEX_HOME/memories_v2/${NOTES}"`
    const workflow = workflowOf({
      // The third leg stands for the first one's next run.
      strategy: { matrix: { area: ['api', 'web', 'api'] } },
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
      ['success', 'true', 'FACT-api'],
    ])
  })

  test("inside nested composites, the post step keeps the guard's own inputs and fails a lost agent", async () => {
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
      const runner = await Runner.hosted()
      runner.model.hidden = NEVER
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

onRunner('the recipes', () => {
  const secrets = { OPENAI_API_KEY: KEY }

  test('nightly: a note is saved, consolidated once, and then in the prompt', async () => {
    const runner = await Runner.hosted()
    const { model } = runner
    const night = async (workflow: string) =>
      expect(await runner.runJob(workflow, { event: 'schedule', secrets })).toMatchObject({
        conclusion: 'success',
        codes: [],
      })

    model.user = { note: { name: 'flaky', text: 'FACT-flaky' } }
    await night(recipe('nightly'))
    model.user = {}
    await night(recipe('nightly').replace(/^( +)cache: true$/m, '$&\n$1consolidation: keep-alive'))
    const hiddenRequests = model.hiddenRequests.length
    await night(recipe('nightly'))
    expect(model.prompt).toContain('FACT-flaky')
    expect(model.hiddenFinishedAt).toHaveLength(1)
    expect(model.hiddenRequests).toHaveLength(hiddenRequests)
  })

  test("team-memory: a reviewer has last night's note in its prompt, and neither consolidates nor saves", async () => {
    const runner = await Runner.hosted()
    const { model, cache } = runner
    model.user = { note: { name: 'style', text: 'FACT-style' } }
    const writer = await runner.runJob(recipe('team-memory'), { event: 'schedule', secrets })
    expect(writer).toMatchObject({
      conclusion: 'success',
      codes: [],
      summary: expect.stringContaining('on refs/heads/main'),
    })
    model.user = {}
    const reviewer = await runner.runJob(recipe('team-memory'), { event: 'pull_request', secrets })
    expect(reviewer).toMatchObject({ conclusion: 'success', codes: [] })
    expect(model.prompt).toMatch(/FACT-style[^]*Report bugs only/)
    expect([model.hiddenRequests.length, cache.entries.length]).toEqual([0, 1])
  })

  test("reviewed-memory: a member's comment becomes a pull request, a stranger's nothing, and merged notes a summary", async () => {
    const runner = await Runner.hosted()
    const { model, origin } = runner
    const comment = (author_association: string) => ({
      event: 'issue_comment',
      github: { event: { comment: { body: '@codex remember "$(touch injected)"', author_association } } },
      secrets,
    })
    const merge = () => {
      const branch = origin.git('branch', '--list', '--no-merged', 'main', 'memory/*')
      origin.git('merge', branch)
      return origin.git('ls-files', '.github/memory').replaceAll('.github/memory/', '').split('\n')
    }
    expect(await runner.run(recipe('reviewed-memory'), comment('CONTRIBUTOR'))).toEqual([])

    model.user = { note: { name: 'port', text: 'FACT-port' } }
    const asked = await runner.runJob(recipe('reviewed-memory'), comment('MEMBER'))
    expect(asked).toMatchObject({ conclusion: 'success', codes: [] })
    expect(model.prompt).toContain('$(touch injected)')
    expect(asked.step('Open a pull request').log).toContain('Stand-in for: gh pr create --head memory/')
    expect(merge()).toEqual([`${NOTES}/2027-01-01T00-00-00-port.md`, 'memory_summary.md'])

    const weekly = await runner.runJob(recipe('reviewed-memory'), { event: 'schedule', secrets })
    expect(weekly).toMatchObject({
      conclusion: 'success',
      codes: [],
      summary: expect.stringContaining('input tokens'),
    })
    expect(merge()).toEqual(['MEMORY.md', 'memory_summary.md'])
    expect(read(origin.folder, '.github/memory/memory_summary.md')).toContain('FACT-port')
  })

  test('autofix: pushes the fix after a clean audit', async () => {
    const runner = await Runner.hosted()
    runner.model.user = { command: 'echo fixed > fix.txt' }
    expect(await runner.runJob(recipe('autofix'), { secrets })).toMatchObject({
      conclusion: 'success',
      codes: [],
    })
    const branch = runner.origin.git('branch', '--list', 'autofix/*')
    expect(runner.origin.git('diff', '--name-only', 'main', branch)).toBe('fix.txt')
  })

  test('autofix: pushes nothing after a finding', async () => {
    const runner = await Runner.hosted()
    runner.model.user = { command: 'echo fixed > fix.txt' }
    const workflow = recipe('autofix').replace('codex exec', '$& --enable memories')
    const job = await runner.runJob(workflow, { secrets })
    expect(job.step(`Run ${AUDIT}`)).toMatchObject({
      conclusion: 'failure',
      codes: [expect.stringMatching(/^unexpected-/)],
    })
    expect(exists(job.workspace, 'fix.txt')).toBe(true)
    expect(runner.origin.git('branch', '--list', 'autofix/*')).toBe('')
  })

  test('canary: warns and passes', async () => {
    const runner = await Runner.hosted()
    runner.model.hidden = { status: 404 }
    const job = await runner.runJob(recipe('canary'), { event: 'schedule', secrets })
    expect(job.conclusion).toBe('success')
    expect(job.step('audit').codes).toEqual(['failed-agent'])
    expect(job.annotations).toContainEqual(
      expect.objectContaining({ level: 'warning', message: expect.stringContaining('Do not upgrade') }),
    )
  })

  test("self-hosted: reports the machine's lost agent, passes its own job, and leaves ~/.codex alone", async () => {
    const runner = await Runner.selfHosted()
    runner.image.configure('features.memories = true')
    runner.model.loseHiddenAgent()
    await runner.image.exec()
    runner.model.user = {}
    const hiddenRequests = runner.model.hiddenRequests.length

    const job = await runner.runJob(recipe('self-hosted'))
    expect(job.conclusion).toBe('success')
    expect(job.step(`Run ${AUDIT}`).codes).toEqual([LOST])
    expect(job.step(`Post Run ${GUARD}`).codes).toEqual([])
    expect(runner.model.hiddenRequests).toHaveLength(hiddenRequests)
    expect(digests(job.userHome)).toEqual(digests(runner.image.userHome))
  })

  test('container: its steps pass on the host', async () => {
    const runner = await Runner.hosted()
    expect(await runner.runJob(recipe('container'), { secrets })).toMatchObject({
      conclusion: 'success',
      codes: [],
    })
    expect(runner.model.prompt).toContain('Summarise this repository.')
  })

  test('encoded-login: Codex gets the login, which the log shows only if the earlier step does not mask it', async () => {
    const runner = await Runner.hosted()
    runner.image.configure('', ', requires_openai_auth = true')
    const options = { secrets: { CODEX_AUTH_BASE64: btoa(JSON.stringify({ OPENAI_API_KEY: KEY }, null, 2)) } }
    const job = await runner.runJob(recipe('encoded-login'), options)
    expect(job.conclusion).toBe('success')
    expect(runner.model.requests[0]?.authorization).toBe(`Bearer ${KEY}`)
    expect(job.log).not.toContain(KEY)

    const unmasked = recipe('encoded-login').replace(/.*(add-mask|codex exec).*\n/g, '')
    expect((await runner.runJob(unmasked, options)).step(`Run ${GUARD}`).log).toContain(KEY)
  })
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

test("every job on a hosted machine lets Codex's sandbox start before it runs Codex, and needs no conda", () => {
  type WrittenJob = { 'runs-on': string; container?: string; steps: { run?: string }[] }
  const scripts = WORKFLOW_FILES.flatMap((file) => Object.values<WrittenJob>(parse(read(REPO, file)).jobs))
    .filter((job) => job['runs-on'] !== 'self-hosted' && !job.container)
    .map(({ steps }) => steps.map(({ run }) => run).join('\n'))
  const runsCodex = /codex exec|stand-in\.ts|\.ci\/run|npm run .*compat/
  const sysctl = 'sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0'
  expect(scripts).toContainEqual(expect.stringMatching(runsCodex))
  expect(scripts.filter((script) => runsCodex.test(script.split(sysctl)[0]!))).toEqual([])
  expect(scripts.filter((script) => script.includes('$CONDA'))).toEqual([])
})
