// Runs that must not save, and memories that cannot be.
import { expect, test } from '@jest/globals'
import fs from 'node:fs'
import path from 'node:path'
import { exists, NOTES, write } from '../../support/files.ts'
import { factsInNotes, notes, SEEDED, storeOf, workflowRuns } from '../../support/runs.ts'

const many = (prefix: string, amount: number) =>
  Object.fromEntries(
    Array.from({ length: amount }, (_, index) => [`${NOTES}/${prefix}${index}.md`, `${prefix} ${index}`]),
  )

test('a branch that writes no note saves nothing, and goes on reading the memory of main', async () => {
  const { cache, save, open, newJob } = await workflowRuns()
  const onBranch = async () => {
    const job = await newJob({ GITHUB_REF: 'refs/heads/topic' })
    write(path.join(job.workspace, 'memory'), notes('topic'))
    return (await open({}, SEEDED, job)).main
  }
  const onMain = () => newJob({ GITHUB_REF: 'refs/heads/main' })
  await (await onBranch()).post()
  await save(notes('right', 'wrong'), SEEDED, await onMain())
  await (await onBranch()).post()
  expect(cache.entries).toHaveLength(1)
  const { main } = await open({}, SEEDED, await onMain())
  fs.rmSync(path.join(storeOf(main), NOTES, 'wrong.md'))
  await main.post()
  expect(factsInNotes(await onBranch())).toEqual(['right', 'topic'])
})

test('a note that is written for a tag is not kept, and the job says so', async () => {
  const { cache, save, newJob } = await workflowRuns()
  const { post } = await save(notes('a'), {}, await newJob({ GITHUB_REF: 'refs/tags/v1' }))
  expect([cache.entries, post.findings['note-not-kept']?.text]).toEqual([
    [],
    expect.stringContaining('for a tag'),
  ])
})

test('a full cache and a full folder say what to delete, and deleting works', async () => {
  const { save, open, newJob, cache } = await workflowRuns()
  await save(many('cached', 10_000))
  const { post } = await save(notes('late'))
  expect(post.findings['note-not-kept']?.text).toMatch(/limit of 10,000 notes.*Delete old notes/s)

  const job = await newJob()
  write(path.join(job.workspace, 'memory'), many('git', 10_000))
  const { main } = await open(notes('late'), SEEDED, job)
  expect((await job.step('export', {})).errors).toMatch(/Nothing was written. Delete old notes/)
  expect(exists(job.workspace, 'memory', NOTES, 'late.md')).toBe(false)
  await job.shell(`rm "$CODEX_HOME"/memories_v2/${NOTES}/cached1*`)
  expect((await job.step('export', {})).outputs.changed).toBe('true')
  expect([(await main.post()).codes, cache.entries.length]).toEqual([[], 2])
}, 240_000)
