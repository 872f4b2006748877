import { describe, expect, test } from '@jest/globals'
import fs from 'node:fs'
import path from 'node:path'
import { DATABASES, exists, read, REPO, sql, digests } from '../support/files.ts'
import { Job, VERSIONS } from '../support/job.ts'

const ON = 'features.memories = true\n'

test("after a guard, it takes that step's policy, deletes nothing, and reports as documented", async () => {
  const job = await Job.create()
  job.model.hidden = { status: 401 }
  const main = await job.guard({ memories: 'v1', consolidation: 'keep-alive' })
  await job.exec()
  const before = digests(main.home)
  const audit = await job.audit()
  expect(audit).toMatchObject({ code: 1, codes: ['failed-agent'], outputs: { verdict: 'fail' } })
  expect(audit.report).toMatchObject({
    schemaVersion: 1,
    verdict: 'fail',
    codexVersion: '0.177.4',
    home: main.home,
    policy: { memories: 'v1', consolidation: 'keep-alive' },
    findings: [
      { code: 'failed-agent', severity: 'error', message: expect.any(String), fix: expect.any(String) },
    ],
    stores: [
      { store: 'v1', job: { status: 'error', error: 'failed_agent' } },
      { store: 'v2', job: null },
    ],
  })
  for (const field of Object.keys(audit.report))
    expect(read(REPO, 'docs/audit-step.md')).toContain(`\`${field}`)
  expect(digests(main.home)).toEqual(before)

  expect(await job.audit({ 'fail-on': 'never' })).toMatchObject({ code: 0, outputs: { verdict: 'fail' } })
  expect(await job.audit({ allow: 'failed-agent' })).toMatchObject({ code: 0, outputs: { verdict: 'pass' } })
  expect(await main.post()).toMatchObject({
    code: 1,
    codes: [],
    summary: expect.stringContaining('failed-agent'),
  })
})

describe.each(VERSIONS)('with no guard, on a home of Codex %s', (codex) => {
  test('finds a lost job, and changes nothing', async () => {
    const job = await Job.create({ codex })
    job.configure(ON)
    job.model.loseHiddenAgent()
    await job.exec()
    const before = digests(job.userHome)
    const audit = await job.audit()
    expect(audit.code).toBe(1)
    expect(audit.report.findings).toMatchObject([
      { fix: expect.stringContaining('Add the codex-memory-guard step') },
    ])
    expect(digests(job.userHome)).toEqual(before)
  })

  test.each([
    ['', [], 'v2', 'without a memories/ folder'],
    ['', ['memories', 'memories_v2'], 'v1', 'the folder memories/ exists'],
    ['memories.dual_write = false', ['memories_v2'], 'v1', 'dual_write is false'],
    ['memories.version = "v2"', ['memories'], 'v2', 'sets memories.version'],
  ])('names the store that Codex uses, given %j and %j', async (toml, folders, store, reason) => {
    const job = await Job.create({ codex })
    job.configure(ON + toml)
    for (const folder of folders) fs.mkdirSync(path.join(job.userHome, folder))
    job.model.loseHiddenAgent()
    await job.exec()
    const { report, summary } = await job.audit({ 'codex-home': '~/.codex' })
    expect(report.stores.filter(({ job }) => job).map(({ store }) => store)).toEqual([store])
    expect(report.activeStore).toEqual({ enabled: true, store, reason: expect.stringContaining(reason) })
    expect(summary).toContain(reason)
  })
})

test('both stores are fine with no policy, and not with one', async () => {
  const job = await Job.create()
  await job.exec()
  for (const folder of ['memories', 'memories_v2']) fs.mkdirSync(path.join(job.userHome, folder))
  expect((await job.audit()).codes).toEqual([])
  expect((await job.audit({ memories: 'v1' })).codes).toEqual(['unexpected-v2'])
  expect((await job.audit({ memories: 'off' })).codes).toEqual(['unexpected-v2', 'unexpected-v1'])
})

test('an old home, with its jobs in state_5.sqlite', async () => {
  const job = await Job.create()
  job.configure(`${ON}memories.version = "v1"`)
  job.model.loseHiddenAgent()
  await job.exec()
  const [state, memories] = ['state_5.sqlite', DATABASES.v1].map((name) => path.join(job.userHome, name)) as [
    string,
    string,
  ]
  sql(state, sql(memories, "SELECT sql FROM sqlite_master WHERE name = 'jobs'")[0]?.sql as string)
  const row = sql(memories, 'SELECT * FROM jobs')[0]!
  sql(state, `INSERT INTO jobs VALUES (${Object.keys(row).fill('?').join()})`, ...Object.values(row))
  sql(state, "UPDATE threads SET cli_version = '0.130.0'")
  for (const part of ['', '-wal', '-shm']) fs.rmSync(memories + part, { force: true })

  const { report } = await job.audit()
  expect(report).toMatchObject({ verdict: 'fail', codexVersion: '0.130.0', activeStore: { store: 'v1' } })
  expect(report.findings.map(({ code }) => code).join()).toMatch(/^(failed-agent|job-abandoned)$/)
})

test('a missing default home is a notice, and a mistyped one an error', async () => {
  const job = await Job.create()
  fs.rmSync(job.userHome, { recursive: true })
  expect(await job.audit()).toMatchObject({ code: 0, codes: ['codex-not-run'] })
  expect(exists(job.userHome)).toBe(false)
  expect(await job.audit({ 'codex-home': 'typo' })).toMatchObject({
    code: 1,
    errors: expect.stringMatching(/not a folder/),
  })
})

test('it does not pass when a step has emptied RUNNER_TEMP', async () => {
  const job = await Job.create()
  const main = await job.guard({ memories: 'v2', consolidation: 'unmanaged' })
  fs.rmSync(path.dirname(main.home), { recursive: true })
  expect((await job.audit()).code).toBe(1)
  expect(await main.post()).toMatchObject({ code: 1, codes: ['unreadable-store'] })
})

test('a job that has been stuck for 30 days gets a true time, and a fix that works', async () => {
  const job = await Job.create()
  job.configure(ON)
  job.model.loseHiddenAgent()
  await job.exec()
  const times = ['started_at', 'finished_at', 'lease_until', 'retry_at'].map(
    (name) => `${name} = ${name} - 30 * 86400`,
  )
  sql(path.join(job.userHome, DATABASES.v2), `UPDATE jobs SET ${times.join()}, retry_remaining = 0`)
  const [stuck] = (await job.audit()).report.findings
  expect(stuck?.message).toMatch(/A retry has been due since/)

  const inputs = [...stuck!.fix.matchAll(/`([\w-]+): (.+?)`/g)].map(([, name, value]) => [name, value])
  job.model.user = job.model.hidden = {}
  expect((await job.guarded(Object.fromEntries(inputs))).post).toMatchObject({ code: 0, codes: [] })
  job.next()
  expect((await job.audit()).report).toMatchObject({
    verdict: 'pass',
    stores: [{}, { job: { status: 'done' } }],
  })
})
