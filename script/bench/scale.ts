import { randomBytes } from 'node:crypto'
import path from 'node:path'
import { cleanUp } from '../../__tests__/support/cleanup.ts'
import { DATABASES, NOTES, sql, write } from '../../__tests__/support/files.ts'
import { HOSTED, type Job } from '../../__tests__/support/job.ts'
import type { Exit } from '../../__tests__/support/process.ts'
import { CACHED, SEEDED, seededJob, storeOf, workflowRuns } from '../../__tests__/support/runs.ts'
import { printTable } from '../table.ts'
import { OFFICIAL_NODE } from '../install-node.js'
import { officialJob } from './official-job.ts'
import { recordPeak } from './peak.ts'
import { againstGoal, Samples } from './samples.ts'

const ROUNDS = 3
const MAX_MIB = 200
/** For the search for other homes. */
const MAX_SEARCH_MS = 100

type Measure = <T extends Exit>(step: string, job: Job, run: () => Promise<T>) => Promise<T>

interface Case {
  sizes: [small: number, large: number]
  run: (size: number, measure: Measure) => Promise<void>
}

/** Times the post step in a workspace whose files lie where `folderOf` puts them. */
function workspaceCase(folderOf: (file: number) => string): Case {
  return {
    sizes: [0, 100_000],
    async run(files, measure) {
      const job = await officialJob()
      for (let i = 0; i < files; i++) write(job.workspace, { [`${folderOf(i)}/${i}.js`]: '' })
      const main = await job.guard()
      await job.exec()
      await measure('post', job, main.post)
    },
  }
}

function writeNotes(store: string, count: number, bytes = 500): void {
  for (let i = 0; i < count; i++) {
    const text = randomBytes(Math.floor((bytes * 7) / 16))
      .toString('hex')
      .replace(/.{7}/g, '$& ')
    write(store, { [`${NOTES}/2026-01-01T00-00-00-${text.slice(0, 7)}-${i}.md`]: text })
  }
}

/** A memory of this many notes, through the cache. Its size is in MiB, and the larger leaves just enough of the limit for the receipts of an export. */
function fullMemoryCase(notes: number): Case {
  return {
    sizes: [5, 46],
    async run(mebibytes, measure) {
      const { newJob, cache } = await workflowRuns()
      const first = await newJob(HOSTED)
      const main = await first.guard(CACHED)
      writeNotes(storeOf(main), notes, (mebibytes * 1024 * 1024) / notes)
      await measure('post, all new', first, main.post)
      const job = await newJob(HOSTED)
      const next = await measure('main', job, () => job.guard(CACHED))
      writeNotes(storeOf(next), 1)
      await measure('export', job, () => job.step('export', { path: 'memory' }))
      await measure('post, one new', job, next.post)
      if (cache.entries.length !== 2) throw new Error('The notes were not saved')
    },
  }
}

const CASES: Record<string, Case> = {
  'failed extractions on record': {
    sizes: [10_000, 100_000],
    async run(rows, measure) {
      const job = await officialJob()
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
    sizes: [103, 1030],
    async run(mebibytes, measure) {
      const job = await officialJob()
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
  'notes in the cache': {
    sizes: [10, 9000],
    async run(notes, measure) {
      const { newJob, cache } = await workflowRuns()
      const first = await newJob(HOSTED)
      const main = await first.guard(CACHED)
      writeNotes(storeOf(main), notes)
      await measure('post, all new', first, main.post)
      for (const news of ['none', 'one']) {
        const job = await newJob(HOSTED)
        const next = await measure('main', job, () => job.guard(CACHED))
        await job.exec()
        if (news === 'one') writeNotes(storeOf(next), 1)
        await measure(`post, ${news} new`, job, next.post)
      }
      if (cache.entries.length !== 2) throw new Error('The notes were not saved')
    },
  },
  'notes in git': {
    sizes: [10, 9000],
    async run(notes, measure) {
      const job = await seededJob({}, { env: HOSTED })
      writeNotes(path.join(job.workspace, 'memory'), notes)
      const main = await measure('main', job, () => job.guard(SEEDED))
      writeNotes(storeOf(main), 1)
      job.model.hidden = { command: 'echo Consolidated. >> memory_summary.md' }
      await measure('export', job, () => job.step('export', {}))
      await measure('audit step', job, () => job.audit())
      const { outputs } = await measure('consolidate', job, () => job.step('consolidate', {}))
      if (outputs.consolidated === '0') throw new Error('The notes were not consolidated')
    },
  },
  'MiB in one note': fullMemoryCase(1),
  'MiB in 10 notes': fullMemoryCase(10),
  'MiB in 9,000 notes': fullMemoryCase(9000),
  'plugin files of 25 kB, shared home': {
    sizes: [20, 20_000],
    async run(files, measure) {
      const job = await officialJob({ env: { RUNNER_ENVIRONMENT: 'self-hosted' } })
      const content = randomBytes(25_000)
      for (let i = 0; i < files; i++) {
        write(job.userHome, {
          [`plugins/cache/${Math.floor(i / 1000)}/${Math.floor(i / 10)}/${i}.js`]: content,
        })
      }
      const main = await measure('main', job, () => job.guard())
      await job.exec()
      await measure('post', job, main.post)
    },
  },
  // Four files in five belong to 800 installed packages, and the rest to the 20 of a monorepo.
  'workspace files, in packages': workspaceCase((i) =>
    i % 5 > 0
      ? `node_modules/${Math.floor(i / 125)}/lib/${i % 8}`
      : `packages/${Math.floor(i / 5000)}/src/${Math.floor(i / 250)}/${i % 4}`,
  ),
  'workspace files, in 25,000 folders three deep': workspaceCase(
    (i) => `${Math.floor(i / 2000)}/${Math.floor(i / 100)}/${Math.floor(i / 4)}`,
  ),
}

export async function measureScale(): Promise<void> {
  const rows: (string | number)[][] = []
  for (const [name, { sizes, run }] of Object.entries(CASES)) {
    const small = new Samples()
    const large = new Samples()
    const peaks = new Samples()
    for (let round = 0; round < ROUNDS; round++) {
      for (const times of [small, large]) {
        await run(sizes[times === small ? 0 : 1], async (step, job, start) => {
          job.node = OFFICIAL_NODE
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
      const before = small.median(step)
      const after = large.median(step)
      const peak = peaks.median(step)
      const amounts = sizes.map((amount) => amount.toLocaleString('en')).join(' and ')
      const linear = after / before <= sizes[1] / sizes[0]
      const met = sizes[0] > 0 ? linear : after - before < MAX_SEARCH_MS
      const growth = sizes[0] > 0 ? 'linear' : `${MAX_SEARCH_MS} ms more`
      const goal = againstGoal(met && peak < MAX_MIB, `${growth}, ${MAX_MIB} MiB`)
      rows.push([`${amounts} ${name}`, step, before.toFixed(0), after.toFixed(0), peak.toFixed(0), goal])
    }
  }
  printTable(['input', 'step', 'small, ms', 'large, ms', 'large, peak MiB', 'goal'], rows)
}
