// What the real Codex sends to the model, however a session is started.
import { describe, expect, test } from '@jest/globals'
import { Codex } from '@openai/codex-sdk'
import path from 'node:path'
import { NOTES, read, summaryWith, write } from '../../support/files.ts'
import { HOSTED, VERSIONS, type Job } from '../../support/job.ts'
import { datedNotes, everydayNote } from '../../support/notes.ts'
import { canBeRoot } from '../../support/root.ts'
import { notes, SEEDED, seededJob, storeOf, workflowRuns } from '../../support/runs.ts'

type Part = { text?: string }
type Item = { content?: Part[]; output?: Part[] }

/** The last request's text. Codex sends store v2 in parts of 8,900 bytes. */
const textOf = ({ model }: Job): string =>
  JSON.parse(model.prompt)
    .input.flatMap((item: Item) => item.content ?? item.output ?? [])
    .map((part: Part) => part.text)
    .join('')
/** In order, repeats included. */
const told = (job: Job) => textOf(job).match(/(?<=FACT-)(?!seeded)\w+/g) ?? []

/** 15 kB: within the budget, and more than fits beside a summary. */
const FACTS = Array.from({ length: 15 }, (_, at) => `n${at + 10}`)
const MANY = datedNotes(FACTS.map((fact) => `FACT-${fact}\n${'é'.repeat(490)}`))
const summaryOf = (bytes: number) => ({
  'memory_summary.md': summaryWith('x'.repeat(bytes - summaryWith('').length)),
})
const everyday = (count: number) => Array.from({ length: count }, (_, at) => everydayNote(at))

describe.each(VERSIONS)('Codex %s', (codex) => {
  test('every kind of session has each note once, with its date, and none is said to lack one', async () => {
    const job = await seededJob(MANY, { codex })
    await job.shell('git init -q')
    const main = await job.guard(SEEDED)
    const compacting = '-c model_auto_compact_token_limit=100'
    for (const command of [
      'Go',
      'resume --last On',
      `resume --last ${compacting} On`,
      'resume --last On',
      'fork $(ls $CODEX_HOME/sessions/*/*/*/* | tail -c 43 | head -c 36) On',
      'review --uncommitted',
      '--ephemeral Go',
    ]) {
      const { code } = await job.shell(`codex exec ${command}`)
      expect([command, code, told(job).sort()]).toEqual([command, 0, FACTS])
      expect(textOf(job).match(/\[[^\]]+\.md, 2026-12-\d\d[^\]]*\] FACT-/g)).toHaveLength(FACTS.length)
      expect(job.model.prompt).not.toContain('tokens truncated')
    }
    expect(await main.post()).toMatchObject({
      code: 0,
      warnings: '',
      summary: expect.stringContaining('every note'),
    })
  })
})

test('so has each turn of a thread of the SDK', async () => {
  const job = await seededJob(MANY)
  await job.guard(SEEDED)
  const sdk = new Codex({
    codexPathOverride: path.join(job.root, 'bin/codex'),
    env: JSON.parse(JSON.stringify(job.env)),
  })
  const thread = sdk.startThread({ workingDirectory: job.workspace, skipGitRepoCheck: true })
  for (const prompt of ['Go', 'On']) {
    await thread.run(prompt)
    expect(told(job).sort()).toEqual(FACTS)
  }
})

test('a session that a later job resumes gets the new note, though Codex does not read the summary again', async () => {
  const job = await seededJob(notes('a'), { env: HOSTED })
  await job.guarded(SEEDED)
  job.next()
  write(path.join(job.workspace, 'memory'), notes('b'))
  const main = await job.guard(SEEDED)
  await job.shell('codex exec --skip-git-repo-check resume --last On')
  expect(told(job)).toEqual(['a', 'b'])
  expect((await main.post()).warnings).toBe('')
})

test.each([
  ['keep-alive', 'v2'],
  ['unmanaged', 'v1'],
])(
  'under %s, the user has every note, and the hidden agent and the export have no frame',
  async (consolidation, memories) => {
    const job = await seededJob(MANY)
    // The hidden agent leaves the summary alone until the user's prompt is out.
    job.model.hidden = { until: () => job.model.prompt !== '' }
    job.model.user = { until: () => job.model.hiddenFinishedAt.length > 0, delayMs: 300 }
    await job.guard({ ...SEEDED, memories, consolidation })
    await job.exec()
    expect(told(job)).toEqual(FACTS)
    await job.step('export', {})
    const others = [
      ...job.model.hiddenRequests.map(({ body }) => body),
      read(job.workspace, 'memory/memory_summary.md'),
    ]
    expect(others.join()).not.toContain('<!-- codex-memory-guard')
  },
)

test.each([9300, 9990, 12_000])(
  'beside a summary of %i bytes, a review has a note and its correction',
  async (bytes) => {
    const job = await seededJob({
      ...summaryOf(bytes),
      ...datedNotes(['FACT-old', `FACT-new ${'y'.repeat(600)}`]),
    })
    await job.guard(SEEDED)
    await job.shell('git init -q; codex exec review --uncommitted')
    expect(told(job).sort()).toEqual(['new', 'old'])
    expect(textOf(job).includes('x'.repeat(bytes - 100))).toBe(true)
  },
)

test('hand-written notes come last, copies once, and what is not text is named and left out', async () => {
  const job = await seededJob({
    ...datedNotes([...Array<string>(10).fill('FACT-same'), 'FACT-port']),
    [`${NOTES}/0-correction.md`]: 'FACT-correction',
  })
  write(path.join(job.workspace, 'memory', NOTES), {
    'wide.md': Buffer.from('\ufeffFACT-wide', 'utf16le'),
    'picture.png': Buffer.from('89504e470d0a1a0a0000000d', 'hex'),
  })
  const main = await job.guard(SEEDED)
  await job.exec()
  expect(told(job)).toEqual(['same', 'port', 'correction'])
  expect(job.model.prompt).toMatch(/\[0-correction.md, \D+\] FACT-correction/)
  expect(job.model.prompt).not.toContain('\\u0000')
  for (const name of ['wide.md', 'picture.png']) expect(main.stdout).toContain(name)
})

test('with hooks disabled, a session has the newest notes, and the job names the others and the cause', async () => {
  const job = await seededJob(MANY)
  const main = await job.guard(SEEDED)
  await job.exec()
  await job.exec(['--disable', 'hooks'])
  const lacked = FACTS.length - told(job).length
  expect(told(job)).toEqual(FACTS.slice(lacked))
  const { code, warnings } = await main.post()
  expect([code, warnings]).toEqual([
    0,
    expect.stringMatching(`1 Codex session lacked ${lacked} notes.*--disable hooks`),
  ])
  expect(warnings).toContain(path.basename(Object.keys(MANY)[0]!))
})

test.each([
  ['better-sqlite3', ''],
  ['node:sqlite', "Object.defineProperty(process, 'arch', { value: 'arm64' })"],
])(
  'past the budget, with %s, the title, the files and a later question each find their note',
  async (_, preload) => {
    const old = [
      'A webhook gets retried thrice.',
      'Never edit rounding.py.',
      'Payroll runs Fridays.',
      'Zeppelins float.',
    ]
    const found = (text: string) => old.filter((note) => text.split(note).length === 2)
    const job = await seededJob(datedNotes([...old, ...everyday(400), 'FACT-newest']))
    const { stdout } =
      await job.shell(`git init -q; commit() { git -c user.name=a -c user.email=a@b commit -q --allow-empty -m x; git rev-parse HEAD; }
    commit; mkdir ledger; touch ledger/rounding.py; git add ledger; commit`)
    // As in a container job.
    if (canBeRoot) await job.asRoot.shell('chown -R root .git')
    const [base, head] = stdout.split('\n').map((sha) => ({ sha }))
    write(job.root, {
      'machine.cjs': preload,
      'event.json': JSON.stringify({ pull_request: { title: 'Retry "webhooks" (AND*', base, head } }),
    })
    Object.assign(job.env, {
      GITHUB_EVENT_NAME: 'pull_request',
      GITHUB_EVENT_PATH: path.join(job.root, 'event.json'),
      NODE_OPTIONS: `--require ${job.root}/machine.cjs`,
    })
    const main = await job.guard(SEEDED)
    await job.exec()
    expect([told(job), found(textOf(job))]).toEqual([['newest'], old.slice(0, 2)])

    // The model does as the prompt tells it to.
    job.model.user = {
      command: /grep -ri WORD '[^']*'/.exec(job.model.prompt)?.[0].replace('WORD', 'zeppelin'),
    }
    await job.shell('codex exec resume --last "When does payroll run?"')
    expect([told(job), found(textOf(job))]).toEqual([['newest'], old])
    const { summary, warnings } = await main.post()
    expect([warnings, summary]).toEqual(['', expect.stringMatching(/\d+ of 405 notes[^]*Payroll/)])
    expect(summary).not.toContain('Zeppelins')
  },
)

test('what is cached never holds the appended notes, even after a step has edited the summary around them', async () => {
  const { open, save } = await workflowRuns()
  await save({ ...notes('a'), 'memory_summary.md': summaryWith('Port 80.') })
  const { job, main } = await open()
  await job.shell(
    'cd $CODEX_HOME/memories_v2; sed -i s/80/8080/ memory_summary.md; echo Later. >> memory_summary.md',
  )
  await main.post()
  const summary = read(storeOf((await open()).main), 'memory_summary.md')
  expect(summary.match(/Port \d+|Later|FACT-a/g)).toEqual(['Port 8080', 'Later', 'FACT-a'])
})
