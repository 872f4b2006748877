// A note counts as consolidated only on evidence, and what was learned is shown.
import { describe, expect, test } from '@jest/globals'
import { NOTES, read, summaryWith, write } from '../support/files.ts'
import { trustedHook } from '../support/hooks.ts'
import { HOSTED, Job, VERSIONS, visibleText } from '../support/job.ts'
import { describeIf } from '../support/optional.ts'
import { CACHED, factsIn, HELD, notes, SEEDED, seededJob, storeOf, workflowRuns } from '../support/runs.ts'
import { canMakeUsers } from '../support/second-user.ts'

function blockWithHook(job: Job) {
  job.configure(trustedHook(job, 'PreToolUse', 'git rev-parse --verify refs/heads/users-own || exit 2'))
}

function blockWithRule(job: Job) {
  write(job.userHome, { 'rules/a.rules': 'prefix_rule(pattern = ["cat"], decision = "forbidden")' })
  job.model.hidden = { command: 'cat phase2_workspace_diff.md' }
}

const NO_NAMESPACES = [
  'unshare',
  '-Ur',
  'sh',
  '-c',
  'echo 0 > /proc/sys/user/max_mnt_namespaces; exec "$@"',
  'sh',
]

describe.each(VERSIONS)('Codex %s', (codex) => {
  async function blocked(block: (job: Job) => unknown, wrapper: string[] = []) {
    const job = await seededJob(notes('a'), { codex })
    block(job)
    const main = await job.guard({ ...SEEDED, ...HELD })
    job.wrapper = wrapper
    await job.exec()
    job.wrapper = []
    return { job, main }
  }

  test.each([
    ["the user's hook", blockWithHook, 'error', /PreToolUse hook of yours.*\nFix: .*transcript_path/],
    [
      'a refusal',
      blockWithRule,
      'error',
      /refused its commands.*Windows.*\nFix: .*windows\.sandbox = "unelevated"/,
    ],
    ['doing nothing', (job: Job) => (job.model.hidden = { command: null }), 'error', /ran no command/],
    [
      'finding nothing new',
      (job: Job) => (job.model.hidden = { command: 'ls' }),
      'warning',
      /commands worked/,
    ],
  ])('an agent that is stopped by %s leaves the note waiting', async (_, block, name, text) => {
    const post = await (await blocked(block)).main.post()
    expect(post.codes).toEqual(['agent-blocked'])
    expect(post.findings['agent-blocked']).toMatchObject({ name, text: expect.stringMatching(text) })
    expect(post.summary).toContain('0 consolidated, 1 waiting')
  })

  describeIf(canMakeUsers, 'root, to refuse namespaces')('where the sandbox cannot start', () => {
    test("the cause is named, and a step's edit of the summary is no evidence", async () => {
      const { job, main } = await blocked(() => undefined, NO_NAMESPACES)
      write(storeOf(main), { 'memory_summary.md': summaryWith('FACT-edited') })
      const audit = await job.audit()
      expect(audit).toMatchObject({ code: 1, codes: ['agent-blocked'] })
      expect(audit.findings['agent-blocked']?.text).toMatch(
        /1 note stays waiting.*sandbox could not start.*\nFix: .*sysctl/,
      )
    })
  })
})

test('the fact of a blocked run is in later prompts, and is consolidated once the agent can work', async () => {
  const { run, newJob, save } = await workflowRuns()
  await save(notes('a'))
  const job = await newJob()
  blockWithHook(job)
  expect((await run(undefined, HELD, job)).post.codes).toEqual(['agent-blocked'])
  const next = await run(undefined, HELD)
  expect(factsIn(next.job)).toEqual(['a'])
  expect(next.post).toMatchObject({
    code: 0,
    codes: [],
    summary: expect.stringContaining('1 consolidated, 0 waiting'),
  })
})

test("a step's edit of the summary after a real consolidation takes nothing from it", async () => {
  const job = await seededJob(notes('a'))
  const main = await job.guard({ ...SEEDED, ...HELD })
  await job.exec()
  await job.shell('echo FACT-edited >> $CODEX_HOME/memories_v2/memory_summary.md')
  expect(await main.post()).toMatchObject({
    codes: [],
    summary: expect.stringContaining('1 consolidated, 0 waiting'),
  })
})

test.each(['keep-alive', 'unmanaged'])(
  "under %s, a step's edit is not taken for the agent's work",
  async (consolidation) => {
    const job = await seededJob(notes('a'))
    job.model.hidden = { command: 'ls' }
    job.model.user = { until: () => job.model.hiddenFinishedAt.some((atMs) => Date.now() > atMs + 1500) }
    const main = await job.guard({ ...SEEDED, consolidation })
    await job.exec()
    await job.shell('echo FACT-edited >> $CODEX_HOME/memories_v2/memory_summary.md')
    expect((await job.audit()).report.memory?.waitingNotes).toMatchObject([{ name: 'a.md' }])
    expect((await main.post()).code).toBe(0)
  },
)

test('a note that is moved in after the consolidation waits, however old the file', async () => {
  const job = await seededJob(notes('a'))
  const main = await job.guard({ ...SEEDED, ...HELD })
  await job.exec()
  await job.shell(`echo FACT-b > b.md; touch -d yesterday b.md; mv b.md $CODEX_HOME/memories_v2/${NOTES}/`)
  expect((await main.post()).summary).toContain('1 new note, 1 consolidated, 1 waiting')
})

test("a step's correction outlasts a consolidation that fails, and the agent's token is in no command shown", async () => {
  const token = ['ghp', 'wWPw5k4aXcaT4fNP0UcnZwJUVFk6LO0pINUx'].join('_')
  const job = await seededJob(notes('a'))
  job.model.hidden = { command: `echo half > memory_summary.md # ${token}` }
  const main = await job.guard({ ...SEEDED, ...HELD })
  await job.shell('sed -i s/FACT-seeded/FACT-corrected/ $CODEX_HOME/memories_v2/memory_summary.md')
  await job.exec()
  await job.step('export', {})
  expect(read(job.workspace, 'memory/memory_summary.md')).toBe(summaryWith('FACT-corrected'))
  const post = await main.post()
  expect(post.stdout).toContain('looks like a credential')
  expect(visibleText(post)).not.toContain(token)
})

test('a v2 summary over 10,000 bytes is named as the cause, before the run and after', async () => {
  const job = await seededJob({ 'memory_summary.md': summaryWith('x'.repeat(12_000)), ...notes('a') })
  job.model.hidden = { command: 'echo FACT-a >> memory_summary.md' }
  const { main, post } = await job.guarded({ ...SEEDED, ...HELD })
  expect(main.warnings).toMatch(/memory_summary\.md has 12,\d+ bytes/)
  expect(post.findings['job-error']?.text).toMatch(/summary has 12,\d+ bytes.*\nFix: Shorten/)
})

test('the summary shows new notes, the diff, the entry and who wrote what waits, as text and masked', async () => {
  const { newJob, open, save } = await workflowRuns()
  const github = {
    GITHUB_SERVER_URL: 'https://github.com',
    GITHUB_REPOSITORY: 'acme/shop',
    GITHUB_REF: 'refs/heads/main',
  }
  await save(
    { ...notes('old'), 'memory_summary.md': summaryWith('Port 80.') },
    {},
    await newJob({ ...github, GITHUB_RUN_ID: '77' }),
  )
  const files = {
    [`${NOTES}/<i>.md`]: '</pre><img src=x>\n\n# Heading\n::error::boom',
    [`${NOTES}/leak.md`]: 'It is the-jobs-own-secret.',
    'memory_summary.md': summaryWith('Port 8080.'),
  }
  const { main } = await open(
    files,
    { allow: 'secret-in-memory' },
    await newJob({ ...github, MY_TOKEN: 'the-jobs-own-secret' }),
  )
  const post = await main.post()
  expect(visibleText(post)).not.toMatch(/the-jobs-own-secret|^::error/m)
  expect(post.summary).not.toMatch(/<img|<i>|^# Heading/m)
  expect(post.summary).toContain('&#60;/pre&#62;&#60;img src=x&#62;&#10;&#10;# Heading')
  expect(post.summary).toMatch(/Saved.*codex-memory-nightly-\S+02 on refs\/heads\/main/)
  expect(post.summary).toMatch(
    /old\.md.*<a href="https:\/\/github\.com\/acme\/shop\/actions\/runs\/77">run 77<\/a> of Nightly/,
  )

  const next = await save({ 'memory_summary.md': summaryWith('Port 443.') })
  expect(next.post.summary).toContain('-Port 8080.&#10;+Port 443.')
})

test('the audit step reports a secret, on any event, so that it can stop a push', async () => {
  const { open, newJob } = await workflowRuns()
  const env = { GITHUB_EVENT_NAME: 'pull_request', MY_TOKEN: 'the-jobs-own-secret' }
  const { job, main } = await open(notes('a'), {}, await newJob(env))
  await job.exec()
  expect(await job.audit()).toMatchObject({ code: 0, codes: [] })
  write(storeOf(main), { [`${NOTES}/leak.md`]: 'It is the-jobs-own-secret.' })
  const audit = await job.audit()
  expect(audit).toMatchObject({ code: 1, codes: ['secret-in-memory'] })
  expect(JSON.stringify(audit.report) + visibleText(audit)).not.toContain('the-jobs-own-secret')
})

test.each([
  ['a comment', { GITHUB_EVENT_NAME: 'issue_comment' }, CACHED, ['note-not-kept']],
  ['a read-only run', {}, { ...CACHED, cache: 'read-only' }, ['note-not-kept']],
  ['a seed with no export', {}, SEEDED, ['note-not-kept']],
  ['a push', {}, CACHED, []],
])('a note that Codex writes in %s', async (_, env, inputs, codes) => {
  const { cache } = await workflowRuns()
  const job = await seededJob({}, { env: { ...cache.env, ...env } })
  job.model.user = { note: { name: 'a', text: 'FACT-a' } }
  const { post } = await job.guarded({ ...inputs, config: 'memories.dedicated_tools = true' })
  expect(post).toMatchObject({ code: 0, codes, summary: expect.stringContaining('FACT-a') })
})

test("a note in the workflow's own store is the workflow's to keep", async () => {
  const job = await Job.create({ env: HOSTED })
  write(job.userHome, {
    'memories_v2/memory_summary.md': summaryWith(),
    [`memories_v2/${NOTES}/old.md`]: 'Old.',
  })
  job.model.user = { note: { name: 'a', text: 'FACT-a' } }
  const { post } = await job.guarded({ memories: 'v2', config: 'memories.dedicated_tools = true' })
  expect(post).toMatchObject({ codes: [], summary: expect.stringContaining('1 new note') })
})
