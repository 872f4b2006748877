// The report on the prompt, against the requests that the stand-in model received.
import { expect, test } from '@jest/globals'
import path from 'node:path'
import { factsOf } from '../../support/contract.ts'
import { NOTES, write } from '../../support/files.ts'
import { FORTY_FACTS, FORTY_NOTES } from '../../support/forty-notes.ts'
import { HOSTED, type Job } from '../../support/job.ts'
import { joined } from '../../support/model.ts'
import { datedNotes, everydayNote } from '../../support/notes.ts'
import { notes, SEEDED, seededJob, storeOf, workflowRuns } from '../../support/runs.ts'

const told = (job: Job) => factsOf(job.model.prompt).filter((fact) => fact !== 'seeded')
const reportOf = async (job: Job) => (await job.audit()).report.memory!
const factsOfNotes = (given: { text: string }[]) => factsOf(given.map(({ text }) => text).join(' '))

test.each([[[]], [['--ephemeral']]])(
  'a review %j that ends right after compaction keeps the notes beside the summary, and the others are named',
  async (args) => {
    const job = await seededJob(FORTY_NOTES)
    job.model.user = { actions: ['compact'] }
    const { post } = await job.guarded(SEEDED, [...args, 'review'])
    const left = told(job).length
    expect(left).toBeGreaterThan(15)
    expect(post.stdout).toContain(`In the prompt: 40 of 40 notes, but at times only ${left}`)
    expect(post.warnings).toMatch(
      new RegExp(`^1 Codex session lacked ${40 - left} notes: .*\\.md.*compacted`),
    )
  },
)

test('after a step overwrites config.toml, no note is called given, and the warning names that cause', async () => {
  const job = await seededJob(FORTY_NOTES, { env: HOSTED })
  const main = await job.guard(SEEDED)
  job.configure()
  await job.exec()
  expect(told(job)).toEqual([])
  const { prompt, givenNotes, cost } = await reportOf(job)
  expect([prompt, givenNotes, cost]).toEqual([expect.stringMatching(/^none/), [], undefined])
  expect((await main.post()).warnings).toMatch(/lacked 40 notes.*replaced config\.toml/)
})

test.each([
  ['and Codex does not start', ''],
  ['and makes it again', 'mkdir ~/.codex; echo "$CONFIG" > ~/.codex/config.toml'],
])('after a step wipes the home %s, no note is called given', async (_, then) => {
  const job = await seededJob(notes('a'), { env: HOSTED })
  await job.guard(SEEDED)
  await job.shell(`rm -rf ~/.codex; ${then}`, { CONFIG: job.model.settings().join('\n') })
  await job.exec()
  expect(await reportOf(job)).toMatchObject({ prompt: expect.stringMatching(/^unknown/), givenNotes: [] })
})

test('the record of the hook outlasts a wipe after Codex', async () => {
  const job = await seededJob(FORTY_NOTES, { env: HOSTED })
  await job.guard(SEEDED)
  await job.exec()
  await job.shell('rm -rf ~/.codex')
  const { prompt, givenNotes } = await reportOf(job)
  expect([prompt, factsOfNotes(givenNotes)]).toEqual(['every note', FORTY_FACTS])
})

test('an ephemeral session in a job with no hook leaves no evidence, and the report says so', async () => {
  const { save, newJob } = await workflowRuns()
  await save(notes('a'))
  const job = await newJob()
  const { post } = await job.guarded({ memories: 'v2', cache: 'read-only' }, ['--ephemeral'])
  expect([told(job), post.warnings]).toEqual([['a'], ''])
  expect(post.stdout).toContain('In the prompt: unknown')
})

test('a session without memories is counted, and one of an earlier job is not', async () => {
  const job = await seededJob(notes('a'), { env: HOSTED })
  await job.guarded(SEEDED)
  job.next()
  await job.guard(SEEDED)
  await job.exec(['--disable', 'memories'])
  expect(await reportOf(job)).toMatchObject({ prompt: expect.stringMatching(/^none/), givenNotes: [] })
  await job.exec()
  expect((await reportOf(job)).prompt).toBe('1 of 1 note, but 1 session had no memory')
})

test.each([[[]], [['--ephemeral']]])(
  'the cost of a session %j is the size of the notes in its request',
  async (args) => {
    const job = await seededJob(FORTY_NOTES)
    const main = await job.guard(SEEDED)
    await job.exec(args)
    const frames = joined(job.model.prompt).match(/<!-- codex-memory-guard: notes.*?end of notes -->/g) ?? []
    const sent = frames.reduce((total, frame) => total + Buffer.byteLength(JSON.parse(`"${frame}"`)), 0)
    const { bytes, approximateTokens } = (await reportOf(job)).cost!
    // The line ends around the frames make the difference.
    expect(Math.abs(bytes - sent)).toBeLessThan(5)
    expect(approximateTokens).toBe(Math.ceil(bytes / 4))
    expect((await main.post()).stdout).toMatch(
      /Cost of the notes: up to about [\d,]+ tokens \([\d,]+ bytes\)/,
    )
  },
)

test('the report tells opened notes from found ones and from mere names, and only counts private ones', async () => {
  const everyday = Array.from({ length: 300 }, (_, number) => everydayNote(number))
  const named = (name: string) => `${NOTES}/2020-01-01-${name}.md`
  const job = await seededJob({
    ...datedNotes(everyday),
    [named('read')]: 'The "ledger" closes at noon.',
    [named('with a space')]: 'Invoices are numbered per year.',
    [named('searched')]: 'Zeppelins float on hydrogen.',
    [named('grepped')]: 'Tokyo is 東京, and has the dirigibles.',
    [named('only-listed-by-name')]: '# Only listed by name',
  })
  write(path.join(job.workspace, 'company'), { [named('merger')]: 'The dirigibles are bought in May.' })
  const main = await job.guard({ ...SEEDED, 'memories-from': 'company\nmemory' })
  const store = storeOf(main)
  job.model.user = {
    actions: [
      { tool: 'memories__read', args: { path: named('read') } },
      { command: `cat '${store}/${named('with a space')}'` },
      { tool: 'memories__search', args: { queries: ['Zeppelins'] } },
      { command: `grep -ri dirigibles ${store}/${NOTES} company; ls ${store}/${NOTES} | head` },
    ],
  }
  await job.exec()
  const { openedNotes, foundNotes, listedNotes } = await reportOf(job)
  expect(openedNotes.names).toEqual(['2020-01-01-read.md', '2020-01-01-with a space.md'])
  expect(foundNotes).toEqual({ count: 3, names: ['2020-01-01-searched.md', '2020-01-01-grepped.md'] })
  expect(listedNotes.count).toBeGreaterThan(0)
  for (const name of listedNotes.names) expect(joined(job.model.requests[0]!.body)).toContain(name)
  const { stdout, summary } = await main.post()
  expect(stdout).toMatch(/Found by its searches: 3 notes: .*, and 1 that may be private/)
  expect(stdout + summary).not.toMatch(/merger|bought/)
})
