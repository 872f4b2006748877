// What counting the hidden agent's tokens costs a long session.
import { cleanUp } from '../../__tests__/support/cleanup.ts'
import { tree } from '../../__tests__/support/files.ts'
import { VERSIONS } from '../../__tests__/support/job.ts'
import { printTable } from '../table.ts'
import { officialJob } from './official-job.ts'
import { Samples } from './samples.ts'

const ROUNDS = 3
const REQUESTS = 200
const TRACE = 'CODEX_ROLLOUT_TRACE_ROOT'

export async function measureTracing(): Promise<void> {
  const rows: string[][] = []
  for (const codex of VERSIONS) {
    const samples = new Samples()
    for (let round = 0; round < ROUNDS; round++) {
      for (const way of ['plain', 'traced']) {
        const job = await officialJob({ codex })
        // Each command prints about a kilobyte, which every later request repeats.
        job.model.user = { command: 'seq 300', rounds: REQUESTS - 1 }
        const main = await job.guard({ memories: 'v2', consolidation: 'unmanaged' })
        const trace = job.env[TRACE] ?? ''
        await samples.time(`session, ${way}`, job.exec([], way === 'plain' ? { [TRACE]: undefined } : {}))
        if (job.model.requests.filter(({ hidden }) => !hidden).length !== REQUESTS)
          throw new Error('The session ended early')
        if (way === 'traced')
          samples.add(
            'bytes',
            Object.values(tree(trace)).reduce((sum, text) => sum + text.length, 0),
          )
        await samples.time(`post, ${way}`, main.post())
        await cleanUp()
      }
    }
    const times = ['session, plain', 'session, traced', 'post, plain', 'post, traced'].map((name) =>
      samples.median(name).toFixed(0),
    )
    rows.push([codex, ...times, (samples.median('bytes') / 1e6).toFixed(1)])
  }
  printTable(
    [`Codex, ${REQUESTS} requests`, 'session, ms', 'traced, ms', 'post, ms', 'traced, ms', 'trace, MB'],
    rows,
  )
}
