import { randomBytes } from 'node:crypto'
import path from 'node:path'
import { cleanUp } from '../../__tests__/support/cleanup.ts'
import { DATABASES, NOTES, read, sql, write } from '../../__tests__/support/files.ts'
import { Job } from '../../__tests__/support/job.ts'
import type { Exit } from '../../__tests__/support/process.ts'
import { CACHED, workflowRuns } from '../../__tests__/support/runs.ts'
import { printTable } from '../table.ts'
import { againstGoal, Samples } from './samples.ts'

const ROUNDS = 3
const MAX_MIB = 200

type Measure = <T extends Exit>(step: string, job: Job, run: () => Promise<T>) => Promise<T>

/** Each case is run at its size and at ten times that. */
const CASES: Record<string, { size: number; run: (size: number, measure: Measure) => Promise<void> }> = {
  'job rows': {
    size: 10_000,
    async run(rows, measure) {
      const job = await Job.create()
      const main = await job.guard({ memories: 'v2' })
      await job.exec()
      sql(
        path.join(main.home, DATABASES.v2),
        `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)
         INSERT INTO jobs (kind, job_key, status, worker_id, started_at, retry_remaining, last_error)
         SELECT 'memory_stage1', hex(randomblob(18)), 'error', hex(randomblob(18)), unixepoch(), 2,
                'unexpected status 500, request id ' || hex(randomblob(18)) FROM n`,
        rows,
      )
      await measure('audit step', job, () => job.audit())
      await measure('post', job, main.post)
    },
  },
  'MiB of transcripts': {
    size: 103,
    async run(mebibytes, measure) {
      const job = await Job.create()
      const transcript = randomBytes(1024 * 1024)
      const fill = (home: string): void => {
        for (let i = 0; i < mebibytes; i++)
          write(home, { [`sessions/2026/${i % 12}/${i % 28}/${i}.jsonl`]: transcript })
      }
      await job.exec()
      fill(job.userHome)
      const main = await measure('main', job, () => job.guard())
      await job.exec()
      fill(main.home)
      await measure('audit step', job, () => job.audit())
      await measure('post', job, main.post)
    },
  },
  'notes, cache on': {
    size: 100,
    async run(notes, measure) {
      const { newJob, cache } = await workflowRuns()
      const first = await newJob()
      const main = await first.guard(CACHED)
      for (let i = 0; i < notes; i++) {
        write(main.home, {
          [`memories_v2/${NOTES}/${i}.md`]: randomBytes(500).toString('hex').replace(/.{7}/g, '$& '),
        })
      }
      await measure('post', first, main.post)
      if (cache.entries.length !== 1) throw new Error('The notes were not saved')
      const second = await newJob()
      await measure('main', second, () => second.guard(CACHED))
    },
  },
}

/** Makes a step write down its peak resident memory as it exits. */
function recordPeak(job: Job): () => number {
  write(job.root, {
    'peak.cjs': `const fs = require('fs')
      process.on('exit', () => fs.writeFileSync(__dirname + '/status', fs.readFileSync('/proc/self/status')))`,
  })
  job.env.NODE_OPTIONS = `--require ${job.root}/peak.cjs`
  return () => {
    delete job.env.NODE_OPTIONS
    return Number(/VmHWM:\s*(\d+)/.exec(read(job.root, 'status'))?.[1]) / 1024
  }
}

export async function measureScale(): Promise<void> {
  const rows: (string | number)[][] = []
  for (const [name, { size, run }] of Object.entries(CASES)) {
    const [small, large, peaks] = [new Samples(), new Samples(), new Samples()]
    for (let round = 0; round < ROUNDS; round++) {
      for (const times of [small, large]) {
        await run(times === small ? size : size * 10, async (step, job, start) => {
          const peak = recordPeak(job)
          const exit = await times.time(step, start())
          const mebibytes = peak()
          if (times === large) peaks.add(step, mebibytes)
          return exit
        })
        await cleanUp()
      }
    }
    for (const step of small.names) {
      const [before, after, peak] = [small.median(step), large.median(step), peaks.median(step)]
      const sizes = [size, size * 10].map((amount) => amount.toLocaleString('en')).join(' and ')
      const goal = againstGoal(after / before <= 10 && peak < MAX_MIB, `linear, ${MAX_MIB} MiB`)
      rows.push([`${sizes} ${name}`, step, before.toFixed(0), after.toFixed(0), peak.toFixed(0), goal])
    }
  }
  printTable(['input', 'step', 'small, ms', 'large, ms', 'large, peak MiB', 'goal'], rows)
}
