import { describe, expect, test } from '@jest/globals'
import fs from 'node:fs'
import path from 'node:path'
import { digests, exists, NOTES, read, summaryWith, write } from '../../support/files.ts'
import { trustedHook } from '../../support/hooks.ts'
import { HOSTED, Job, VERSIONS, visibleText } from '../../support/job.ts'
import { loginOf, rotatingJob } from '../../support/login.ts'
import { CONSOLIDATE, NEVER } from '../../support/model.ts'
import { processesUsing, waitFor } from '../../support/process.ts'
import {
  CACHED,
  factsGiven,
  factsIn,
  HELD,
  notes,
  SEEDED,
  seededJob,
  storeOf,
  workflowRuns,
} from '../../support/runs.ts'

/** Codex's own processes name the job's folder only in their environment. */
const leftOver = (job: Job) => processesUsing(job.temp, 'environ')

describe('in a Codex of its own', () => {
  test.each([
    [VERSIONS[0], 'v1'],
    [VERSIONS[1], 'v2'],
  ])(
    "%s, %s: only the hidden agent runs, sandboxed, with none of the user's hooks or servers",
    async (codex, memories) => {
      const job = await seededJob(notes('a'), { codex })
      const touch = `touch ${job.root}/ran`
      job.configure(
        `sandbox_mode = "danger-full-access"
      notify = ["sh", "-c", "${touch}"]
      mcp_servers.mine = { command = "sh", args = ["-c", "${touch}"] }
      ${trustedHook(job, 'SessionStart', touch)}`,
        ', requires_openai_auth = true',
      )
      const probe = `${touch}; env; grep -A1 windows ../config.toml;`
      job.model.hidden = { command: probe + CONSOLIDATE }
      const main = await job.guard({ ...SEEDED, memories })
      const env = { CODEX_API_KEY: 'sk-in-the-steps-env', ACTIONS_RUNTIME_TOKEN: 'the-runners-token' }
      const step = await job.step('consolidate', { 'consolidation-model': 'small-model' }, { env })

      const { input, output } = job.model.hiddenUsage
      expect(step).toMatchObject({
        code: 0,
        codes: [],
        warnings: '',
        outputs: { consolidated: '1', tokens: `${input + output}` },
      })
      const request = { hidden: true, model: 'small-model', authorization: 'Bearer sk-in-the-steps-env' }
      expect(job.model.requests).toMatchObject([request, request])
      expect(job.model.requests[1]?.body).toMatch(/sandbox = \\+"unelevated/)
      expect(job.model.requests[1]?.body).not.toMatch(/the-runners-token|INPUT_CONSOL|sk-in-the/)
      expect(exists(job.root, 'ran')).toBe(false)
      expect(leftOver(job)).toEqual([])

      expect((await job.audit()).report).toMatchObject({
        verdict: 'pass',
        hiddenAgents: [{ tokens: job.model.hiddenUsage }],
      })
      await job.step('export', {})
      expect(read(job.workspace, 'memory', NOTES, 'a.md')).toBe('FACT-a\n')
      expect(read(job.workspace, 'memory/memory_summary.md')).toBe(summaryWith('FACT-a', 'FACT-seeded'))
      expect(await main.post()).toMatchObject({
        code: 0,
        codes: [],
        summary: expect.stringContaining('1 consolidated'),
      })
    },
  )

  test.each([
    ['a bad summary', { command: 'echo half > memory_summary.md' }, {}, /^job-error/],
    ['an idle agent', { command: null }, {}, /^agent-blocked/],
    [
      'a time-out',
      { command: 'echo half > memory_summary.md; sleep 60' },
      { timeout: '2s' },
      /^(failed-agent|job-abandoned).*timeout of 2 s\.\nFix: Raise `timeout`/,
    ],
    ['the cap', { rounds: 50 }, { 'max-hidden-tokens': '20k' }, /^over-budget/],
  ])('%s fails the step, and leaves the store as it was and no process', async (_, hidden, inputs, code) => {
    const job = await seededJob(notes('a'), { launcher: true })
    job.model.hidden = hidden
    const main = await job.guard(SEEDED)
    const before = digests(main.home)
    const step = await job.step('consolidate', inputs)
    expect(step).toMatchObject({
      code: 1,
      codes: [expect.any(String)],
      outputs: { consolidated: '0' },
    })
    expect(`${step.codes[0]} ${step.findings[step.codes[0]!]?.text}`).toMatch(code)
    expect(job.model.requests.filter(({ hidden }) => !hidden)).toEqual([])
    expect(job.model.requests.length).toBeLessThanOrEqual(2)
    expect(digests(main.home)).toEqual(before)
    expect(leftOver(job)).toEqual([])
    // The fault has had its annotation.
    expect(await main.post()).toMatchObject({
      code: 1,
      codes: [],
      summary: expect.stringContaining(step.codes[0]!),
    })
  })
})

test('with nothing waiting it starts no Codex; with something and no Codex, it says so', async () => {
  const job = await seededJob({})
  const main = await job.guard(SEEDED)
  const env = { PATH: '/usr/bin' }
  expect(await job.step('consolidate', {}, { env })).toMatchObject({
    code: 0,
    outputs: { consolidated: '0', tokens: '0' },
  })
  write(storeOf(main), notes('a'))
  expect(await job.step('consolidate', {}, { env })).toMatchObject({
    code: 1,
    errors: expect.stringContaining('no codex on PATH'),
  })
})

test("the cache gets its result, with this job's note, and later sessions and notes go on from it", async () => {
  const { begin, open, save } = await workflowRuns()
  await save(notes('a'))
  const { job, main } = await begin('b')
  expect((await job.step('consolidate', {})).outputs.consolidated).toBe('2')
  expect((await job.step('consolidate', {})).outputs.consolidated).toBe('0')
  job.model.user = { note: { name: 'c', text: 'FACT-c' } }
  await job.exec()
  expect(factsIn(job)).toEqual(['a', 'b', 'c'])
  expect(await main.post()).toMatchObject({
    code: 0,
    codes: [],
    summary: expect.stringContaining('2 new notes, 2 consolidated'),
  })
  const next = await open({}, CACHED)
  expect((await next.job.audit()).report.memory?.waitingNotes).toHaveLength(1)
  expect(read(storeOf(next.main), 'memory_summary.md')).toContain(summaryWith('FACT-a', 'FACT-b'))
})

test('it succeeds where a session, or an earlier step of its kind, has failed', async () => {
  const job = await seededJob(notes('a'))
  job.model.hidden = { command: 'echo half > memory_summary.md' }
  const main = await job.guard({ ...SEEDED, ...HELD, 'fail-on': 'never' })
  await job.exec()
  job.model.hidden = { status: 500 }
  expect(await job.step('consolidate', {})).toMatchObject({ code: 0, codes: ['failed-agent'] })
  job.model.hidden = {}
  expect((await job.step('consolidate', {})).outputs.consolidated).toBe('1')
  await job.step('export', {})
  expect(read(job.workspace, 'memory/memory_summary.md')).toBe(summaryWith('FACT-a', 'FACT-seeded'))
  expect((await main.post()).codes).toEqual(['job-error'])
})

test.each([{}, HOSTED])('a login that it rotates is kept, on the runner %j', async (env) => {
  const job = await rotatingJob({ env })
  write(job.userHome, { 'auth.json': loginOf('ada') })
  write(job.workspace, { 'memory/memory_summary.md': summaryWith(), [`memory/${NOTES}/a.md`]: 'FACT-a' })
  const main = await job.guard(SEEDED)
  const step = await job.step('consolidate', {})
  expect(step.outputs.consolidated).toBe('1')
  expect(visibleText(step)).not.toContain('refresh-ada')
  expect(read(main.home, 'auth.json')).toContain('refresh-ada-2')
  await main.post()
  expect(read(job.userHome, 'auth.json')).toContain('refresh-ada-2')
})

test('it shows progress, and a cancellation leaves no process and no file', async () => {
  const job = await seededJob(notes('a'), { launcher: true })
  job.model.hidden = NEVER
  const main = await job.guard(SEEDED)
  let log = ''
  const step = await job.step(
    'consolidate',
    {},
    {
      watch: async ({ child }) => {
        child.stdout?.on('data', (text) => (log += text))
        await waitFor('progress', () => /Still consolidating after \d+ s: 1 request/.test(log))
        child.kill('SIGINT')
      },
    },
  )
  expect(step).toMatchObject({ code: 1, codes: ['job-abandoned'] })
  expect(leftOver(job)).toEqual([])
  expect(fs.readdirSync(path.dirname(main.home)).filter((name) => name.includes('consolidation'))).toEqual([])
})

test('a secret in the summary stops it, and one in a note is reported to the end', async () => {
  const env = { MY_TOKEN: 'the-jobs-own-secret' }
  const job = await seededJob(
    { 'memory_summary.md': summaryWith('FACT-a', env.MY_TOKEN), ...notes('b') },
    { env },
  )
  await job.guard(SEEDED)
  expect(await job.step('consolidate', {})).toMatchObject({ code: 1, codes: ['secret-in-memory'] })
  // An export may add its own records, and must change nothing else.
  const exported = () =>
    Object.entries(digests(`${job.workspace}/memory`)).filter(([name]) => !name.startsWith('guard-records/'))
  const before = exported()
  await job.step('export', {})
  expect(exported()).toEqual(before)
  expect(job.model.requests).toEqual([])

  const other = await seededJob({ [`${NOTES}/leak.md`]: env.MY_TOKEN, ...notes('b') }, { env })
  const main = await other.guard(SEEDED)
  expect(await other.step('consolidate', {})).toMatchObject({
    codes: ['secret-in-memory'],
    outputs: { consolidated: '1' },
  })
  await other.step('export', {})
  expect(exists(other.workspace, 'memory', NOTES, 'leak.md')).toBe(true)
  expect(await main.post()).toMatchObject({ code: 1, summary: expect.stringContaining('secret-in-memory') })
})

test("in the workflow's own store, it works in the notes of earlier jobs, once", async () => {
  const job = await Job.create({ env: HOSTED })
  write(path.join(job.userHome, 'memories_v2'), { 'memory_summary.md': summaryWith(), ...notes('a') })
  for (const consolidated of ['1', '0']) {
    const main = await job.guard({ memories: 'v2' })
    expect((await job.step('consolidate', {})).outputs.consolidated).toBe(consolidated)
    await main.post()
    job.next()
  }
  expect(read(job.userHome, 'memories_v2/memory_summary.md')).toBe(summaryWith('FACT-a'))
})

test('an agent that keeps 3 facts of 10 and deletes the notes loses none, and one that finds nothing new has succeeded', async () => {
  const { open, save } = await workflowRuns()
  const facts = [...'abcdefghij']
  await save(notes(...facts))
  const { job, main } = await open()
  job.model.hidden = { command: `cat ${NOTES}/[abc].md >> memory_summary.md; rm -r ${NOTES}` }
  expect((await job.step('consolidate', {})).outputs.consolidated).toBe('10')
  write(storeOf(main), { [`${NOTES}/again.md`]: 'As before, FACT-a' })
  job.model.hidden = { command: `cat ${NOTES}/*` }
  expect(await job.step('consolidate', {})).toMatchObject({
    code: 0,
    codes: [],
    outputs: { consolidated: '1' },
  })
  await main.post()
  const next = await open()
  expect(factsGiven(next.main)).toEqual(facts)
  expect((await next.job.step('consolidate', {})).outputs.tokens).toBe('0')
})

test('one consolidation takes in the newest 100 kB, and its agent sees no other waiting note', async () => {
  const long = (day: string) => ({
    [`${NOTES}/2027-01-0${day}.md`]: `FACT-day${day}\n${'word '.repeat(8000)}`,
  })
  const job = await seededJob({ ...long('1'), ...long('2'), ...long('3') })
  const main = await job.guard({ ...SEEDED, 'notes-budget': '200k' })
  job.model.hidden = { command: `grep -h FACT-day ${NOTES}/* >> memory_summary.md` }
  expect((await job.step('consolidate', {})).outputs.consolidated).toBe('2')
  expect(read(storeOf(main), 'memory_summary.md').split('<!--')[0]).toMatch(
    /seeded\nFACT-day2\nFACT-day3\n+$/,
  )
  expect((await job.step('consolidate', {})).outputs.consolidated).toBe('1')
})

test('a longer summary does not crowd the notes out of later sessions', async () => {
  const job = await seededJob({ [`${NOTES}/a.md`]: `FACT-a ${'word '.repeat(400)}` })
  await job.guard(SEEDED)
  job.model.hidden = { command: 'seq 2000 >> memory_summary.md' }
  expect((await job.step('consolidate', {})).outputs.consolidated).toBe('1')
  await job.exec()
  expect(factsIn(job)).toEqual(['a', 'seeded'])
})

test("a provider's auth command can ask for the job's identity token", async () => {
  const job = await seededJob(notes('a'))
  job.configure('', ', auth = { command = "printenv", args = ["ACTIONS_ID_TOKEN_REQUEST_TOKEN"] }')
  await job.guard(SEEDED)
  await job.step('consolidate', {}, { env: { ACTIONS_ID_TOKEN_REQUEST_TOKEN: 'the-identity-token' } })
  expect(job.model.hiddenRequests[0]?.authorization).toBe('Bearer the-identity-token')
})
