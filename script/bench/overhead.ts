// Each step under each policy, and what holding a session costs.
import path from 'node:path'
import { cleanUp } from '../../__tests__/support/cleanup.ts'
import { DATABASES, sql, write } from '../../__tests__/support/files.ts'
import { start, waitFor } from '../../__tests__/support/process.ts'
import { hookFolderIn } from '../../src/guard/keep-alive/hook-files.ts'
import { printTable } from '../table.ts'
import { officialJob } from './official-job.ts'
import { againstGoal, BARE_NODE, ROUNDS, Samples, USER_FILES } from './samples.ts'

const REMEDY_ROUNDS = 3
const HOOK = 'hook with nothing to do'
const HOOK_GOAL = 1.2
const POLICIES = {
  off: {},
  auto: { memories: 'v2' },
  'keep-alive': { memories: 'v2', consolidation: 'keep-alive' },
}

async function round(samples: Samples, jobs: Samples): Promise<void> {
  for (const [name, inputs] of Object.entries(POLICIES)) {
    const job = await officialJob()
    write(job.userHome, USER_FILES)
    const node = (): Promise<unknown> => samples.time(BARE_NODE, job.run([job.node, '-e', '0']))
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
        session_id: 'x',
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
  const job = await officialJob()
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
    const ratio = samples.median(name) / samples.median(BARE_NODE)
    return [
      name,
      samples.median(name).toFixed(1),
      ratio.toFixed(2),
      name === HOOK ? againstGoal(ratio <= HOOK_GOAL, `${HOOK_GOAL}`) : '',
    ]
  })
  printTable(['process', 'median ms', `times ${BARE_NODE}`, 'goal'], rows)

  const speedUp = jobs.median('remedy') / jobs.median('auto')
  const release = jobs.median('release')
  printTable(
    ['whole job', 'median', 'goal'],
    [
      ['plain Codex, kept alive for 25 s', `${jobs.median('remedy').toFixed(0)} ms`, ''],
      ['main + codex exec + post, auto, empty store', `${jobs.median('auto').toFixed(0)} ms`, ''],
      ['the first divided by the second', speedUp.toFixed(0), againstGoal(speedUp >= 20, '20 or more')],
      [
        'from the consolidation ending to Codex exiting',
        `${release.toFixed(0)} ms`,
        againstGoal(release <= 250, '250 ms'),
      ],
    ],
  )
}
