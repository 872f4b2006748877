// What earlier releases stored opens whole, and release 1.2.0 can share a folder and a cache with this one.
import { expect, test } from '@jest/globals'
import path from 'node:path'
import { NOTES, read, REPO, summaryWith, tree, write } from '../../support/files.ts'
import { Job, visibleText } from '../../support/job.ts'
import { describeWithHistory, onRelease } from '../../support/releases.ts'
import { factsGiven, factsIn, notes, savedText, SEEDED, storeOf, workflowRuns } from '../../support/runs.ts'

const folderOf = (job: Job) => path.join(job.workspace, 'memory')

test('an entry of release 1.2.0 opens whole, with its runs, its summary and its deletions', async () => {
  const { cache, begin } = await workflowRuns()
  cache.load('release-1.2.0-seeded.json')
  const { job, main } = await begin()
  expect([factsIn(job), main.warnings]).toEqual([['git', 'long', 'rule', 'tool', 'waiting'], ''])
  expect(read(storeOf(main), NOTES, 'long.md')).toBe(`FACT-long ${'größer '.repeat(200)}\n`)
  const { memory } = (await job.audit()).report
  expect(memory?.waitingNotes.map(({ name }) => name)).toEqual(['waiting.md'])
  expect(memory?.allNotes.find(({ name }) => name === 'long.md')?.run).toBe(
    'https://github.com/team/app/actions/runs/4242',
  )
  await main.post()
  expect(cache.entries).toHaveLength(1)
})

test('a folder of release 1.2.0 opens whole, with its summary, and gives no diff', async () => {
  const job = await Job.create()
  write(folderOf(job), JSON.parse(read(REPO, '__tests__/fixtures/release-1.2.0-export.json')))
  await job.guard(SEEDED)
  await job.exec()
  expect(factsIn(job)).toEqual(['git', 'long', 'loose', 'rule', 'tool', 'waiting'])
  expect((await job.audit()).report.memory?.waitingNotes.map(({ name }) => name)).toEqual(['waiting.md'])
  expect((await job.step('export', {})).outputs.changed).toBe('false')
})

test('a password that release 1.1.0 cached is not given, exported, shown or cached again', async () => {
  const { cache, begin, open } = await workflowRuns()
  cache.load('release-1.1.0-password.json')
  const password = /worker:(\w+)@/.exec(savedText(cache.unpack()))?.[1] ?? ''
  const { job, main } = await begin()
  const exported = await job.step('export', { path: 'memory' })
  const { report } = await job.audit()
  const post = await main.post()
  expect(exported.findings['secret-in-memory']?.text).toContain('An earlier run cached a credential')
  const left = [job.model.prompt, tree(folderOf(job)), report, visibleText(post), savedText(cache.unpack())]
  expect(JSON.stringify(left)).not.toContain(password)
  const next = await open()
  expect([factsGiven(next.main), (await next.main.post()).code]).toEqual([['a'], 0])
})

describeWithHistory()('with the dist/ of an earlier release', () => {
  test.each(['1.0.0', '1.1.0', '1.2.0'] as const)('what %s saves now opens whole', async (release) => {
    const { save, open, newJob } = await workflowRuns()
    const files = { ...notes('a', 'b'), [`${NOTES}/long.md`]: 'A long note. '.repeat(20_000) }
    await save(
      { ...files, 'memory_summary.md': summaryWith('FACT-rule') },
      {},
      onRelease(release, await newJob()),
    )
    const { main } = await open()
    expect(tree(storeOf(main))).toMatchObject(files)
    expect(read(storeOf(main), 'memory_summary.md')).toContain('FACT-rule')
  })

  test('release 1.2.0 reads and exports to a folder and a cache of this one, and harms neither', async () => {
    const { open, newJob } = await workflowRuns()
    const env = { GITHUB_SERVER_URL: 'https://github.com', GITHUB_REPOSITORY: 'team/app' }
    const first = await newJob(env)
    write(folderOf(first), { 'ports.md': 'FACT-loose\n', 'memory_summary.md': summaryWith('FACT-rule') })
    const { main } = await open(notes('a'), SEEDED, first)
    await first.step('consolidate', {})
    await first.step('export', {})
    write(storeOf(main), { [`${NOTES}/cached.md`]: `FACT-cached ${'word '.repeat(400)}` })
    await main.post()
    const ours = tree(folderOf(first))

    const old = onRelease('1.2.0', await newJob(env))
    write(folderOf(old), ours)
    const oldRun = await open(notes('old'), SEEDED, old)
    expect([factsGiven(oldRun.main), oldRun.main.warnings]).toEqual([['a', 'cached', 'rule'], ''])
    expect((await old.audit()).report.memory?.waitingNotes.map(({ name }) => name)).toEqual(['cached.md'])
    await old.step('export', {})
    expect((await oldRun.main.post()).code).toBe(0)
    expect(tree(folderOf(old))).toMatchObject({ ...ours, ...notes('old') })

    const last = await newJob()
    write(folderOf(last), tree(folderOf(old)))
    expect(factsGiven((await open({}, SEEDED, last)).main)).toEqual(['a', 'cached', 'loose', 'old', 'rule'])
    const { allNotes } = (await last.audit()).report.memory ?? {}
    expect(allNotes?.find(({ name }) => name === 'a.md')?.run).toContain('/team/app/actions/runs/')
    expect((await last.step('export', {})).outputs.changed).toBe('false')
  })
})
