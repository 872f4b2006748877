// A workflow that caches its own home. Below the guard, a cache is restored after the main step and saved before the post step.
import { expect, test } from '@jest/globals'
import { NOTES, read, summaryWith, write } from '../../support/files.ts'
import { HOSTED, Job, type Inputs } from '../../support/job.ts'

const HELD = { memories: 'v2', consolidation: 'keep-alive' }
const keyOf = (key: string) => ({ 'auth-json': JSON.stringify({ OPENAI_API_KEY: key }) })

/** Runs one job for each set of inputs on a new machine, and returns the last. Each saves the home below the guard. */
async function runs(restored: 'above' | 'below', all: Inputs[], tarFlags = '') {
  const job = await Job.create({ env: HOSTED })
  job.configure('', ', requires_openai_auth = true')
  const config = read(job.userHome, 'config.toml')
  const restore = () => job.shell('[ ! -f ../cache.tar ] || tar -xf ../cache.tar -C ~')
  const results = []
  for (const [index, inputs] of all.entries()) {
    job.next()
    await job.shell('rm -r ~/.codex')
    write(job.userHome, { 'config.toml': config })
    if (restored === 'above') await restore()
    const main = await job.guard({ ...keyOf(`sk-of-run-${index}`), ...inputs })
    if (restored === 'below') expect((await restore()).code).toBe(0)
    const codex = await job.exec()
    await job.shell(`tar -cf ../cache.tar -C ~ ${tarFlags} .codex`)
    expect(read(job.root, 'cache.tar')).not.toContain('sk-of-run')
    results.push({ main, codex, post: await main.post() })
    expect(main.home).toBe(job.userHome)
    expect(read(job.userHome, 'config.toml')).toBe(config)
    expect((await job.shell('ls -AF ~/.codex')).stdout).not.toMatch(/auth|guard|\.lock\//)
  }
  return { job, ...results.at(-1)! }
}

test.each(['above', 'below'] as const)(
  'restored %s the guard, it holds no key, and the new secret wins',
  async (where) => {
    const { job, post } = await runs(where, [{}, {}])
    expect(job.model.requests.at(-1)?.authorization).toBe('Bearer sk-of-run-1')
    expect(post).toMatchObject({ code: 0, codes: [], warnings: '' })
  },
)

test.each<['above' | 'below', Inputs]>([
  ['below', HELD],
  ['above', HELD],
  ['above', {}],
])('restored %s the guard from a run with %j, keep-alive works', async (where, first) => {
  // Without the databases and the store, there is no cooldown and there is work to do.
  const { job, codex, post } = await runs(where, [first, HELD], '--exclude=*.sqlite* --exclude=memories_v2')
  expect(codex.stderr).not.toContain('Failed')
  expect(job.model.hiddenFinishedAt).toHaveLength(first === HELD ? 2 : 1)
  expect(post).toMatchObject({ code: 0, codes: [], summary: expect.stringContaining('consolidation done') })
})

test("a default run's lock, restored below keep-alive, is named", async () => {
  const { post } = await runs('below', [{}, HELD], '--exclude=config.toml')
  expect(post).toMatchObject({ code: 0, codes: ['home-changed'] })
  expect(post.findings['home-changed']?.text).toContain('memories_v2.lock')
})

test('a keep-alive run, restored above a default one, leaves it nothing', async () => {
  const { job, codex, post } = await runs('above', [HELD, {}])
  expect(codex.stderr).not.toContain('hook')
  expect(job.model.prompt).not.toContain('MEMORY_SUMMARY')
  expect(post).toMatchObject({ code: 0, codes: [], warnings: '' })
})

test('a config with memories on, restored below a default run, is named as the cause', async () => {
  const { post } = await runs('below', [HELD, {}])
  expect(post.findings['unexpected-v2']?.text).toMatch(/restored a config.*\nFix: Move the guard below/)
})

test('a login in the cache that takes the place of auth-json is said to', async () => {
  const job = await Job.create({ env: HOSTED })
  const main = await job.guard(keyOf('sk-the-new-key'))
  await job.shell(`rm ~/.codex/auth.json; echo '{"OPENAI_API_KEY":"sk-the-old-key"}' > ~/.codex/auth.json`)
  expect((await main.post()).warnings).toContain('in the place of "auth-json"')
  expect(read(job.userHome, 'auth.json')).toContain('sk-the-old-key')
})

test.each(['v1', 'v2'])('an earlier %s store that a flag puts in the prompt is a finding', async (store) => {
  const job = await Job.create({ env: HOSTED })
  write(job.userHome, {
    [`memories${store === 'v1' ? '' : '_v2'}/memory_summary.md`]: summaryWith('FACT-earlier'),
  })
  const { post } = await job.guarded({}, ['--enable', 'memories'])
  expect(job.model.prompt).toContain('FACT-earlier')
  expect(post).toMatchObject({ code: 1, codes: [`unexpected-${store}`] })
})

test.each([HOSTED, {}])(
  'a store that a step copies in with an old diff is no lost agent, in %j',
  async (env) => {
    const job = await Job.create({ env })
    const main = await job.guard({ memories: 'v2' })
    write(main.home, {
      'memories_v2/memory_summary.md': summaryWith(),
      'memories_v2/phase2_workspace_diff.md': 'Old.',
    })
    await job.exec()
    expect(await main.post()).toMatchObject({ code: 0, codes: [] })
  },
)

test('a login that a step writes through a cached link, while Codex is in a copy, stays', async () => {
  const job = await Job.create({ env: HOSTED })
  await job.guard(keyOf('sk-of-run-0'))
  await job.shell('tar -cf ../cache.tar -C ~ .codex')
  job.next()
  await job.shell(`rm ~/.codex/auth.json; echo '{}' > ~/.codex/auth.json`)
  const main = await job.guard(keyOf('sk-of-run-1'))
  await job.shell(`tar -xf ../cache.tar -C ~; echo '{"OPENAI_API_KEY":"sk-of-a-step"}' > ~/.codex/auth.json`)
  await main.post()
  job.next()
  expect(read(job.userHome, 'auth.json')).toContain('sk-of-a-step')
})

test.each([HOSTED, {}])(
  'a note that a step writes with memories off is only left behind, in %j',
  async (env) => {
    const job = await Job.create({ env })
    const main = await job.guard()
    write(main.home, { [`memories_v2/${NOTES}/a.md`]: 'FACT-a' })
    await job.exec()
    expect(await main.post()).toMatchObject({ code: 0, codes: ['left-behind'] })
  },
)

test('what release 1.2.0 left in a cached home is cleared', async () => {
  const job = await Job.create({ env: HOSTED })
  const before = read(job.userHome, 'config.toml')
  const directory = `${job.temp}/.agents/codex-memory-guard-1`
  const locks = ['memories.lock', 'memories_v2.lock']
  const record = {
    kind: 'workflow',
    home: job.userHome,
    directory,
    id: 'old',
    made: false,
    locked: ['v1', 'v2'],
    added: locks,
  }
  write(job.userHome, { '.codex-memory-guard.1/old': JSON.stringify(record) })
  await job.shell(
    `cd ~/.codex; mkdir ${locks.join(' ')}; ln -s ${directory}/codex-memory-guard-login.json auth.json`,
  )
  const main = await job.guard(HELD)
  expect((await job.shell('ls -d ~/.codex/*.lock')).stdout).toBe(`${job.userHome}/memories.lock\n`)
  await main.post()
  expect((await job.shell('ls -A ~/.codex')).stdout).toBe('config.toml\n')
  expect(read(job.userHome, 'config.toml')).toBe(before)
})
