import assert from 'node:assert/strict'
import fs from 'node:fs'
import path from 'node:path'
import { CacheService } from '../../__tests__/support/cache-service.ts'
import { factsInPrompt, manyNotes } from '../../__tests__/support/contract.ts'
import { exists, NOTES, read, summaryWith, tree, write } from '../../__tests__/support/files.ts'
import { HOSTED, Job, type Guard, type Inputs, type Step } from '../../__tests__/support/job.ts'
import { addIdleProgram, linuxPath, windowsJob } from './windows.ts'

const NEWEST = '0.177.4'
const SEEDED = { memories: 'v2', 'memories-from': 'memory' }
/** Names that Windows cannot tell apart, or does not allow. */
const LINUX_NOTES = { 'Flaky.md': 'FACT-upper', 'flaky.md': 'FACT-lower', '10:00.md': 'FACT-colon' }

function assertClean({ code, codes, warnings, errors, stdout, stderr }: Step): void {
  const problems = { code, codes, warnings, errors, stderr }
  assert.deepEqual(problems, { code: 0, codes: [], warnings: '', errors: '', stderr: '' }, stdout + stderr)
}

async function runCodex(job: Job, args: string[] = []): Promise<void> {
  const { code, stderr } = await job.exec(args)
  assert.equal(code, 0, stderr)
}

/** The guard, `steps` and the post step, which must have nothing to report and leave nothing behind. */
async function cleanJob(job: Job, inputs: Inputs, steps: (main: Guard) => Promise<void>): Promise<Step> {
  const main = await job.guard(inputs)
  assertClean(main)
  await steps(main)
  const post = await main.post()
  assertClean(post)
  assert.deepEqual(fs.readdirSync(job.temp), [])
  return post
}

/** There is no git under Wine. All that Codex 0.165.0 asks of git is that one command succeeds. */
async function jobWithHiddenAgent(): Promise<Job> {
  const job = await windowsJob('0.165.0', HOSTED)
  addIdleProgram(job, 'git.exe')
  return job
}

function notesIn(store: string): string[] {
  return Object.values(tree(path.join(store, NOTES))).sort()
}

async function defaultJob(): Promise<void> {
  for (const env of [HOSTED, {}]) {
    const job = await windowsJob(NEWEST, env)
    const post = await cleanJob(job, {}, () => runCodex(job))
    assert.match(post.stdout, new RegExp(NEWEST))
  }
}

async function lock(): Promise<void> {
  const job = await jobWithHiddenAgent()
  job.model.user = { delayMs: 1500 }
  const { post } = await job.guarded({}, ['--enable', 'memories'])
  assert.deepEqual([job.model.hiddenRequests.length, post.code, post.codes], [0, 1, ['unexpected-v2']])
}

async function editAndUndo(): Promise<void> {
  const job = await windowsJob(NEWEST, HOSTED)
  const config = `${read(job.userHome, 'config.toml')}features.memories = true\n`.replaceAll('\n', '\r\n')
  write(job.userHome, { 'config.toml': config })
  await cleanJob(job, {}, async () => {
    assert.match(read(job.userHome, 'config.toml'), /^features\.memories = false/m)
    await runCodex(job)
  })
  assert.equal(read(job.userHome, 'config.toml'), config)
}

async function keepAlive(): Promise<void> {
  const job = await jobWithHiddenAgent()
  const command = `node -e "for (const f of ['memory_summary.md', 'MEMORY.md']) fs.writeFileSync(f, 'v1')"`
  job.model.hidden = { delayMs: 3000, command }
  const inputs = { memories: 'v1', consolidation: 'keep-alive' }
  const main = await job.guard(inputs)
  // Codex's Windows sandbox does not run under Wine.
  await runCodex(job, ['--sandbox', 'danger-full-access'])
  assert.equal(read(linuxPath(main.home), 'memories/MEMORY.md'), 'v1')
  const { outputs, code, stdout } = await job.step('audit', {})
  assert.equal(code, 0, stdout)
  const { hiddenAgents } = JSON.parse(read(linuxPath(outputs.report ?? ''))) as {
    hiddenAgents: { tokens: object }[]
  }
  assert.deepEqual(hiddenAgents[0]?.tokens, job.model.hiddenUsage)
  assert.equal((await main.post()).code, 0)
}

async function notesByHook(): Promise<void> {
  const job = await windowsJob(NEWEST, HOSTED)
  const { files, facts } = manyNotes()
  write(path.join(job.workspace, 'memory'), files)
  job.model.user = { actions: ['compact'] }
  await cleanJob(job, SEEDED, () => runCodex(job))
  assert(job.model.requests.some(({ isCompaction }) => isCompaction))
  assert.deepEqual(factsInPrompt(job), facts)
}

async function cacheFromLinux(): Promise<void> {
  const cache = await CacheService.start()
  const inputs = { memories: 'v2', cache: 'true' }
  const storeOf = ({ home }: Guard): string => path.join(linuxPath(home), 'memories_v2')
  const onLinux = async (steps: (store: string) => void): Promise<void> => {
    const job = await Job.create({ env: { ...HOSTED, ...cache.env } })
    await cleanJob(job, inputs, (main) => (steps(storeOf(main)), runCodex(job)))
  }

  await onLinux((store) => write(path.join(store, NOTES), LINUX_NOTES))
  const job = await windowsJob(NEWEST, { ...HOSTED, ...cache.env })
  job.model.user = { note: { name: 'windows', text: 'FACT-windows' } }
  await cleanJob(job, inputs, async (main) => {
    assert.deepEqual(notesIn(storeOf(main)), Object.values(LINUX_NOTES).sort())
    await runCodex(job)
  })
  assert.deepEqual(factsInPrompt(job), ['colon', 'lower', 'upper', 'windows'])
  await onLinux((store) =>
    assert.deepEqual(notesIn(store), [...Object.values(LINUX_NOTES), 'FACT-windows'].sort()),
  )
}

async function exportNotes(): Promise<void> {
  const job = await windowsJob(NEWEST, HOSTED)
  const folder = path.join(job.workspace, 'memory')
  // As git checks files out on Windows.
  const seed = {
    'memory_summary.md': summaryWith().replaceAll('\n', '\r\n'),
    [`${NOTES}/a.md`]: 'FACT-a\r\n',
  }
  write(folder, seed)
  job.model.user = { note: { name: 'new', text: 'FACT-new' } }
  await cleanJob(job, SEEDED, async () => {
    await runCodex(job)
    assertClean(await job.step('export', {}))
  })
  assert(exists(folder, NOTES, '2027-01-01T00-00-00-new.md'))
  for (const [name, text] of Object.entries(seed)) assert.equal(read(folder, name), text)
}

export const CHECKS = {
  default: { claim: 'A default job passes, on a hosted and on a shared home', run: defaultJob },
  lock: { claim: 'The lock holds against `--enable memories`, which is reported', run: lock },
  edit: { claim: 'A config with CRLF is edited, and restored byte for byte', run: editAndUndo },
  'keep-alive': { claim: 'The session is held, and the hidden tokens are counted', run: keepAlive },
  hook: {
    claim: 'Notes that do not fit beside the summary reach the prompt, also after compaction',
    run: notesByHook,
  },
  cache: {
    claim: '`Flaky.md`, `flaky.md` and `10:00.md` go from Linux to Windows and back',
    run: cacheFromLinux,
  },
  export: { claim: '`export` adds the new note and changes no other file', run: exportNotes },
}
