import path from 'node:path'
import { cleanUp } from '../../__tests__/support/cleanup.ts'
import { DATABASES, sql, write } from '../../__tests__/support/files.ts'
import { Job } from '../../__tests__/support/job.ts'
import { start, waitFor } from '../../__tests__/support/process.ts'
import { hookFolderIn } from '../../src/keep-alive/hook-files.ts'
import { printTable } from '../table.ts'
import { againstGoal, Samples } from './samples.ts'

const ROUNDS = 31
const REMEDY_ROUNDS = 3
const NODE = 'node -e 0'
const HOOK = 'hook with nothing to do'
const POLICIES = {
  off: {},
  auto: { memories: 'v2' },
  'keep-alive': { memories: 'v2', consolidation: 'keep-alive' },
}

async function round(samples: Samples, jobs: Samples): Promise<void> {
  for (const [name, inputs] of Object.entries(POLICIES)) {
    const job = await Job.create()
    write(job.userHome, { 'auth.json': '{"OPENAI_API_KEY":"sk-0123456789"}', 'AGENTS.md': 'Be brief.' })
    const node = (): Promise<unknown> => samples.time(NODE, job.run([job.node, '-e', '0']))
    await node()
    const main = await samples.time(`main, ${name}`, job.guard(inputs))
    const running = job.exec()
    if (name === 'keep-alive') {
      await waitFor('the agent', () => job.model.hiddenFinishedAt.length > 0)
      const database = path.join(main.home, DATABASES.v2)
      await waitFor('the row', () => sql(database, 'SELECT status FROM jobs')[0]?.status === 'done')
      const settledAt = performance.now()
      await running
      jobs.add('release', performance.now() - settledAt)

      const input = JSON.stringify({
        hook_event_name: 'PostModelRequest',
        status: 'completed',
        transcript_path: 'x',
      })
      const hook = path.join(hookFolderIn(path.dirname(main.home)), 'hook.js')
      await samples.time(HOOK, start([job.node, hook], { env: job.env, input }))
    }
    const codex = await running
    await node()
    await samples.time(`audit step, ${name}`, job.audit())
    const post = await samples.time(`post, ${name}`, main.post())
    if (name === 'auto') {
      if (job.model.hiddenRequests.length > 0) throw new Error('auto made a hidden request on an empty store')
      jobs.add('auto', main.ms + codex.ms + post.ms)
    }
    await cleanUp()
  }
}

/** Plain Codex, its session kept open for 25 s so that the hidden agent can finish. */
async function remedy(jobs: Samples): Promise<void> {
  const job = await Job.create()
  job.model.user = { delayMs: 25_000 }
  await jobs.time('remedy', job.exec(['--enable', 'memories']))
  await cleanUp()
}

export async function measureOverhead(): Promise<void> {
  const [samples, jobs] = [new Samples(), new Samples()]
  for (let index = 0; index < ROUNDS; index++) {
    await round(samples, jobs)
    if (index % Math.ceil(ROUNDS / REMEDY_ROUNDS) === 0) await remedy(jobs)
  }

  const rows = samples.names.sort().map((name) => {
    const ratio = samples.median(name) / samples.median(NODE)
    const goal = name === HOOK ? 1.2 : 1.7
    return [
      name,
      samples.median(name).toFixed(1),
      ratio.toFixed(2),
      name === NODE ? '' : againstGoal(ratio <= goal, `${goal}`),
    ]
  })
  printTable(['process', 'median ms', `times ${NODE}`, 'goal'], rows)

  const speedUp = jobs.median('remedy') / jobs.median('auto')
  const release = jobs.median('release')
  printTable(
    ['whole job', 'median', 'goal'],
    [
      ['plain Codex, kept alive for 25 s', `${jobs.median('remedy').toFixed(0)} ms`, ''],
      ['main + codex exec + post, auto, empty store', `${jobs.median('auto').toFixed(0)} ms`, ''],
      ['the first divided by the second', speedUp.toFixed(0), againstGoal(speedUp >= 20, '20 or more')],
      [
        'from the job settling to Codex exiting',
        `${release.toFixed(0)} ms`,
        againstGoal(release <= 250, '250 ms'),
      ],
    ],
  )
}
