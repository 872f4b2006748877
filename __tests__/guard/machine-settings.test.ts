// The main step names each machine setting that defeats an input, and says so exactly when the real Codex obeys it.
import { expect, test } from '@jest/globals'
import { exists, write } from '../support/files.ts'
import { Job } from '../support/job.ts'
import { useMachineSettings } from '../support/machine-settings.ts'
import { factsIn, HELD, notes, SEEDED, seededJob } from '../support/runs.ts'

/** Too many notes to fit beside the summary, so that some need the hook. */
const MANY_NOTES = Object.fromEntries(
  Object.entries(notes('a', 'b', 'c', 'd')).map(([name, text]) => [name, text + 'Filler. '.repeat(450)]),
)
const ALL_FACTS = ['a', 'b', 'c', 'd', 'seeded']

async function jobOnMachine(files: Record<string, string>) {
  const job = await seededJob(MANY_NOTES)
  await useMachineSettings(job, files)
  return job
}

test.each([
  ['requirements.toml', 'features.memories = false'],
  ['requirements.toml', 'feature_requirements.memory_tool = false'],
  ['managed_config.toml', 'features.memories = false'],
  ['managed_config.toml', 'memories.use_memories = false'],
  ['managed_config.toml', 'memories.version = "v1"'],
  ['config.toml', 'memories.use_memories = false'],
])('%s with %s is named, and no note arrives, not even by the hook', async (name, line) => {
  const job = await jobOnMachine({ [name]: line })
  const { main, post } = await job.guarded(SEEDED)
  expect(main.warnings).toContain(
    `/etc/codex/${name} sets ${line} for every Codex on this machine. Input "memories"`,
  )
  expect(factsIn(job)).toEqual([])
  expect(Object.values(post.findings)[0]?.text).toContain(`/etc/codex/${name}`)
  expect(post.summary).not.toContain('every note')
})

test.each<Record<string, string>>([
  { 'config.toml': 'features.memories = false\nfeatures.hooks = false\nmemories.version = "v1"' },
  { 'managed_config.toml': 'features.memories = false', 'requirements.toml': 'features.memories = true' },
  {
    'managed_config.toml': 'allow_managed_hooks_only = true',
    'requirements.toml': 'memories.use_memories = false',
  },
])('%j defeats no input', async (files) => {
  const job = await jobOnMachine(files)
  const { main, post } = await job.guarded(SEEDED)
  expect(factsIn(job)).toEqual(ALL_FACTS)
  expect([main.warnings, post.codes]).toEqual(['', []])
})

test.each([
  ['requirements.toml', 'allow_managed_hooks_only = true'],
  ['requirements.toml', 'features.hooks = false'],
  ['managed_config.toml', 'features.hooks = false'],
])('%s with %s keeps notes from the hook, and stops consolidate before any request', async (name, line) => {
  const job = await jobOnMachine({ [name]: line })
  const main = await job.guard(SEEDED)
  expect(main.warnings).toMatch(new RegExp(`${name} sets ${line} .* runs no hook`))
  const step = await job.step('consolidate', {})
  expect(step.code).toBe(1)
  expect(step.findings['job-error']?.text).toContain(line)
  expect(job.model.requests).toEqual([])
  await job.exec()
  expect(factsIn(job).length).toBeLessThan(ALL_FACTS.length)
})

test('where the machine turns memories on, the locks hold', async () => {
  const job = await Job.create()
  await useMachineSettings(job, { 'requirements.toml': 'features.memories = true' })
  job.model.user = { delayMs: 300 }
  const { main, post } = await job.guarded({})
  expect(main.warnings).toContain('Input "memories" cannot turn memories off')
  expect(job.model.hiddenRequests).toEqual([])
  expect(post.findings['unexpected-v2']?.text).toContain('/etc/codex/requirements.toml')
})

test('a fix does not offer a model that the machine would override', async () => {
  const job = await Job.create()
  await useMachineSettings(job, { 'managed_config.toml': 'memories.consolidation_model = "fixed"' })
  job.model.hidden = { status: 404 }
  const { main, post } = await job.guarded({ memories: 'v2', ...HELD, 'consolidation-model': 'wanted' })
  expect(main.warnings).toContain('Input "consolidation-model" has no effect')
  expect(job.model.hiddenRequests[0]?.model).toBe('fixed')
  expect(post.findings['failed-agent']?.text).toMatch(/Fix: Ask the machine's administrator/)
})

test('keep-alive follows the databases to where the machine puts them', async () => {
  const job = await Job.create()
  await useMachineSettings(job, { 'requirements.toml': `sqlite_home = "${job.root}/databases"` })
  job.model.hidden = { delayMs: 500 }
  const { post } = await job.guarded({ memories: 'v2', ...HELD })
  expect(exists(job.root, 'databases/state_5.sqlite')).toBe(true)
  expect(post).toMatchObject({ code: 0, codes: [], summary: expect.stringContaining('consolidation done') })
})

test.each(['config.toml', 'managed_config.toml', 'requirements.toml'])(
  'a permission profile in %s hides a file from the session, and consolidate does not show it to the agent',
  async (name) => {
    const job = await seededJob(notes('a'))
    write(job.root, { private: 'KEPT-FROM-CODEX' })
    const filesystem = `{ ":root" = "read", "${job.root}/private" = "none" }`
    const allowed = name === 'requirements.toml' ? 'allowed_permission_profiles = { ci = true }' : ''
    await useMachineSettings(job, {
      [name]: `default_permissions = "ci"\npermissions.ci.filesystem = ${filesystem}\n${allowed}`,
    })
    job.model.user = { command: `cat ${job.root}/private` }
    job.model.hidden = { command: `cat ${job.root}/private` }
    await job.guard(SEEDED)
    expect(await job.exec()).toMatchObject({ code: 0 })
    const wasRead = () => job.model.requests.some(({ body }) => body.includes('KEPT-FROM-CODEX'))
    expect(wasRead()).toBe(false)
    const step = await job.step('consolidate', {})
    expect(wasRead()).toBe(false)
    expect(step.errors).toMatch(/more access.*profile "ci"/)
  },
)
