// A step that removes the home, the locks or the databases is never passed over, and what the hook saw still counts.
import { expect, test } from '@jest/globals'
import { HOSTED, Job } from '../../support/job.ts'

const HELD = { memories: 'v2', consolidation: 'keep-alive' }
const WIPES = [
  'rm -rf "$CODEX_HOME"',
  'rm -rf "$CODEX_HOME"/*',
  'find "$CODEX_HOME" -type f -delete',
  'rm -rf "$CODEX_HOME"/memories*',
]

test.each(WIPES)('%s is a finding under the bare guard, which does not fail the job', async (wipe) => {
  const job = await Job.create({ env: HOSTED })
  const main = await job.guard()
  await job.exec()
  await job.shell(wipe)
  expect(await main.post()).toMatchObject({ code: 0, codes: ['home-changed'] })
})

test('a lost agent that a flag started between two wipes of the locks is said to be possible', async () => {
  const job = await Job.create()
  const main = await job.guard()
  job.model.loseHiddenAgent()
  await job.shell('rm -rf "$CODEX_HOME"/memories*')
  await job.exec(['--enable', 'memories'])
  await job.shell('rm -rf "$CODEX_HOME"/memories*')
  expect((await main.post()).findings['home-changed']).toMatchObject({
    name: 'warning',
    text: expect.stringContaining('an agent that a flag started would have left no record'),
  })
})

test.each([...WIPES, 'codex debug clear-memories'])(
  'an agent that the hook saw finish outlasts %s',
  async (wipe) => {
    const job = await Job.create()
    const main = await job.guard(HELD)
    await job.exec()
    await job.shell(wipe)
    expect(await main.post()).toMatchObject({
      code: 0,
      summary: expect.stringContaining('consolidation done'),
    })
  },
)

test('so does one that the hook saw fail', async () => {
  const job = await Job.create()
  job.model.hidden = { status: 404 }
  const main = await job.guard(HELD)
  await job.exec()
  await job.shell('rm -rf "$CODEX_HOME"')
  const post = await main.post()
  expect(post.code).toBe(1)
  expect(post.findings['failed-agent']?.text).toContain('status 404')
})

test.each([WIPES[0]!, WIPES[3]!])(
  'a held session does not vouch for a later one with no hooks, after %s',
  async (wipe) => {
    const job = await Job.create()
    const main = await job.guard(HELD)
    await job.exec(['--disable', 'memories'])
    job.model.loseHiddenAgent()
    await job.exec(['--disable', 'hooks'])
    await job.shell(wipe)
    expect(await main.post()).toMatchObject({ code: 1, codes: ['unreadable-store'] })
  },
)
