import { describe, expect, test } from '@jest/globals'
import fs from 'node:fs'
import path from 'node:path'
import { parse } from 'smol-toml'
import { tempFolder } from '../../support/cleanup.ts'
import { exists, read, REPO, digests } from '../../support/files.ts'
import { Job, VERSIONS } from '../../support/job.ts'

const ON = 'features.memories = true'
const DROPPED = { CODEX_HOME: undefined }

describe.each(VERSIONS)('Codex %s', (codex) => {
  test('memory work in ~/.codex is an error, and that home is left as it was', async () => {
    const job = await Job.create({ codex })
    job.configure(ON)
    const main = await job.guard()
    job.model.loseHiddenAgent()
    await job.exec([], DROPPED)
    const before = digests(job.userHome)
    const post = await main.post()
    expect(post).toMatchObject({ code: 1, findings: { 'home-bypassed': { name: 'error' } } })
    expect(post.findings['home-bypassed']?.text).toContain(job.userHome)
    expect(digests(job.userHome)).toEqual(before)
  })

  test("old rows and a neighbour's job never count; this job's session there is a warning", async () => {
    const job = await Job.create({ codex })
    job.configure(ON)
    job.model.loseHiddenAgent()
    await job.exec()
    job.next()
    const main = await job.guard()

    const neighbour = path.join(tempFolder(), '_work/repo')
    fs.mkdirSync(neighbour, { recursive: true })
    job.model.loseHiddenAgent()
    await job.exec(['-c', 'memories.version="v1"'], DROPPED, neighbour)
    job.model.user = {}
    await job.exec()
    expect(await job.audit()).toMatchObject({ code: 0, codes: [] })

    await job.exec(['--disable', 'memories'], DROPPED)
    const post = await main.post()
    expect(post).toMatchObject({ code: 0, codes: ['home-bypassed'] })
    expect(post.findings['home-bypassed']?.name).toBe('warning')
  })
})

test('a home that a later step exports is seen', async () => {
  const job = await Job.create()
  const main = await job.guard()
  job.env.CODEX_HOME = path.join(job.root, 'other')
  fs.mkdirSync(job.env.CODEX_HOME)
  job.model.loseHiddenAgent()
  await job.exec(['--enable', 'memories', ...job.modelFlags])
  expect((await main.post()).findings['home-bypassed']?.name).toBe('error')
})

test('on a hosted runner, a session in any folder is this job’s', async () => {
  const job = await Job.create({ env: { RUNNER_ENVIRONMENT: 'github-hosted' } })
  const main = await job.guard({ 'inherit-from': '~/.codex' })
  await job.exec([], DROPPED, job.root)
  expect((await main.post()).codes).toContain('home-bypassed')
})

test('two guard steps each audit and remove their own home', async () => {
  const job = await Job.create()
  const first = await job.guard({ memories: 'v1', consolidation: 'keep-alive' })
  job.model.hidden = { status: 500 }
  await job.exec()
  const second = await job.guard({ memories: 'v2', consolidation: 'keep-alive', 'keep-home': 'true' })
  expect(second.warnings).toBe('')
  expect(JSON.stringify(parse(read(second.home, 'config.toml')))).not.toContain(path.dirname(first.home))
  job.model.hidden = {}
  await job.exec()

  expect((await job.audit()).codes).toEqual([])
  expect((await job.audit({ 'codex-home': first.home })).codes).toEqual(['failed-agent'])
  expect(await second.post()).toMatchObject({ code: 0, codes: [] })
  expect(exists(first.home)).toBe(true)
  expect(await first.post()).toMatchObject({ code: 1, summary: expect.stringContaining('failed-agent') })
  expect([exists(first.home), exists(second.home)]).toEqual([false, true])
})

test('a post step with no saved state ends quietly', async () => {
  expect(await (await Job.create()).step('post', {})).toMatchObject({
    code: 0,
    stdout: '',
    stderr: '',
    summary: '',
  })
})

describe('the real @openai/codex-sdk', () => {
  function runSdk(job: Job, options: string) {
    const script = `
      import { Codex } from '${REPO}/node_modules/@openai/codex-sdk/dist/index.js'
      const turn = await new Codex(${options}).startThread({ skipGitRepoCheck: true }).run('Do the task.')
      console.log(turn.finalResponse, turn.items.map((item) => item.type).join())`
    return job.run([process.execPath, '--input-type=module', '-e', script])
  }

  test('is held like codex exec', async () => {
    const job = await Job.create()
    job.model.hidden = { delayMs: 1000 }
    const main = await job.guard({ memories: 'v2', consolidation: 'keep-alive' })
    expect(await runSdk(job, '')).toMatchObject({ code: 0, stdout: 'Done. agent_message\n' })
    expect(await main.post()).toMatchObject({
      code: 0,
      codes: [],
      summary: expect.stringContaining('consolidation done'),
    })
  })
})
