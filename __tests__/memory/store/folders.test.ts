import { describe, expect, test } from '@jest/globals'
import fs from 'node:fs'
import path from 'node:path'
import { exists, FOLDERS, NOTES, summaryWith, tree, write } from '../../support/files.ts'
import { Job, VERSIONS } from '../../support/job.ts'
import { factsIn, filesIn, notes, noticesOf, savedText, workflowRuns } from '../../support/runs.ts'

const SEED = {
  'memory_summary.md': summaryWith('FACT-seeded'),
  'MEMORY.md': 'FACT-seeded\n',
  'rollout_summaries/2026-elsewhere.md': 'FACT-seeded\n',
  'raw_memories.md': '# Raw Memories\n\nFACT-seeded\n',
}

const IN_STORE = { ...SEED, 'memory_summary.md': expect.stringContaining(SEED['memory_summary.md']) }

async function seeded(files: Record<string, string | Buffer>, codex?: string) {
  const job = await Job.create({ codex })
  write(path.join(job.workspace, 'team memory'), files)
  return job
}
const FROM = { memories: 'v2', 'memories-from': 'team memory' }

describe.each([
  [VERSIONS[0], 'v2'],
  [VERSIONS[1], 'v1'],
] as const)('Codex %s, memories: %s', (codex, memories) => {
  test('the summary reaches the prompt, with no hidden request and no file touched', async () => {
    const job = await seeded(SEED, codex)
    job.model.user = { delayMs: 500 }
    const main = await job.guard({ ...FROM, memories })
    await job.exec()
    expect(job.model.prompt).toContain('FACT-seeded')
    expect(job.model.hiddenRequests).toEqual([])
    expect(tree(path.join(main.home, FOLDERS[memories]))).toMatchObject(IN_STORE)
    expect(await main.post()).toMatchObject({
      code: 0,
      summary: expect.stringContaining('from memories-from'),
    })
  })

  test('a waiting note is consolidated, and nothing is forgotten or pruned', async () => {
    const files = { ...SEED, [`${NOTES}/new "note".md`]: 'FACT-waiting\n' }
    const job = await seeded(files, codex)
    const main = await job.guard({ ...FROM, memories, consolidation: 'keep-alive' })
    await job.exec()
    const store = tree(path.join(main.home, FOLDERS[memories]))
    expect(store['memory_summary.md']).toBe(summaryWith('FACT-seeded', 'FACT-waiting'))
    for (const name of ['rollout_summaries/2026-elsewhere.md', 'raw_memories.md'] as const)
      expect(store[name]).toBe(SEED[name])
    expect(tree(path.join(job.workspace, 'team memory'))).toEqual(files)
    expect(await main.post()).toMatchObject({ code: 0, codes: [] })
  })
})

test('a seed with BOMs, CRLF and clutter among its notes gives the same store as a clean one', async () => {
  const clean = { ...SEED, [`${NOTES}/a.md`]: 'FACT-a\nFACT-b\n' }
  const clutter = ['.gitkeep', 'README.md', 'readme', '.DS_Store', 'Thumbs.db', '.obsidian/app.json']
  const job = await seeded(
    Object.fromEntries([
      ...Object.entries(clean).map(([name, text]) => [name, `\ufeff${text.replaceAll('\n', '\r\n')}`]),
      ...clutter.map((name) => [`${NOTES}/${name}`, 'x']),
    ]),
  )
  const main = await job.guard({ ...FROM, consolidation: 'skip' })
  const summary = `${SEED['memory_summary.md']}\n<!--[^]* FACT-a\n\tFACT-b\n`
  expect(filesIn(main)).toEqual({
    ...clean,
    'memory_summary.md': expect.stringMatching(`^${summary}`),
  })
  expect(main.stdout).toContain('Restored: 1 note')
})

test.each([
  [{ 'memory_summary.md': Buffer.from('\ufeffv1', 'utf16le') }, /memory_summary\.md is not UTF-8/],
  [{ 'guard-records/summary.json': '<<<<<<< HEAD' }, /summary\.json is damaged/],
])('a folder that cannot be understood is refused (%#)', async (files, message) => {
  const main = await (await seeded(files)).guard(FROM)
  expect(main).toMatchObject({ code: 1, errors: expect.stringMatching(message) })
})

test('a folder needs no summary and need not exist, and a note that is not Markdown is pointed out', async () => {
  const job = await seeded({ ...notes('a'), 'commits.txt': 'FACT-stray', 'README.md': 'Ours.' })
  const { main, post } = await job.guarded({ ...FROM, 'memories-from': 'not yet\r\n\r\n  team memory  \r\n' })
  expect([factsIn(job), main.warnings, post.code]).toEqual([['a'], '', 0])
  expect(main.commands.filter(({ name }) => name === 'notice').map(({ text }) => text)).toEqual([
    expect.stringMatching(/not yet.*no such folder/),
    expect.stringContaining(`"commits.txt". Outside ${NOTES}/`),
  ])
})

test('any folder of Markdown is a memory, which is neither cached nor touched by an export', async () => {
  const { cache, newJob, begin } = await workflowRuns()
  const job = await newJob()
  const folder = path.join(job.workspace, 'team memory')
  const files = {
    'ports.md': '\ufeffFACT-ports\r\n',
    'reviewer/MEMORY.md': 'FACT-reviewer',
    'README.md': 'FACT-readme',
    'MEMORY.md': 'FACT-handbook',
  }
  write(folder, files)
  const before = tree(folder)
  const { main } = await begin('new', FROM, job)
  expect(factsIn(job)).toEqual(expect.arrayContaining(['ports', 'reviewer']))
  expect(job.model.prompt).toContain('[reviewer/MEMORY.md, undated]')
  expect(job.model.prompt).not.toMatch(/FACT-(readme|handbook)/)
  expect(noticesOf(main)).toContain('MEMORY.md is not in the prompt')
  await job.step('export', {})
  expect(tree(folder)).toMatchObject({ ...before, [`${NOTES}/2027-01-01T00-00-00-new.md`]: 'FACT-new' })
  await main.post()
  expect(savedText(cache.unpack())).not.toMatch(/FACT-(ports|reviewer)/)
})

test("a summary past Codex's limit reaches the prompt whole, and so do the notes", async () => {
  const facts = Array.from({ length: 300 }, (_, index) => `s${index}`)
  const summary = summaryWith(...facts.map((fact) => `FACT-${fact} ${'and so on '.repeat(4)}`))
  const job = await seeded({ 'memory_summary.md': summary, ...notes('a') })
  await job.guarded({ ...FROM, 'notes-budget': '100' })
  expect(factsIn(job)).toEqual(['a', ...facts].sort())
})

test.each(['0', 'lots', '1.000', '-5k'])('notes-budget: %s is refused', async (budget) => {
  expect((await (await seeded({})).guard({ ...FROM, 'notes-budget': budget })).errors).toMatch(
    /"notes-budget".*20k/,
  )
})

test('a seed past the limits is refused', async () => {
  const large = await seeded(SEED)
  fs.truncateSync(path.join(large.workspace, 'team memory/MEMORY.md'), 5 * 1024 ** 3)
  expect((await large.guard(FROM)).errors).toContain('50 MiB')
  const many = await seeded({
    ...SEED,
    ...Object.fromEntries(Array.from({ length: 20_000 }, (_, i) => [`f/${i}`, ''])),
  })
  expect((await many.guard(FROM)).errors).toContain('20,000 files')
})

test('links are followed only within the folder, and git files never', async () => {
  const job = await seeded({ ...SEED, '.git/config': '[core]' })
  write(job.root, { 'private/memory_summary.md': 'PRIVATE' })
  const links = {
    file: `${job.root}/private/memory_summary.md`,
    folder: '../../private',
    loop: '.',
    dangling: 'nothing',
    git: '.git/config',
    inside: 'MEMORY.md',
  }
  for (const [name, target] of Object.entries(links))
    fs.symlinkSync(target, path.join(job.workspace, 'team memory', name))
  const main = await job.guard(FROM)
  expect(filesIn(main)).toEqual({ ...IN_STORE, inside: SEED['MEMORY.md'] })
  expect(main.warnings).toContain('dangling, file, folder, git, loop')

  fs.symlinkSync('../private', path.join(job.workspace, 'link'))
  expect((await job.guard({ ...FROM, 'memories-from': 'link' })).errors).toContain(
    'leads out of the workspace',
  )
})

test('with memories off, a seed is said to have no effect', async () => {
  const main = await (await seeded(SEED)).guard({ 'memories-from': 'team memory' })
  expect(main.warnings).toContain('no effect')
  expect(exists(main.home, 'memories_v2')).toBe(false)
})

test('a config that keeps memory out of the prompt keeps the notes of the hook out too', async () => {
  const job = await seeded({ [`${NOTES}/a.md`]: `FACT-a ${'word '.repeat(2500)}` })
  const { post } = await job.guarded({ ...FROM, config: 'memories.use_memories = false' })
  expect([factsIn(job), post.warnings, post.summary]).toEqual([
    [],
    '',
    expect.stringContaining('use_memories is false'),
  ])
})
