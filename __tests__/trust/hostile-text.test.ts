// Whoever can write a note or a summary chooses its name and its text, and both reach logs and the job summary.
import { expect, test } from '@jest/globals'
import { NOTES, summaryWith, write } from '../support/files.ts'
import type { Step } from '../support/job.ts'
import { SEEDED, seededJob, storeOf } from '../support/runs.ts'

const MARKUP = '</pre></code><img src=x>'
const NAME = 'a<img src=x> ##[error]injected\n::error::injected'

function expectOnlyText({ stdout, summary }: Step) {
  expect(stdout).not.toMatch(/##\[|^\s*::error::injected/m)
  expect(summary).not.toContain('<img')
}

test('a note that is given, deleted or exported stays text in every step', async () => {
  const job = await seededJob({
    [`${NOTES}/given-${NAME}.md`]: `FACT-given ${MARKUP}`,
    [`${NOTES}/deleted-${NAME}.md`]: `FACT-deleted ${MARKUP}`,
  })
  const main = await job.guard(SEEDED)
  await job.exec()
  await job.shell(`rm "$CODEX_HOME"/memories_v2/${NOTES}/deleted-*`)
  write(storeOf(main), { [`${NOTES}/new-${NAME}.md`]: `FACT-new ${MARKUP}` })
  const exported = await job.step('export', {})
  const audit = await job.audit()
  const post = await main.post()

  expect(exported.stdout).toContain('injected')
  for (const fact of ['FACT-given', 'FACT-new']) expect(post.summary).toContain(fact)
  for (const step of [main, exported, audit, post]) expectOnlyText(step)
})

test('a change to the summary stays text', async () => {
  const job = await seededJob({})
  const main = await job.guard(SEEDED)
  write(storeOf(main), { 'memory_summary.md': summaryWith('FACT-seeded', `FACT-edited ${MARKUP}`) })
  const post = await main.post()
  expect(post.summary).toMatch(/\+FACT-edited/)
  expectOnlyText(post)
})
