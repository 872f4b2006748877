import { describe, expect, test } from '@jest/globals'
import fs from 'node:fs'
import path from 'node:path'
import { tokensAreCounted } from '../../support/contract.ts'
import { exists, read, tree, write } from '../../support/files.ts'
import { Job, VERSIONS, type Inputs } from '../../support/job.ts'
import { HELD, notes, SEEDED, seededJob } from '../../support/runs.ts'
import { json } from '../../support/server.ts'

const TRACE = 'CODEX_ROLLOUT_TRACE_ROOT'
const grouped = (amount: number) => amount.toLocaleString('en-US')

describe.each(VERSIONS)('Codex %s', (codex) => {
  test('the report, the log and the summary give what the model counted, and the trace is private and goes', async () => {
    const job = await seededJob(notes('a'), { codex })
    job.model.hidden = { rounds: 3 }
    job.model.user = { command: 'true' }
    const main = await job.guard({ ...SEEDED, ...HELD, 'keep-home': 'true', 'max-hidden-tokens': '1M' })
    const trace = job.env[TRACE]!
    await job.exec()
    expect(fs.statSync(trace).mode & 0o777).toBe(0o700)
    const { input, cachedInput, output } = job.model.hiddenUsage
    expect((await job.audit()).report.hiddenAgents).toMatchObject([
      { requests: 4, tokens: job.model.hiddenUsage },
    ])

    const post = await main.post()
    expect(post).toMatchObject({ code: 0, codes: [], warnings: '' })
    const line = `4 requests, and used ${grouped(input)} input tokens (${grouped(cachedInput)} cached) and ${grouped(output)} output tokens`
    for (const text of [post.stdout, post.summary]) expect(text).toContain(line)
    expect(post.stdout).toMatch(
      /^::group::The hidden agent's commands\n(.*phase2_workspace_diff.*\n){3}::endgroup::/m,
    )
    expect([exists(trace), exists(main.home)]).toEqual([false, true])
  })

  test('an unmanaged agent is counted too', async () => {
    expect(await tokensAreCounted(codex, 'unmanaged')).toBe(true)
  })

  test.each([
    ['after the turn', 0],
    ['during the turn', 1500],
  ])('the cap stops the agent %s, harms nothing else, and leaves the notes waiting', async (_, delayMs) => {
    const job = await seededJob(notes('a'), { codex })
    job.model.hidden = { rounds: 50 }
    job.model.user = { delayMs }
    const { codex: run, post } = await job.guarded({ ...SEEDED, ...HELD, 'max-hidden-tokens': '20k' })
    expect(run).toMatchObject({ code: 0, stdout: 'Done.\n' })
    // Each request costs between 10,000 and 20,000 tokens.
    expect(job.model.hiddenRequests).toHaveLength(2)
    expect(post).toMatchObject({ code: 1, codes: ['over-budget'], warnings: '' })
    expect(post.findings['over-budget']?.text).toContain(
      grouped(job.model.hiddenUsage.input + job.model.hiddenUsage.output),
    )
    expect(post.summary).not.toContain('consolidated')
  })
})

test('an agent that passes the cap with its last response is not thrown away', async () => {
  const job = await seededJob(notes('a'))
  const { post } = await job.guarded({ ...SEEDED, ...HELD, 'max-hidden-tokens': '20,000' })
  expect(post).toMatchObject({ code: 0, codes: [], summary: expect.stringContaining('1 consolidated') })
})

test.each<Inputs>([{}, { memories: 'v2' }, { memories: 'v1', consolidation: 'skip' }])(
  'there is no trace under %j',
  async (inputs) => {
    const job = await Job.create()
    await job.guard(inputs)
    expect(job.env[TRACE]).toBeUndefined()
  },
)

test.each(['job', 'step'])(
  "a trace folder of the user's %s, and their [otel], keep working",
  async (level) => {
    const job = await seededJob(notes('a'))
    const mine = { [TRACE]: path.join(job.root, 'mine') }
    job.configure(`otel.exporter.otlp-http = { endpoint = "${job.model.url}/logs", protocol = "json" }`)
    let exported = 0
    job.model.extra = ({ url }, _, response) => url === '/logs' && (json(response, 200, {}), ++exported > 0)
    if (level === 'job') Object.assign(job.env, mine)
    const main = await job.guard({ ...SEEDED, ...HELD })
    await job.exec([], level === 'step' ? mine : {})
    expect((await main.post()).summary).toContain(`${grouped(job.model.hiddenUsage.input)} input tokens`)
    expect(fs.readdirSync(mine[TRACE])).toHaveLength(2)
    expect(exported).toBeGreaterThan(0)
  },
)

test.each([
  ['a new schema', 'manifest.json', /"schema_version": \d/, '"schema_version": 9', null],
  ['renamed events', 'trace.jsonl', /"inference_/g, '"sampling_', null],
  ['renamed usage', '.json', /"input_tokens"/, '"prompt_tokens"', 2],
])(
  'a trace with %s gives unknown, and says that the cap could not hold',
  async (_, file, from, to, requests) => {
    const job = await seededJob(notes('a'), { codex: '0.165.0' })
    const main = await job.guard({ ...SEEDED, ...HELD, 'max-hidden-tokens': '200k' })
    await job.exec()
    const trace = job.env[TRACE]!
    for (const name of Object.keys(tree(trace)).filter((name) => name.endsWith(file))) {
      write(trace, { [name]: read(trace, name).replace(from, to) })
    }
    expect((await job.audit()).report.hiddenAgents).toMatchObject([{ requests, tokens: null }])
    expect(await main.post()).toMatchObject({
      code: 0,
      codes: [],
      warnings: expect.stringContaining('could not be enforced'),
      summary: expect.stringContaining('tokens are unknown'),
    })
  },
)

test('under unmanaged, the cap is said not to hold', async () => {
  const main = await (
    await Job.create()
  ).guard({ memories: 'v2', consolidation: 'unmanaged', 'max-hidden-tokens': '1' })
  expect(main.warnings).toContain('cannot be enforced')
})

test('a request that is never answered is not shown as free', async () => {
  const job = await Job.create()
  job.model.loseHiddenAgent()
  const { post } = await job.guarded({ memories: 'v2', consolidation: 'unmanaged' })
  expect(post.summary).toContain('It made 1 request. Its tokens are unknown')
})
