// A home that `codex-home` names is guarded in place, whether or not it exists yet.
import { expect, test } from '@jest/globals'
import fs from 'node:fs'
import path from 'node:path'
import { exists, read, tree, write } from '../../support/files.ts'
import { HOSTED, Job, type Inputs } from '../../support/job.ts'
import { loginOf, rotatingJob } from '../../support/login.ts'
import { describeIf } from '../../support/optional.ts'
import { canBeRoot } from '../../support/root.ts'

const HELD = { memories: 'v2', consolidation: 'keep-alive' }
const DONE = { code: 0, codes: [], warnings: '', summary: expect.stringContaining('consolidation done') }

test.each([
  ['hosted', HOSTED],
  ['shared', {}],
])("%s: a new one inherits nothing, keeps its live login, and leaves the machine's alone", async (_, env) => {
  const job = await rotatingJob({ env })
  write(job.userHome, { 'AGENTS.md': 'FACT-machine', 'auth.json': loginOf('ada', 7) })
  const machine = tree(job.userHome)
  const main = await job.guard({ 'codex-home': '../own' })
  expect(exists(main.home, 'auth.json')).toBe(false)
  write(main.home, { 'config.toml': read(job.userHome, 'config.toml'), 'auth.json': loginOf('ada') })
  await job.exec()
  expect(job.model.prompt).not.toContain('FACT-machine')
  expect(await main.post()).toMatchObject({ code: 0, codes: [], warnings: '' })
  expect(read(main.home, 'auth.json')).toContain('refresh-ada-2')
  expect(tree(job.userHome)).toEqual(machine)
})

test.each<Inputs>([{}, { 'inherit-from': 'none' }, { 'keep-home': 'true' }])(
  'what is written to a new ~/.codex outlasts a dead job with %j, and the next guards',
  async (inputs) => {
    const job = await Job.create()
    fs.rmSync(job.userHome, { recursive: true })
    await job.guard({ 'codex-home': '~/.codex', ...HELD, ...inputs })
    write(job.userHome, { 'AGENTS.md': 'Mine.' })
    for (const next of [{}, { 'codex-home': '~/.codex' }] as Inputs[]) {
      job.next()
      await (await job.guard(next)).post()
      expect(tree(job.userHome)).toEqual({ 'AGENTS.md': 'Mine.' })
    }
  },
)

test("a config that is a link is edited where it lies, and keeps a step's edit", async () => {
  const job = await Job.create()
  const link = path.join(job.userHome, 'config.toml')
  const dotfile = path.join(job.root, 'dotfile.toml')
  const config = read(link)
  fs.renameSync(link, dotfile)
  fs.symlinkSync(dotfile, link)
  const main = await job.guard({ ...HELD, 'codex-home': '~/.codex' })
  await job.shell(`echo 'model = "mine"' >> $CODEX_HOME/config.toml`)
  await job.exec()
  expect(await main.post()).toMatchObject(DONE)
  expect([fs.readlinkSync(link), read(dotfile)]).toEqual([dotfile, `${config}model = "mine"\n`])
})

test('of guards that start at once, one gets the home, also after a dead job', async () => {
  const [first, ...jobs] = await Promise.all([1, 2, 3, 4, 5].map(() => Job.create()))
  const home = first!.userHome
  const before = tree(home)
  for (const afterDeath of [false, true]) {
    if (afterDeath) await first!.guard({ memories: 'v1', 'codex-home': home })
    for (const job of [first!, ...jobs]) job.next()
    // The dead job's runner is at work again, in another home.
    await first!.guard({ 'inherit-from': 'none' })
    first!.env.CODEX_MEMORY_GUARDS = undefined
    const mains = await Promise.all(jobs.map((job) => job.guard({ memories: 'v2', 'codex-home': home })))
    expect(mains.map(({ code }) => code)).toEqual([0, 0, 0, 0])
    expect(mains.filter((main) => main.home === home)).toHaveLength(1)
    await Promise.all(mains.map((main) => main.post()))
    expect(tree(home)).toEqual(before)
    first!.next()
  }
})

test("keep-alive says when a dead job's lease ends", async () => {
  const job = await Job.create()
  job.model.loseHiddenAgent()
  const lost = job.exec(['--enable', 'memories'])
  job.model.user = { until: () => job.model.hiddenRequests.length > 0 && !lost.child.kill('SIGKILL') }
  await lost
  job.model.user = {}
  job.next()
  const { post } = await job.guarded({ ...HELD, 'codex-home': '~/.codex' })
  expect(post).toMatchObject({ code: 0, codes: [] })
  expect(post.stdout).toMatch(/::notice.*Nothing was consolidated.*never ended.*before 20\d\d-/)
})

describeIf(canBeRoot, 'root')('as root, with no sudo', () => {
  test('a volume of the runner works, and keeps its owner', async () => {
    const job = await Job.create()
    const config = read(job.userHome, 'config.toml')
    write(job.root, { 'no-sudo/sudo': '#!/bin/sh\nexit 127' })
    fs.chmodSync(`${job.root}/no-sudo/sudo`, 0o755)
    job.env.PATH = `${job.root}/no-sudo:${job.env.PATH}`
    fs.chmodSync(job.root, 0o755)
    job.user = 'root'
    const { main, post } = await job.guarded({ ...HELD, 'codex-home': '~/.codex' })
    expect([main.home, post]).toMatchObject([job.userHome, DONE])
    expect(read(job.userHome, 'config.toml')).toBe(config)
    expect((await job.shell('stat -c %U ~/.codex/config.toml')).stdout).toBe('runner\n')
  })
})
