// Jobs that run in a container, and jobs whose Codex runs in a Docker action.
import { expect, test } from '@jest/globals'
import fs from 'node:fs'
import path from 'node:path'
import { CacheService } from '../support/cache-service.ts'
import { canRunContainers, containerJob, dockerAction, type Image } from '../support/container.ts'
import { factsInPrompt, manyNotes } from '../support/contract.ts'
import { exists, NOTES, read, write } from '../support/files.ts'
import { HOSTED, Job, visibleText, type Env } from '../support/job.ts'
import { describeIf } from '../support/optional.ts'

const CLEAN = { code: 0, codes: [], warnings: '', errors: '' }
const SEEDED = { memories: 'v2', 'memories-from': 'memory' }
const CACHED = { memories: 'v2', cache: 'true' }
const withContainers = describeIf(canRunContainers, 'root and busybox-static, for containers')

async function jobIn(
  image: Image,
  env?: Env,
  memory: Record<string, string> = { [`${NOTES}/a.md`]: 'FACT-a\n' },
) {
  const job = await Job.create({ env })
  write(path.join(job.workspace, 'memory'), memory)
  return containerJob(job, image)
}

withContainers('a container job', () => {
  test.each(['Debian', 'BusyBox'] as const)('on %s passes with no inputs, in its own home', async (image) => {
    const job = await jobIn(image)
    const { main, codex, post } = await job.guarded({})
    expect(main).toMatchObject({ ...CLEAN, home: '/github/home/.codex' })
    expect(codex.code).toBe(0)
    expect(post).toMatchObject({ ...CLEAN, stdout: expect.stringContaining('0.177.4') })
  })

  test.each(['Debian without git', 'BusyBox'] as const)('on %s gives Codex every note', async (image) => {
    const job = await jobIn(image, {}, manyNotes().files)
    expect((await job.shell('command -v git')).code).not.toBe(0)
    expect(await job.guarded(SEEDED)).toMatchObject({ main: CLEAN, post: CLEAN })
    expect(factsInPrompt(job)).toEqual(manyNotes().facts)
  })

  test('without git or zstd carries a note from run to run', async () => {
    const cache = await CacheService.start()
    const first = await jobIn('Debian without git', cache.env)
    const second = await jobIn('Debian without git', cache.env)
    first.model.user = { note: { name: 'port', text: 'FACT-port' } }
    for (const job of [first, second])
      expect(await job.guarded(CACHED)).toMatchObject({ main: CLEAN, post: CLEAN })
    expect(factsInPrompt(second)).toEqual(['port'])
  })

  test('without git is told that consolidation needs it, by keep-alive and by the consolidate step', async () => {
    const held = await jobIn('Debian without git')
    expect((await held.guard({ ...SEEDED, consolidation: 'keep-alive' })).warnings).toMatch(/needs git/)
    const job = await jobIn('Debian without git')
    await job.guard(SEEDED)
    expect(await job.step('consolidate', {})).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/::error.*needs git/),
    })
  })

  test("on BusyBox blames tar, not the cache's healthy entry, and does not replace that", async () => {
    const cache = await CacheService.start()
    const saving = await Job.create({ env: cache.env })
    const main = await saving.guard(CACHED)
    write(main.home, { [`memories_v2/${NOTES}/a.md`]: 'FACT-a' })
    await main.post()

    const restoring = await (await jobIn('BusyBox', cache.env)).guard(CACHED)
    const post = await restoring.post()
    expect(restoring).toMatchObject({ code: 0, warnings: expect.stringMatching(/\btar\b/) })
    expect(visibleText(restoring) + visibleText(post)).not.toContain('damaged')
    expect(cache.entries.filter(({ ready }) => ready)).toHaveLength(1)
  })

  test('is told why the consolidate step cannot work there, and what can', async () => {
    const job = await jobIn('Debian')
    await job.guard(SEEDED)
    const step = await job.step('consolidate', {})
    expect(step.findings['agent-blocked']?.text).toMatch(
      /sandbox could not start.*\nFix: .*keep-alive.*danger-full-access/,
    )
  })

  test('consolidates in that way: under keep-alive, without the sandbox', async () => {
    const job = await jobIn('Debian')
    job.model.hidden = { delayMs: 500 }
    const { post } = await job.guarded({ ...SEEDED, consolidation: 'keep-alive' }, [
      '-s',
      'danger-full-access',
    ])
    expect(post).toMatchObject({
      code: 0,
      codes: ['agent-unsandboxed'],
      summary: expect.stringContaining('1 consolidated'),
    })
  })

  test("runs as root with the runner's volume as codex-home, and leaves it the runner's", async () => {
    const host = await Job.create()
    const volume = path.join(host.root, 'volume')
    fs.mkdirSync(volume)
    const job = containerJob(host, 'Debian', { '/codex': volume })
    const main = await job.guard({
      'codex-home': '/codex',
      'auth-json': '{"OPENAI_API_KEY":"sk-0123456789"}',
    })
    expect(main).toMatchObject({ ...CLEAN, home: '/codex' })
    expect((await job.exec(job.modelFlags)).code).toBe(0)
    expect(await main.post()).toMatchObject(CLEAN)
    expect(fs.statSync(volume).uid).toBe(process.getuid?.())
    expect(fs.readdirSync(volume)).not.toContain('auth.json')
    expect(exists(volume, 'sessions')).toBe(true)
  })
})

withContainers('a Docker action that runs Codex on a hosted runner', () => {
  async function run(inputs: (job: Job) => Record<string, string>, losesAgent = false) {
    const job = await Job.create({ env: HOSTED })
    if (losesAgent) job.model.loseHiddenAgent()
    const main = await job.guard(inputs(job))
    const codex = await dockerAction(job).exec(job.modelFlags)
    return { job, codex, post: await main.post() }
  }
  const inRunnerTemp = (job: Job) => ({ 'codex-home': path.join(job.temp, 'codex') })

  test('cannot see the usual home, and a finding gives the fix', async () => {
    const { codex, post } = await run(() => ({}))
    expect(codex.code).toBe(1)
    expect(
      Object.values(post.findings)
        .map(({ text }) => text)
        .join(),
    ).toMatch(/Fix: .*Docker.*codex-home: .*runner\.temp/)
  })

  test("works with that fix, although its files are root's", async () => {
    const { job, codex, post } = await run(inRunnerTemp)
    expect(codex.code).toBe(0)
    expect(post).toMatchObject({ ...CLEAN, stdout: expect.stringContaining('0.177.4') })
    expect(read(job.temp, 'codex/installation_id')).not.toBe('')
  })

  test('cannot run the hooks of keep-alive, and the finding names the container as a cause', async () => {
    const { post } = await run(
      (job) => ({ ...inRunnerTemp(job), memories: 'v2', consolidation: 'keep-alive' }),
      true,
    )
    expect(post.code).toBe(1)
    expect((post.findings['failed-agent'] ?? post.findings['job-abandoned'])?.text).toMatch(/container|mount/)
  })
})
