// The earlier folders of `memories-from` can be more private than the repository whose logs, reports and cache these are.
import { expect, test } from '@jest/globals'
import path from 'node:path'
import { NOTES, summaryWith, tree, write } from '../support/files.ts'
import { Job, visibleText } from '../support/job.ts'
import { joined } from '../support/model.ts'
import { CACHED, notes, storeOf, workflowRuns } from '../support/runs.ts'

/** It is in the name and in the text of every private note, and nowhere else. */
const PRIVATE = /zanzibar/i
const PADDING = 'The merger is planned for the spring. '.repeat(10)

function privateNotes(count: number) {
  const note = (day: number) => [
    `${NOTES}/2026-03-01T00-00-${10 + day}-zanzibar-${day}.md`,
    `Zanzibar ${day}. ${PADDING}`,
  ]
  return Object.fromEntries(Array.from({ length: count }, (_, day) => note(day)))
}

async function runWith(
  files: Record<string, string | Buffer>,
  budget: string,
  sessions: (job: Job) => Promise<unknown>,
) {
  const { cache, newJob } = await workflowRuns()
  const job = await newJob()
  write(path.join(job.workspace, 'organisation'), files)
  write(path.join(job.workspace, 'memory'), notes('own'))
  const main = await job.guard({ ...CACHED, 'memories-from': 'organisation\nmemory', 'notes-budget': budget })
  await sessions(job)
  write(storeOf(main), notes('new'))
  const exported = await job.step('export', {})
  const { report, ...audit } = await job.audit()
  const post = await main.post()

  const entry = cache.unpack().text
  const published = [
    ...[main, exported, audit, post].map(visibleText),
    JSON.stringify([report, tree(path.join(job.workspace, 'memory'))]),
    entry,
    ...entry.split('"').map((part) => Buffer.from(part, 'base64').toString()),
  ].join('\n')
  const prompts = job.model.requests.map(({ body }) => joined(body)).join('\n')
  return { post, prompts, published, leaks: published.split('\n').filter((line) => PRIVATE.test(line)) }
}

test('the warning about notes that a session missed names no private note', async () => {
  const { post, prompts, leaks } = await runWith(privateNotes(40), '20k', async (job) => {
    await job.exec()
    await job.exec(['--disable', 'hooks'])
  })
  expect(prompts).toMatch(PRIVATE)
  expect(post.warnings).toContain('--disable hooks')
  expect(leaks).toEqual([])
})

test('past the budget, no private note is named, whether it was given, listed or opened', async () => {
  const files = { ...privateNotes(40), 'memory_summary.md': summaryWith('Zanzibar is the code name.') }
  const { prompts, published, leaks } = await runWith(files, '5k', (job) => {
    job.model.user = { command: `grep -r 'ibar 3' organisation; cat organisation/${NOTES}/*-1.md` }
    return job.exec()
  })
  expect(prompts).toMatch(PRIVATE)
  expect(published).toContain('FACT-own')
  expect(leaks).toEqual([])
})

test.each(['cat', "sed '/<!--/d'"])(
  'a copy of the summary that %s makes among the notes brings no private text into the report',
  async (command) => {
    const { prompts, leaks } = await runWith(privateNotes(1), '20k', async (job) => {
      await job.shell(`cd "$CODEX_HOME/memories_v2"; ${command} memory_summary.md > ${NOTES}/copy.md`)
      await job.exec()
    })
    expect(leaks).toEqual([])
    expect(prompts.match(/Zanzibar 0/g)).toHaveLength(1)
  },
)

test.each([
  ['is not UTF-8', Buffer.from('\ufeffZanzibar', 'utf16le')],
  ['is larger than the budget', PADDING.repeat(100)],
  [
    'is a Git LFS pointer',
    `version https://git-lfs.github.com/spec/v1\noid sha256:${'a'.repeat(64)}\nsize 9\n`,
  ],
  ['holds a token', ['ghp', 'wWPw5k4aXcaT4fNP0UcnZwJUVFk6LO0pINUx'].join('_')],
])('a private note that %s is not named', async (_, content) => {
  const files = { ...privateNotes(1), [`${NOTES}/zanzibar.md`]: content }
  const { prompts, leaks } = await runWith(files, '20k', (job) => job.exec())
  expect(prompts).toMatch(PRIVATE)
  expect(leaks).toEqual([])
})

test('the error about a private folder past the size limit names no note', async () => {
  const job = await Job.create()
  write(path.join(job.workspace, 'organisation'), { 'zanzibar.md': Buffer.alloc(51 * 1024 * 1024, 'a') })
  const main = await job.guard({ memories: 'v2', 'memories-from': 'organisation\nmemory' })
  expect(main.errors).toContain('with 1 file, it is larger than the limit of 50 MiB')
  expect(visibleText(main)).not.toMatch(PRIVATE)
})
