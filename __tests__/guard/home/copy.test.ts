import { describe, expect, test } from '@jest/globals'
import fs from 'node:fs'
import path from 'node:path'
import { digests, exists, NOTES, read, REPO, tree, write } from '../../support/files.ts'
import { HOSTED, Job, VERSIONS } from '../../support/job.ts'
import { describeIf } from '../../support/optional.ts'
import { canMakeUsers } from '../../support/second-user.ts'

const HELD = { memories: 'v2', consolidation: 'keep-alive' }

test('all but history, databases, memories and logs carries over, and no odd entry stops the step', async () => {
  const job = await Job.create()
  const carried = {
    'next-month.json': '{}',
    '.sandbox/marker': '',
    '.sandbox-secrets/users': 'secret',
    'rules/a.rules': '',
    'template.config.toml': 'model = {{ model }}',
    'large.config.toml': '#'.repeat(2 * 1024 * 1024),
  }
  const left = [
    'history.jsonl',
    'log/a.log',
    'logs_2.sqlite-wal',
    'memories/a',
    'shell_snapshots/a',
    '.git/HEAD',
  ]
  write(job.userHome, {
    'old.config.toml': Buffer.from('# café', 'latin1'),
    ...carried,
    ...Object.fromEntries(left.map((name) => [name, ''])),
  })
  await job.shell(`cd ~/.codex; mkdir -p skills/a; ln -s nowhere skills/dangling; ln -s nowhere dangling; ln -s loop loop
    ln -s .. skills/a/up; ln -s loop skills/a/loop; mkfifo pipe skills/a/pipe`)
  const main = await job.guard({ 'keep-home': 'true' })
  expect(main).toMatchObject({ code: 0, warnings: '' })
  for (const [name, content] of Object.entries(carried)) expect(read(main.home, name)).toBe(content)
  expect(left.filter((name) => exists(main.home, name))).toEqual([])
  expect((await job.exec()).code).toBe(0)
  expect((await main.post()).codes).toEqual([])
  expect([main.home, job.userHome].map((home) => exists(home, '.sandbox-secrets'))).toEqual([false, true])
  expect([exists(main.home, 'next-month.json'), exists(main.home, 'rules')]).toEqual([false, true])
})

describe.each(VERSIONS)('Codex %s', (codex) => {
  test('environments.toml still keeps commands off the runner', async () => {
    const job = await Job.create({ codex })
    write(job.userHome, { 'environments.toml': 'include_local = false\n' })
    job.model.user = { command: 'touch ran-on-the-runner' }
    expect((await job.guarded({}, ['--sandbox', 'danger-full-access'])).codex.code).toBe(0)
    expect(fs.readdirSync(job.workspace)).toEqual([])
  })

  test('a git marketplace and its large plugin work, without being copied or harmed', async () => {
    const job = await Job.create({ codex })
    const plugin = { name: 'tool', source: { source: 'local', path: './tool' } }
    write(path.join(job.userHome, '.tmp/marketplaces/team'), {
      '.agents/plugins/marketplace.json': JSON.stringify({ name: 'team', plugins: [plugin] }),
      'tool/.codex-plugin/plugin.json': '{"name":"tool"}',
      'tool/large.bin': Buffer.alloc(5 * 1024 * 1024),
    })
    job.configure('marketplaces.team = { source_type = "git", source = "https://example.invalid/team.git" }')
    const list = () => job.run(['codex', '--enable', 'plugins', 'plugin', 'list'])
    expect((await list()).stdout).toContain('tool@team')
    const before = digests(path.join(job.userHome, '.tmp/marketplaces'))
    const main = await job.guard()
    expect(fs.lstatSync(path.join(main.home, '.tmp/marketplaces')).isSymbolicLink()).toBe(true)
    expect(await list()).toMatchObject({ code: 0, stdout: expect.stringContaining('tool@team') })
    await main.post()
    expect(digests(path.join(job.userHome, '.tmp/marketplaces'))).toEqual(before)
  })

  test('with TMPDIR=$RUNNER_TEMP, the agent can write neither the home nor the hook, and the hidden one still works', async () => {
    const job = await Job.create({ codex })
    const main = await job.guard(HELD)
    const targets = `$RUNNER_TEMP/control $CODEX_HOME/config.toml $CODEX_HOME/../*/hook.js`
    job.model.user = { command: `for file in ${targets}; do echo '#tampered' >> $file; done` }
    await job.exec(['--sandbox', 'workspace-write'], { TMPDIR: job.temp })
    const tampered = Object.entries(tree(job.temp)).filter(([, text]) => text.endsWith('#tampered\n'))
    expect(tampered.map(([name]) => name)).toEqual(['control'])
    expect(await main.post()).toMatchObject({
      code: 0,
      codes: [],
      summary: expect.stringContaining('consolidation done'),
    })
  })
})

test("what Codex's installer unpacks survives, as a first installation and as an upgrade", async () => {
  const job = await Job.create()
  for (const version of ['1', '2']) {
    const main = await job.guard()
    await job.shell(`root=$CODEX_HOME/packages/standalone; release=$root/releases/${version}; mkdir -p $release/bin ~/.local/bin
      printf '#!/bin/sh\\necho ${version}' > $release/bin/codex; chmod +x $release/bin/codex; truncate -s 5M $release/large
      ln -sfn $release $root/current; ln -sf $root/current/bin/codex ~/.local/bin/codex`)
    expect((await main.post()).code).toBe(0)
    job.next()
    expect((await job.shell('~/.local/bin/codex')).stdout).toBe(`${version}\n`)
  }
})

test('a fixed codex-home serves the next job after a cancellation, and after a post step that never ran', async () => {
  const job = await Job.create()
  const inputs = { 'codex-home': path.join(job.root, 'fixed'), 'inherit-from': '~/.codex' }
  write(inputs['codex-home'], { 'thread-writer-locks/.coordination.lock': '' })
  await job.guard(inputs)
  await job.exec()
  job.next()
  const { main, codex, post } = await job.guarded(inputs)
  expect([main.home, codex.code, post.codes]).toEqual([inputs['codex-home'], 0, []])
  expect(fs.readdirSync(main.home)).toEqual([])
})

test('keep-home says truly whether the home lasts, and the next job does not take it', async () => {
  const job = await Job.create()
  const lost = await (await job.guard({ 'keep-home': 'true' })).post()
  expect(lost.stdout).toMatch(/::notice.*empties RUNNER_TEMP.*set "codex-home"/)
  expect(lost.stdout).not.toContain('Kept')
  job.next()
  const inputs = { 'keep-home': 'true', 'codex-home': '../kept' }
  expect((await job.guarded(inputs)).post.stdout).toContain(`Kept ${job.root}/kept`)
  job.next()
  expect((await job.guard(inputs)).errors).toContain('keep-home kept')
  expect(exists(job.root, 'kept/sessions')).toBe(true)
})

test('git ignores a home that the guard made in the workspace', async () => {
  const job = await Job.create()
  await job.guard({ 'codex-home': 'ci/home', 'auth-json': '{"OPENAI_API_KEY":"sk-0123456789"}' })
  await job.exec(job.modelFlags)
  expect((await job.shell('git init -q; touch mine; git add --all; git ls-files')).stdout).toBe('mine\n')
})

describeIf(canMakeUsers, 'root, for mounts')('with mounts of its own', () => {
  test('a home that a container mounts elsewhere keeps its databases, and its lost agent is found', async () => {
    const job = await Job.create()
    const main = await job.guard({ memories: 'v2', consolidation: 'unmanaged' })
    job.model.loseHiddenAgent()
    const mounted = path.join(job.root, 'mounted')
    const script = `mkdir ${mounted}; mount --bind $RUNNER_TEMP ${mounted}; mount -t tmpfs none $RUNNER_TEMP; codex exec --skip-git-repo-check x`
    const env = { CODEX_HOME: main.home.replace(job.temp, mounted) }
    expect((await job.asRoot.run(['unshare', '--mount', 'sh', '-ec', script], env)).code).toBe(0)
    expect((await main.post()).codes.join()).toMatch(/^(failed-agent|job-abandoned)$/)
  })
})

test("a container job's home is its own", async () => {
  const job = await Job.create()
  const root = path.join(job.root, 'image')
  job.wrapper = ['env', 'HOME=/github/home', `CODEX_HOME=${root}`]
  expect((await job.guard()).stdout).toContain(`${root}, guarded in place, because it belongs to this job`)
})

test("a hosted runner's temp folder is searched for homes, and a shared one's is not", async () => {
  for (const [env, codes] of [
    [HOSTED, ['home-bypassed']],
    [{}, ['codex-not-run']],
  ] as const) {
    const job = await Job.create({ env })
    const main = await job.guard()
    const home = path.join(job.root, 'tmp/a `b`')
    fs.cpSync(path.join(job.userHome, 'config.toml'), path.join(home, 'config.toml'))
    job.model.loseHiddenAgent()
    await job.exec(['--enable', 'memories'], { CODEX_HOME: home }, job.root)
    const post = await main.post()
    expect(post.codes).toEqual(codes)
    if (env === HOSTED)
      expect(post.findings['home-bypassed']?.text).toMatch(
        /env of Codex's step.*\nFix: .*`codex-home: \S+\/tmp\/a 'b'`/,
      )
  }
})

test("a neighbour's Codex in the shared home is no change to it, and a backup of the job's home no bypass", async () => {
  const job = await Job.create()
  const main = await job.guard()
  await job.shell('mkdir ../neighbour; cd ../neighbour; git init -q')
  await job.exec(
    ['--sandbox', 'workspace-write'],
    { CODEX_HOME: undefined },
    path.join(job.root, 'neighbour'),
  )
  await job.exec()
  await job.shell('cp -r $CODEX_HOME $RUNNER_TEMP/backup')
  expect((await main.post()).codes).toEqual([])
})

test("a copy has Codex's own skills already, and says that this job's session is not there to resume", async () => {
  const job = await Job.create()
  await job.exec()
  const skills = digests(path.join(job.userHome, 'skills'))
  const listed = () => job.model.prompt.match(/[\w-]+\/SKILL\.md/g)
  const unguarded = listed()
  const main = await job.guard()
  expect(digests(path.join(main.home, 'skills/.system/'))).toEqual(
    digests(path.join(job.userHome, 'skills/.system')),
  )
  const sessions = await Promise.all([1, 2, 3].map(() => job.exec(['--ephemeral'])))
  expect(sessions.map(({ stderr }) => stderr).join()).not.toMatch(/system skills/)
  await job.shell('codex exec --skip-git-repo-check resume --last x')
  expect(unguarded).not.toBeNull()
  expect(listed()).toEqual(unguarded)
  const post = await main.post()
  expect(post.codes).toEqual(['left-behind'])
  expect(post.findings['left-behind']?.text).toContain(`codex-home: ${job.userHome}`)
  expect(digests(path.join(job.userHome, 'skills'))).toEqual(skills)
})

test('where no link can be made, a large file is copied', async () => {
  const job = await Job.create()
  write(job.userHome, {
    'large.bin': Buffer.alloc(5 * 1024 * 1024),
    'plugins/large.bin': Buffer.alloc(5 * 1024 * 1024),
  })
  write(job.root, { 'no-links.cjs': "require('fs').symlinkSync = () => { throw new Error('EPERM') }" })
  const main = await job.guard({}, { env: { NODE_OPTIONS: `--require ${job.root}/no-links.cjs` } })
  expect(main.warnings).toBe('')
  for (const name of ['large.bin', 'plugins/large.bin'])
    expect(fs.lstatSync(path.join(main.home, name)).size).toBe(5 * 1024 * 1024)
})

test('set-up that is written again as it was is no change, and one letter of a skill is', async () => {
  const job = await Job.create()
  const setup = { 'AGENTS.md': 'Same.', 'skills/a/SKILL.md': 'Old.' }
  write(job.userHome, setup)
  const main = await job.guard()
  write(job.userHome, { ...setup, 'skills/a/SKILL.md': 'Odd.' })
  expect((await main.post()).findings['home-changed']?.text).toMatch(/^skills changed/)
})

test('a Docker action is told of the home that it can see, and finds its login there', async () => {
  const job = await Job.create({ env: HOSTED })
  expect((await (await job.guard()).post()).findings['codex-not-run']?.text).toContain(
    'codex-home: ${{ runner.temp }}/codex',
  )
  job.next()
  await job.guard({ 'codex-home': `${job.temp}/codex`, 'auth-json': '{"OPENAI_API_KEY":"sk-0123456789"}' })
  fs.renameSync(job.temp, `${job.root}/runner_temp`)
  expect(read(job.root, 'runner_temp/codex/auth.json')).toContain('sk-0123456789')
})

const oldCodex = (version: string) => path.join(REPO, `node_modules/codex-${version}`)
describe('an old Codex', () => {
  test("0.128.0's empty memories/ is no finding, and a flag that starts the agent is", async () => {
    const job = await Job.create({ codex: oldCodex('0.128.0') })
    const { main, post } = await job.guarded({ 'keep-home': 'true' })
    expect([exists(main.home, 'memories'), post.codes]).toEqual([true, []])
    job.next()
    job.model.loseHiddenAgent()
    expect((await job.guarded({}, ['--enable', 'memories'])).post.codes).toContain('unexpected-job')
  })

  test('0.136.0 trusts the hook that gives it notes', async () => {
    const job = await Job.create({ codex: oldCodex('0.136.0') })
    write(job.workspace, { [`memory/${NOTES}/a.md`]: 'FACT-a' })
    await job.guarded({ memories: 'v1', 'memories-from': 'memory' })
    expect(job.model.prompt).toContain('FACT-a')
  })
})

test('a store that a step put in the original is left behind even if a Codex then opened its databases and began no session', async () => {
  const job = await Job.create()
  await job.shell('sleep 0.02; cd ~/.codex; mkdir memories_v2; echo v1 > memories_v2/memory_summary.md')
  await job.exec(['--ephemeral'])
  const { post } = await job.guarded({ memories: 'v2' })
  expect(post.findings['left-behind']?.text).toContain('memories_v2/')
})
