// No secret from an input enters a cache of the home, or an upload that leaves out auth.json.
import { describe, expect, test } from '@jest/globals'
import fs from 'node:fs'
import path from 'node:path'
import { parse, stringify } from 'smol-toml'
import { exists, read, tree, write } from '../../support/files.ts'
import { HOSTED, Job, VERSIONS, visibleText, type Inputs } from '../../support/job.ts'
import { loginOf, rotatingJob } from '../../support/login.ts'
import { uploadArtifact } from '../../support/runner/upload-artifact.ts'
import { HELD, noticesOf, notes, SEEDED } from '../../support/runs.ts'

const LOGIN = { 'auth-json': '{"OPENAI_API_KEY":"SECRET-of-the-login"}' }
const tokenInput = (token = 'SECRET-of-the-config') => ({
  config: `model_providers.stand-in.experimental_bearer_token = "${token}"`,
})

async function cacheOf(job: Job) {
  expect((await job.shell('tar -cPf ../cache.tar "$CODEX_HOME"')).code).toBe(0)
  return read(job.root, 'cache.tar')
}

async function uploadedSecrets(job: Job) {
  const inputs = { path: `${job.temp}\n!${job.temp}/**/auth.json`, 'include-hidden-files': 'true' }
  const { code, files } = await uploadArtifact(job, inputs)
  expect([code, Object.keys(files).length > 0]).toEqual([0, true])
  return Object.keys(files).filter((name) => files[name]?.includes('SECRET-of'))
}

describe.each(VERSIONS)('Codex %s', (codex) => {
  test('a login that rotates in a home in RUNNER_TEMP stays behind its link', async () => {
    const job = await rotatingJob({ codex })
    const main = await job.guard({ 'auth-json': loginOf('ada') })
    await job.exec()
    expect(read(main.home, 'auth.json')).toContain('refresh-ada-2')
    expect((await cacheOf(job)).includes('refresh-ada')).toBe(false)
  })

  test.each([
    ['guarded in place', HOSTED],
    ['a copy', {}],
  ])('%s: a token in the config input works, and is in no cache and no upload', async (_, env) => {
    const job = await Job.create({ codex, env })
    job.configure('model_instructions_file = "base.md"\n')
    write(job.userHome, { 'base.md': 'MARK-relative-path' })
    const config = read(job.userHome, 'config.toml')
    job.model.hidden = { delayMs: 500 }
    const main = await job.guard({ memories: 'v2', ...HELD, ...tokenInput() })
    await job.shell(`codex features disable apps; echo 'model = "mine"' >> $CODEX_HOME/config.toml`)
    expect((await job.exec()).code).toBe(0)
    expect(job.model.requests[0]?.authorization).toBe('Bearer SECRET-of-the-config')
    expect(job.model.prompt).toContain('MARK-relative-path')
    expect((await cacheOf(job)).includes('SECRET-of')).toBe(false)
    expect(await uploadedSecrets(job)).toEqual([])

    const post = await main.post()
    expect(post).toMatchObject({ code: 0, codes: [], summary: expect.stringContaining('consolidation done') })
    expect(visibleText(main) + visibleText(post)).not.toContain('SECRET-of')
    expect(fs.readdirSync(job.temp)).toEqual([])
    const added = env === HOSTED ? 'features.apps = false\nmodel = "mine"\n' : ''
    const lines = (text: string) => text.split('\n').sort()
    expect(lines(read(job.userHome, 'config.toml'))).toEqual(lines(config + added))
    expect(fs.readdirSync(job.userHome).filter((name) => name.includes('config'))).toEqual(['config.toml'])
  })
})

test.each(['above', 'below'])(
  'restored %s the guard, the cached home works with the new token',
  async (where) => {
    const job = await Job.create({ env: HOSTED })
    const config = read(job.userHome, 'config.toml')
    await job.guard(tokenInput('SECRET-of-run-1'))
    await cacheOf(job)
    job.next()
    await job.shell('rm -r ~/.codex')
    write(job.userHome, { 'config.toml': config })
    if (where === 'above') await job.shell('tar -xPf ../cache.tar')
    const main = await job.guard(tokenInput('SECRET-of-run-2'))
    if (where === 'below') await job.shell('tar -xPf ../cache.tar')
    await job.exec()
    expect(job.model.requests[0]?.authorization).toBe('Bearer SECRET-of-run-2')
    expect(await main.post()).toMatchObject({ code: 0, codes: [], warnings: '' })
    expect(read(job.userHome, 'config.toml')).toBe(config)
  },
)

test.each<Inputs>([{}, { 'codex-home': '~/.codex' }])(
  'a job that dies leaves no token, and the next guard with %j puts the config back',
  async (inputs) => {
    const job = await Job.create()
    const before = tree(job.userHome)
    await job.guard({ ...tokenInput(), 'codex-home': '~/.codex' })
    job.next()
    expect(JSON.stringify(tree(job.userHome))).not.toContain('SECRET-of')
    const main = await job.guard(inputs)
    expect(read(main.home, 'config.toml')).toBe(before['config.toml'])
    await main.post()
    expect(tree(job.userHome)).toEqual(before)
  },
)

test('a config that is itself a link stays one, and the file that it leads to never holds the token', async () => {
  const job = await Job.create({ env: HOSTED })
  const link = path.join(job.userHome, 'config.toml')
  const config = read(link)
  fs.renameSync(link, `${job.root}/dotfile.toml`)
  fs.symlinkSync('../../dotfile.toml', link)
  const main = await job.guard(tokenInput())
  await job.shell(`echo 'model = "mine"' >> ~/.codex/config.toml`)
  expect(read(job.root, 'dotfile.toml')).toBe(config)
  await main.post()
  expect([fs.readlinkSync(link), read(link)]).toEqual(['../../dotfile.toml', `${config}model = "mine"\n`])
})

test('a home that had no config has none afterwards', async () => {
  const job = await Job.create({ env: HOSTED })
  fs.rmSync(job.userHome, { recursive: true })
  await (await job.guard(tokenInput())).post()
  expect(exists(job.userHome)).toBe(false)
})

test('after `sed -i` has replaced the link, the token goes, and a notice tells of the risk', async () => {
  const job = await Job.create({ env: HOSTED })
  const before = tree(job.userHome)
  const main = await job.guard(tokenInput())
  await job.shell('sed -i s/nothing/else/ ~/.codex/config.toml')
  expect(noticesOf(await main.post())).toContain('replaced the link')
  expect(tree(job.userHome)).toEqual(before)
})

test('the token goes from a config that a program rewrote with another setting of the input changed', async () => {
  const job = await Job.create({ env: HOSTED })
  const main = await job.guard({ config: `model = "first"\n${tokenInput().config}` })
  write(job.userHome, {
    'config.toml': stringify({ ...parse(read(job.userHome, 'config.toml')), model: 'mine' }),
  })
  await main.post()
  expect(read(job.userHome, 'config.toml')).toContain('mine')
  expect(read(job.userHome, 'config.toml')).not.toContain('SECRET-of')
})

test('a neighbour that copies the home gets its config, and not the token', async () => {
  const job = await Job.create()
  const neighbour = await Job.create()
  const config = read(job.userHome, 'config.toml')
  await job.guard({ ...tokenInput(), 'codex-home': job.userHome })
  const second = await neighbour.guard({ 'codex-home': job.userHome })
  expect(read(second.home, 'config.toml')).toBe(config)
  expect(JSON.stringify(tree(neighbour.temp))).not.toContain('SECRET-of')
})

test('a second guard step inherits both secrets, and keeps them as the first does', async () => {
  const job = await Job.create({ env: HOSTED })
  const first = await job.guard({ ...tokenInput(), ...LOGIN })
  const second = await job.guard()
  expect(read(second.home, 'config.toml') + read(second.home, 'auth.json')).toMatch(/the-config[^]*the-login/)
  expect((await cacheOf(job)).includes('SECRET-of')).toBe(false)
  expect(await uploadedSecrets(job)).toEqual([])
  expect([(await second.post()).warnings, (await first.post()).warnings]).toEqual(['', ''])
  expect(JSON.stringify([tree(job.userHome), tree(job.temp)])).not.toContain('SECRET-of')
})

test.each([
  ['is still a link', ':'],
  ['has been edited by `sed -i`', 'sed -i s/nothing/else/ "$CODEX_HOME/config.toml"'],
])('keep-home keeps no token, whatever its name, in a config that %s', async (_, script) => {
  const job = await Job.create()
  const config = 'mcp_servers.a = { command = "true", enabled = false, env = { LICENCE = "SECRET-of-a" } }'
  const main = await job.guard({ config, 'keep-home': 'true', 'codex-home': '../kept' })
  await job.shell(script)
  await main.post()
  expect(read(job.root, 'kept/config.toml')).toContain('stand-in')
  expect(JSON.stringify(tree(`${job.root}/kept`))).not.toContain('SECRET-of')
})

test.each<[string, (job: Job) => Inputs]>([
  ['the usual home', () => ({})],
  ['a home in RUNNER_TEMP', (job) => ({ 'codex-home': `${job.temp}/codex` })],
  ['a copy', () => ({ 'inherit-from': '~/.codex' })],
])(
  'with %s, an upload holds neither auth-json nor a token from the config that the guard edited',
  async (_, inputs) => {
    const job = await Job.create({ env: HOSTED })
    const isOutside = Object.keys(inputs(job)).length === 0
    if (isOutside) job.configure('', ', experimental_bearer_token = "SECRET-of-the-home"')
    const main = await job.guard({ ...LOGIN, memories: 'v2', ...inputs(job) })
    expect(await uploadedSecrets(job)).toEqual([])
    await main.post()
    expect(fs.readdirSync(job.temp)).toEqual([])
  },
)

test('an upload while the consolidate step runs holds no token', async () => {
  const job = await Job.create({ env: HOSTED })
  write(`${job.workspace}/memory`, notes('a'))
  await job.guard({ ...SEEDED, ...tokenInput(), ...LOGIN })
  let uploaded: string[] | undefined
  let upload: Promise<unknown> | undefined
  job.model.hidden = {
    until: () => {
      upload ??= uploadedSecrets(job).then((names) => (uploaded = names))
      return !!uploaded
    },
  }
  expect((await job.step('consolidate', {})).outputs.consolidated).toBe('1')
  expect(uploaded).toEqual([])
})

test('a named home in RUNNER_TEMP is cached without the token, and a notice says what an upload must leave out', async () => {
  const job = await Job.create({ env: HOSTED })
  const main = await job.guard({ ...tokenInput(), 'codex-home': `${job.temp}/codex` })
  expect((await cacheOf(job)).includes('SECRET-of')).toBe(false)
  expect(await uploadedSecrets(job)).toEqual(['codex/config.toml'])
  expect(noticesOf(main)).toContain('leave config.toml out')
})

test('an upload that leaves out config.toml holds no token from the config that the link displaced', async () => {
  const job = await Job.create({ env: HOSTED })
  job.configure('', ', experimental_bearer_token = "SECRET-of-the-home"')
  const home = `${job.temp}/codex`
  write(home, { 'AGENTS.md': 'Be brief.', 'config.toml': read(job.userHome, 'config.toml') })
  await job.guard({ ...tokenInput(), 'codex-home': home })
  const { files } = await uploadArtifact(job, { path: `${home}\n!${home}/config.toml` })
  expect(files).toEqual({ 'AGENTS.md': 'Be brief.' })
})

test('a link that release 1.2.0 cached is replaced if restored above the guard, and named if below', async () => {
  const job = await Job.create({ env: HOSTED })
  const restore = `ln -sfn $RUNNER_TEMP/.agents/codex-memory-guard-1/codex-memory-guard-login.json ~/.codex/auth.json`
  await job.shell(restore)
  const main = await job.guard(LOGIN)
  expect([main.home, read(main.home, 'auth.json')]).toEqual([job.userHome, LOGIN['auth-json']])
  await job.shell(restore)
  expect((await main.post()).warnings).toMatch(/leads nowhere.*change the key/)
  expect(fs.readdirSync(job.userHome)).toEqual(['config.toml'])
})
