// Whatever goes to the prompt, the cache, an export or a report is scanned, however old it is.
import { expect, test } from '@jest/globals'
import path from 'node:path'
import { NOTES, summaryWith, tree, write } from '../../support/files.ts'
import { Job, visibleText } from '../../support/job.ts'
import { factsIn, HELD, notes, savedText, SEEDED, storeOf, workflowRuns } from '../../support/runs.ts'

// Assembled here so that scanners do not flag this file.
const TOKEN = ['ghp', 'wWPw5k4aXcaT4fNP0UcnZwJUVFk6LO0pINUx'].join('_')

test.each([`${NOTES}/db.md`, 'db.md', 'memory_summary.md'])(
  'a credential in %s in git reaches neither the model nor the home, and an export leaves the file alone',
  async (name) => {
    const job = await Job.create()
    const files = { ...notes('a'), [name]: `FACT-leak ${TOKEN}` }
    write(path.join(job.workspace, 'memory'), files)
    const main = await job.guard(SEEDED)
    await job.exec()
    expect(JSON.stringify([job.model.prompt, tree(storeOf(main))])).not.toContain(TOKEN)
    expect(factsIn(job)).toEqual(['a'])
    const { findings } = await job.step('export', {})
    expect(tree(path.join(job.workspace, 'memory'))).toEqual(files)
    const post = await main.post()
    expect(findings['secret-in-memory']?.text).toContain(`${name}" (`)
    expect(findings['secret-in-memory']?.text).toContain('withheld from the prompt')
    expect(post.summary).not.toContain('deleted')
  },
)

test('a cached credential that only one step knows is withheld from then on, and the finding says when', async () => {
  const { cache, save, open } = await workflowRuns()
  await save({ ...notes('a'), [`${NOTES}/old.md`]: 'Log in with Xk7pQ2vLm9Zr4TwB.' })
  const { job, main } = await open(notes('b'))
  write(storeOf(main), { [`${NOTES}/new.md`]: 'Again, Xk7pQ2vLm9Zr4TwB.' })
  const { findings } = await job.step(
    'export',
    { path: 'out' },
    { env: { DEPLOY_TOKEN: 'Xk7pQ2vLm9Zr4TwB' } },
  )
  const post = await main.post()
  expect(findings['secret-in-memory']?.text).toContain('Codex may have read it')
  const left = [savedText(cache.unpack()), tree(path.join(job.workspace, 'out')), visibleText(post)]
  expect(JSON.stringify(left)).not.toContain('Xk7pQ2vLm9Zr4TwB')
  expect(JSON.parse(cache.unpack().text).deleted).toEqual([])
})

test("a token that the hidden agent appends to Codex's instructions is neither exported nor cached", async () => {
  const { cache, save, open } = await workflowRuns()
  await save(notes('a'))
  const { job, main } = await open(notes('b'), HELD)
  job.model.hidden = {
    command: `printf '%s' "${summaryWith('Done.')}" > memory_summary.md; echo ${TOKEN} >> extensions/ad_hoc/instructions.md`,
  }
  await job.exec()
  const { findings } = await job.step('export', { path: 'out' })
  await main.post()
  expect(findings['secret-in-memory']?.text).toContain('instructions.md')
  expect(JSON.stringify([savedText(cache.unpack()), tree(path.join(job.workspace, 'out'))])).not.toContain(
    TOKEN,
  )
})
