import { describe, expect, test } from '@jest/globals'
import { execSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { parse, stringify } from 'smol-toml'
import { digests, exists, read, summaryWith, tree, write } from '../../support/files.ts'
import { HOSTED, Job, VERSIONS, type Inputs } from '../../support/job.ts'
import { waitFor } from '../../support/process.ts'

const HELD = { memories: 'v2', consolidation: 'keep-alive' }
const LOGIN = { 'auth-json': '{"OPENAI_API_KEY":"sk-0123456789"}' }
const SEEDED = { memories: 'v2', 'memories-from': 'seed' }
const HOOKS = '{ "hooks": {"Stop": [ {"hooks": [{"type": "command", "command": "true"}]} ]} }\r\n'

async function hostedJob(codex?: string) {
  const job = await Job.create({ codex, env: HOSTED })
  write(job.workspace, { 'seed/memory_summary.md': summaryWith('FACT-seeded') })
  return job
}

const track = (job: Job) => execSync('git init -q; git add --all', { cwd: job.workspace })
const everything = (folder: string) => [fs.readdirSync(folder, { recursive: true }).sort(), digests(folder)]

test.each<[string, (job: Job) => Inputs | void, string]>([
  ['a hosted runner', () => {}, 'in place, because it belongs to this job'],
  ['a shared one', (job) => void delete job.env.RUNNER_ENVIRONMENT, 'copy of .*outlives the job'],
  [
    'codex-home there',
    (job) => (delete job.env.RUNNER_ENVIRONMENT, { 'codex-home': '~/.codex' }),
    'in place',
  ],
  ['inherit-from', () => ({ 'inherit-from': '~/.codex' }), 'copy of .*inherit-from'],
  ['a new codex-home', () => ({ 'codex-home': '../new' }), 'in place'],
  ['that and inherit-from', () => ({ 'codex-home': '../new', 'inherit-from': '~/.codex' }), 'copy of'],
  ['auth-json', () => LOGIN, 'in place'],
  [
    'auth-json over a login',
    (job) => (write(job.userHome, { 'auth.json': '{}' }), LOGIN),
    'copy of .*its login',
  ],
  ['a seed', () => SEEDED, 'in place'],
  ['a seed over a store', (job) => (write(job.userHome, { 'memories_v2/a.md': '' }), SEEDED), 'in place'],
  ['a home in the workspace', (job) => void (job.env.CODEX_HOME = `${job.workspace}/seed`), 'in place'],
  ['one that needs a config', (job) => ((job.env.CODEX_HOME = `${job.workspace}/seed`), HELD), 'in place'],
  [
    'one that git tracks',
    (job) => (track(job), (job.env.CODEX_HOME = `${job.workspace}/seed`), HELD),
    'copy of .*git',
  ],
  [
    'a config that links into the workspace',
    (job) => {
      fs.renameSync(`${job.userHome}/config.toml`, `${job.workspace}/codex.toml`)
      fs.symlinkSync(`${job.workspace}/codex.toml`, `${job.userHome}/config.toml`)
      track(job)
      return HELD
    },
    'copy of .*git',
  ],
])('which home, given %s', async (_, setUp, way) => {
  const job = await hostedJob()
  const inputs = setUp(job) ?? {}
  const before = [everything(job.userHome), everything(job.workspace)]
  const main = await job.guard(inputs)
  expect(main.stdout).toMatch(new RegExp(`^CODEX_HOME: ${main.home}, .*${way}`, 'm'))
  expect(job.env.CODEX_HOME).toBe(main.home)
  const untracked = await job.shell(
    'GIT_DIR=$TMPDIR/git; export GIT_DIR GIT_WORK_TREE=.; git init -q; git ls-files -o --exclude-standard',
  )
  expect(untracked.stdout).not.toMatch(/config\.toml|codex-memory/)
  expect(await main.post()).toMatchObject({ code: 0, warnings: '' })
  expect([everything(job.userHome), everything(job.workspace)]).toEqual(before)
  expect(fs.readdirSync(job.temp)).toEqual([])
})

test('where the policy holds, config.toml is not touched', async () => {
  const job = await hostedJob()
  job.configure('features.memories = true\nmemories.version = "v1"\n')
  const file = path.join(job.userHome, 'config.toml')
  const { ctimeMs } = fs.statSync(file)
  await job.guarded({ memories: 'v1' })
  expect(fs.statSync(file).ctimeMs).toBe(ctimeMs)
})

describe.each(VERSIONS)('Codex %s', (codex) => {
  test.each(['config.toml', 'hooks.json'])(
    'with hooks in %s, the post step takes out all that the guard put in, and no more',
    async (place) => {
      const job = await hostedJob(codex)
      job.configure('# Mine\r\nfeatures.memories = false # for now\n\n[memories]\nversion = "v1"\n')
      write(job.userHome, {
        'memories.lock': 'was here',
        'ci.config.toml': '[features]\nmemories = false # quiet\n',
      })
      if (place === 'hooks.json') write(job.userHome, { 'hooks.json': HOOKS })
      const before = tree(job.userHome)
      job.model.hidden = { delayMs: 500 }
      const main = await job.guard({ ...HELD, ...SEEDED, ...LOGIN, config: 'model = "from-the-input"' })
      write(main.home, { 'memories_v2/extensions/ad_hoc/notes/a.md': 'FACT-a' })
      // Codex's own edit, and a step's.
      await job.shell(
        'codex features disable apps; printf "# Later\\n[mcp_servers.a]\\ncommand = \'true\'\\nenabled = false\\n" >> ~/.codex/config.toml',
      )
      expect((await job.exec(['--profile', 'ci'])).code).toBe(0)
      expect(job.model.prompt).toMatch(/from-the-input[^]*FACT-seeded/)
      expect(await main.post()).toMatchObject({
        code: 0,
        summary: expect.stringContaining('consolidation done'),
      })

      const { 'config.toml': config, ...others } = before
      expect(tree(job.userHome)).toMatchObject(others)
      const lines = (text = '') => text.split(/\r?\n/).sort()
      const later = "features.apps = false\n# Later\n[mcp_servers.a]\ncommand = 'true'\nenabled = false\n"
      expect(lines(read(job.userHome, 'config.toml'))).toEqual(lines(config + later))
      expect(
        fs.readdirSync(job.userHome).filter((name) => /^(auth|\.codex-mem)|before-guard/.test(name)),
      ).toEqual([])
      expect(read(job.userHome, 'memories_v2/extensions/ad_hoc/notes/a.md')).toBe('FACT-a')
      expect(exists(job.userHome, 'sessions')).toBe(true)
    },
  )

  test('rows and folders from before the main step cause no finding, and later ones do', async () => {
    const job = await hostedJob(codex)
    job.configure('features.memories = true\nmemories.version = "v1"\nmemories.dual_write = true')
    job.model.loseHiddenAgent()
    await job.exec()
    job.model.user = {}
    expect((await (await job.guard()).post()).codes).toEqual(['codex-not-run'])
    for (const [inputs, args] of [
      [{}, ['--ephemeral']],
      [HELD, []],
    ] as const) {
      job.next()
      const { main, post } = await job.guarded(inputs, [...args])
      expect(main.home).toBe(job.userHome)
      expect(post).toMatchObject({ code: 0, codes: [] })
    }

    job.next()
    await job.shell('rm ~/.codex/memories_v2_1.sqlite*')
    job.model.loseHiddenAgent()
    expect((await job.guarded({ memories: 'v2', consolidation: 'unmanaged' })).post.code).toBe(1)
  })
})

test('a home that the guard had to make is gone again, unless something was put in it', async () => {
  const job = await hostedJob()
  fs.rmSync(job.userHome, { recursive: true })
  await (await job.guard(HELD)).post()
  expect(exists(job.userHome)).toBe(false)
  job.next()
  const main = await job.guard(HELD)
  await job.shell(`echo 'model = "mine"' >> ~/.codex/config.toml`)
  await main.post()
  expect(tree(job.userHome)).toEqual({ 'config.toml': 'model = "mine"\n' })
})

test('a store, a login and a config that a step put in the place of those of the guard stay', async () => {
  const job = await hostedJob()
  const main = await job.guard({ ...HELD, ...SEEDED, ...LOGIN })
  fs.renameSync(path.join(job.userHome, 'memories_v2'), path.join(job.root, 'moved'))
  const mine = {
    'memories_v2/mine.md': 'Mine.',
    'auth.json': '{"OPENAI_API_KEY":"mine"}',
    'config.toml': '# Mine',
  }
  write(job.userHome, mine)
  await main.post()
  expect(tree(job.userHome)).toEqual(mine)
})

test('the keys that the guard set go even from a config that a program has rewritten', async () => {
  const job = await hostedJob()
  job.configure('features.memories = false')
  const parsed = () => parse(read(job.userHome, 'config.toml'))
  const before = parsed()
  const main = await job.guard(HELD)
  write(job.userHome, { 'config.toml': stringify({ ...parsed(), model: 'mine' }) })
  await main.post()
  expect(parsed()).toEqual({ ...before, model: 'mine' })
})

test('before there is a ~/.codex, inherit-from can name it, and a copy into it is said to have missed', async () => {
  const job = await hostedJob()
  fs.renameSync(job.userHome, path.join(job.workspace, 'ci'))
  const copied = await job.guard({ 'inherit-from': '~/.codex' })
  expect([copied.code, exists(job.userHome)]).toEqual([0, false])
  job.next()
  const main = await job.guard()
  await job.shell('cp -r ci ~/.codex')
  expect((await main.post()).findings['home-changed']?.text).toContain(`${job.userHome}/ci`)
})

test('a crash in the main step leaves the home as it was', async () => {
  const job = await hostedJob()
  const before = everything(job.userHome)
  // The store's baseline fails after all else is written.
  write(job.root, { 'broken/git': '#!/bin/sh\nexit 1' })
  fs.chmodSync(`${job.root}/broken/git`, 0o755)
  const main = await job.guard({ ...HELD, ...SEEDED, ...LOGIN }, { env: { PATH: `${job.root}/broken` } })
  expect(main).toMatchObject({ code: 1, errors: expect.stringContaining('git') })
  expect(everything(job.userHome)).toEqual(before)
})

test('after a killed main step, the post step takes out its edits and spares what later steps wrote', async () => {
  const job = await hostedJob()
  const config = read(job.userHome, 'config.toml')
  write(job.root, { 'slow/git': '#!/bin/sh\ntouch "$0.started"; exec /bin/sleep 2 >/dev/null 2>&1' })
  fs.chmodSync(`${job.root}/slow/git`, 0o755)
  const main = await job.guard(
    { ...HELD, ...SEEDED, ...LOGIN },
    {
      env: { PATH: `${job.root}/slow:/usr/bin` },
      watch: ({ child }) =>
        waitFor('git', () => exists(job.root, 'slow/git.started')).then(() => child.kill('SIGKILL')),
    },
  )
  expect(read(job.userHome, 'config.toml')).not.toBe(config)
  write(job.userHome, { 'memories_v2/mine.md': 'Mine.' })
  expect((await main.post()).code).toBe(0)
  expect(tree(job.userHome)).toMatchObject({ 'config.toml': config, 'memories_v2/mine.md': 'Mine.' })
  expect(fs.readdirSync(job.userHome).sort()).toEqual(['config.toml', 'memories_v2'])
})

describe('a codex-home that outlives the job', () => {
  test.each<Inputs>([{ 'codex-home': '~/.codex' }, {}])(
    'is cleared of a guard whose post step never ran, by the next with %j',
    async (inputs) => {
      const job = await Job.create()
      const before = everything(job.userHome)
      await job.guard({ ...HELD, ...LOGIN, 'codex-home': '~/.codex' })
      job.next()
      const main = await job.guard(inputs)
      expect([main.home === job.userHome, exists(main.home, 'auth.json')]).toEqual([
        'codex-home' in inputs,
        false,
      ])
      await main.post()
      expect(everything(job.userHome)).toEqual(before)
    },
  )

  test("is copied, less the other's lines, while a neighbour's guard has it", async () => {
    const job = await Job.create()
    const neighbour = await Job.create()
    const before = everything(job.userHome)
    const first = await job.guard({ ...HELD, 'codex-home': job.userHome, config: 'model = "the-first"' })
    const second = await neighbour.guard({ 'codex-home': job.userHome })
    expect(read(second.home, 'config.toml')).not.toMatch(/the-first|hooks/)
    await first.post()
    expect((await second.post()).codes).toEqual(['codex-not-run'])
    expect(everything(job.userHome)).toEqual(before)
  })
})

test('a second guard works on a copy, and neither reports the other', async () => {
  const job = await hostedJob()
  const config = read(job.userHome, 'config.toml')
  const first = await job.guard(HELD)
  await job.exec()
  const { main, post } = await job.guarded({})
  expect(main.home).not.toBe(first.home)
  expect([post.codes, (await first.post()).codes]).toEqual([[], []])
  expect(read(job.userHome, 'config.toml')).toBe(config)
})

test('a hooks.json that a step made unreadable is left as it is, and all that the guard made goes', async () => {
  const job = await hostedJob()
  const hooks = path.join(job.userHome, 'hooks.json')
  const latin1 = Buffer.from('{"description":"café","hooks":{}}', 'latin1')
  const before = everything(job.userHome)
  const main = await job.guard(SEEDED)
  fs.writeFileSync(hooks, latin1)
  expect(await main.post()).toMatchObject({ code: 0, warnings: '' })
  expect(fs.readFileSync(hooks)).toEqual(latin1)
  fs.rmSync(hooks)
  expect(everything(job.userHome)).toEqual(before)
})

test('a file that a step puts into a restored store stays, and a rewritten config loses the one key that the guard set', async () => {
  const job = await hostedJob()
  job.configure('features.memories = true')
  const parsed = () => parse(read(job.userHome, 'config.toml'))
  const before = parsed()
  const off = await job.guard()
  write(job.userHome, { 'config.toml': stringify({ ...parsed(), model: 'mine' }) })
  await off.post()
  expect(parsed()).toEqual({ ...before, model: 'mine' })

  job.next()
  const main = await job.guard(SEEDED)
  write(job.userHome, { 'memories_v2/mine.md': 'Mine.' })
  await main.post()
  expect(tree(path.join(job.userHome, 'memories_v2'))).toEqual({ 'mine.md': 'Mine.' })
})

test('bytes that are not UTF-8 outlast the undoing of an edit', async () => {
  const job = await hostedJob()
  job.configure('features.memories = false # é\n')
  const file = path.join(job.userHome, 'config.toml')
  const before = fs.readFileSync(file)
  const appended = Buffer.from('# café\n', 'latin1')
  const main = await job.guard({ memories: 'v2' })
  fs.appendFileSync(file, appended)
  await main.post()
  expect(fs.readFileSync(file)).toEqual(Buffer.concat([before, appended]))
})

test.each(['ci', '$PWD/ci'])(
  'a link to %s that lands inside the home is said to have missed',
  async (target) => {
    const job = await hostedJob()
    fs.renameSync(job.userHome, path.join(job.workspace, 'ci'))
    const main = await job.guard()
    await job.shell(`ln -sfn ${target} ~/.codex`)
    await job.exec(job.modelFlags)
    expect((await main.post()).findings['home-changed']?.text).toContain(`${job.userHome}/ci`)
  },
)
