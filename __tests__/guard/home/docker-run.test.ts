// Codex in a container that a step starts, while the guard runs outside it.
import { expect, test } from '@jest/globals'
import fs from 'node:fs'
import { canRunContainers, dockerAction, dockerRun } from '../../support/container.ts'
import { read, write } from '../../support/files.ts'
import { HOSTED, Job, type Inputs } from '../../support/job.ts'
import { describeIf } from '../../support/optional.ts'
import { WITHOUT_SUDO } from '../../support/root.ts'
import { factsIn, factsInNotes, notes, SEEDED } from '../../support/runs.ts'

const LOGIN = { 'auth-json': '{"OPENAI_API_KEY":"sk-0123456789"}' }
const settingsOf = (job: Job, provider = '') => job.model.settings(provider).join('\n')

describeIf(canRunContainers, 'root and busybox-static, for containers')('in a container', () => {
  test.each<[string, (job: Job) => Inputs, string | undefined]>([
    ['a home in RUNNER_TEMP at its own path', (job) => ({ 'codex-home': `${job.temp}/codex` }), undefined],
    ['a home in RUNNER_TEMP at /codex', (job) => ({ 'codex-home': `${job.temp}/codex` }), '/codex'],
    ['a copy at /home/node/.codex', () => ({ 'inherit-from': 'none' }), '/home/node/.codex'],
    ['a home elsewhere at /root/.codex', () => ({ 'codex-home': '../own' }), '/root/.codex'],
  ])('auth-json works with RUNNER_TEMP mounted, and %s', async (_, inputs, mountedAt) => {
    const job = await Job.create({ env: HOSTED })
    const config = settingsOf(job, ', requires_openai_auth = true')
    const main = await job.guard({ ...LOGIN, config, ...inputs(job) })
    const home = mountedAt ?? main.home
    const mounts = { [job.temp]: job.temp, [home]: main.home }
    expect((await dockerRun(job, { mounts, env: { CODEX_HOME: home } }).exec()).code).toBe(0)
    expect(job.model.requests[0]?.authorization).toBe('Bearer sk-0123456789')
    expect(await main.post()).toMatchObject({ code: 0, codes: [], warnings: '' })
  })

  test('a Docker action finds auth-json, and a config with a token', async () => {
    const job = await Job.create({ env: HOSTED })
    const config = settingsOf(job, ', requires_openai_auth = true, http_headers = { x-team = "abc" }')
    await job.guard({ ...LOGIN, config, 'codex-home': `${job.temp}/codex` })
    expect((await dockerAction(job).exec()).code).toBe(0)
    expect(job.model.requests[0]?.authorization).toBe('Bearer sk-0123456789')
  })

  test.each([
    ['guarded in place', HOSTED],
    ['a copy', {}],
  ])(
    '%s: after `chmod 777`, another user has the config, the login and the notes, and writes one',
    async (_, env) => {
      const job = await Job.create({ env })
      await job.shell('rm ~/.codex/config.toml; chmod 777 ~/.codex')
      write(`${job.workspace}/memory`, notes('a'))
      const main = await job.guard({
        ...SEEDED,
        ...LOGIN,
        config: settingsOf(job, ', requires_openai_auth = true'),
      })
      job.model.user = { note: { name: 'b', text: 'FACT-b' } }
      const mounts = { '/codex': main.home, [job.temp]: job.temp }
      const codex = await dockerRun(job, { mounts, env: { CODEX_HOME: '/codex' }, uid: 1000 }).exec()
      expect(codex).toMatchObject({ code: 0 })
      expect(job.model.requests[0]?.authorization).toBe('Bearer sk-0123456789')
      expect(factsIn(job)).toContain('a')
      expect(factsInNotes(main)).toEqual(['a', 'b'])
      await job.step('export', {})
      expect(await main.post()).toMatchObject({ code: 0, codes: [], warnings: '' })
    },
  )

  test('without sudo, the warning about the files of root has a fix that works', async () => {
    for (const uid of [undefined, process.getuid?.()]) {
      const job = await Job.create()
      const main = await job.guard()
      await dockerRun(job, { mounts: { '/codex': main.home }, env: { CODEX_HOME: '/codex' }, uid }).exec()
      job.wrapper = WITHOUT_SUDO
      const post = await main.post()
      expect(post.code).toBe(0)
      expect(post.warnings).toMatch(uid ? /^$/ : /transcripts.* as root.*--user "\$\(id -u\):\$\(id -g\)"/)
      expect(fs.readdirSync(job.temp)).toHaveLength(uid ? 0 : 1)
    }
  })

  test('the consolidate step does not run outside it', async () => {
    const job = await Job.create()
    write(`${job.workspace}/memory`, notes('a'))
    const main = await job.guard(SEEDED)
    await dockerRun(job, { mounts: { '/codex': main.home }, env: { CODEX_HOME: '/codex' } }).exec()
    expect(await job.step('consolidate', {})).toMatchObject({
      code: 1,
      errors: expect.stringContaining('Codex ran in a container'),
    })
    expect(job.model.hiddenRequests).toEqual([])
  })
})

test('a home that only its owner can write keeps the config and the login private', async () => {
  const job = await Job.create({ env: HOSTED })
  await job.shell('rm ~/.codex/config.toml; chmod 755 ~/.codex')
  await job.guard({ memories: 'v2', ...LOGIN })
  expect(read(job.userHome, 'config.toml')).toContain('v2')
  expect((await job.shell('stat -Lc %a ~/.codex/{auth.json,config.toml}')).stdout).toBe('600\n600\n')
})
