import { describe, expect, test } from '@jest/globals'
import fs from 'node:fs'
import path from 'node:path'
import { jobsSchemaIsKnown } from '../../support/contract.ts'
import { DATABASES, exists, sql, write } from '../../support/files.ts'
import { Job, VERSIONS, visibleText } from '../../support/job.ts'
import { NEVER } from '../../support/model.ts'
import { signalCodex, waitFor } from '../../support/process.ts'

const HELD = { memories: 'v2', consolidation: 'keep-alive' }
const UNMANAGED = { memories: 'v2', consolidation: 'unmanaged' }

/** A guarded job in which Codex has consolidated, and its database. */
async function consolidated(codex?: string, inputs = {}) {
  const job = await Job.create({ codex })
  const main = await job.guard({ ...HELD, ...inputs })
  await job.exec()
  return { job, main, database: path.join(main.home, DATABASES.v2) }
}

async function killDuringConsolidation(job: Job, args: string[] = [], env = {}) {
  job.model.user = job.model.hidden = NEVER
  const run = job.exec(args, env)
  await waitFor('both agents', () => job.model.requests.length === 2)
  signalCodex(run, 'SIGKILL')
  await run
}

describe.each(VERSIONS)('Codex %s', (codex) => {
  test('failed-agent tells a refusal from a shutdown without hooks too', async () => {
    expect(await jobsSchemaIsKnown(codex)).toBe(true)
  })

  test('job-abandoned is read from the WAL', async () => {
    const job = await Job.create({ codex })
    const main = await job.guard(UNMANAGED)
    await killDuringConsolidation(job)
    expect(fs.statSync(path.join(main.home, `${DATABASES.v2}-wal`)).size).toBeGreaterThan(0)
    expect(await main.post()).toMatchObject({ code: 1, codes: ['job-abandoned'] })
    expect(exists(main.home)).toBe(false)
  })

  test('unreadable-store when a lost job is erased with clear-memories', async () => {
    const job = await Job.create({ codex })
    const main = await job.guard(UNMANAGED)
    await killDuringConsolidation(job)
    expect((await job.run(['codex', 'debug', 'clear-memories'])).code).toBe(0)
    expect(await main.post()).toMatchObject({ code: 1, codes: ['unreadable-store'] })
  })
})

test('agent-unsandboxed needs no hook', async () => {
  const job = await Job.create()
  const main = await job.guard(UNMANAGED)
  const database = path.join(main.home, DATABASES.v2)
  job.model.user = { until: () => sql(database, "SELECT 1 FROM jobs WHERE status = 'done'").length > 0 }
  await job.exec(['--sandbox', 'danger-full-access'])
  expect(await main.post()).toMatchObject({ code: 0, codes: ['agent-unsandboxed'] })
})

test('codex-not-run after only codex --version', async () => {
  const job = await Job.create()
  const main = await job.guard()
  await job.run(['codex', '--version'])
  expect(await main.post()).toMatchObject({ code: 0, codes: ['codex-not-run'] })
})

describe('wherever the databases are', () => {
  test.each([
    [
      'sqlite_home, absolute',
      (job: Job) => ({ inputs: { config: `sqlite_home = "${job.root}/db"` }, jobEnv: {}, stepEnv: {} }),
    ],
    ['sqlite_home, relative', () => ({ inputs: { config: 'sqlite_home = "db"' }, jobEnv: {}, stepEnv: {} })],
    ["the job's CODEX_SQLITE_HOME", () => ({ inputs: {}, jobEnv: { CODEX_SQLITE_HOME: 'db' }, stepEnv: {} })],
    [
      "one step's CODEX_SQLITE_HOME",
      () => ({ inputs: {}, jobEnv: {}, stepEnv: { CODEX_SQLITE_HOME: 'db' } }),
    ],
  ])('%s: the hook and the audit find them', async (_, setUp) => {
    const job = await Job.create()
    const { inputs, jobEnv, stepEnv } = setUp(job)
    Object.assign(job.env, jobEnv)
    job.model.hidden = { delayMs: 500, command: null }
    const main = await job.guard({ ...HELD, ...inputs })
    await job.exec([], stepEnv)
    expect(await main.post()).toMatchObject({ code: 1, codes: ['job-error'] })
  })

  test("an earlier job's failure in shared databases does not count", async () => {
    const job = await Job.create({ env: { CODEX_SQLITE_HOME: 'db' } })
    const earlier = await job.guard(UNMANAGED)
    await killDuringConsolidation(job)
    expect((await earlier.post()).codes).toEqual(['job-abandoned'])
    job.model.user = {}
    expect((await job.guarded({ ...HELD, 'inherit-from': job.userHome })).post).toMatchObject({
      code: 0,
      codes: [],
    })
  })

  test('with memories off, a flag that hides them is no finding', async () => {
    const job = await Job.create()
    expect((await job.guarded({}, ['-c', `sqlite_home="${job.root}/hidden"`])).post).toMatchObject({
      code: 0,
      codes: [],
    })
  })
})

describe('unreadable-store', () => {
  test.each([
    ['a corrupt file', (file: string) => fs.writeFileSync(file, 'not a database '.repeat(500))],
    ['a renamed column', (file: string) => sql(file, 'ALTER TABLE jobs RENAME last_error TO failure')],
    ['an unknown status', (file: string) => sql(file, "UPDATE jobs SET status = 'crashed'")],
  ])('%s', async (_, damage) => {
    const { main, database } = await consolidated()
    sql(database, 'PRAGMA wal_checkpoint(TRUNCATE)')
    damage(database)
    expect(await main.post()).toMatchObject({ code: 1, codes: ['unreadable-store'] })
  })

  test('a lost WAL', async () => {
    const job = await Job.create()
    const main = await job.guard(UNMANAGED)
    await killDuringConsolidation(job)
    fs.rmSync(path.join(main.home, `${DATABASES.v2}-wal`))
    expect(await main.post()).toMatchObject({ code: 1, codes: ['unreadable-store'] })
  })
})

test('extraction errors are grouped into one warning', async () => {
  const { main, database } = await consolidated()
  sql(
    database,
    `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 200)
     INSERT INTO jobs (kind, job_key, status, started_at, retry_remaining, last_error)
     SELECT 'memory_stage1', i, 'error', unixepoch(), 2, iif(i <= 150, 'status 404', 'request ' || i) FROM n`,
  )
  const post = await main.post()
  expect(post).toMatchObject({ code: 0, codes: ['extraction-error'] })
  expect(post.findings['extraction-error']?.text).toMatch(
    /from 200 earlier sessions: 150 with "status 404".*48 other errors/,
  )
})

test('an inherited login that the job has removed stays out of the report', async () => {
  const job = await Job.create()
  write(job.userHome, { 'auth.json': '{"OPENAI_API_KEY":"sk-0123456789"}' })
  const main = await job.guard(HELD)
  await job.exec()
  fs.rmSync(path.join(main.home, 'auth.json'))
  sql(
    path.join(main.home, DATABASES.v2),
    "UPDATE jobs SET status = 'error', last_error = 'bad sk-0123456789'",
  )
  expect((await job.audit()).report.stores[1]?.job?.error).toBe('bad ***')
})

test('text from Codex stays text, and its secrets stay out', async () => {
  const { job, main, database } = await consolidated(undefined, {
    'auth-json': '{"OPENAI_API_KEY":"sk-0123456789"}',
  })
  const hostile =
    'failed_new\n::set-output name=x::1\r##[error]boom\n\n</p><img src=x> | `a` sk-0123456789\n# Heading'
  sql(database, "UPDATE jobs SET status = 'error', last_error = ?", hostile)
  const [audit, post] = [await job.audit(), await main.post()]
  expect(audit.findings['job-error']?.text).toContain('failed_new\\n::set-output')
  for (const step of [audit, post]) {
    const names = step.commands.map(({ name }) => name).filter((name) => name !== 'add-mask')
    expect(names).toEqual(['group', 'endgroup', ...(step === audit ? ['error'] : [])])
    expect(step.summary).not.toMatch(/<img|\||`|^# Heading/m)
    expect(visibleText(step) + JSON.stringify('report' in step && step.report)).not.toContain('sk-0123456789')
  }
})

test.each([
  [{ 'fail-on': 'never' }, 0, 'error', 'fail'],
  [{ 'fail-on': 'warning' }, 1, 'error', 'fail'],
  [{ allow: 'job-recovered,\n Unexpected-V2\n', 'fail-on': 'warning' }, 0, 'notice', 'pass'],
  [{ allow: 'unexpected-v1' }, 1, 'error', 'fail'],
])('%j', async (inputs, code, severity, verdict) => {
  const job = await Job.create()
  const main = await job.guard(inputs)
  await job.exec(['--enable', 'memories'])
  expect(await job.audit()).toMatchObject({
    code,
    outputs: { verdict },
    findings: { 'unexpected-v2': { name: severity } },
  })
  const post = await main.post()
  expect(post.code).toBe(code)
  expect(post.summary).toContain(`guard: ${verdict}`)
})

test("import-enabled sees a repository's config only if Codex trusts it", async () => {
  for (const trusted of [false, true]) {
    const job = await Job.create()
    write(job.workspace, { '.codex/config.toml': 'features.external_agent_memory_import = true' })
    if (trusted) job.configure(`projects."${job.workspace}".trust_level = "trusted"`)
    const { codex, post } = await job.guarded({})
    expect(codex.stderr.includes('external_agent_memory_import')).toBe(trusted)
    expect(post.codes).toEqual(trusted ? ['import-enabled'] : [])
  }
})

test('in the copy of a home that has been used, codex-not-run fires until a session runs', async () => {
  const job = await Job.create()
  write(job.userHome, { installation_id: crypto.randomUUID() })
  await job.guard()
  expect((await job.audit()).codes).toEqual(['codex-not-run'])
  await job.exec(['--ephemeral'])
  expect((await job.audit()).report.findings).toEqual([])
})
