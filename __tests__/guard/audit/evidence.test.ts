// A consolidation counts only on evidence, and what was learned is shown.
import { expect, test } from '@jest/globals'
import { NOTES, read, summaryWith, write } from '../../support/files.ts'
import { trustedHook } from '../../support/hooks.ts'
import { HOSTED, Job, VERSIONS, visibleText } from '../../support/job.ts'
import { CACHED, factsIn, HELD, notes, SEEDED, seededJob, storeOf, workflowRuns } from '../../support/runs.ts'

function blockWithHook(job: Job) {
  job.configure(trustedHook(job, 'PreToolUse', 'git rev-parse --verify refs/heads/users-own || exit 2'))
}

test(`the trace of Codex ${VERSIONS[0]} shows a blocked agent too`, async () => {
  const job = await seededJob(notes('a'), { codex: VERSIONS[0] })
  job.configure(
    trustedHook(job, 'UserPromptSubmit', 'test ! -e memory_summary.md || { echo no >&2; exit 2; }'),
  )
  const { post } = await job.guarded({ ...SEEDED, ...HELD })
  expect(post).toMatchObject({ code: 1, codes: ['agent-blocked'] })
  expect(post.findings['agent-blocked']?.text).toContain('your UserPromptSubmit hook')
  expect(post.summary).not.toContain('1 consolidated')
})

test("a step's edit of the summary is no evidence that a blocked agent worked", async () => {
  const job = await seededJob(notes('a'), { codex: VERSIONS[0] })
  blockWithHook(job)
  const main = await job.guard({ ...SEEDED, ...HELD })
  await job.exec()
  write(storeOf(main), { 'memory_summary.md': summaryWith('FACT-edited') })
  const audit = await job.audit()
  expect(audit).toMatchObject({ code: 1, codes: ['agent-blocked'] })
  expect(audit.findings['agent-blocked']?.text).toContain('PreToolUse hook')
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
    summary: expect.stringContaining('1 consolidated'),
  })
})

test("a step's edit of the summary takes nothing from a consolidation, and a note that it moves in waits, however old", async () => {
  const job = await seededJob(notes('a'))
  const main = await job.guard({ ...SEEDED, ...HELD })
  await job.exec()
  await job.shell(`cd $CODEX_HOME/memories_v2; echo FACT-edited >> memory_summary.md
    echo FACT-b > ../b.md; touch -d yesterday ../b.md; mv ../b.md ${NOTES}/`)
  expect((await main.post()).summary).toMatch(/\b1 consolidated[^]*FACT-b/)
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

test('the summary shows new notes as text, and masked', async () => {
  const { newJob, open } = await workflowRuns()
  const files = {
    [`${NOTES}/<i>.md`]: '</pre><img src=x>\n\n# Heading\n::error::boom',
    [`${NOTES}/leak.md`]: 'It is the-jobs-own-secret.',
  }
  const job = await newJob({ MY_TOKEN: 'the-jobs-own-secret' })
  const post = await (await open(files, { allow: 'secret-in-memory' }, job)).main.post()
  expect(visibleText(post)).not.toMatch(/the-jobs-own-secret|^::error/m)
  expect(post.summary).not.toMatch(/<img|<i>|^# Heading/m)
  expect(post.summary).toContain('&#60;/pre&#62;&#60;img src=x&#62;&#10;&#10;# Heading')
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
