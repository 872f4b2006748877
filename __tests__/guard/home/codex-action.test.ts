// What openai/codex-action (commit 9cdb6f3) does to a home and to Codex, redone here step by step.
import { describe, expect, test } from '@jest/globals'
import fs from 'node:fs'
import { parse } from 'yaml'
import { CacheService } from '../../support/cache-service.ts'
import { read, write } from '../../support/files.ts'
import { Job, VERSIONS } from '../../support/job.ts'
import { describeIf } from '../../support/optional.ts'
import { recipe } from '../../support/recipes.ts'
import { canMakeUsers, runAsRunner } from '../../support/second-user.ts'

const HELD = { memories: 'v2', consolidation: 'keep-alive' }
const PROVIDER = 'codex-action-responses-proxy'

async function shell(job: Job, script: string, env = {}) {
  const result = await job.run(['bash', '-euc', script], env)
  expect(result).toMatchObject({ code: 0 })
  return result.stdout
}

/** With an API key, it records its proxy in the home, and wraps the config in its own text. */
function setUpProxy(job: Job, install = 'cp') {
  const script = `home=\${CODEX_HOME:-$HOME/.codex}
    echo '{"port":1}' > "$home/$GITHUB_RUN_ID.json"
    { echo "$BEFORE"; cat "$home/config.toml" || true; echo "$AFTER"; } > "$TMPDIR/config"
    ${install} "$TMPDIR/config" "$home/config.toml"`
  return shell(job, script, {
    BEFORE: `model_provider = "${PROVIDER}"`,
    AFTER: `\n[model_providers.${PROVIDER}]\nname = "Proxy"\nbase_url = "${job.model.url}/v1"\nwire_api = "responses"`,
  })
}

async function jobWithNoProvider(codex?: string) {
  const job = await Job.create({ codex })
  write(job.userHome, { 'config.toml': 'analytics.enabled = false\nfeatures.plugins = false\n' })
  job.model.hidden = { delayMs: 500 }
  return job
}

describe.each(VERSIONS)('Codex %s', (codex) => {
  test('the guard before codex-action', async () => {
    const job = await jobWithNoProvider(codex)
    write(job.userHome, { 'config.toml': `\ufeff${read(job.userHome, 'config.toml')}` })
    const main = await job.guard(HELD)
    await setUpProxy(job)
    expect((await job.exec(['--sandbox', 'workspace-write'])).code).toBe(0)
    expect(await main.post()).toMatchObject({
      code: 0,
      summary: expect.stringContaining('consolidation done'),
    })
  })

  test('the guard between a use that only sets up the proxy and a later one', async () => {
    const job = await jobWithNoProvider(codex)
    await setUpProxy(job)
    const main = await job.guard(HELD)
    expect(read(main.home, '4242.json')).toContain('port')
    expect((await job.exec()).code).toBe(0)
    expect(await main.post()).toMatchObject({
      code: 0,
      codes: [],
      summary: expect.stringContaining('consolidation done'),
    })
  })
})

test('the consolidate step after codex-action, with no key of its own', async () => {
  const job = await jobWithNoProvider()
  const main = await job.guard({ memories: 'v2' })
  await setUpProxy(job)
  write(main.home, { 'memories_v2/extensions/ad_hoc/notes/a.md': 'FACT-a' })
  expect(await job.step('consolidate', {})).toMatchObject({ code: 0, outputs: { consolidated: '1' } })
})

test("an earlier run's proxy, left on a self-hosted runner, is not defined twice", async () => {
  const job = await jobWithNoProvider()
  await setUpProxy(job)
  job.env.GITHUB_RUN_ID = '4243'
  await job.guard()
  await setUpProxy(job)
  expect((await job.exec()).code).toBe(0)
})

describeIf(canMakeUsers, 'root and sudo, for a second user')('with real sudo', () => {
  const asGuest = (job: Job, ...args: string[]) =>
    job.run([
      'sudo',
      '-u',
      'guest',
      '--',
      `${job.root}/bin/codex`,
      'exec',
      '--skip-git-repo-check',
      ...args,
      'Do the task.',
    ])

  test('drop-sudo: files of root and read-only folders do not stop the clean-up', async () => {
    const job = await jobWithNoProvider()
    const { dropSudo } = await runAsRunner(job)
    const main = await job.guard(HELD)
    await setUpProxy(job)
    await shell(job, 'sudo chmod 444 "$CODEX_HOME/4242.json"; sudo chown root "$CODEX_HOME/4242.json"')
    await shell(job, 'mkdir -p "$CODEX_HOME/cache/module"; chmod -R a-w "$CODEX_HOME/cache"')
    dropSudo()
    expect((await job.run(['sudo', '-n', 'true'])).code).not.toBe(0)
    await job.exec()
    expect(await main.post()).toMatchObject({
      code: 0,
      errors: '',
      summary: expect.stringContaining('consolidation done'),
    })
    expect(fs.readdirSync(job.temp)).toEqual([])
  })

  test.each([VERSIONS[1]])(
    "unprivileged-user: the recipe's setup holds, audits, learns and cleans up on %s",
    async (codex) => {
      const steps = parse(recipe('unprivileged-user')).jobs.review.steps
      const { run: setUp } = steps.find(({ name }: { name?: string }) => name === 'Share a home for Codex')
      const { with: inputs } = steps.find(({ uses }: { uses?: string }) =>
        uses?.includes('codex-memory-guard'),
      )
      const cache = await CacheService.start()
      for (const note of [{ name: 'a', text: 'FACT-from-guest' }, undefined]) {
        const job = await jobWithNoProvider(codex)
        Object.assign(job.env, cache.env)
        job.model.user = { note }
        await runAsRunner(job)
        await shell(job, setUp)
        const main = await job.guard({
          ...inputs,
          ...HELD,
          config: read(job.userHome, 'config.toml'),
          cache: 'true',
          'auth-json': '{"OPENAI_API_KEY":"sk-0123456789"}',
        })
        expect(main).toMatchObject({ code: 0 })
        expect(await shell(job, 'stat -L -c "%U %a" "$CODEX_HOME/auth.json"')).toBe('guest 600\n')
        await setUpProxy(job, 'sudo mv')
        expect(await asGuest(job, '--sandbox', 'read-only')).toMatchObject({ code: 0 })
        if (!note) expect(job.model.prompt).toContain('FACT-from-guest')
        const audit = await job.audit()
        expect(audit.errors).toBe('')
        expect(audit.report).toMatchObject({
          verdict: 'pass',
          hiddenAgents: [{ commandCount: 1 }],
        })
        expect(await main.post()).toMatchObject({ code: 0, codes: [], warnings: '', errors: '' })
        expect(await shell(job, 'sudo ls -A /home/guest/.codex')).not.toMatch(/auth|guard|memories\.lock/)
        expect(await shell(job, 'sudo find /home/guest/.codex ! -user guest')).toBe('')
      }
    },
  )

  test('unprivileged-user without that setup is reported as a bypass', async () => {
    const job = await Job.create()
    await runAsRunner(job)
    await shell(job, 'sudo chmod 755 /home/guest')
    const main = await job.guard()
    job.model.loseHiddenAgent()
    await asGuest(job, '--enable', 'memories', ...job.modelFlags)
    const post = await main.post()
    expect(post.code).toBe(1)
    expect(post.findings['home-bypassed']?.text).toContain('/home/guest/.codex')
  })

  test('a rotated login whose source is read-only, and a folder that belongs to root, are warnings', async () => {
    const job = await Job.create()
    const login = (token: string) => JSON.stringify({ tokens: { account_id: 'a', refresh_token: token } })
    write(job.userHome, { 'auth.json': login('refresh-1') })
    const { dropSudo } = await runAsRunner(job)
    await shell(job, 'sudo chown -R root ~/.codex')
    const main = await job.guard()
    write(main.home, { 'auth.json': login('refresh-2'), 'by-root/file': '' })
    await shell(job, 'sudo chown -R root "$CODEX_HOME/by-root"')
    dropSudo()
    const post = await main.post()
    expect(post).toMatchObject({
      code: 0,
      warnings: expect.stringMatching(/cannot be updated[^]*Could not remove/),
    })
    expect(read(main.home, 'auth.json')).toContain('refresh-2')
  })

  test('the audit step reads a home in which it cannot write', async () => {
    const job = await Job.create()
    await runAsRunner(job)
    await shell(job, 'sudo chmod 755 /home/guest')
    job.model.loseHiddenAgent()
    await asGuest(job, '--enable', 'memories', ...job.modelFlags)
    expect((await job.audit({ 'codex-home': '/home/guest/.codex' })).codes.join()).toMatch(
      /^(failed-agent|job-abandoned)$/,
    )
  })
})
