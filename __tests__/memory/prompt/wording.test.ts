// Which notes the real Codex sends to the model, and how they read there.
import { expect, test } from '@jest/globals'
import path from 'node:path'
import { NOTES, read, summaryWith, write } from '../../support/files.ts'
import type { Job } from '../../support/job.ts'
import { datedNotes, everydayNote } from '../../support/notes.ts'
import { notes, SEEDED, seededJob, workflowRuns } from '../../support/runs.ts'

type Item = { content?: { text?: string }[] }

const LFS_POINTER = `version https://git-lfs.github.com/spec/v1\noid sha256:${'4d7a'.repeat(16)}\nsize 12345\n`
const everyday = (count: number) => Array.from({ length: count }, (_, at) => everydayNote(at))

/** The text of the first request of a new session. Codex sends store v2 in parts. */
async function promptOf(job: Job, args: string[] = []): Promise<string> {
  expect((await job.exec(args)).code).toBe(0)
  const { input } = JSON.parse(job.model.prompt) as { input: Item[] }
  return input.flatMap(({ content = [] }) => content.map(({ text }) => text)).join('')
}

test.each([
  ['pull_request', { pull_request: { title: 'Tidy up' } }],
  ['issue_comment', { issue: { title: 'Tidy up', pull_request: {} }, comment: { body: '/review' } }],
  ['workflow_run', { workflow_run: { display_title: 'Tidy up', pull_requests: [] } }],
])('on %s, an old note about a function in the diff arrives even without the hook', async (name, event) => {
  const job = await seededJob(
    datedNotes(['Call roundTotal only after taxes.', 'Zeppelins float.', ...everyday(400)]),
  )
  const { code } = await job.shell(`
    git init -qb main ../origin; cd ../origin; git config user.name a; git config user.email a@example.com
    echo 'return roundTotal(sum)' > cart.ts; git add .; git commit -qm x
    git checkout -qb topic; echo 'return roundTotal(sum, 2)' > cart.ts; git commit -qam x
    git checkout -qb merge main; git merge -q --no-ff --no-edit topic
    cd ../workspace; git init -q; git fetch -q --depth 2 file://$PWD/../origin merge; git checkout -q FETCH_HEAD`)
  expect(code).toBe(0)
  write(job.root, { 'event.json': JSON.stringify({ ...event, repository: { default_branch: 'main' } }) })
  Object.assign(job.env, { GITHUB_EVENT_NAME: name, GITHUB_EVENT_PATH: path.join(job.root, 'event.json') })
  await job.guard(SEEDED)
  expect((await promptOf(job, ['--disable', 'hooks'])).match(/\] Call roundTotal|Zeppelins/g)).toEqual([
    '] Call roundTotal',
  ])
})

test('labels tell which of two notes of one day is later, and which file a note means by its name', async () => {
  const job = await seededJob({
    [`${NOTES}/2027-01-02T08-00-00-filler.md`]: 'y '.repeat(2500),
    [`${NOTES}/2027-01-02T09-00-00-port.md`]: `Port 80. ${'x '.repeat(3000)}`,
    [`${NOTES}/2027-01-02T16-00-00-forget.md`]: 'Forget 2027-01-02T09-00-00-port.md.',
  })
  await job.guard(SEEDED)
  const prompt = await promptOf(job)
  expect(prompt).toContain('\n[2027-01-02T09-00-00-port.md, 2027-01-02 09:00] Port 80.')
  expect(prompt).toContain('\n[2027-01-02T16-00-00-forget.md, 2027-01-02 16:00] Forget')
  expect(prompt).toContain('the later time wins')
})

test('a newest note of 19 kB is listed, the others are shown, and the model can open it as it is told', async () => {
  const others = everyday(20)
  const job = await seededJob({
    ...datedNotes([...others, `# The outage\n${'x '.repeat(9500)}Zeppelins.`]),
    [`${NOTES}/rules.md`]: 'Never deploy on Fridays.',
  })
  await job.guard(SEEDED)
  const prompt = await promptOf(job)
  for (const text of [...others, 'Never deploy on Fridays.']) expect(prompt).toContain(`] ${text}`)
  expect(prompt).not.toContain('Zeppelins')
  const [, folder = '', name = ''] = /read it in '(.*)':\n- (.*): The outage\n/.exec(prompt) ?? []
  expect(read(folder, name)).toContain('Zeppelins')
})

test.each([9000, 10_500])('a later note wins over a hand-written summary of %i bytes', async (bytes) => {
  const job = await seededJob({
    'memory_summary.md': summaryWith(`Port 80. ${'x'.repeat(bytes - 100)}`),
    ...datedNotes(['Port 8080 now.']),
  })
  await job.guard(SEEDED)
  const prompt = await promptOf(job)
  expect(prompt.match(/Port \d+/g)?.sort()).toEqual(['Port 80', 'Port 8080'])
  expect(prompt).toContain('a note wins over a summary')
  expect(prompt).not.toContain(', undated] ')
  expect(prompt.includes('\n[hand-written-summary.md, summary] ')).toBe(bytes > 10_000)
})

test.each([
  ['too large', summaryWith(`FACT-huge ${'x'.repeat(100_000)}`), /too large: "memory_summary.md"/],
  ['a pointer', LFS_POINTER, /LFS pointers: "[^"]*memory_summary.md/],
])(
  'a summary that is %s and a pointer among the notes are left out, and named',
  async (_, summary, warning) => {
    const job = await seededJob({
      'memory_summary.md': summary,
      [`${NOTES}/big.md`]: LFS_POINTER,
      ...notes('a'),
    })
    const { warnings } = await job.guard(SEEDED)
    expect(warnings).toMatch(warning)
    expect(warnings).toMatch(/LFS pointers: "[^"]*big.md/)
    expect((await promptOf(job)).match(/FACT-\w+|git-lfs|big\.md/g)).toEqual(['FACT-a'])
  },
)

test('notes of one name in two folders have labels that tell them apart, and private ones are not named', async () => {
  const job = await seededJob({ [`${NOTES}/ports.md`]: 'Port 8080.' })
  const organisation = path.join(job.workspace, 'organisation')
  write(organisation, {
    'memory_summary.md': summaryWith('x'.repeat(30_000)),
    'ports.md': 'Port 80.',
    'merger.md': LFS_POINTER,
  })
  const { warnings } = await job.guard({ ...SEEDED, 'memories-from': 'organisation\nmemory' })
  expect(warnings).toContain(`pointers: 1 file in "${organisation}"`)
  expect(warnings).toContain(`too large: "${organisation}/memory_summary.md"`)
  expect(await promptOf(job)).toContain(
    `[${organisation}/ports.md, undated] Port 80.\n[ports.md, undated] Port 8080.\n`,
  )
})

test('a repeated text is shown once, under the name of its latest file', async () => {
  const job = await seededJob({
    [`${NOTES}/2026-01-01-first.md`]: 'Port 80.',
    [`${NOTES}/2026-03-01-latest.md`]: 'Port 80.',
    'zeppelin.md': 'Port 81.',
    [`${NOTES}/2026-02-01-twin.md`]: 'Port 81.',
  })
  await job.guard(SEEDED)
  expect((await promptOf(job)).match(/.*Port 8.*/g)).toEqual([
    '[2026-03-01-latest.md, 2026-03-01] Port 80.',
    '[zeppelin.md, undated] Port 81.',
  ])
})

test.each(['skip', 'keep-alive'])(
  'under %s, the prompt asks for short notes only where the job can keep them',
  async (consolidation) => {
    const { open, save } = await workflowRuns()
    const adviceUnder = async (cache: string) => {
      const { job, main } = await open({}, { cache, consolidation })
      const advice = (await promptOf(job)).match(/one fact each|cannot keep new notes/g)
      return { advice, hasHook: read(main.home, 'config.toml').includes('UserPromptSubmit') }
    }
    const readOnly = { advice: ['cannot keep new notes'], hasHook: consolidation === 'keep-alive' }
    expect(await adviceUnder('read-only')).toEqual(readOnly)
    await save(notes('a'))
    expect(await adviceUnder('read-only')).toEqual(readOnly)
    expect((await adviceUnder('true')).advice).toEqual(['one fact each'])
  },
)
