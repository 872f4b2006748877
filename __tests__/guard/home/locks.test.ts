// Where a named home needs a copy, the named home is locked too, for as long as any job uses it.
import { expect, test } from '@jest/globals'
import fs from 'node:fs'
import { digests, exists, read, write } from '../../support/files.ts'
import { HOSTED, Job, type Inputs } from '../../support/job.ts'

const HELD = { memories: 'v2', consolidation: 'keep-alive' }
/** Over an existing login, this input forces a copy. */
const LOGIN = { 'auth-json': '{"OPENAI_API_KEY":"sk-0123456789"}' }

const locksIn = (home: string) =>
  ['memories.lock', 'memories_v2.lock'].filter(
    (name) => exists(home, name) && fs.statSync(`${home}/${name}`).isDirectory(),
  )
const everything = (folder: string) => [fs.readdirSync(folder, { recursive: true }).sort(), digests(folder)]

async function sharedHome() {
  const machine = await Job.create()
  const home = machine.userHome
  write(home, { 'auth.json': '{}' })
  const start = async (inputs: Inputs) => {
    const job = await Job.create()
    return { job, main: await job.guard({ 'codex-home': home, ...inputs }) }
  }
  return { machine, home, start, before: everything(home) }
}

test('a Codex that is given the path of a home that git tracks starts no agent, and git sees no lock', async () => {
  const job = await Job.create({ env: HOSTED })
  const home = `${job.workspace}/ci`
  write(home, { 'config.toml': `${read(job.userHome, 'config.toml')}features.memories = true\n` })
  await job.shell('git init -q; git add --all')
  const main = await job.guard({ 'codex-home': 'ci' })
  expect(main.home).not.toBe(home)
  expect((await job.shell('git ls-files --others --exclude-standard')).stdout).toBe('')
  job.model.user = { delayMs: 500 }
  const codex = await job.exec([], { CODEX_HOME: home })
  expect(codex.stderr).toContain('failed locking memory workspace')
  expect(job.model.hiddenRequests).toEqual([])
  await main.post()
  expect(locksIn(home)).toEqual([])
})

test.each<[string, Inputs, Inputs]>([
  ['in place, then a copy', {}, {}],
  ['in place under keep-alive, then a copy', HELD, {}],
  ['a copy, then in place', LOGIN, {}],
  ['a copy, then keep-alive', LOGIN, HELD],
  ['two copies', LOGIN, LOGIN],
])('%s: whichever job ends first, the locks stay until the other has ended', async (_, ...inputs) => {
  for (const order of [
    [0, 1],
    [1, 0],
  ] as const) {
    const { home, start, before } = await sharedHome()
    const jobs = [await start(inputs[0]), await start(inputs[1])] as const
    const keepsAlive = inputs[0] === HELD
    expect(locksIn(home)).toHaveLength(keepsAlive ? 1 : 2)
    expect(await jobs[order[0]].main.post()).toMatchObject({ code: 0, warnings: '' })
    expect(locksIn(home)).toHaveLength(keepsAlive && order[0] === 1 ? 1 : 2)
    expect(await jobs[order[1]].main.post()).toMatchObject({ code: 0, warnings: '' })
    expect(everything(home)).toEqual(before)
  }
})

test.each<[string, (home: string) => Inputs]>([
  ['guards it in place', (home) => ({ 'codex-home': home, ...HELD })],
  ['locks it too', (home) => ({ 'codex-home': home, ...LOGIN })],
  ['only copies it', () => ({})],
])('the locks of a job that died are removed by the next that %s', async (_, inputs) => {
  const { machine, home, start, before } = await sharedHome()
  const dead = await start(LOGIN)
  dead.job.next()
  machine.next()
  const main = await machine.guard(inputs(home))
  expect(main.stdout).not.toContain('another job')
  await main.post()
  expect(everything(home)).toEqual(before)
})

test('a job that clears up after a dead one leaves the locks of a job that still runs', async () => {
  const { machine, home, start, before } = await sharedHome()
  const dead = await start({})
  const running = await start({})
  dead.job.next()
  machine.next()
  await (await machine.guard()).post()
  expect(locksIn(home)).toHaveLength(2)
  await running.main.post()
  expect(everything(home)).toEqual(before)
})

test("a lock that the home had already stays, and Codex's own lock file comes back", async () => {
  const { home, start } = await sharedHome()
  fs.mkdirSync(`${home}/memories.lock`)
  write(home, { 'memories_v2.lock': 'was here' })
  const before = everything(home)
  await (await start(LOGIN)).main.post()
  expect(everything(home)).toEqual(before)
})

test('a shared home that is not named is not locked', async () => {
  const job = await Job.create()
  await job.guard()
  expect(locksIn(job.userHome)).toEqual([])
})
