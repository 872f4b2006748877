// A self-hosted runner, whose files outlast each job.
import { expect, test } from '@jest/globals'
import fs from 'node:fs'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { exists, read, tree, write } from '../../support/files.ts'
import { Job } from '../../support/job.ts'
import { loginOf, rotatingJob } from '../../support/login.ts'
import { noticesOf } from '../../support/runs.ts'

/** Starts a job as the runner does. The times of files advance only every few milliseconds. */
async function beginJob(job: Job) {
  await sleep(20)
  job.next()
  fs.mkdirSync(path.join(job.temp, '_runner_file_commands'))
  await sleep(20)
}

test('a home that a step made is guarded in place, so the last step removes its key', async () => {
  const job = await Job.create()
  await beginJob(job)
  const home = (await job.shell('mktemp -d')).stdout.trim()
  job.env.CODEX_HOME = home
  write(home, {
    'auth.json': '{"OPENAI_API_KEY":"sk-of-this-job"}',
    'config.toml': read(job.userHome, 'config.toml'),
  })
  const main = await job.guard()
  expect(main.stdout).toContain(`${home}, guarded in place, because this job made it`)
  await job.exec(['--enable', 'memories'])
  expect(job.model.hiddenRequests).toEqual([])
  await job.shell('rm -rf "$CODEX_HOME"')
  await main.post()
  expect(exists(home)).toBe(false)
})

test.each([
  ['a new ~/.codex', 'rm -r ~/.codex; mkdir ~/.codex', undefined, 'in place, because this job made it'],
  ['a CODEX_HOME that is still to be made', ':', 'later', 'in place, because CODEX_HOME names a new folder'],
  [
    'an older CODEX_HOME that a step wrote to',
    'touch ../older/AGENTS.md',
    'older',
    'that home outlives the job',
  ],
  ['a missing ~/.codex', 'rm -r ~/.codex', undefined, 'that home outlives the job'],
])('which home, given %s', async (_, script, name, reason) => {
  const job = await Job.create()
  write(job.root, { 'older/config.toml': '' })
  await beginJob(job)
  await job.shell(script)
  job.env.CODEX_HOME = name && path.join(job.root, name)
  expect((await job.guard()).stdout).toContain(reason)
})

test.each([
  'rm "$CODEX_HOME/auth.json"',
  'codex logout',
  'rm -rf "$CODEX_HOME"',
  ': > "$CODEX_HOME/auth.json"',
])('a ChatGPT login that the job wrote and Codex rotated is gone after `%s`', async (cleanUp) => {
  const job = await rotatingJob()
  await beginJob(job)
  write(job.userHome, { 'auth.json': loginOf('ada') })
  const main = await job.guard()
  expect(main.home).not.toBe(job.userHome)
  await job.exec()
  await job.shell(cleanUp)
  const post = await main.post()
  expect(post.stdout).toContain('which this job wrote, is removed too')
  expect(JSON.stringify([tree(job.userHome), tree(job.temp)])).not.toContain('refresh-ada')
})

test('so are the other files of credentials, and one that was copied with its old time', async () => {
  const job = await Job.create()
  await beginJob(job)
  write(job.userHome, {
    '.env': 'MY_TOKEN=sk-of-this-job',
    'auth.json': '{"OPENAI_API_KEY":"sk-of-this-job"}',
  })
  await job.shell('touch -d yesterday ~/.codex/auth.json')
  const main = await job.guard()
  await job.shell('codex exec --skip-git-repo-check x; rm "$CODEX_HOME"/{.env,auth.json}')
  expect(await main.post()).toMatchObject({ code: 0, codes: [], warnings: '' })
  expect(fs.readdirSync(job.userHome)).toEqual(['config.toml'])
})

test('the login of the machine stays, even if a Codex rotated it just before the guard step', async () => {
  const job = await rotatingJob()
  write(job.userHome, { 'auth.json': loginOf('ada') })
  await beginJob(job)
  await job.exec()
  const main = await job.guard()
  await job.shell('rm "$CODEX_HOME/auth.json"')
  expect(noticesOf(await main.post())).toContain('is still there')
  expect(read(job.userHome, 'auth.json')).toContain('refresh-ada-2')
})

test.each(['home', 'login'])(
  'a folder that the runner could not clear from RUNNER_TEMP does not make an older %s count as new',
  async (older) => {
    const job = await Job.create()
    // A Docker action of an earlier job left files of root in this folder.
    fs.mkdirSync(path.join(job.temp, '_github_home'))
    await sleep(20)
    if (older === 'home') await job.shell('mv ~/.codex ~/first; cp -r ~/first ~/.codex')
    write(job.userHome, { 'auth.json': '{"OPENAI_API_KEY":"sk-of-the-machine"}' })
    await sleep(20)
    fs.mkdirSync(path.join(job.temp, '_runner_file_commands'))
    const main = await job.guard()
    await job.shell('codex logout')
    await main.post()
    expect(exists(job.userHome, 'auth.json')).toBe(true)
  },
)

test('a login that the job wrote stays if no step removes it, or if it lies in a folder that inherit-from names', async () => {
  const job = await Job.create()
  await beginJob(job)
  write(job.userHome, { 'auth.json': loginOf('ada') })
  await (await job.guard()).post()
  delete job.env.CODEX_HOME
  delete job.env.CODEX_MEMORY_GUARDS
  const main = await job.guard({ 'inherit-from': '~/.codex' })
  await job.shell('rm "$CODEX_HOME/auth.json"')
  await main.post()
  expect(read(job.userHome, 'auth.json')).toContain('refresh-ada-1')
})

test('the log says that the sessions go with the copy, and following it lets the next job resume', async () => {
  const job = await Job.create()
  const { post } = await job.guarded({})
  const [, home = ''] = /removed with the copy.*resume.*set "codex-home: (.*)"/.exec(post.stdout) ?? []
  job.next()
  expect((await job.guarded({ 'codex-home': home })).post.stdout).not.toContain('removed with the copy')
  job.next()
  await job.guard({ 'codex-home': home })
  await job.shell('codex exec --skip-git-repo-check resume --last Again.')
  expect(job.model.prompt).toMatch(/Do the task\.[^]*Again\./)
})

test('no advice offers to name a home whose login auth-json would replace, since that gives a copy too', async () => {
  const job = await Job.create()
  write(job.userHome, { 'auth.json': '{"OPENAI_API_KEY":"sk-of-the-machine"}' })
  const main = await job.guard({ 'auth-json': '{"OPENAI_API_KEY":"sk-of-this-job"}' })
  write(job.userHome, { 'AGENTS.md': 'Too late.' })
  await job.exec()
  const post = await main.post()
  expect(post.codes).toEqual(['home-changed'])
  expect(post.stdout).not.toContain('codex-home: ')
  expect(post.stdout).toMatch(/removed with the copy.*auth-json would replace its login/)
})

test('no fix offers to name a read-only home that codex-home names already', async () => {
  const job = await Job.create()
  await job.shell('chmod 555 ~/.codex')
  const main = await job.guard({ 'codex-home': job.userHome })
  await job.shell('echo "model = \'late\'" >> ~/.codex/config.toml')
  await job.exec()
  const post = await main.post()
  await job.shell('chmod 755 ~/.codex')
  expect(post.codes).toEqual(['home-changed'])
  expect(post.stdout).not.toContain('codex-home: ')
})
