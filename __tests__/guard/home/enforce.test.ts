import { describe, expect, test } from '@jest/globals'
import fs from 'node:fs'
import path from 'node:path'
import { exists, FOLDERS, write } from '../../support/files.ts'
import { EVERY_STORE, Job, VERSIONS } from '../../support/job.ts'

/** Long enough for a hidden agent to make its first request, were it to start. */
const UNHURRIED = { delayMs: 500 }

describe.each(EVERY_STORE)('Codex %s, memories: %s', (codex, memories) => {
  test('auto starts no hidden agent and installs no hook', async () => {
    const job = await Job.create({ codex })
    job.model.user = UNHURRIED
    const main = await job.guard({ memories })
    const run = await job.exec(['--enable', 'memories'])
    expect(run).toMatchObject({ code: 0, stdout: 'Done.\n' })
    expect(run.stderr).not.toContain('hook:')
    expect(run.stderr).toContain('failed locking memory workspace')
    expect(main.stdout).toContain('failed locking memory workspace')
    expect(job.model.hiddenRequests).toEqual([])
    expect(exists(main.home, FOLDERS[memories])).toBe(true)

    const post = await main.post()
    expect(post).toMatchObject({ code: 0, codes: [] })
    expect(post.summary).toMatch(new RegExp(`✅.*pass[^]*>${memories}<[^]*${codex}`))
  })

  test('an override of the version starts no agent, and fails the job', async () => {
    const other = memories === 'v1' ? 'v2' : 'v1'
    const job = await Job.create({ codex })
    job.model.user = UNHURRIED
    const { post } = await job.guarded({ memories, consolidation: 'keep-alive' }, [
      '-c',
      `memories.version="${other}"`,
    ])
    expect(job.model.hiddenRequests).toEqual([])
    expect(post).toMatchObject({ code: 1, codes: [`unexpected-${other}`] })
    expect(post.findings[`unexpected-${other}`]?.text).toMatch(new RegExp(`-c.*\nFix: .*memories: ${other}`))
  })
})

describe.each(VERSIONS)('Codex %s, memories off', (codex) => {
  test('passes, although the inherited config and profile turn them on', async () => {
    const job = await Job.create({ codex })
    job.configure('features.memories = true\nfeatures.memory_tool = true')
    write(job.userHome, { 'ci.config.toml': 'model = "from-profile"\n[features]\nmemories = true' })
    job.model.user = UNHURRIED
    const { main, post } = await job.guarded({}, ['-p', 'ci'])
    expect(main.stdout).toContain('overrides features.memories in the inherited ci.config.toml')
    expect(job.model.requests).toMatchObject([{ hidden: false, model: 'from-profile' }])
    expect(post).toMatchObject({ code: 0, codes: [] })
  })

  test.each([
    ['--enable', () => ['--enable', 'memories']],
    ['-c', () => ['-c', 'features.memory_tool=true']],
    [
      '--ignore-user-config',
      (job: Job) => ['--ignore-user-config', '--enable', 'memories', ...job.modelFlags],
    ],
  ])('%s starts no agent, and fails the job', async (_, flags) => {
    const job = await Job.create({ codex })
    job.model.user = UNHURRIED
    const { codex: run, post } = await job.guarded({}, flags(job))
    expect(run.code).toBe(0)
    expect(job.model.hiddenRequests).toEqual([])
    expect(post).toMatchObject({ code: 1, codes: ['unexpected-v2'] })
  })

  test('an ephemeral run passes, with its version', async () => {
    const { post } = await (
      await Job.create({ codex, launcher: codex === VERSIONS[0] })
    ).guarded({}, ['--ephemeral'])
    expect(post).toMatchObject({ code: 0, codes: [] })
    expect(post.summary.trim().split('\n')).toEqual([
      expect.stringMatching(`pass. Memories are off.*${codex}`),
    ])
  })
})

test.each([
  ['0.164.0', 'keep-alive (auto: Codex 0.164.0 has no workspace lock)'],
  ['0.165.0', 'skip (auto: the hidden agent is locked out)'],
])('auto asks a Codex %s that did not come from npm for its version', async (version, decision) => {
  const job = await Job.create()
  write(job.root, { 'standalone/bin/codex': `#!/bin/sh\necho codex-cli ${version}` })
  fs.chmodSync(path.join(job.root, 'standalone/bin/codex'), 0o755)
  job.env.PATH = `${job.root}/standalone/bin:${job.env.PATH}`
  expect((await job.guard({ memories: 'v1' })).stdout).toContain(decision)
})

test('auto works before Codex is installed', async () => {
  const job = await Job.create({ env: { PATH: '/nonexistent' } })
  expect((await job.guard({ memories: 'v1' })).stdout).toContain(
    'skip (auto: the hidden agent is locked out)',
  )
})
