// A restored store in a home that is the workflow's own.
import { expect, test } from '@jest/globals'
import fs from 'node:fs'
import path from 'node:path'
import { tempFolder } from '../../support/cleanup.ts'
import { exists, NOTES, summaryWith, tree, write } from '../../support/files.ts'
import { HOSTED, Job } from '../../support/job.ts'
import { describeIf } from '../../support/optional.ts'
import { canBeRoot } from '../../support/root.ts'
import {
  factsIn,
  factsInNotes,
  HELD,
  notes,
  SEEDED,
  seededJob,
  storeOf,
  workflowRuns,
} from '../../support/runs.ts'

test('it leaves with the job, but for what a step put there or changed', async () => {
  const job = await seededJob(notes('a', 'b'), { env: HOSTED })
  await (await job.guard(SEEDED)).post()
  expect(exists(job.userHome, 'memories_v2')).toBe(false)
  job.next()
  const main = await job.guard(SEEDED)
  const ours = { 'mine.txt': 'Mine.', [`${NOTES}/b.md`]: 'Edited.' }
  write(storeOf(main), ours)
  await main.post()
  expect(tree(storeOf(main))).toEqual(ours)
})

test("the home's own store is neither read nor saved, and is back afterwards, also after a dead job", async () => {
  const job = await seededJob(notes('a'), { env: HOSTED })
  const own = { 'memory_summary.md': summaryWith('FACT-private'), [`${NOTES}/new.md`]: 'FACT-private' }
  write(path.join(job.userHome, 'memories_v2'), own)
  const dead = await job.guard(SEEDED)
  write(storeOf(dead), notes('new'))
  fs.symlinkSync('/nowhere', path.join(storeOf(dead), 'link'))
  job.next()
  const { main } = await job.guarded(SEEDED)
  expect([main.home, factsIn(job)]).toEqual([job.userHome, ['a', 'seeded']])
  expect(tree(storeOf(main))).toMatchObject(own)
  expect(Object.values(tree(path.join(storeOf(main), NOTES))).sort()).toEqual(['FACT-new\n', 'FACT-private'])
})

test("an earlier job's store that a cached home brings along revives no deleted note", async () => {
  const { save, open, newJob, restored } = await workflowRuns()
  await save(notes('a', 'restored'))
  const first = await open(notes('written'), {}, await newJob(HOSTED))
  const cached = tempFolder()
  fs.cpSync(storeOf(first.main), cached, { recursive: true })
  await first.main.post()
  const deleting = await open()
  for (const fact of ['restored', 'written'])
    fs.rmSync(path.join(storeOf(deleting.main), NOTES, `${fact}.md`))
  await deleting.main.post()

  const { main } = await open({}, {}, await newJob(HOSTED))
  fs.cpSync(cached, storeOf(main), { recursive: true })
  write(storeOf(main), notes('new'))
  expect(factsInNotes(main)).toContain('restored')
  await main.post()
  expect(await restored()).toEqual(['a', 'new'])
})

test('of a store that the guard did not restore, the job says truly what was in the prompt', async () => {
  const job = await Job.create({ env: HOSTED })
  write(path.join(job.userHome, 'memories'), notes('a'))
  const { post } = await job.guarded({ memories: 'v1' })
  expect([factsIn(job), post.stdout]).toEqual([
    [],
    expect.stringContaining('In the prompt: nothing, as the memory folder has no summary'),
  ])
})

describeIf(canBeRoot, 'root')('after a Codex that ran as root', () => {
  test('the guard takes out its own files, with no warning about those of root', async () => {
    const job = await seededJob(notes('a'), { env: HOSTED })
    const main = await job.guard({ ...SEEDED, ...HELD, allow: 'agent-unsandboxed' })
    await job.asRoot.exec(['--sandbox', 'danger-full-access'])
    expect(await main.post()).toMatchObject({
      code: 0,
      warnings: '',
      summary: expect.stringContaining('1 consolidated'),
    })
    expect(exists(storeOf(main), NOTES, 'a.md')).toBe(false)
  })
})
