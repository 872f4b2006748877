import { describe, expect, test } from '@jest/globals'
import path from 'node:path'
import { holdsIn, readEvents } from '../../../src/guard/keep-alive/hook-files.ts'
import { DATABASES, read, sql } from '../../support/files.ts'
import { Job, VERSIONS, visibleText } from '../../support/job.ts'
import { NEVER } from '../../support/model.ts'
import { processesUsing, signalCodex, waitFor } from '../../support/process.ts'

const HELD = { memories: 'v2', consolidation: 'keep-alive' }

const holdsOf = (home: string) => holdsIn(readEvents(path.dirname(home)))
const holdOutcomes = (home: string) => holdsOf(home).map(({ outcome }) => outcome)

describe.each([
  [VERSIONS[0], 'v1'],
  [VERSIONS[1], 'v2'],
] as const)('Codex %s, memories: %s', (codex, memories) => {
  test.each([
    ['succeeds', {}, 0, 'Done.\n'],
    ['fails', { status: 401 }, 1, ''],
  ])('holds the session when the turn %s', async (_, user, code, stdout) => {
    const job = await Job.create({ codex })
    job.model.user = user
    job.model.hidden = { delayMs: 1000 }
    const main = await job.guard({ memories, consolidation: 'keep-alive' })
    expect(await job.exec()).toMatchObject({ code, stdout })
    expect(sql(path.join(main.home, DATABASES[memories]), 'SELECT status FROM jobs')).toEqual([
      { status: 'done' },
    ])
    expect(await main.post()).toMatchObject({ code: 0, codes: [] })
  })

  test('unmanaged loses the agent and fails the job', async () => {
    const job = await Job.create({ codex })
    job.model.loseHiddenAgent()
    const { codex: run, post } = await job.guarded({ memories, consolidation: 'unmanaged' })
    expect(run.code).toBe(0)
    expect(post.code).toBe(1)
    // Which of the two it is depends on a race inside Codex.
    expect(post.codes.join()).toMatch(/^(failed-agent|job-abandoned)$/)
    expect(Object.values(post.findings)[0]?.text).toMatch(/session ended first[^.]*\.\nFix: .*consolidation/)
  })
})

describe('a held session', () => {
  test('--json output has the same events as without the hooks', async () => {
    const eventsUnder = async (consolidation: string) => {
      const { codex: run } = await (await Job.create()).guarded({ ...HELD, consolidation }, ['--json'])
      return run.stdout.replace(/"thread_id":"[^"]+"/g, '')
    }
    expect(await eventsUnder('keep-alive')).toBe(await eventsUnder('skip'))
  })

  test('keep-alive-timeout bounds the hold, and Codex still succeeds', async () => {
    const job = await Job.create()
    job.model.hidden = NEVER
    const { codex: run } = await job.guarded({ ...HELD, 'keep-alive-timeout': '1s' })
    expect(run).toMatchObject({ code: 0, stdout: 'Done.\n' })
  })

  test.each(VERSIONS)('on %s, does not wait when no job will come', async (codex) => {
    const job = await Job.create({ codex })
    const main = await job.guard(HELD)
    await job.exec(['--ephemeral'])
    expect(holdOutcomes(main.home)).toEqual([])
    await job.exec(['--disable', 'memories'])
    await job.exec()
    await job.exec()
    expect(holdOutcomes(main.home)).toEqual(['no-job', 'settled', 'no-job'])
    expect(job.model.hiddenFinishedAt).toHaveLength(1)
    expect(await main.post()).toMatchObject({ code: 0, codes: [] })
  })

  test('a kill leaves no hook running, resume does not wait for the stale row, and the job fails', async () => {
    const job = await Job.create()
    job.model.loseHiddenAgent()
    const main = await job.guard(HELD)
    const run = job.exec()
    let stderr = ''
    run.child.stderr?.on('data', (text) => (stderr += text))
    await waitFor('the hold', () => stderr.includes('hook: Stop') && processesUsing(job.temp).length > 0)
    await new Promise((resolve) => setTimeout(resolve, 1100))
    signalCodex(run, 'SIGKILL')
    await waitFor('the hook to end', () => processesUsing(job.temp).length === 0)

    job.model.user = {}
    expect(
      await job.run(['codex', 'exec', '--skip-git-repo-check', 'resume', '--last', 'Go on.']),
    ).toMatchObject({ code: 0 })
    expect(holdOutcomes(main.home).at(-1)).toBe('no-job')
    const post = await main.post()
    expect(post).toMatchObject({ code: 1, codes: ['job-abandoned'] })
    expect(post.findings['job-abandoned']?.text).toMatch(/killed.*held it for [1-9]/)
  })

  test('eight sessions at once share one agent', async () => {
    const job = await Job.create()
    job.model.hidden = { delayMs: 1500 }
    const main = await job.guard(HELD)
    const runs = await Promise.all(Array.from({ length: 8 }, () => job.exec()))
    expect(runs.map(({ code }) => code)).toEqual(Array(8).fill(0))
    expect(job.model.hiddenFinishedAt).toHaveLength(1)
    expect(await main.post()).toMatchObject({ code: 0, codes: [] })
  })

  test("shows the hidden agent's model, time and commands, with secrets masked", async () => {
    const job = await Job.create()
    const consolidate = `printf 'v1\\n' > memory_summary.md; echo > MEMORY.md`
    job.model.hidden = {
      delayMs: 1000,
      command: `${consolidate} # sk-from-the-login step-only-secret-value <b>`,
    }
    job.model.user = { command: 'echo the-users-own-command' }
    const main = await job.guard({
      ...HELD,
      memories: 'v1',
      'auth-json': '{"OPENAI_API_KEY":"sk-from-the-login"}',
    })
    await job.exec([], { DEPLOY_TOKEN: 'step-only-secret-value' })

    const { report } = await job.audit()
    const { model } = job.model.hiddenRequests[0]!
    expect(report.hiddenAgents).toMatchObject([
      { store: 'v1', model, commands: [`${consolidate} # *** *** <b>`] },
    ])
    expect(report.hiddenAgents[0]?.durationSeconds).toBeGreaterThanOrEqual(1)
    expect(report.hiddenAgents[0]?.heldSeconds).toBeGreaterThan(0)
    const log = read(main.home, '../hook-events.jsonl')
    const post = await main.post()
    expect(post.summary).toMatch(
      new RegExp(`${model} ran for \\d+ s, with 1 command. The session was held for`),
    )
    expect(post.summary).toContain('*** *** &#60;b&#62;')
    expect(visibleText(post) + log).not.toMatch(/sk-from|step-only|users-own/)
  })

  test('paths with spaces, quotes, $ and other letters work, in the hook too', async () => {
    const job = await Job.create({ folderName: `it's "a" $HOME \`é\` 日本 &; ` })
    job.model.hidden = { delayMs: 500 }
    const { post } = await job.guarded(HELD)
    expect(post).toMatchObject({ code: 0, codes: [] })
    expect(post.summary).toContain('consolidation done')
  })
})

test('retries of a failing request share one timeout', async () => {
  const job = await Job.create()
  job.model.hidden = NEVER
  job.model.user = { cutStream: true }
  const main = await job.guard({ ...HELD, 'keep-alive-timeout': '2' })
  await job.exec(['-c', 'model_providers.stand-in.stream_max_retries=2'])
  expect(holdsOf(main.home).map(({ heldMs }) => heldMs >= 2000)).toEqual([true, false, false])
})
