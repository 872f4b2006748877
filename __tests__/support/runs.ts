import path from 'node:path'
import { isStamp, STORE_MARKER } from '../../src/memory/model/wipes.ts'
import { CacheService } from './cache-service.ts'
import { exists, NOTES, read, summaryWith, tree, write } from './files.ts'
import { Job, type Env, type Guard, type Inputs, type JobOptions, type Step } from './job.ts'
import { joined } from './model.ts'

export const CACHED = { memories: 'v2', cache: 'true' }
/** For runs in which the hidden agent is to consolidate whatever waits. */
export const HELD = { consolidation: 'keep-alive' }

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

  /** Up to the post step, without Codex: a step writes these files into the store. */
  const open = async (files: Record<string, string> = {}, inputs: Inputs = {}, job?: Job) => {
    job ??= await newJob()
    const main = await job.guard({ ...CACHED, consolidation: 'skip', ...inputs })
    write(storeOf(main), files)
    return { job, main }
  }
  const save = async (...args: Parameters<typeof open>) => {
    const { job, main } = await open(...args)
    return { job, main, post: await main.post() }
  }
  /** The facts in the notes that a later run restores. */
  const restored = async (job?: Job) => factsInNotes((await open({}, {}, job)).main)
  return { cache, newJob, begin, run, open, save, restored }
}

export function storeOf({ home }: Guard): string {
  return path.join(home, 'memories_v2')
}

/** One note for each fact, named after it. */
export function notes(...facts: string[]): Record<string, string> {
  return Object.fromEntries(facts.map((fact) => [`${NOTES}/${fact}.md`, `FACT-${fact}\n`]))
}

export function factsInNotes(main: Guard): string[] {
  const folder = path.join(storeOf(main), NOTES)
  const texts = exists(folder) ? Object.values(tree(folder)) : []
  return texts.flatMap((text) => text.match(/(?<=FACT-)\w+/g) ?? []).sort()
}

export function factsIn(job: Job): string[] {
  return [...new Set(joined(job.model.prompt).match(/(?<=FACT-)\w+/g))].sort()
}

export const SEEDED = { memories: 'v2', 'memories-from': 'memory' }

/** A job whose repository has, in memory/, a summary with one fact and these other files. */
export async function seededJob(files: Record<string, string>, options?: JobOptions): Promise<Job> {
  const job = await Job.create(options)
  write(path.join(job.workspace, 'memory'), { 'memory_summary.md': summaryWith('FACT-seeded'), ...files })
  return job
}

/** The store's files, less the stamp and the marker. */
export function filesIn(main: Guard): Record<string, string> {
  return Object.fromEntries(
    Object.entries(tree(storeOf(main))).filter(([name]) => !isStamp(name) && name !== STORE_MARKER),
  )
}

/** The facts in the store's summary, which under the lock has the notes too. It spares a test a session. */
export function factsGiven(main: Guard): string[] {
  return [...new Set(read(storeOf(main), 'memory_summary.md').match(/(?<=FACT-)\w+/g))].sort()
}

export function noticesOf({ commands }: Step): string {
  return commands.flatMap(({ name, text }) => (name === 'notice' ? text : [])).join('\n')
}

/** All that an entry holds, decoded. */
export function savedText({ text }: { text: string }): string {
  return [text, ...text.split('"').map((part) => Buffer.from(part, 'base64'))].join('\n')
}
