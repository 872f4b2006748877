// A hosted workflow that keeps ~/.codex from run to run with actions/cache, which restores where its step is and
// saves in its post step. Post steps run in reverse order.
import { describe, expect, test } from '@jest/globals'
import fs from 'node:fs'
import path from 'node:path'
import { DATABASES, exists, NOTES, read, sql, write } from '../support/files.ts'
import { HOSTED, Job, type Inputs } from '../support/job.ts'

const CLEAN = { code: 0, codes: [], warnings: '', errors: '' }
const KEEP_ALIVE = { memories: 'v2', consolidation: 'keep-alive' }
const RESTORE = '[ ! -f ../cache.tar ] || tar -xPf ../cache.tar'
const SAVE = 'tar -cPf ../cache.tar ~/.codex'

/** Hosted machines have the same paths in every run, and none of the last one's files. */
async function runOn(job: Job, cacheStep: 'above' | 'below', inputs: Inputs, note?: string) {
  const shell = async (script: string) => expect(await job.shell(script)).toMatchObject({ code: 0 })
  job.next()
  fs.rmSync(job.userHome, { recursive: true })
  job.model.requests = []

  if (cacheStep === 'above') await shell(RESTORE)
  const main = await job.guard(inputs)
  if (cacheStep === 'below') await shell(RESTORE)
  if (note) addNoteNextDay(main.home, note)
  const codex = await job.exec(
    job.model.settings(', requires_openai_auth = ' + ('auth-json' in inputs)).flatMap((line) => ['-c', line]),
  )
  if (cacheStep === 'below') await shell(SAVE)
  const post = await main.post()
  if (cacheStep === 'above') await shell(SAVE)
  expect([main.code, codex.code]).toEqual([0, 0])
  // The guard cannot know that the workflow keeps the notes itself.
  return { main, post: { ...post, codes: post.codes.filter((code) => code !== 'note-not-kept') } }
}

/** Codex consolidates at most once in six hours. */
function addNoteNextDay(home: string, fact: string): void {
  const database = path.join(home, DATABASES.v2)
  if (exists(database))
    sql(database, 'UPDATE jobs SET started_at = started_at - 86400, finished_at = finished_at - 86400')
  write(home, { [`memories_v2/${NOTES}/${fact}.md`]: `FACT-${fact}\n` })
}

describe.each(['above', 'below'] as const)('with the cache step %s the guard', (cacheStep) => {
  test('a default job passes twice, and finds its first session again', async () => {
    const job = await Job.create({ env: HOSTED })
    for (let run = 0; run < 2; run++)
      expect(await runOn(job, cacheStep, {})).toMatchObject({ main: CLEAN, post: CLEAN })
    expect(fs.globSync('sessions/**/*.jsonl', { cwd: job.userHome })).toHaveLength(2)
  })

  test('keep-alive consolidates in both runs', async () => {
    const job = await Job.create({ env: HOSTED })
    job.model.hidden = { delayMs: 300 }
    for (const fact of ['first', 'second']) {
      expect(await runOn(job, cacheStep, KEEP_ALIVE, fact)).toMatchObject({ main: CLEAN, post: CLEAN })
      expect(read(job.userHome, 'memories_v2/memory_summary.md')).toContain(`FACT-${fact}`)
    }
  })

  test('keep-alive after a default run consolidates, or names the lock that was cached', async () => {
    const job = await Job.create({ env: HOSTED })
    await runOn(job, cacheStep, {})
    const { post } = await runOn(job, cacheStep, KEEP_ALIVE, 'second')
    if (job.model.hiddenFinishedAt.length > 0) expect(post).toMatchObject(CLEAN)
    else expect(post.findings['home-changed']?.text).toContain('memories_v2.lock')
  })

  test('the key of auth-json is never cached, and a new one is used at once', async () => {
    const job = await Job.create({ env: HOSTED })
    for (const key of ['sk-first-0123456789', 'sk-second-0123456789']) {
      const steps = await runOn(job, cacheStep, { 'auth-json': JSON.stringify({ OPENAI_API_KEY: key }) })
      expect(steps).toMatchObject({ main: CLEAN, post: CLEAN })
      expect(job.model.requests.map(({ authorization }) => authorization)).toEqual([`Bearer ${key}`])
      expect(read(job.root, 'cache.tar').includes(key)).toBe(false)
    }
  })
})
