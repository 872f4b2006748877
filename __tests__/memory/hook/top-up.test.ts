// What the hook adds as Codex builds each kind of context, seen in the requests of the real Codex.
import { describe, expect, test } from '@jest/globals'
import fs from 'node:fs'
import path from 'node:path'
import { factsOf, hookEventsAreAccepted } from '../../support/contract.ts'
import { NOTES, read, REPO, write } from '../../support/files.ts'
import { HOSTED, Job, VERSIONS } from '../../support/job.ts'
import { useMachineSettings } from '../../support/machine-settings.ts'
import { LIST_NOTES, writeNote } from '../../support/model.ts'
import { FORTY_FACTS, FORTY_NOTES } from '../../support/forty-notes.ts'
import { datedNotes, everydayNote } from '../../support/notes.ts'
import { HELD, notes, SEEDED, seededJob, storeOf, workflowRuns } from '../../support/runs.ts'

/** Sorted, with repeats, less the summary's own fact. */
const factsIn = (body = '') => factsOf(body).filter((fact) => fact !== 'seeded')
const told = (job: Job) => factsIn(job.model.prompt)
const compactions = (job: Job) => job.model.requests.filter(({ isCompaction }) => isCompaction).length
const ofSubAgent = (job: Job) => job.model.requests.filter(({ agent }) => agent === 'collab_spawn')
const QUIET = { code: 0, warnings: '', stdout: expect.stringContaining('In the prompt: every note') }

describe.each(VERSIONS)('Codex %s', (codex) => {
  test('has each note once after compaction within a turn, in any kind of session', async () => {
    const job = await seededJob(FORTY_NOTES, { codex })
    const main = await job.guard(SEEDED)
    for (const args of [[], ['--ephemeral']]) {
      job.model.user = { actions: ['compact', 'compact'] }
      await job.exec(args)
      expect([args, told(job)]).toEqual([args, FORTY_FACTS])
    }
    for (const args of [['review'], ['--ephemeral', 'review']]) {
      job.model.user = { actions: ['compact', LIST_NOTES, LIST_NOTES] }
      await job.exec(args)
      expect([args, told(job)]).toEqual([args, FORTY_FACTS])
    }
    expect(compactions(job)).toBe(6)
    expect(await main.post()).toMatchObject(QUIET)
  })

  test.each(['none', 'all'] as const)(
    'gives each note once to a sub-agent that inherits %s of the turns, and again after its compaction',
    async (spawn) => {
      const job = await seededJob(FORTY_NOTES, { codex })
      job.model.user = { actions: [{ spawn }, 'wait'] }
      job.model.subAgent = { actions: ['compact', LIST_NOTES] }
      const { post } = await job.guarded(SEEDED)
      const requests = ofSubAgent(job)
      expect(compactions(job)).toBe(1)
      expect([factsIn(requests[0]?.body), factsIn(requests.at(-1)?.body)]).toEqual([FORTY_FACTS, FORTY_FACTS])
      expect(post).toMatchObject(QUIET)
    },
  )

  test('gives the approval reviewer no note', async () => {
    const job = await seededJob(FORTY_NOTES, { codex })
    const args = { cmd: 'true', sandbox_permissions: 'require_escalated', justification: 'To test.' }
    job.model.user = { actions: [{ tool: 'exec_command', args }] }
    const main = await job.guard(SEEDED)
    await job.exec(['--approve-for-me'])
    await job.exec(['--approve-for-me', '--ephemeral'])
    const post = await main.post()
    const reviews = job.model.requests.filter(({ agent }) => agent === 'guardian')
    expect(reviews.length).toBeGreaterThan(0)
    expect(reviews.flatMap(({ body }) => factsOf(body))).toEqual([])
    expect(post).toMatchObject(QUIET)
  })
})

/** With `env`, each start of the hook records what Codex gave it. */
function watchStarts(job: Job) {
  write(job.root, {
    starts: '',
    'watch.cjs': `const fs = require('fs'), read = fs.readFileSync
      fs.readFileSync = (file, ...rest) => {
        const text = read(file, ...rest)
        if (file === 0) fs.appendFileSync(${JSON.stringify(`${job.root}/starts`)}, text.trim() + '\\n')
        return text
      }`,
  })
  const payloads = () =>
    read(job.root, 'starts')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
  return { env: { NODE_OPTIONS: `--require ${job.root}/watch.cjs` }, payloads }
}

test('under keep-alive, notes come back after compaction, no event starts the hook twice, and the hidden agent gets none', async () => {
  const job = await seededJob(notes('a', 'b', 'c', 'd', 'e'))
  job.model.user = { actions: ['compact'] }
  job.model.hidden = { until: () => compactions(job) > 0, actions: ['compact', LIST_NOTES] }
  await job.guard({ ...SEEDED, ...HELD })
  const { env, payloads } = watchStarts(job)
  await job.exec([], env)
  expect(told(job)).toEqual(['a', 'b', 'c', 'd', 'e'])
  const starts = payloads().filter(
    (payload) => payload.hook_event_name === 'SessionStart' && payload.transcript_path,
  )
  expect(starts.map(({ source }) => source)).toEqual(['startup', 'compact'])
  expect(job.model.hiddenRequests.length).toBeGreaterThan(2)
  expect(job.model.hiddenRequests.map(({ body }) => body).join()).not.toContain('<!-- codex-memory-guard')
})

test('under keep-alive, a Codex 0.136.0 that is installed after the main step still tells the hook of its hidden agent', async () => {
  const job = await seededJob(notes('a'), { codex: path.join(REPO, 'node_modules/codex-0.136.0') })
  await job.guard({ ...SEEDED, ...HELD, memories: 'v1' }, { env: { PATH: '/usr/bin:/bin' } })
  const { env, payloads } = watchStarts(job)
  await job.exec([], env)
  expect(payloads().filter((payload) => payload.hook_event_name === 'SessionStart')).toHaveLength(2)
})

test('past the budget, the note that the prompt called for comes back after compaction, and reaches a sub-agent', async () => {
  const everyday = Array.from({ length: 400 }, (_, number) => everydayNote(number))
  const job = await seededJob(datedNotes(['Payroll runs on Fridays.\nFACT-payroll', ...everyday]))
  await job.guard(SEEDED)
  job.model.user = { actions: ['compact', { spawn: 'none' }, 'wait'] }
  await job.shell('codex exec --skip-git-repo-check "When does payroll run?"')
  expect([told(job), factsIn(ofSubAgent(job)[0]?.body)]).toEqual([['payroll'], ['payroll']])
})

test('after a tool call, Node starts only for a thread that waits for its notes', async () => {
  const job = await seededJob(FORTY_NOTES)
  await job.guard(SEEDED)
  const { env, payloads } = watchStarts(job)
  // Codex must not mind that the shell leaves a large output unread.
  const long = { command: 'seq 100000' }
  job.model.user = { actions: [long, 'compact', LIST_NOTES, LIST_NOTES, long] }
  const { stderr } = await job.exec(['review'], env)
  expect(payloads().map((payload) => payload.hook_event_name)).toEqual([
    'UserPromptSubmit',
    'PostCompact',
    'PostToolUse',
  ])
  expect(stderr).not.toMatch(/hook: \w+ Failed/)
})

describe('a note written earlier in the job', () => {
  test.each([[{}], [HELD]])('reaches the next session, and a resumed one once, with %j', async (inputs) => {
    const { newJob } = await workflowRuns()
    const job = await newJob()
    const main = await job.guard({ memories: 'v2', cache: 'true', ...inputs })
    job.model.hidden = { command: null }
    job.model.user = { actions: [writeNote('plan', 'FACT-plan')] }
    await job.exec()
    job.model.user = {}
    for (const args of [['--ephemeral'], [], ['resume', '--last']]) {
      await job.exec(args)
      expect([args, told(job)]).toEqual([args, ['plan']])
    }
    expect((await job.audit()).report.memory?.givenNotes).toMatchObject([{ text: 'FACT-plan' }])
    await main.post()
  })

  test('is not given with a secret in it, through a link, as a backup, or once a step has deleted it', async () => {
    const job = await seededJob({}, { env: { DEPLOY_TOKEN: 'q8Zr2LmX91vTb7Ke' } })
    const folder = path.join(storeOf(await job.guard(SEEDED)), NOTES)
    write(folder, {
      'plain.md': 'FACT-plain',
      'known.md': 'FACT-known q8Zr2LmX91vTb7Ke',
      'shape.md': 'FACT-shape postgres://app:x9Tq4LmZ27vRb@db.internal/app',
      'plain.md.bak': 'FACT-backup',
      'deleted.md': 'FACT-deleted',
    })
    write(job.root, { 'outside.md': 'FACT-outside' })
    fs.symlinkSync(path.join(job.root, 'outside.md'), path.join(folder, 'link.md'))
    await job.exec()
    expect(told(job)).toEqual(['deleted', 'plain'])
    fs.rmSync(path.join(folder, 'deleted.md'))
    await job.exec()
    expect(told(job)).toEqual(['plain'])
  })
})

test('the hook leaves out a restored note that a step deleted, and gives an edited one as it is now', async () => {
  const job = await seededJob(FORTY_NOTES)
  const main = await job.guard(SEEDED)
  const beside = factsIn(read(storeOf(main), 'memory_summary.md'))
  const [deleted = '', edited = ''] = FORTY_FACTS.filter((fact) => !beside.includes(fact))
  await job.shell(`cd ${storeOf(main)}/${NOTES}; touch *; rm $(grep -l FACT-${deleted} *)
    sed -i s/FACT-${edited}/FACT-new/ $(grep -l FACT-${edited} *)`)
  await job.exec()
  expect(told(job)).toEqual([...FORTY_FACTS.filter((fact) => fact !== deleted && fact !== edited), 'new'])
})

describe('a session with memories off gets no note', () => {
  test('whichever way they are turned off, with a transcript or without', async () => {
    const job = await seededJob(FORTY_NOTES)
    const main = await job.guard(SEEDED)
    write(main.home, { 'quiet.config.toml': 'memories.use_memories = false' })
    const ways = [
      ['--disable', 'memories'],
      ['--disable=memories'],
      ['-c', 'features.memories=false'],
      ['--config', 'memories={ use_memories = false }'],
      ['-p', 'quiet'],
    ]
    for (const args of [...ways.slice(0, 1), ...ways.map((way) => ['--ephemeral', ...way])]) {
      const { code } = await job.exec(args)
      expect([args, code, factsOf(job.model.prompt)]).toEqual([args, 0, []])
    }
    expect(await main.post()).toMatchObject({
      warnings: '',
      stdout: expect.stringContaining('In the prompt: none'),
    })
  })

  test('even if it had them before it was resumed', async () => {
    const job = await seededJob(notes('a'))
    const main = await job.guard(SEEDED)
    await job.exec()
    write(storeOf(main), notes('b'))
    await job.exec(['--disable', 'memories', 'resume', '--last'])
    expect(told(job)).toEqual(['a'])
  })

  test.each(['requirements.toml', 'managed_config.toml'])('where /etc/codex/%s says so', async (name) => {
    const job = await seededJob(FORTY_NOTES)
    await useMachineSettings(job, { [name]: '[features]\nmemories = false\n' })
    const main = await job.guard(SEEDED)
    for (const args of [[], ['--ephemeral']]) {
      const { code } = await job.exec(args)
      expect([args, code, factsOf(job.model.prompt)]).toEqual([args, 0, []])
    }
    expect((await main.post()).stdout).toMatch(/In the prompt: no/)
  })
})

test('a session that an earlier job began without memories gets the notes when it is resumed with them', async () => {
  const job = await seededJob(notes('a'), { env: HOSTED })
  await job.guarded({})
  job.next()
  await job.guarded(SEEDED, ['resume', '--last'])
  expect(told(job)).toEqual(['a'])
})

test('with a read-only cache whose notes fit there is no hook, no note tool, and the prompt says so', async () => {
  const { save, newJob } = await workflowRuns()
  await save(notes('a'))
  const job = await newJob()
  const main = await job.guard({ memories: 'v2', cache: 'read-only' })
  await job.exec()
  expect(told(job)).toEqual(['a'])
  expect(read(main.home, 'config.toml')).not.toContain('hook')
  expect(job.model.prompt).not.toContain('add_ad_hoc_note')
  expect(job.model.prompt).toMatch(/This job cannot keep new notes/)
  expect(await main.post()).toMatchObject(QUIET)
})

test('with memories on and no source of notes, the log says what would give the job a memory', async () => {
  const job = await Job.create({ env: HOSTED })
  const advice = /no memory yet.*"cache: true".*"memories-from"/
  const first = await job.guard({ memories: 'v2' })
  expect(first.stdout).toMatch(advice)
  await first.post()
  job.next()
  write(job.userHome, { 'memories_v2/memory_summary.md': 'v1\n' })
  expect((await job.guard({ memories: 'v2' })).stdout).not.toMatch(advice)
})

test.each(['0.128.0', '0.136.0'])(
  'Codex %s starts with every event of the hook in its config',
  async (version) => {
    expect(await hookEventsAreAccepted(path.join(REPO, `node_modules/codex-${version}`))).toBe(true)
  },
)
