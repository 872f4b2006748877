// A memory in the cache of a Runner, filled and read by plain jobs, which cost less than a job on the runner.
import { write } from '../files.ts'
import { Job, type Guard } from '../job.ts'
import type { Runner } from './runner.ts'

export const CACHE_KEY = 'team'

/** The main step of another run on the default branch. */
export async function guardWithCache(
  { cache }: Pick<Runner, 'cache'>,
  runId = '1',
): Promise<Guard & { job: Job }> {
  const env = {
    ...cache.env,
    GITHUB_REF: 'refs/heads/main',
    GITHUB_SERVER_URL: 'http://github.localhost',
    GITHUB_REPOSITORY: 'acme/app',
    GITHUB_RUN_ID: runId,
  }
  const job = await Job.create({ env })
  return { job, ...(await job.guard({ memories: 'v2', cache: 'true', 'cache-key': CACHE_KEY })) }
}

/** A run that writes these files into its store, and saves them. */
export async function saveInCache(
  runner: Pick<Runner, 'cache'>,
  files: Record<string, string>,
  { runId = '1', consolidated = false } = {},
): Promise<void> {
  const main = await guardWithCache(runner, runId)
  write(`${main.home}/memories_v2`, files)
  if (consolidated) await main.job.step('consolidate', {})
  const post = await main.post()
  if (post.code !== 0) throw new Error(`The post step failed: ${post.stdout}`)
}
