import { expect, test } from '@jest/globals'
import fs from 'node:fs'
import path from 'node:path'
import { parse } from 'smol-toml'
import { exists, read, digests, tree, write } from '../support/files.ts'
import { Job, visibleText } from '../support/job.ts'

test('makes a private home under RUNNER_TEMP, exports it, and removes it', async () => {
  const job = await Job.create()
  const main = await job.guard()
  expect(main).toMatchObject({ code: 0, errors: '', warnings: '', outputs: { 'cache-hit': 'false' } })
  expect(job.env.CODEX_HOME).toBe(main.home)
  expect(main.home.startsWith(job.temp + path.sep)).toBe(true)
  expect(fs.statSync(main.home).mode & 0o777).toBe(0o700)
  expect(read(main.home, 'config.toml')).toBe(read(job.userHome, 'config.toml'))

  const post = await main.post()
  expect(post).toMatchObject({ code: 0, codes: ['codex-not-run'] })
  expect(post.findings['codex-not-run']?.name).toBe('notice')
  expect(fs.readdirSync(job.temp)).toEqual([])
})

test.each([
  ['', undefined],
  [' False ', undefined],
  ['none', undefined],
  ['DISABLED', undefined],
  ['1', 'v1'],
  [' V1\n', 'v1'],
  ['2', 'v2'],
])('memories: %j pins %s', async (memories, version) => {
  const { home } = await (await Job.create()).guard({ memories, consolidation: '', 'fail-on': ' Never' })
  const config = parse(read(home, 'config.toml')) as {
    features: { memories?: boolean }
    memories?: { version: string }
  }
  expect(config.features.memories).toBe(version && true)
  expect(config.memories?.version).toBe(version)
})

test.each([
  [{ memories: 'true' }, /"memories" cannot be "true".*v1 or v2/],
  [{ memories: 'on' }, /"memories".*v1 or v2/],
  [{ memories: 'constructor' }, /"memories"/],
  [{ consolidation: 'wait' }, /"consolidation".*auto, skip, keep-alive or unmanaged/],
  [{ 'keep-alive-timeout': 'soon' }, /"keep-alive-timeout".*90s or 5m/],
  [{ 'keep-alive-timeout': '0' }, /"keep-alive-timeout"/],
  [{ 'max-hidden-tokens': 'lots' }, /"max-hidden-tokens".*200000 or 200k/],
  [{ 'max-hidden-tokens': '0' }, /"max-hidden-tokens".*empty for no cap/],
  [{ 'max-hidden-tokens': '200.000' }, /"max-hidden-tokens"/],
  [{ 'fail-on': 'always' }, /"fail-on".*error, warning or never/],
  [{ 'keep-home': 'yes please' }, /"keep-home".*true or false/],
  [{ cache: 'rw' }, /"cache".*true, read-only or false/],
  [{ allow: 'job-error, failed_agent' }, /"allow" cannot be "failed_agent".*failed-agent/],
  [{ config: '[memories]\nversion = 2' }, /"config": memories.version must be "v1" or "v2"/],
  [{ config: 'memories.max_unused_days = 6.0' }, /memories.max_unused_days must be a whole number/],
  [{ config: 'memories.use_memories = "true"' }, /memories.use_memories must be true or false/],
  [{ config: 'memories = true' }, /"config": memories must be a table/],
  [{ config: '\n\nmodel = gpt' }, /"config", line 3, column 9/],
  [{ 'auth-json': 'sk-a-bare-key' }, /"auth-json" is not a JSON object/],
  [{ 'inherit-from': 'nowhere' }, /"inherit-from".*nowhere is not a folder/],
])('%j fails at once and leaves nothing', async (inputs, message) => {
  const job = await Job.create()
  const main = await job.guard(inputs)
  expect(main.code).toBe(1)
  expect(main.errors).toMatch(message)
  expect(fs.readdirSync(job.temp)).toEqual([])
  expect(job.env.CODEX_HOME).toBeUndefined()
  expect(await main.post()).toMatchObject({ code: 0, stdout: '', summary: '' })
})

test('the policy wins over the config input, and says so', async () => {
  const job = await Job.create()
  const config = `
    model = "chosen-model"
    features = { memories = false, memory_tool = false, external_agent_memory_import = true }
    memories = { version = "v2", dual_write = true, max_unused_days = 6, use_memorys = true }`
  const main = await job.guard({ memories: 'v1', config })
  expect(main.warnings).toMatch(
    /overrides features.memories, features.memory_tool, .*import, memories.version, memories.dual_write/,
  )
  expect(main.warnings).toMatch(/memories.use_memorys.*spelling.*use_memories/)

  const codex = await job.exec()
  expect(codex.code).toBe(0)
  expect(codex.stderr).not.toMatch(/memory_tool|under-development/i)
  expect(job.model.requests.map(({ model }) => model)).toEqual(['chosen-model'])
  expect([exists(main.home, 'memories'), exists(main.home, 'memories_v2')]).toEqual([true, false])
  expect((await main.post()).codes).toEqual([])
})

test('codex-home: a new folder is removed, an empty one is left empty, and a copy refuses one with files', async () => {
  const job = await Job.create()
  const created = await job.guard({ 'codex-home': 'new/home' })
  expect(created.home).toBe(path.join(job.workspace, 'new/home'))
  await created.post()
  expect(exists(created.home)).toBe(false)

  fs.mkdirSync(path.join(job.root, 'empty'))
  await (await job.guard({ 'codex-home': path.join(job.root, 'empty') })).post()
  expect(fs.readdirSync(path.join(job.root, 'empty'))).toEqual([])

  write(job.root, { 'project/README.md': 'Mine.', 'project/tmp/draft': '' })
  const before = digests(path.join(job.root, 'project'))
  const refused = await job.guard({ 'codex-home': '../project', 'inherit-from': 'none' })
  expect(refused.errors).toMatch(/"codex-home".*holds files.*new or empty folder/)
  await refused.post()
  expect(digests(path.join(job.root, 'project'))).toEqual(before)
})

test('keep-home keeps the home, less credentials and shell snapshots', async () => {
  const job = await Job.create()
  job.configure('', ', experimental_bearer_token = "bearer-in-the-config"')
  write(job.userHome, {
    'auth.json': '{"OPENAI_API_KEY":"sk-in-the-login"}',
    '.env': 'MY_TOKEN=token-in-the-env-file',
  })
  const main = await job.guard({ 'keep-home': 'true' })
  await job.exec()
  write(main.home, { 'shell_snapshots/left-by-a-kill.sh': 'export SECRET=1' })
  const post = await main.post()
  expect(post.code).toBe(0)
  expect(exists(main.home, 'sessions')).toBe(true)
  expect(exists(main.home, 'shell_snapshots')).toBe(false)
  expect(JSON.stringify(tree(job.temp)) + visibleText(main) + visibleText(post)).not.toMatch(
    /-in-the-(config|login|env)/,
  )
})

test('the home is removed after a crashed audit', async () => {
  const job = await Job.create()
  const main = await job.guard()
  await job.exec()
  const post = await main.post({ env: { GITHUB_STEP_SUMMARY: '/nonexistent/summary' } })
  expect(post.code).toBe(1)
  expect(post.errors).toMatch(/Could not audit the home: .*summary/)
  expect(fs.readdirSync(job.temp)).toEqual([])
})
