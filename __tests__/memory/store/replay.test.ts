// Whose change to the store it was, and what follows from that.
import { expect, test } from '@jest/globals'
import fs from 'node:fs'
import path from 'node:path'
import { NOTES, read, summaryWith } from '../../support/files.ts'
import { VERSIONS, type Guard } from '../../support/job.ts'
import { CONSOLIDATE } from '../../support/model.ts'
import {
  factsGiven,
  factsIn,
  factsInNotes,
  HELD,
  notes,
  noticesOf,
  storeOf,
  workflowRuns,
} from '../../support/runs.ts'

const VANDAL = `rm ${NOTES}/a.md; echo FACT-spoilt > ${NOTES}/b.md`
const remove = (main: Guard, fact: string) => fs.rmSync(path.join(storeOf(main), NOTES, `${fact}.md`))

test.each([
  ['succeeds', VERSIONS[0], `${CONSOLIDATE}; ${VANDAL}`, []],
  ['fails', VERSIONS[1], `echo FACT-half > memory_summary.md; ${VANDAL}`, ['job-error']],
  [
    'swaps the folder for a link',
    VERSIONS[1],
    `${CONSOLIDATE}; rm -r ${NOTES}; ln -s ../../.. ${NOTES}`,
    ['job-error'],
  ],
])(
  'a held agent that harms notes and %s leaves them as they were, for the next session too',
  async (_, codex, command, codes) => {
    const { save, open } = await workflowRuns(codex)
    await save({ 'memory_summary.md': summaryWith('FACT-old'), ...notes('a', 'b', 'c') })
    const { job, main } = await open({}, HELD)
    job.model.hidden = { command }
    await job.exec()
    await job.exec()
    expect([factsIn(job), factsInNotes(main).filter((fact) => fact !== 'old')]).toEqual([
      ['a', 'b', 'c', 'old'],
      ['a', 'b', 'c'],
    ])
    expect(fs.existsSync(path.join(main.home, 'a.md'))).toBe(false)
    // The agent has ended, so this is known to be a step's doing.
    remove(main, 'c')
    const post = await main.post()
    expect([post.codes, noticesOf(post)]).toEqual([codes, expect.stringMatching(/stay as they were.*a\.md/)])
    expect(factsGiven((await open()).main)).toEqual(['a', 'b', 'old'])
  },
)

test('after an agent that was cut off, the next session has the last good summary, and no note is taken for deleted', async () => {
  const { save, open } = await workflowRuns()
  await save({ 'memory_summary.md': summaryWith('FACT-old'), ...notes('a', 'b') })
  const { job, main } = await open({}, { ...HELD, 'keep-alive-timeout': '3' })
  job.model.hidden = { command: `echo FACT-half > memory_summary.md; ${VANDAL}; sleep 60` }
  await job.exec()
  await job.exec()
  expect(factsIn(job)).toEqual(['a', 'b', 'old'])
  remove(main, 'a')
  expect(noticesOf(await main.post())).toContain('"a.md"')
  expect(factsGiven((await open()).main)).toEqual(['a', 'b', 'old'])
})

test("an unmanaged agent's summary is kept, and what it does to notes is not", async () => {
  const { save, open } = await workflowRuns()
  await save(notes('a', 'b'))
  const { job, main } = await open({}, { consolidation: 'unmanaged' })
  job.model.hidden = { command: `${CONSOLIDATE}; cp ${NOTES}/a.md ${NOTES}/a.bak; ${VANDAL}` }
  job.model.user = {
    until: () => job.model.hiddenFinishedAt.some((atMs) => Date.now() > atMs + 2000),
    note: { name: 'c', text: 'FACT-c' },
  }
  await job.exec()
  const post = await main.post()
  expect(post).toMatchObject({ code: 0, summary: expect.stringContaining('1 new note, 2 consolidated') })
  expect(noticesOf(post)).toContain('may be the hidden agent')
  expect(factsGiven((await open()).main)).toEqual(['a', 'b', 'c'])
})

test('a note that is written during a consolidation waits, and deleting it still removes what the agent read of it', async () => {
  const { save, open } = await workflowRuns()
  await save(notes('a'))
  const { job, main } = await open({}, HELD)
  job.model.hidden = {
    until: () => factsInNotes(main).includes('b'),
    command: `cat ${NOTES}/* >> memory_summary.md`,
  }
  job.model.user = { note: { name: 'b', text: 'FACT-b\n' }, until: () => job.model.hiddenRequests.length > 0 }
  await job.exec()
  expect((await main.post()).summary).toContain('1 new note, 1 consolidated')
  const next = await open()
  expect(read(storeOf(next.main), 'memory_summary.md').split('<!--')[0]).toContain('FACT-b')
  remove(next.main, '2027-01-01T00-00-00-b')
  await next.main.post()
  expect(factsGiven((await open()).main)).toEqual(['a'])
})

test.each(['before', 'after'])(
  'a note that one run deletes is gone from the summary that another saves %s it',
  async (order) => {
    const { save, open } = await workflowRuns()
    await save(notes('right', 'wrong'))
    const [consolidating, deleting] = [await open(), await open()]
    await consolidating.job.step('consolidate', {})
    remove(deleting.main, 'wrong')
    for (const { main } of order === 'before' ? [consolidating, deleting] : [deleting, consolidating])
      await main.post()
    expect(factsGiven((await open()).main)).toEqual(['right'])
  },
)

test("striking a line from the agent's summary removes no fact and is told of; a line that is added outlasts that summary", async () => {
  const { save, open } = await workflowRuns()
  const first = await open(notes('a', 'b'))
  await first.job.step('consolidate', {})
  await first.main.post()
  const { post } = await save({ 'memory_summary.md': summaryWith('FACT-b', 'FACT-added') })
  expect(noticesOf(post)).toContain('removes no fact')
  const { main } = await open()
  expect(factsGiven(main)).toEqual(['a', 'added', 'b'])
  remove(main, 'b')
  await main.post()
  expect(factsGiven((await open()).main)).toEqual(['a', 'added'])
})

test("a step can correct people's summary around the notes that follow it, and they are not saved as part of it", async () => {
  const { save, open } = await workflowRuns()
  await save({ 'memory_summary.md': summaryWith('FACT-wrong'), ...notes('a') })
  const { job, main } = await open()
  await job.shell(
    'cd "$CODEX_HOME/memories_v2"; sed -i s/wrong/right/ memory_summary.md; echo FACT-more >> memory_summary.md',
  )
  remove(main, 'a')
  await main.post()
  expect(read(storeOf((await open()).main), 'memory_summary.md').split('\n<!--')[0]).toBe(
    summaryWith('FACT-right', 'FACT-more'),
  )
})

test.each([
  ['codex debug clear-memories', ['a', 'b']],
  ['rm -rf "$CODEX_HOME"/memories_v2/*', ['a', 'b']],
  [
    'find "$CODEX_HOME/memories_v2" -type f -delete; echo v1 > "$CODEX_HOME/memories_v2/memory_summary.md"',
    ['a', 'b'],
  ],
  ['rm "$CODEX_HOME"/memories_v2/memory_summary.md', ['a', 'b']],
  [`rm "$CODEX_HOME"/memories_v2/${NOTES}/*`, []],
])('after %s, the cache has %j', async (script, facts) => {
  const { save, open, restored } = await workflowRuns()
  await save(notes('a', 'b'))
  const { job, main } = await open()
  expect((await job.shell(script)).code).toBe(0)
  await main.post()
  expect(await restored()).toEqual(facts)
})
