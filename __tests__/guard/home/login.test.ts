import { describe, expect, test } from '@jest/globals'
import fs from 'node:fs'
import path from 'node:path'
import { exists, read, tree, write } from '../../support/files.ts'
import { HOSTED, Job, VERSIONS, visibleText } from '../../support/job.ts'
import { loginOf, rotatingJob } from '../../support/login.ts'
import { describeIf } from '../../support/optional.ts'
import { canBeRoot, WITHOUT_SUDO } from '../../support/root.ts'
import { processesUsing, waitFor } from '../../support/process.ts'

describe.each(VERSIONS)('Codex %s', (codex) => {
  test.each(['inherited', 'auth-json'])('an API key, %s: used, private, masked and gone', async (origin) => {
    const job = await Job.create({ codex })
    job.configure('', ', requires_openai_auth = true')
    const login = '\ufeff{\r\n  "OPENAI_API_KEY": "sk-test-0123456789"\r\n}\r\n'
    write(job.userHome, {
      'auth.json': origin === 'inherited' ? login : '{"OPENAI_API_KEY":"sk-the-other-key"}',
    })
    const main = await job.guard({ 'auth-json': origin === 'inherited' ? '' : login })
    expect(fs.statSync(path.join(main.home, 'auth.json')).mode & 0o777).toBe(0o600)
    expect(main.commands).toContainEqual({ name: 'add-mask', title: '', text: 'sk-test-0123456789' })
    await job.exec()
    expect(job.model.requests[0]?.authorization).toBe('Bearer sk-test-0123456789')
    const post = await main.post()
    expect(visibleText(main) + visibleText(post) + JSON.stringify(job.env)).not.toContain('sk-test')
    expect(tree(job.temp)).toEqual({})
  })

  test('a rotated token goes back to the original login', async () => {
    const job = await rotatingJob({ codex })
    const login = loginOf('ada')
    write(job.root, { 'vault/auth.json': login })
    fs.chmodSync(path.join(job.root, 'vault/auth.json'), 0o600)
    fs.symlinkSync(path.join(job.root, 'vault/auth.json'), path.join(job.userHome, 'auth.json'))
    job.model.hidden = { delayMs: 500 }
    const { main, codex: run, post } = await job.guarded({ memories: 'v2', consolidation: 'keep-alive' })
    expect(run.code).toBe(0)
    expect(post).toMatchObject({
      code: 0,
      warnings: '',
      summary: expect.stringContaining('consolidation done'),
    })
    expect(read(job.root, 'vault/auth.json')).toContain('refresh-ada-2')
    expect(fs.statSync(path.join(job.root, 'vault/auth.json')).mode & 0o777).toBe(0o600)

    const { id_token, access_token, refresh_token } = JSON.parse(login).tokens
    expect(main.commands.map(({ text }) => text)).toEqual(
      expect.arrayContaining([id_token, access_token, refresh_token]),
    )
    expect(post.commands.map(({ text }) => text)).toContain('refresh-ada-2')
    expect(visibleText(main) + visibleText(post)).not.toMatch(/refresh-ada|e30\./)
  })
})

test('rotation of a login from auth-json is said; no rotation, nothing', async () => {
  const job = await rotatingJob()
  const rotated = await job.guarded({ 'auth-json': loginOf('ada') })
  expect(rotated.post).toMatchObject({
    code: 0,
    warnings: expect.stringMatching(/rotated.*"auth-json".*replace it/),
  })
  const unused = await job.guard({ 'auth-json': loginOf('ada') })
  expect((await unused.post()).warnings).toBe('')
})

test('a rotation reaches the original through two guard steps', async () => {
  const job = await rotatingJob()
  write(job.userHome, { 'auth.json': loginOf('ada') })
  const first = await job.guard()
  await job.guarded({})
  await first.post()
  expect(read(job.userHome, 'auth.json')).toContain('refresh-ada-2')
})

test.each([
  ['a colleague in the same workspace', (home: string) => write(home, { 'auth.json': loginOf('bob', 2) })],
  ['an API key', (home: string) => write(home, { 'auth.json': '{"OPENAI_API_KEY":"sk-0123456789"}' })],
  ['nobody', (home: string) => fs.rmSync(path.join(home, 'auth.json'))],
])('a login as %s does not overwrite the original', async (_, logIn) => {
  const job = await Job.create()
  const login = loginOf('ada')
  write(job.userHome, { 'auth.json': login })
  job.next()
  const main = await job.guard()
  logIn(main.home)
  expect((await main.post()).code).toBe(0)
  expect(read(job.userHome, 'auth.json')).toBe(login)
})

test('an original that changed during the job is left alone', async () => {
  const job = await rotatingJob()
  write(job.userHome, { 'auth.json': loginOf('ada') })
  const main = await job.guard()
  await job.exec()
  write(job.userHome, { 'auth.json': loginOf('ada', 7) })
  expect((await main.post()).code).toBe(0)
  expect(read(job.userHome, 'auth.json')).toContain('refresh-ada-7')
})

test('a keyring login is said not to carry over', async () => {
  const job = await Job.create()
  job.configure('cli_auth_credentials_store = "keyring"')
  const main = await job.guard()
  expect(main.warnings).toContain('keyring')
  expect(read(main.home, 'config.toml')).toContain('cli_auth_credentials_store = "file"')
})

test("an MCP server's rotated login goes back too", async () => {
  const job = await Job.create()
  const logins = (token: string) => JSON.stringify({ 'docs|1': { client_id: 'c', refresh_token: token } })
  write(job.userHome, { '.credentials.json': logins('refresh-1') })
  const main = await job.guard()
  expect(fs.statSync(path.join(main.home, '.credentials.json')).mode & 0o777).toBe(0o600)
  const withAnother = logins('refresh-2').replace('{', '{"mail|2":{"refresh_token":"new"},')
  write(main.home, { '.credentials.json': withAnother })
  await main.post()
  expect(JSON.parse(read(job.userHome, '.credentials.json'))).toEqual(JSON.parse(withAnother))
})

test('a home that a step swapped for a link to ~/.codex costs that home nothing', async () => {
  const job = await Job.create()
  write(job.userHome, { 'auth.json': loginOf('ada') })
  const before = tree(job.userHome)
  const main = await job.guard()
  fs.rmSync(main.home, { recursive: true })
  fs.symlinkSync(job.userHome, main.home)
  expect((await main.post()).codes).toEqual(['unreadable-store'])
  expect(tree(job.userHome)).toEqual(before)
})

test("a neighbour's rotation reaches the copy, and a spent token never reaches the original", async () => {
  const job = await rotatingJob()
  write(job.userHome, { 'auth.json': loginOf('ada') })
  const main = await job.guard()
  await job.exec([], { CODEX_HOME: undefined }, job.root)
  await waitFor('the new token', () => read(main.home, 'auth.json').includes('refresh-ada-2'))
  write(main.home, { 'auth.json': loginOf('ada') })
  expect(await main.post()).toMatchObject({ code: 0, codes: ['codex-not-run'] })
  expect(read(job.userHome, 'auth.json')).toContain('refresh-ada-2')
  await waitFor('the watcher to end', () => processesUsing(job.root).length === 0)
})

test("a login that the job rotated is set aside if the original is someone else's", async () => {
  const job = await rotatingJob()
  write(job.userHome, { 'auth.json': loginOf('bob', 2) })
  const main = await job.guard()
  write(main.home, { 'auth.json': loginOf('ada') })
  await job.exec()
  const [, aside = ''] = /kept in (\S+)\./.exec((await main.post()).warnings) ?? []
  expect(read(aside)).toContain('refresh-ada-2')
  expect(read(job.userHome, 'auth.json')).toContain('refresh-bob-2')
})

test.each([
  ['no login', undefined],
  ['a ChatGPT login', loginOf('ada', 2)],
])('an API key that the job logs in with does not stay on a machine with %s', async (_, login) => {
  const job = await Job.create()
  if (login) write(job.userHome, { 'auth.json': login })
  const main = await job.guard()
  expect((await job.run(['sh', '-c', 'echo sk-of-this-job | codex login --with-api-key'])).code).toBe(0)
  await main.post()
  expect(JSON.stringify([tree(job.userHome), tree(job.temp)])).not.toContain('sk-of-this-job')
})

test('in place, the login from auth-json goes even once rotated', async () => {
  const job = await rotatingJob({ env: HOSTED })
  const { main, post } = await job.guarded({ 'auth-json': loginOf('ada') })
  expect(main.home).toBe(job.userHome)
  expect(post.warnings).toMatch(/rotated.*"auth-json"/)
  expect(exists(job.userHome, 'auth.json')).toBe(false)
})

test('an agent identity is masked', async () => {
  const main = await (await Job.create()).guard({ 'auth-json': '{"agent_identity":"the-agents-own-jwt"}' })
  expect(main.commands).toContainEqual({ name: 'add-mask', title: '', text: 'the-agents-own-jwt' })
})

test('a login that a step writes through the link of auth-json stays, even if an earlier run made the link', async () => {
  const job = await Job.create({ env: HOSTED })
  let link = ''
  for (const inputs of [{ 'auth-json': loginOf('ada') }, {}] as Record<string, string>[]) {
    const main = await job.guard(inputs)
    const file = path.join(main.home, 'auth.json')
    if (link) fs.symlinkSync(link, file)
    link = fs.readlinkSync(file)
    write(main.home, { 'auth.json': loginOf('bob') })
    expect((await main.post()).warnings).toBe('')
    job.next()
    expect(read(file)).toContain('refresh-bob-1')
    fs.rmSync(file)
  }
})

test.each([
  ["the job's key", '', false],
  ["the machine's key", 'touch -d yesterday ~/.codex/auth.json', true],
])(
  'after logging out of the copy, the original has %s only if it is not the job’s',
  async (_, age, stays) => {
    const job = await Job.create()
    await job.shell(`echo sk-0123456789 | codex login --with-api-key; ${age}`)
    const main = await job.guard()
    await job.shell('codex exec --skip-git-repo-check x; codex logout')
    const post = await main.post()
    expect(post).toMatchObject({ code: 0, codes: [], warnings: '' })
    expect([exists(job.userHome, 'auth.json'), post.stdout.includes('is still there')]).toEqual([
      stays,
      stays,
    ])
  },
)

describeIf(canBeRoot, 'root')('a login that root rotates and the runner cannot read', () => {
  test.each([
    ['with sudo', [], /^auth\.json$/],
    ['once sudo is gone', WITHOUT_SUDO, /^auth\.json\.rotated-/],
  ])('is kept, %s', async (_, wrapper, name) => {
    const job = await rotatingJob()
    const main = await job.guard()
    write(job.userHome, { 'auth.json': loginOf('ada') })
    write(main.home, { 'auth.json': loginOf('ada') })
    await job.asRoot.shell(
      'codex exec --skip-git-repo-check x; chown root $CODEX_HOME/auth.json; chmod 600 $CODEX_HOME/auth.json',
    )
    job.wrapper = wrapper
    expect((await main.post()).code).toBe(0)
    job.wrapper = []
    const holders = await job.asRoot.shell('cd ~/.codex; grep -l refresh-ada-2 auth*')
    expect(holders.stdout.trim()).toMatch(name)
  })
})
