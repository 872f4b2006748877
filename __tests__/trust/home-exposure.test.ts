// What a guarded home lets other code run, and other users and later logs see.
import { expect, test } from '@jest/globals'
import fs from 'node:fs'
import path from 'node:path'
import { exists, write } from '../support/files.ts'
import { HOSTED, Job } from '../support/job.ts'
import { loginOf, rotatingJob } from '../support/login.ts'
import { processesUsing, waitFor } from '../support/process.ts'
import { HELD } from '../support/runs.ts'

const modeOf = (file: string) => (fs.statSync(file).mode & 0o777).toString(8)

test.each([
  ['a copy', {}],
  ['a home that is guarded in place', HOSTED],
])('in %s, a hook from the config input gains no trust from the hooks of the guard', async (_, env) => {
  const job = await Job.create({ env })
  const hook = `[{ hooks = [{ type = "command", command = "touch ${job.root}/ran", timeout = 20 }] }]`
  const config = `hooks.Stop = ${hook}\nhooks.SessionStart = ${hook}`
  job.model.hidden = { delayMs: 500 }
  const { post } = await job.guarded({ memories: 'v2', ...HELD, config })
  expect(post).toMatchObject({ code: 0, codes: [] })
  expect(job.model.hiddenFinishedAt).toHaveLength(1)
  expect(exists(job.root, 'ran')).toBe(false)
})

test('no other user can enter the folder that holds the hook', async () => {
  const job = await Job.create({ env: HOSTED })
  await job.guard({ memories: 'v2', ...HELD })
  const [hook = ''] = fs.globSync('{.,}*/**/hook.js', { cwd: job.temp })
  const folders = hook.split('/').map((_, depth, parts) => path.join(job.temp, ...parts.slice(0, depth)))
  expect(folders.map(modeOf)).toContain('700')
})

test('the post step masks a token that Codex got during the job', async () => {
  const job = await rotatingJob()
  write(job.userHome, { 'auth.json': loginOf('ada') })
  const { post } = await job.guarded({})
  expect(post.commands).toContainEqual({ name: 'add-mask', title: '', text: 'refresh-ada-2' })
})

test('the process that watches the login for the whole job holds no secret of the step', async () => {
  const job = await rotatingJob()
  write(job.userHome, { 'auth.json': loginOf('ada') })
  const token = `runtime-token-${crypto.randomUUID()}`
  const main = await job.guard({}, { env: { ACTIONS_RUNTIME_TOKEN: token } })
  await waitFor('the watcher', () => processesUsing(main.home).length > 0)
  const holders = processesUsing(token, 'environ')
  await main.post()
  expect(holders).toEqual([])
})
