// The cache and a folder in git together.
import { expect, test } from '@jest/globals'
import fs from 'node:fs'
import path from 'node:path'
import { exists, NOTES, read, REPO, summaryWith, tree, write } from '../../support/files.ts'
import type { Guard, Job } from '../../support/job.ts'
import {
  factsGiven,
  factsIn,
  factsInNotes,
  filesIn,
  notes,
  noticesOf,
  SEEDED,
  storeOf,
  workflowRuns,
} from '../../support/runs.ts'

type Texts = Record<string, string>

async function team() {
  const runs = await workflowRuns()
  /** One run on a checkout whose memory folder is `folder`. It exports, and returns the folder as it then is. */
  const run = async (folder: Texts, work?: (job: Job, main: Guard) => unknown, inputs = {}) => {
    const job = await runs.newJob()
    const root = path.join(job.workspace, 'memory')
    write(root, folder)
    const { main } = await runs.open({}, { ...SEEDED, ...inputs }, job)
    const [given, store] = [factsGiven(main), filesIn(main)]
    await work?.(job, main)
    const { changed } = (await job.step('export', {})).outputs
    return { given, store, main, changed, folder: exists(root) ? tree(root) : {}, post: await main.post() }
  }
  return { ...runs, run }
}
const consolidate = async (job: Job) => (await job.step('consolidate', {})).outputs.consolidated
const without = (folder: Texts, ...names: string[]) =>
  Object.fromEntries(Object.entries(folder).filter(([name]) => !names.includes(name)))
const at = (fact: string) => `${NOTES}/${fact}.md`

test('what a reviewer deletes, edits, renames or reformats before the merge stands, in the summary too', async () => {
  const { run, open } = await team()
  const proposed = await run({}, async (job, main) => {
    write(storeOf(main), { ...notes('vetoed', 'port8080', 'renamed'), [at('plain')]: 'FACT-plain' })
    await consolidate(job)
  })
  expect((await run({})).folder).toEqual(proposed.folder)

  const merged = {
    ...without(proposed.folder, at('vetoed'), at('renamed')),
    [at('port8080')]: 'FACT-port8123\n',
    [at('better-name')]: 'FACT-renamed\n',
    [at('plain')]: 'FACT-plain\n',
  }
  const next = await run(merged)
  expect(next.given).toEqual(['plain', 'port8123', 'renamed'])
  expect(Object.keys(next.store).filter((name) => name.startsWith(NOTES))).toHaveLength(3)
  expect(next.folder).toEqual(without(merged, 'memory_summary.md', 'MEMORY.md', 'guard-records/summary.json'))
  // A run that names no folder uses the last one saved, and a revert needs no rule.
  expect(factsGiven((await open()).main)).toEqual(next.given)
  expect((await run({})).given).toEqual([])
})

test('a rename, a formatter and a change to the README cost no consolidation and give no diff', async () => {
  const { run } = await team()
  const seed = {
    'README.md': 'Ours.',
    'memory_summary.md': summaryWith('FACT-people'),
    [at('a')]: '* FACT-a',
  }
  const { folder } = await run(seed, consolidate)
  const unmerged = await run({ ...seed, 'README.md': 'Ours!' }, async (job) =>
    expect(await consolidate(job)).toBe('0'),
  )
  expect(unmerged.store['memory_summary.md']).toContain(folder['memory_summary.md'])

  const formatted = {
    ...without(folder, at('a')),
    [at('b')]: '- FACT-a\r\n',
    'memory_summary.md': folder['memory_summary.md']!.replaceAll('\n#', '\n\n#'),
  }
  const next = await run(formatted, async (job) => expect(await consolidate(job)).toBe('0'))
  expect([next.changed, noticesOf(next.main)]).toEqual(['false', ''])
})

test("people's lines in the agent's summary join their note, and a line that they strike gets a notice", async () => {
  const { run } = await team()
  const { folder } = await run(
    { 'memory_summary.md': summaryWith('FACT-people'), 'MEMORY.md': 'Our handbook.', ...notes('a', 'b') },
    consolidate,
  )
  const edited = { ...folder, 'memory_summary.md': summaryWith('FACT-b', 'FACT-people', 'FACT-added') }
  const next = await run(edited)
  expect([next.given, next.changed]).toEqual([['a', 'added', 'b', 'people'], 'false'])
  expect(noticesOf(next.main)).toContain('removes no fact')

  const last = await run(without(edited, at('b')))
  expect(last.given).toEqual(['a', 'added', 'people'])
  expect(last.folder).toMatchObject({
    'memory_summary.md': summaryWith('FACT-people', 'FACT-added'),
    'MEMORY.md': 'Our handbook.',
  })
})

test("a step that deletes or edits git's note with no export to git is told that it stays", async () => {
  const { open, newJob } = await workflowRuns()
  const job = await newJob()
  write(path.join(job.workspace, 'memory'), notes('a', 'b'))
  const { main } = await open({ [at('b')]: 'FACT-edited' }, SEEDED, job)
  fs.rmSync(path.join(storeOf(main), at('a')))
  await job.step('export', { path: 'elsewhere' })
  expect(noticesOf(await main.post())).toMatch(/a\.md.*reads it from git again/)
  expect(factsGiven((await open()).main)).toEqual(['a', 'b'])
})

test('earlier folders are for the prompt only: not cached, consolidated, exported or shown', async () => {
  const { cache, open, newJob } = await workflowRuns()
  const job = await newJob()
  write(path.join(job.workspace, 'org'), {
    'memory_summary.md': summaryWith('FACT-orgsummary'),
    ...notes('orgnote'),
  })
  const org = tree(path.join(job.workspace, 'org'))
  const { main } = await open(notes('own'), { 'memories-from': 'org\nmemory' }, job)
  await job.exec()
  expect(factsIn(job)).toEqual(['orgnote', 'orgsummary', 'own'])
  job.model.hidden = { command: 'grep -rh FACT- . >> /dev/stderr; echo Digest >> memory_summary.md' }
  await consolidate(job)
  await job.step('export', {})
  const post = await main.post()
  const saved = cache
    .unpack()
    .text.split('"')
    .map((part) => Buffer.from(part, 'base64').toString())
  const left = JSON.stringify([
    saved,
    job.model.hiddenRequests,
    tree(path.join(job.workspace, 'memory')),
    post.summary,
    post.stdout,
  ])
  expect([
    left.includes('FACT-own'),
    left.includes('FACT-org'),
    tree(path.join(job.workspace, 'org')),
  ]).toEqual([true, false, org])
})

const OLD_SEED = {
  'memory_summary.md': summaryWith('FACT-seeded'),
  'README.md': 'Ours.\n',
  [`${NOTES}/README.md`]: 'Put notes here.\n',
  [`${NOTES}/.gitkeep`]: '',
  ...notes('reviewed'),
}

test.each([
  ['1.0.0', ['colon', 'read', 'reviewed', 'seeded', 'waiting', 'wrong']],
  ['1.1.0', ['colon', 'read', 'reviewed', 'seeded', 'waiting']],
])(
  "what release %s saved beside a seed opens whole, is exported whole, and follows the seed's summary",
  async (release, facts) => {
    const { cache, run } = await team()
    cache.load(`release-${release}-seeded.json`)
    const { given, store, folder } = await run(OLD_SEED)
    const learned = summaryWith('FACT-read', 'FACT-reviewed', 'FACT-seeded')
    const whole = {
      'MEMORY.md': 'FACT-read\nFACT-reviewed\nFACT-seeded\n',
      'rollout_summaries/one.md': 'A rollout.\n',
      [`${NOTES}/10:00.md`]: 'FACT-colon\n',
    }
    expect(given).toEqual(facts)
    expect(store).toMatchObject({ ...whole, 'memory_summary.md': expect.stringContaining(learned) })
    expect(folder).toMatchObject({ ...OLD_SEED, ...whole, 'memory_summary.md': learned })

    const changed = await run({ ...OLD_SEED, 'memory_summary.md': summaryWith('FACT-rewritten') })
    expect(changed.given).toEqual([...facts.filter((fact) => fact !== 'seeded'), 'rewritten'].sort())
  },
)

test('a folder that release 1.1.0 exported opens whole, gives no diff, and keeps its facts through a careless agent', async () => {
  const { run } = await team()
  const exported = JSON.parse(read(REPO, '__tests__/fixtures/release-1.1.0-export.json'))
  const first = await run(exported)
  expect([first.given, first.changed]).toEqual([['colon', 'read', 'reviewed', 'seeded', 'waiting'], 'false'])
  const { folder } = await run(exported, (job) => {
    job.model.hidden = { command: `printf '%s' "${summaryWith()}" > memory_summary.md` }
    return consolidate(job)
  })
  expect(folder['memory_summary.md']).toBe(summaryWith())
  expect((await run(folder)).given).toEqual(first.given)
})

test("an earlier release's summary outlasts an outage and a forgotten checkout, and a step that deletes a note is told of it", async () => {
  const { cache, open, run } = await team()
  cache.load('release-1.1.0-seeded.json')
  cache.refuse = () => 403
  const blind = await open(notes('new'))
  cache.refuse = undefined
  await blind.main.post()
  expect(factsInNotes((await open()).main)).toContain('reviewed')
  const { post } = await run({}, (_, main) =>
    fs.rmSync(path.join(storeOf(main), at('2027-01-01T00-00-00-read'))),
  )
  expect(noticesOf(post)).toMatch(/before release 1\.2\.0 may still repeat .*read\.md/)
  expect((await run(OLD_SEED)).given).toContain('read')
})
