import { CacheService } from './cache-service.ts'
import { Job, type Env, type Inputs } from './job.ts'

export const CACHED = { memories: 'v2', cache: 'true' }

/** Runs of one workflow: each on a new runner, all with one cache. */
export async function workflowRuns(codex?: string) {
  const cache = await CacheService.start()
  const newJob = (env: Env = {}) => Job.create({ codex, env: { ...cache.env, ...env } })

  /** Up to the post step. If given a fact, the agent is asked to remember it. */
  const begin = async (fact?: string, inputs: Inputs = {}, job?: Job) => {
    job ??= await newJob()
    if (fact) job.model.user = { note: { name: fact, text: `FACT-${fact}` } }
    const main = await job.guard({ ...CACHED, ...inputs })
    await job.exec()
    return { job, main }
  }
  const run = async (...args: Parameters<typeof begin>) => {
    const { job, main } = await begin(...args)
    return { job, main, post: await main.post() }
  }
  /** The facts that a later run has in its prompt, once whatever waits has been consolidated. */
  const remembered = async (inputs: Inputs = {}) => {
    await run(undefined, inputs)
    return factsIn((await run(undefined, inputs)).job)
  }
  return { cache, newJob, begin, run, remembered }
}

export function factsIn(job: Job): string[] {
  return [...new Set(job.model.prompt.match(/(?<=FACT-)\w+/g))].sort()
}
