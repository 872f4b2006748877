// Jobs that run Codex as a second user, through the stand-in for openai/codex-action or by their own sudo.
import { expect, test } from '@jest/globals'
import fs from 'node:fs'
import { read, write } from '../../support/files.ts'
import { HOSTED, Job, type Inputs } from '../../support/job.ts'
import { loginOf, rotatingJob } from '../../support/login.ts'
import { CONSOLIDATE, NEVER } from '../../support/model.ts'
import { describeIf } from '../../support/optional.ts'
import { waitFor } from '../../support/process.ts'
import { codexAction, jobForCodexAction } from '../../support/runner/codex-action.ts'
import { HELD, notes, SEEDED } from '../../support/runs.ts'
import { canMakeUsers, runAsRunner } from '../../support/second-user.ts'

const AS_GUEST = { 'safety-strategy': 'unprivileged-user', 'codex-user': 'guest', sandbox: 'read-only' }
const QUIET = 'analytics.enabled = false\nfeatures.plugins = false'
const IN_GUEST_HOME = { ...SEEDED, 'codex-home': '/home/guest/.codex', config: QUIET }

/** The job has a note to consolidate, and a file that only the runner can read. */
async function prepare(job: Job) {
  write(`${job.workspace}/memory`, notes('a'))
  fs.writeFileSync(`${job.root}/private`, 'ONLY-FOR-THE-RUNNER', { mode: 0o600 })
  job.model.hidden = { command: `echo "I am $(id -un)"; cat ${job.root}/private; env; ${CONSOLIDATE}` }
  return runAsRunner(job)
}

/** Runs the guard step, and then again after the command that its error gives. */
async function guardInGuestHome(job: Job, inputs: Inputs = {}) {
  const refused = await job.guard({ ...IN_GUEST_HOME, ...inputs })
  const [, command = 'false'] = /step above the guard: (.*)/.exec(refused.errors) ?? []
  expect([refused.code, (await job.shell(command)).code]).toEqual([1, 0])
  const main = await job.guard({ ...IN_GUEST_HOME, ...inputs })
  expect(main).toMatchObject({ code: 0, home: '/home/guest/.codex' })
  return main
}

async function processesOf(job: Job) {
  return (
    await job.shell(`sudo grep -ls ${job.temp} /proc/[0-9]*/environ | xargs -r stat -c %U | grep guest || :`)
  ).stdout
}

function expectRanAsGuest(job: Job) {
  const output = job.model.hiddenRequests.at(-1)?.body
  expect(output).toContain('I am guest')
  expect(output).not.toMatch(/ONLY-FOR-THE-RUNNER|GITHUB_WORKFLOW/)
}

describeIf(canMakeUsers, 'root and sudo, for a second user')('with a second user', () => {
  test('unprivileged-user: the main step gives the command for the home, and the agent runs as its owner', async () => {
    const job = await jobForCodexAction({ env: HOSTED })
    await prepare(job)
    const main = await guardInGuestHome(job, {
      config: `${QUIET}\nmcp_servers.a = { command = "true", enabled = false, env = { A = "SECRET" } }`,
    })
    expect(await codexAction(job, AS_GUEST)).toMatchObject({ code: 0 })
    const step = await job.step('consolidate', {})
    expect(step).toMatchObject({ code: 0, errors: '', codes: [], outputs: { consolidated: '1' } })
    expect(Number(step.outputs.tokens)).toBeGreaterThan(0)
    expectRanAsGuest(job)
    expect(await main.post()).toMatchObject({ code: 0, codes: [], warnings: '' })
    expect((await job.shell('sudo grep -rl SECRET /home/guest/.codex/config*')).stdout).toBe('')
    expect(fs.readdirSync(job.temp)).toEqual([])
  })

  test('the cap of the consolidate step holds there, and a cancellation leaves no process', async () => {
    const job = await jobForCodexAction({ env: HOSTED })
    await prepare(job)
    const main = await guardInGuestHome(job, { 'max-hidden-tokens': '1k' })
    expect(main.warnings).toBe('')
    await codexAction(job, AS_GUEST)
    job.model.hidden = { rounds: 50 }
    expect((await job.step('consolidate', {})).codes).toEqual(['over-budget'])
    expect(job.model.hiddenRequests).toHaveLength(1)

    job.model.hidden = NEVER
    // The step runs under sudo, which this process may not signal. So a shell records the id that the step will have.
    job.wrapper.push('sh', '-c', `echo $$ > ${job.root}/pid; exec "$@"`, 'sh')
    const running = job.step('consolidate', {})
    job.wrapper.splice(-4)
    await waitFor('the agent', () => job.model.hiddenRequests.length > 1)
    expect(await processesOf(job)).not.toBe('')
    process.kill(Number(read(job.root, 'pid')), 'SIGINT')
    expect((await running).code).toBe(1)
    expect(await processesOf(job)).toBe('')
  })

  test('under keep-alive, the main step says that the cap cannot hold, and after its command the cap holds', async () => {
    const job = await jobForCodexAction({ env: HOSTED })
    await prepare(job)
    const inputs = { ...HELD, 'max-hidden-tokens': '1k' }
    const warned = await guardInGuestHome(job, inputs)
    const [, command = 'false'] =
      /cannot be enforced.*consolidate step.*above the guard: (.*)/.exec(warned.warnings) ?? []
    await warned.post()
    job.next()
    // These mounts exist only in the namespace of this job, whose sudo otherwise reads no folder of rules.
    const ownRulesFolder = `sudo sh -ec 'mount -t tmpfs -o mode=755 none /etc/sudoers.d; rules=/etc/sudoers.d/main.file
      { cat /etc/sudoers; echo @includedir /etc/sudoers.d; } > $rules; chmod 440 $rules; mount --bind $rules /etc/sudoers'`
    expect(await job.shell(`${ownRulesFolder}\n${command}`)).toMatchObject({ code: 0 })

    const main = await job.guard({ ...IN_GUEST_HOME, ...inputs })
    expect(main).toMatchObject({ code: 0, warnings: '' })
    job.model.hidden = { rounds: 50 }
    await codexAction(job, AS_GUEST)
    expect(job.model.hiddenRequests).toHaveLength(1)
    expect((await main.post()).codes).toEqual(['over-budget'])
  })

  test('the command also opens a home that its user has made already', async () => {
    const job = await jobForCodexAction({ env: HOSTED })
    await prepare(job)
    await job.shell('sudo -u guest mkdir -m 700 /home/guest/.codex')
    await guardInGuestHome(job)
  })

  test('a home whose user does not exist yet stops the main step', async () => {
    const job = await Job.create({ env: HOSTED })
    await runAsRunner(job)
    expect((await job.guard({ 'codex-home': '/home/nobody-yet/.codex' })).errors).toContain(
      'create that user',
    )
  })

  test.each([
    ['guarded in place', HOSTED],
    ['a copy', {}],
  ])(
    '%s: after a session of another user, the agent runs as that user, with the key of its step',
    async (_, env) => {
      const job = await Job.create({ env })
      job.configure('', ', requires_openai_auth = true')
      await prepare(job)
      await job.shell('chmod 777 ~/.codex')
      const main = await job.guard(SEEDED)
      const session =
        'sudo -u guest env CODEX_HOME="$CODEX_HOME" "$(which codex)" exec --skip-git-repo-check x'
      expect(await job.shell(session)).toMatchObject({ code: 0 })
      for (const note of ['b', 'c']) {
        write(`${main.home}/memories_v2`, notes(note))
        const step = await job.step('consolidate', {}, { env: { CODEX_API_KEY: 'sk-of-the-step' } })
        expect(step).toMatchObject({ code: 0, errors: '', codes: [] })
        expect(job.model.hiddenRequests.at(-1)?.authorization).toBe('Bearer sk-of-the-step')
        expectRanAsGuest(job)
      }
      expect(await job.shell(session)).toMatchObject({ code: 0 })
    },
  )

  test('a home with a private config is guarded, and gets the login that Codex rotates as its owner', async () => {
    const job = await rotatingJob({ env: HOSTED })
    // The owner gets only the variables that the config names, and needs this one to reach the stand-in.
    const header = 'env_http_headers = { X-Refresh = "CODEX_REFRESH_TOKEN_URL_OVERRIDE" }'
    const config = read(job.userHome, 'config.toml').replace('requires_openai_auth', `${header}, $&`)
    write(job.userHome, { 'config.toml': config, 'auth.json': loginOf('ada') })
    await prepare(job)
    await job.shell(`sudo chmod a+x /home/guest
      sudo install -d -o guest -g "$(id -g)" -m 2770 /home/guest/.codex
      sudo install -o guest -m 600 ~/.codex/auth.json ~/.codex/config.toml /home/guest/.codex`)
    const main = await job.guard({ ...SEEDED, 'codex-home': '/home/guest/.codex' })
    expect(main.errors).toBe('')
    expect((await job.step('consolidate', {})).outputs.consolidated).toBe('1')
    expectRanAsGuest(job)
    await main.post()
    expect((await job.shell('sudo -u guest cat /home/guest/.codex/auth.json')).stdout).toContain(
      'refresh-ada-2',
    )
  })

  test('once sudo is gone, the step refuses', async () => {
    const job = await Job.create({ env: HOSTED })
    const { dropSudo } = await prepare(job)
    await job.shell('chmod 777 ~/.codex')
    await job.guard(SEEDED)
    await job.shell(
      'sudo -u guest env CODEX_HOME="$CODEX_HOME" "$(which codex)" exec --skip-git-repo-check x',
    )
    dropSudo()
    expect((await job.step('consolidate', {})).errors).toMatch(/more access.*cannot become that user/)
    expect(job.model.hiddenRequests).toEqual([])
  })

  test('after a session in the default home of another user, the step refuses', async () => {
    const job = await Job.create({ env: HOSTED })
    await prepare(job)
    await job.shell('sudo chmod 755 /home/guest')
    await job.guard(SEEDED)
    await job.run([
      'sudo',
      '-u',
      'guest',
      `${job.root}/bin/codex`,
      'exec',
      '--skip-git-repo-check',
      ...job.modelFlags,
      'x',
    ])
    expect((await job.step('consolidate', {})).errors).toMatch(
      /more access.*codex-home: \/home\/guest\/.codex/,
    )
    expect(job.model.hiddenRequests).toEqual([])
  })
})
