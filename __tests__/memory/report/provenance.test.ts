// Every note leads to the run that wrote it.
import { expect, test } from '@jest/globals'
import fs from 'node:fs'
import path from 'node:path'
import { NOTES, read, tree, write } from '../../support/files.ts'
import { Job } from '../../support/job.ts'
import { notes, SEEDED, storeOf, workflowRuns } from '../../support/runs.ts'

const inRun = (id: number) => ({
  GITHUB_SERVER_URL: 'https://github.com',
  GITHUB_REPOSITORY: 'o/r',
  GITHUB_RUN_ID: String(id),
})
const urlOf = (id: number) => `https://github.com/o/r/actions/runs/${id}`
const FIRST = '2026-05-29T00-00-00-port.md'
const SECOND = '2026-05-29T00-00-00-new-port.md'

/** A run with no cache that starts from this folder, writes these notes, and returns the folder as it exports it. */
async function runOn(folder: Record<string, string>, id: number, written: Record<string, string> = {}) {
  const job = await Job.create({ env: inRun(id) })
  write(path.join(job.workspace, 'memory'), folder)
  const main = await job.guard(SEEDED)
  const prompt = read(storeOf(main), 'memory_summary.md')
  write(path.join(storeOf(main), NOTES), written)
  await job.step('export', {})
  const { allNotes = [] } = (await job.audit()).report.memory ?? {}
  return { folder: tree(path.join(job.workspace, 'memory')), prompt, allNotes }
}

test('notes keep their runs and their order through exports, edits and renames', async () => {
  const first = await runOn({}, 1, { [FIRST]: 'Port 80' })
  const second = await runOn(first.folder, 2, { [SECOND]: 'Port 81' })
  expect(JSON.stringify(second.folder)).toContain(urlOf(1))
  const others = Object.fromEntries(Object.entries(second.folder).filter(([name]) => !name.endsWith(FIRST)))
  for (const [name, text] of [
    [FIRST, 'Port 80'],
    [FIRST, 'Port 80, edited'],
    [FIRST.replace('.md', '-0123abcd.md'), 'Port 80, edited after the rename of a recipe'],
    ['renamed.md', '- Port 80\n'],
  ] as const) {
    const later = await runOn({ ...others, [`${NOTES}/${name}`]: text }, 3)
    expect(later.prompt).toMatch(/Port 80.*Port 81/s)
    expect(later.allNotes).toEqual([
      {
        name,
        path: `${NOTES}/${name}`,
        date: first.allNotes[0]?.date,
        run: urlOf(1),
        keptIn: 'memories-from',
      },
      expect.objectContaining({ name: SECOND, run: urlOf(2) }),
    ])
  }
})

test('the run that wrote a note and a later run export the same files', async () => {
  const { open, newJob } = await workflowRuns()
  const exports = []
  for (const id of [1, 2]) {
    const { job, main } = await open(id === 1 ? notes('a') : {}, {}, await newJob(inRun(id)))
    await job.step('export', { path: 'out' })
    await main.post()
    exports.push(tree(path.join(job.workspace, 'out')))
  }
  expect(exports[1]).toEqual(exports[0])
})

test('an edit by a step keeps the date, and the job summary links the run of each copy of a repeated note', async () => {
  const { save, open, newJob } = await workflowRuns()
  await save({ [`${NOTES}/a.md`]: 'Prot 80' }, {}, await newJob(inRun(1)))
  await save({ [`${NOTES}/b.md`]: 'Port 80' }, {}, await newJob(inRun(2)))
  await save({ [`${NOTES}/a.md`]: 'Port 80' }, {}, await newJob(inRun(3)))
  const { main } = await open()
  expect((await main.post()).summary).toMatch(
    new RegExp(
      `more than one note.*<li><code>a.md</code>[^\\n]*href="${urlOf(3)}".*<br><code>b.md</code>[^\\n]*href="${urlOf(2)}"`,
      's',
    ),
  )
})

test('notes that a step copies into the store at once are ordered by their names', async () => {
  const { open } = await workflowRuns()
  const { job, main } = await open({ [`${NOTES}/2026-02-02-b.md`]: 'B', [`${NOTES}/2026-01-01-a.md`]: 'A' })
  const now = Date.now() / 1000
  fs.utimesSync(path.join(storeOf(main), NOTES, '2026-02-02-b.md'), now, now)
  fs.utimesSync(path.join(storeOf(main), NOTES, '2026-01-01-a.md'), now, now + 0.01)
  expect((await job.audit()).report.memory?.allNotes.map(({ name }) => name)).toEqual([
    '2026-01-01-a.md',
    '2026-02-02-b.md',
  ])
})
