import { describe, expect, test } from '@jest/globals'
import fs from 'node:fs'
import path from 'node:path'
import { parse } from 'smol-toml'
import { trustHash } from '../../../src/codex/hook-config.ts'
import { exists, read, summaryWith, digests, write } from '../../support/files.ts'
import { Job, VERSIONS, visibleText } from '../../support/job.ts'

const HELD = { memories: 'v2', consolidation: 'keep-alive' }
const skill = (name: string) => `---\nname: ${name}\ndescription: The ${name} skill.\n---\nUse it.\n`

/** A trusted and an untrusted Stop hook, each of which leaves a file in the workspace. */
function userHooks(job: Job, file: string) {
  const trusted = { type: 'command', command: 'sh "$CODEX_HOME/my-scripts/mark.sh"', timeout: 20 }
  const untrusted = { ...trusted, command: 'touch untrusted-ran' }
  const hash = trustHash({ event: 'Stop', command: trusted.command, timeoutSeconds: 20 })
  job.env.CODEX_HOME = job.userHome
  write(job.userHome, { 'my-scripts/mark.sh': 'touch trusted-ran' })
  const inline = ({ command }: { command: string }) =>
    `{ hooks = [{ type = "command", command = '${command}', timeout = 20 }] }`
  return {
    json: JSON.stringify({ hooks: { Stop: [{ hooks: [trusted] }, { hooks: [untrusted] }] } }),
    toml: `hooks.Stop = [${inline(trusted)}, ${inline(untrusted)}]\n`,
    trust: `hooks.state."${job.userHome}/${file}:stop:0:0".trusted_hash = "${hash}"\n`,
  }
}

function hooksThatRan(job: Job) {
  const marks = fs.readdirSync(job.workspace).filter((name) => name.endsWith('-ran'))
  for (const mark of marks) fs.rmSync(path.join(job.workspace, mark))
  return marks
}

describe.each(VERSIONS)('Codex %s', (codex) => {
  test('instructions, skills, rules and relative paths carry over; history does not; the source is untouched', async () => {
    const job = await Job.create({ codex })
    job.configure(`
      model_instructions_file = "../shared/base.md"
      sqlite_home = "db"
      agents.reviewer = { description = "Reviews.", config_file = "roles/reviewer.toml" }
      skills.config = [{ path = "${job.userHome}/skills/disabled-one/SKILL.md", enabled = false }]`)
    write(job.userHome, {
      '../shared/base.md': 'MARK-base-instructions',
      '../shared/linked-one/SKILL.md': skill('linked-one'),
      'roles/reviewer.toml': 'developer_instructions = "Review."',
      'AGENTS.md': 'MARK-agents',
      'skills/enabled-one/SKILL.md': skill('enabled-one'),
      'skills/disabled-one/SKILL.md': skill('disabled-one'),
      'rules/default.rules':
        'prefix_rule(pattern = ["touch"], decision = "forbidden", justification = "MARK-rule")',
      'history.jsonl': '{}',
      'memories_v2/memory_summary.md': summaryWith('MARK-old-memory'),
    })
    fs.symlinkSync('../../shared/linked-one', path.join(job.userHome, 'skills/linked-one'))
    job.model.user = { command: 'touch forbidden' }
    const marks = () => [...new Set(job.model.prompt.match(/MARK-[\w-]+|\w+-one\b/g))].sort()
    await job.exec(['--sandbox', 'workspace-write'])
    const unguarded = marks()
    expect(unguarded).toEqual([
      'MARK-agents',
      'MARK-base-instructions',
      'MARK-rule',
      'enabled-one',
      'linked-one',
    ])

    job.next()
    const before = digests(job.userHome)
    const main = await job.guard({ memories: 'v2' })
    expect(
      fs.readdirSync(main.home).filter((name) => /sqlite|^db|sessions|history|^memories_v2$/.test(name)),
    ).toEqual([])
    const run = await job.exec(['--sandbox', 'workspace-write'])
    expect(run.stderr).not.toMatch(/reviewer\.toml/)
    expect(marks()).toEqual(unguarded)
    expect((await main.post()).codes).toEqual([])
    expect(digests(job.userHome)).toEqual(before)
    expect(exists(job.userHome, '../shared/linked-one/SKILL.md')).toBe(true)
  })

  test.each(['config.toml', 'hooks.json', 'a linked config.toml'])(
    'hooks in %s keep their trust, and gain none',
    async (place) => {
      const job = await Job.create({ codex })
      const hooks = userHooks(job, place === 'hooks.json' ? place : 'config.toml')
      job.configure(hooks.trust + (place === 'hooks.json' ? '' : hooks.toml))
      if (place === 'hooks.json') write(job.userHome, { 'hooks.json': hooks.json })
      if (place.includes('linked')) {
        fs.renameSync(path.join(job.userHome, 'config.toml'), path.join(job.root, 'dotfile.toml'))
        fs.symlinkSync(path.join(job.root, 'dotfile.toml'), path.join(job.userHome, 'config.toml'))
      }
      await job.exec()
      expect(hooksThatRan(job)).toEqual(['trusted-ran'])

      job.model.hidden = { delayMs: 500 }
      const config = 'hooks.Stop = [{ hooks = [{ type = "command", command = "touch input-ran" }] }]'
      const { codex: run, post } = await job.guarded(place === 'hooks.json' ? HELD : { ...HELD, config }, [
        '--json',
      ])
      expect(hooksThatRan(job)).toEqual(['trusted-ran'])
      expect(run.stdout).not.toContain('"error"')
      expect(post).toMatchObject({ code: 0, summary: expect.stringContaining('consolidation done') })
    },
  )
})

test('hooks that the user turned off stay off under keep-alive', async () => {
  const job = await Job.create()
  const hooks = userHooks(job, 'config.toml')
  job.configure(`features.hooks = false\n${hooks.trust}${hooks.toml}`)
  job.model.hidden = { delayMs: 500 }
  const { main, post } = await job.guarded(HELD)
  expect(main.warnings).toContain('turns hooks off')
  expect(hooksThatRan(job)).toEqual([])
  expect(post.summary).toContain('consolidation done')
})

test.each(VERSIONS)('a profile that turns hooks off does so only when it is used, on %s', async (codex) => {
  const job = await Job.create({ codex })
  const hooks = userHooks(job, 'config.toml')
  job.configure(hooks.trust + hooks.toml)
  write(job.userHome, { 'quiet.config.toml': 'features.hooks = false' })
  job.model.hidden = { delayMs: 500 }
  const main = await job.guard(HELD)
  await job.exec(['--profile', 'quiet'])
  expect(hooksThatRan(job)).toEqual([])
  await job.exec()
  expect(hooksThatRan(job)).toEqual(['trusted-ran'])
  expect(await main.post()).toMatchObject({ code: 0, summary: expect.stringContaining('consolidation done') })
})

test('a config as people save it gives the same result as a clean one', async () => {
  const clean = `model = "m"\nmodel_context_window = 9007199254740993\n\n[memories]\nmax_unused_days = 6\n\n[mcp_servers.a]\ncommand = "true"\nenabled = false\nstartup_timeout_sec = 10.0\n`
  const untidy = `\ufeff# Mine\r\nmodel='m'\r\nmodel_context_window = 9_007_199_254_740_993\r\nmemories.max_unused_days = 0x6\r\nmcp_servers = { a = { command = "true", enabled = false, startup_timeout_sec = 1e1 } }`
  const results = []
  for (const toml of [clean, untidy]) {
    const job = await Job.create()
    write(job.userHome, {
      'config.toml': toml,
      'hooks.json': `${toml === untidy ? '\ufeff' : ''}{"hooks":{}}\r\n`,
    })
    const { home } = await job.guard({ memories: 'v1' })
    expect((await job.exec(job.modelFlags)).code).toBe(0)
    results.push([
      parse(read(home, 'config.toml'), { integersAsBigInt: true }),
      JSON.parse(read(home, 'hooks.json')),
    ])
  }
  expect(results[1]).toEqual(results[0])
  expect(results[0]?.[0]).toMatchObject({
    model_context_window: 9007199254740993n,
    memories: { max_unused_days: 6n, version: 'v1' },
  })
})

test.each([
  ['token = "neighbouring-secret"\nmodel = "open\n', /config\.toml, line 2, column \d+/],
  [`a = "${'x'.repeat(1024 * 1024)}"`, /config\.toml is larger than the limit of 1 MiB/],
  [Buffer.from('\ufeffmodel = "m"', 'utf16le'), /config\.toml is not UTF-8/],
  ['memories.use_memories = 1', /inherited config\.toml: memories.use_memories must be true or false/],
])('a bad inherited config is refused (%#)', async (toml, message) => {
  const job = await Job.create()
  write(job.userHome, { 'config.toml': toml })
  const main = await job.guard()
  expect(main).toMatchObject({ code: 1, errors: expect.stringMatching(message) })
  expect(visibleText(main)).not.toContain('neighbouring-secret')
  expect(fs.readdirSync(job.temp)).toEqual([])
})

test('inherit-from picks the source, and the config input goes on top', async () => {
  const job = await Job.create()
  write(job.workspace, { 'Team Home/config.toml': 'model = "team"\nmodel_verbosity = "low"', 'rules.md': '' })
  const configOf = async (inputs: Record<string, string>, env = {}) =>
    parse(read((await job.guard(inputs, { env })).home, 'config.toml'))

  expect(await configOf({ 'inherit-from': 'None', memories: 'v2' })).not.toHaveProperty('model_provider')
  expect(await configOf({}, { CODEX_HOME: path.join(job.workspace, 'Team Home') })).toMatchObject({
    model: 'team',
  })
  expect(
    await configOf({
      'inherit-from': 'Team Home',
      config: 'model = "input"\nmodel_instructions_file = "rules.md"',
    }),
  ).toMatchObject({
    model: 'input',
    model_verbosity: 'low',
    model_instructions_file: path.join(job.workspace, 'rules.md'),
  })
})
