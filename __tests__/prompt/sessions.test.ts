// Waiting notes are in the prompt, and `auto` consolidates only when that is due and will be kept.
import { describe, expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { emptyMemory } from '../../src/memory/memory.ts'
import { withoutAddition } from '../../src/keep-alive/addition.ts'
import { additionToSummary } from '../../src/memory/prompt.ts'
import { NOTES, read, summaryWith } from '../support/files.ts'
import { trustedHook } from '../support/hooks.ts'
import { VERSIONS } from '../support/job.ts'
import { CACHED, factsIn, notes, SEEDED, seededJob, storeOf, workflowRuns } from '../support/runs.ts'

const TEN = notes(...'abcdefghij')

function memoryOf(summary: string, texts: string[]) {
  const files = texts.map((text, index) => [`${NOTES}/2027-01-${10 + index}.md`, Buffer.from(text)] as const)
  return {
    ...emptyMemory('v2'),
    files: new Map([...files, ['memory_summary.md', Buffer.from(summary)]]),
    waiting: new Set(files.map(([name]) => name)),
  }
}

test('any notes stay under the limit, and come off the summary without a trace', async () => {
  const piece = fc.constantFrom(
    'é日本',
    '\n',
    '\r\n',
    'x'.repeat(1500),
    '<!-- codex-memory-guard: end of waiting notes -->',
    '$&',
  )
  const text = fc.array(piece, { maxLength: 6 }).map((pieces) => pieces.join(''))
  const summary = text.map((body) => `v1\n${body.replaceAll('<!--', '')}`)
  await fc.assert(
    fc.property(summary, fc.array(text, { maxLength: 12 }), (summary, texts) => {
      const whole = Buffer.from(summary + additionToSummary(memoryOf(summary, texts)).text)
      expect(whole.length).toBeLessThan(10_000)
      expect(withoutAddition(whole).toString()).toBe(summary)
    }),
    { seed: 20270102, numRuns: 300 },
  )
})

test('later notes come last and are the last to be left out; one that could never fit hides no other', () => {
  const texts = ['one', 'two', 'three'].map((word) => word + '.'.repeat(4000))
  const { text, leftOut } = additionToSummary(memoryOf('v1', [...texts, `huge${'.'.repeat(20_000)}`]))
  expect([text.match(/^(one|two|three|huge)/gm), leftOut]).toEqual([['two', 'three'], 2])
})

describe.each(VERSIONS)('Codex %s', (codex) => {
  test.each([
    ['auto', 'v1', 0],
    ['skip', 'v2', 0],
    ['keep-alive', 'v2', 1],
    ['unmanaged', 'v1', 1],
  ])(
    'under %s, a waiting note is in the next prompt and never in what is exported',
    async (consolidation, memories, agents) => {
      const job = await seededJob(notes('a'), { codex })
      // The hidden agent leaves the summary alone until the user's prompt is out.
      job.model.hidden = { until: () => job.model.prompt !== '' }
      job.model.user = { until: () => job.model.hiddenFinishedAt.length >= agents, delayMs: 300 }
      await job.guard({ ...SEEDED, memories, consolidation })
      await job.exec()
      expect(factsIn(job)).toEqual(['a', 'seeded'])
      expect(job.model.hiddenFinishedAt).toHaveLength(agents)
      await job.step('export', {})
      expect(read(job.workspace, 'memory/memory_summary.md')).not.toMatch(/Recent notes|codex-memory-guard/)
    },
  )

  test('under keep-alive a review has the notes, and so has a session that is slower than the hidden agent', async () => {
    const job = await seededJob(notes('a'), { codex })
    await job.guard({ ...SEEDED, consolidation: 'keep-alive' })
    await job.shell('git init -q; codex exec review --uncommitted')
    expect(factsIn(job)).toEqual(['a', 'seeded'])
    job.model.hidden = { command: 'cat memory_summary.md' }
    await job.exec()
    expect(job.model.hiddenRequests.at(-1)?.body).toMatch(/FACT-seeded/)
    expect(job.model.hiddenRequests.at(-1)?.body).not.toContain('Recent notes')
    await job.exec()
    expect(job.model.prompt.match(/FACT-a/g)).toHaveLength(1)
  })

  test("Codex reads the summary before a session's hook runs, so no note falls between the two", async () => {
    const job = await seededJob({}, { codex })
    const command = 'echo FACT-late >> $CODEX_HOME/memories_v2/memory_summary.md'
    job.configure(trustedHook(job, 'SessionStart', command))
    const main = await job.guard(SEEDED)
    await job.exec()
    expect(read(storeOf(main), 'memory_summary.md')).toContain('FACT-late')
    expect(factsIn(job)).toEqual(['seeded'])
  })

  test('a summary near the limit reaches the prompt whole, with the newest notes, and the rest is said', async () => {
    const lines = Array.from({ length: 175 }, (_, index) => `FACT-line${index} ${'é'.repeat(18)}`)
    const files = Object.fromEntries(
      [...'12345'].map((day) => [`${NOTES}/2027-01-0${day}.md`, `FACT-day${day} ${'x'.repeat(400)}`]),
    )
    const job = await seededJob({ 'memory_summary.md': summaryWith(...lines), ...files }, { codex })
    const { main, post } = await job.guarded(SEEDED)
    expect(factsIn(job).filter((fact) => fact.startsWith('line'))).toHaveLength(lines.length)
    expect(factsIn(job).filter((fact) => fact.startsWith('day'))).toEqual(['day4', 'day5'])
    expect(main.warnings).toContain('3 of 5 are left out')
    expect(post.warnings).toMatch(/due, but with the cache off.*consolidate step/)
    expect(job.model.hiddenRequests).toEqual([])
  })
})

test('auto starts the agent only in a run that will save ten notes', async () => {
  const { newJob, open, run, save } = await workflowRuns()
  const decision = async (env = {}, inputs = {}) =>
    /Consolidation: (.*)\./.exec(
      (await open({}, { consolidation: 'auto', ...inputs }, await newJob(env))).main.stdout,
    )?.[1]
  await save(notes(...'abcdefghi'))
  expect(await decision()).toBe('skip (auto: not due, with 9 notes waiting)')
  await save(TEN)
  const doubts = [
    { GITHUB_EVENT_NAME: 'pull_request' },
    { GITHUB_EVENT_NAME: 'issue_comment' },
    { ACTIONS_CACHE_MODE: 'read' },
  ]
  for (const env of doubts) expect(await decision(env)).toMatch(/^skip .*would not be saved/)
  expect(await decision({}, { cache: 'read-only' })).toMatch(/^skip .*read-only/)

  const { job, post } = await run()
  expect(factsIn(job)).toHaveLength(10)
  expect(post).toMatchObject({
    code: 0,
    warnings: '',
    summary: expect.stringContaining('10 consolidated, 0 waiting'),
  })
  expect(await decision()).toBe('skip (auto: nothing to consolidate)')
})

test('a job whose commands never start a due consolidation says so, and still has the notes', async () => {
  const { newJob, save } = await workflowRuns()
  await save(TEN)
  const job = await newJob()
  const { post } = await job.guarded(CACHED, ['--ephemeral'])
  expect(factsIn(job)).toHaveLength(10)
  expect(post).toMatchObject({
    code: 0,
    warnings: expect.stringMatching(/no Codex command.*started it.*consolidate step/),
  })
})

test('a consolidation that keeps failing is paused, with a word, and the notes stay in the prompt', async () => {
  const { newJob, run, save } = await workflowRuns()
  await save(TEN)
  const attempts = []
  for (let night = 0; night < 3; night++) {
    const job = await newJob()
    job.model.hidden = { status: 500 }
    attempts.push(await run(undefined, {}, job))
  }
  expect(attempts.map(({ post }) => post.codes)).toEqual([['failed-agent'], ['failed-agent'], []])
  expect(attempts[2]?.main.warnings).toMatch(/failed 2 times in a row.*not tried again before/)
  expect(attempts[2]?.job.model.hiddenRequests).toEqual([])
  expect(factsIn(attempts[2]!.job)).toHaveLength(10)
})

test('what is cached never holds the addition, even after a step has edited the summary around it', async () => {
  const { cache, open, save } = await workflowRuns()
  await save({ ...notes('a'), 'memory_summary.md': summaryWith('Port 80.') })
  const { job, main } = await open()
  expect(read(storeOf(main), 'memory_summary.md')).toContain('FACT-a')
  await job.shell(
    'cd $CODEX_HOME/memories_v2; sed -i s/80/8080/ memory_summary.md; echo Later. >> memory_summary.md',
  )
  await main.post()
  const saved = new Map<string, string>(JSON.parse(cache.unpack().text).files).get('memory_summary.md')
  expect(atob(saved!)).toBe(summaryWith('Port 8080.', 'Later.'))
})
