// What the consolidate step hands to the Codex that it starts. Codex filters the environment of the commands that it
// runs, so their output cannot show what Codex itself was given.
import { expect, test } from '@jest/globals'
import fs from 'node:fs'
import path from 'node:path'
import { read, write } from '../support/files.ts'
import type { Job } from '../support/job.ts'
import { loginOf, rotatingJob } from '../support/login.ts'
import { notes, SEEDED, seededJob } from '../support/runs.ts'

/** The runner gives these to actions, and never to the `run` step in which a workflow starts Codex. */
const FOR_ACTIONS_ONLY = {
  ACTIONS_RUNTIME_TOKEN: 'the-token-for-caches-and-artifacts',
  ACTIONS_RUNTIME_URL: 'http://127.0.0.1:9/runtime',
  ACTIONS_CACHE_URL: 'http://127.0.0.1:9/cache',
  ACTIONS_RESULTS_URL: 'http://127.0.0.1:9/results',
  STATE_saved: 'state-of-an-action',
}

/** Puts a script before Codex on PATH. It runs `command` and then becomes the real Codex, in the same process. */
function beforeCodexStarts(job: Job, command: string) {
  write(job.root, { 'first/codex': `#!/bin/bash\n${command}\nexec '${job.root}/bin/codex' "$@"\n` })
  fs.chmodSync(path.join(job.root, 'first/codex'), 0o755)
  job.env.PATH = `${job.root}/first:${job.env.PATH}`
}

test('Codex gets the key of the step, and nothing that the runner gives only to actions', async () => {
  const job = await seededJob(notes('a'))
  await job.guard(SEEDED)
  beforeCodexStarts(job, `cat /proc/$$/environ >> '${job.root}/environment'`)
  const env = { ...FOR_ACTIONS_ONLY, CODEX_API_KEY: 'sk-of-the-step' }
  const step = await job.step('consolidate', { timeout: '99' }, { env })
  expect(step.outputs.consolidated).toBe('1')

  const variables = read(job.root, 'environment').split('\0')
  expect(variables).toContain('CODEX_API_KEY=sk-of-the-step')
  expect(variables.filter((variable) => /^(ACTIONS_|INPUT_|STATE_)/.test(variable))).toEqual([])
  for (const value of Object.values(FOR_ACTIONS_ONLY)) expect(variables.join('\n')).not.toContain(value)
})

test('no other user can read the copies of the login, .env and config', async () => {
  const job = await seededJob(notes('a'))
  write(job.userHome, { '.env': 'PROVIDER_KEY=key-in-the-env-file\n' })
  await job.guard({ ...SEEDED, 'auth-json': '{"OPENAI_API_KEY":"sk-of-the-input"}' })
  beforeCodexStarts(
    job,
    `(cd "$CODEX_HOME"; stat -L -c '%a %n' . auth.json .env config.toml) > '${job.root}/modes'`,
  )
  await job.step('consolidate', {})
  expect(read(job.root, 'modes')).toBe('700 .\n600 auth.json\n600 .env\n600 config.toml\n')
})

test('a token that this Codex gets by rotating the login is masked', async () => {
  const job = await rotatingJob()
  write(job.userHome, { 'auth.json': loginOf('ada') })
  write(path.join(job.workspace, 'memory'), notes('a'))
  const main = await job.guard(SEEDED)
  const step = await job.step('consolidate', {})
  expect(step.commands).toContainEqual({ name: 'add-mask', title: '', text: 'refresh-ada-2' })
  await main.post()
})
