// A stand-in that is kinder than the real action hides faults, so each way in which the real ones are strict is a test.
import { describe, expect, test } from '@jest/globals'
import fs from 'node:fs'
import { exists, read, write } from '../support/files.ts'
import { Job, type Inputs } from '../support/job.ts'
import { describeIf } from '../support/optional.ts'
import { KEY } from '../support/recipes.ts'
import { codexAction, jobForCodexAction } from '../support/runner/codex-action.ts'
import { refusedArgument, splitArguments } from '../support/runner/programs/codex-arguments.ts'
import { uploadArtifact } from '../support/runner/upload-artifact.ts'
import { canMakeUsers, runAsRunner } from '../support/second-user.ts'
import { json, serve } from '../support/server.ts'

describe('the stand-in for openai/codex-action', () => {
  test('installs Codex, keeps the key in a proxy, drops sudo, and then refuses a second use', async () => {
    const job = await jobForCodexAction()
    expect((await job.shell('command -v codex')).code).toBe(1)
    expect(await codexAction(job)).toMatchObject({ code: 0, stdout: expect.stringContaining('Done.') })
    expect(job.model.requests[0]?.authorization).toBe(`Bearer ${KEY}`)
    expect(read(job.userHome, 'config.toml')).toMatch(/^#.*\nmodel_provider = "codex-action-responses-proxy"/)
    expect((await job.shell('sudo -n true')).code).toBe(1)
    const second = await codexAction(job, { 'openai-api-key': '' })
    expect(second).toMatchObject({ code: 1, stdout: expect.stringContaining('cannot be used twice') })
  })

  test('`codex-home` beats the variable, `read-only` beats `sandbox`, and a second key breaks the config', async () => {
    const job = await jobForCodexAction({ env: { CODEX_HOME: '/nowhere' } })
    job.model.user = { command: 'touch written' }
    const inputs = { 'codex-home': '~/.codex', 'safety-strategy': 'read-only', sandbox: 'workspace-write' }
    expect(await codexAction(job, inputs)).toMatchObject({ code: 0 })
    expect(exists(job.workspace, 'written')).toBe(false)
    expect(
      await codexAction(job, { ...inputs, 'openai-api-key': '', 'safety-strategy': 'unsafe' }),
    ).toMatchObject({ code: 0 })
    expect(exists(job.workspace, 'written')).toBe(true)
    expect(await codexAction(job, inputs)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('duplicate'),
    })
  })

  test.each([
    ['--enable memories', '--enable=memories'],
    ['["--disable", "memories"]', '--disable'],
    [`-c 'features.memories = true'`, '-c=features.memories = true'],
    ['--ephemeral --ignore-user-config', '--ignore-user-config'],
    ['--yolo', '--yolo'],
    ['--ephemeral -c memories.version=v1', undefined],
  ])('of the arguments %s, it refuses %s', (text, refused) => {
    expect(refusedArgument(splitArguments(text), 'read-only')).toBe(refused)
  })
})

describeIf(canMakeUsers, 'root and sudo, for a second user')('its strategy unprivileged-user', () => {
  const AS_GUEST = { 'safety-strategy': 'unprivileged-user', 'codex-user': 'guest', sandbox: 'read-only' }

  async function jobWithGuest() {
    const job = await jobForCodexAction()
    await runAsRunner(job)
    await job.shell('sudo chmod a+x /home/guest')
    return job
  }

  test("makes the user's home, and runs Codex as that user", async () => {
    const job = await jobWithGuest()
    job.model.user = { command: 'echo "I am $(whoami)."' }
    expect(await codexAction(job, AS_GUEST)).toMatchObject({ code: 0 })
    expect(job.model.prompt).toContain('I am guest.')
    const owners = await job.shell('cd /home/guest/.codex; stat -c %U . config.toml 4242.json')
    expect(owners.stdout).toBe('guest\nrunner\nroot\n')
  })

  test('writes its provider to CODEX_HOME, which sudo then drops, so Codex is refused', async () => {
    const job = await jobWithGuest()
    job.env.CODEX_HOME = job.userHome
    // Codex retries after the usual 401 for 14 seconds, and gives up at once after a 400.
    const { url } = await serve((_request, _body, response) => json(response, 400, { error: 'No provider.' }))
    job.env.STAND_IN_OPENAI = url
    expect(await codexAction(job, AS_GUEST)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('No provider.'),
    })
    expect(job.model.requests).toEqual([])
  })
})

describe('the stand-in for actions/upload-artifact', () => {
  test('follows links, skips hidden files unless told, and excludes by the whole path', async () => {
    const job = await Job.create()
    write(job.temp, { 'home/.hidden/key': 'the key', 'home/log.txt': 'a log' })
    fs.symlinkSync('.hidden/key', `${job.temp}/home/auth.json`)
    fs.symlinkSync('missing', `${job.temp}/home/broken`)
    const upload = async (path: string, inputs = {}) => (await uploadArtifact(job, { path, ...inputs })).files
    const home = `${job.temp}/home`
    expect(await upload(`${home}\n!auth.json`)).toEqual({ 'auth.json': 'the key', 'log.txt': 'a log' })
    expect(await upload(`${home}\n!${job.temp}/**/auth.json`, { 'include-hidden-files': 'true' })).toEqual({
      '.hidden/key': 'the key',
      'log.txt': 'a log',
    })
    expect(await upload(`${home}/log.txt`)).toEqual({ 'log.txt': 'a log' })
    expect(await upload(`${home}/.hidden`)).toEqual({})
  })

  test('refuses a colon in a file name, a slash in its own name, and no files where told to', async () => {
    const job = await Job.create()
    write(job.workspace, { 'bad/09:00.md': '', 'good/a.md': '' })
    const uploads: Inputs[] = [
      { path: 'bad' },
      { path: 'good', name: 'a/b' },
      { path: 'none', 'if-no-files-found': 'error' },
    ]
    for (const inputs of uploads) {
      expect(await uploadArtifact(job, inputs)).toMatchObject({
        code: 1,
        files: {},
      })
    }
  })
})
