// What the action relies on in Codex. The tests demand all of it; `npm run compat` tabulates it for any release.
import fs from 'node:fs'
import path from 'node:path'
import { CacheService } from './cache-service.ts'
import { DATABASES, exists, FOLDERS, NOTES, sql, summaryWith, write } from './files.ts'
import { HOSTED, Job, STORES, type Step } from './job.ts'
import { joined, LIST_NOTES, type Action } from './model.ts'

type Store = (typeof STORES)[number]

const isClean = ({ code, codes, warnings }: Step): boolean => code === 0 && codes.length === 0 && !warnings

/** Runs plain Codex in a fresh home, and returns the stores in which it worked. */
export async function storesUsed(codex: string, toml: string, folders: string[] = []): Promise<string> {
  const job = await Job.create({ codex })
  job.configure(toml)
  for (const folder of folders) fs.mkdirSync(path.join(job.userHome, folder))
  job.model.user = { delayMs: 300 }
  const { code } = await job.exec()
  if (code !== 0) return `exit ${code}`
  const used = STORES.filter((store) =>
    ['extensions', '.git'].some((name) => exists(job.userHome, FOLDERS[store], name)),
  )
  return used.join('+') || 'none'
}

/** A job with no inputs passes with nothing to report, on either kind of home, and Codex accepts its config. */
export async function offIsQuiet(codex: string): Promise<boolean> {
  for (const env of [HOSTED, {}]) {
    const job = await Job.create({ codex, env })
    job.model.user = { delayMs: 500 }
    const strict = (await job.run(['codex', 'exec', '--help'])).stdout.match(/--strict-config/) ?? []
    const { codex: run, post } = await job.guarded({}, [...strict, '--sandbox', 'workspace-write'])
    if (run.code !== 0 || job.model.hiddenRequests.length > 0 || !isClean(post)) return false
  }
  return true
}

/** With memories on and no other input, the hidden agent never starts or else gets to its end. */
export async function autoLosesNoAgent(codex: string): Promise<boolean> {
  const job = await Job.create({ codex, env: HOSTED })
  job.model.hidden = { delayMs: 1000 }
  const { codex: run, post } = await job.guarded({ memories: 'v1' })
  const lost = job.model.hiddenRequests.length > 0 && job.model.hiddenFinishedAt.length === 0
  return run.code === 0 && !lost && isClean(post)
}

async function runWithManyNotes(codex: string, actions?: Action[], args: string[] = []) {
  const job = await Job.create({ codex })
  write(path.join(job.workspace, 'seed'), manyNotes().files)
  job.model.user = { actions }
  const { main, codex: run, post } = await job.guarded({ memories: 'v1', 'memories-from': 'seed' }, args)
  return { job, main, run, post }
}

const hasEveryNote = (body = ''): boolean => factsOfNotesIn(body).join() === manyNotes().facts.join()

/** A release that does not know one of the hook's events passes over it without a word. */
export async function hookEventsAreAccepted(codex: string): Promise<boolean> {
  const { job, run } = await runWithManyNotes(codex, undefined, ['--json'])
  return run.code === 0 && !/"type":"error".*hook/i.test(run.stdout) && factsInPrompt(job).length > 0
}

/** SessionStart fires after compaction, and by then the transcript shows what is left. */
export async function notesOutlastCompaction(codex: string): Promise<boolean> {
  const { job, post } = await runWithManyNotes(codex, ['compact'])
  return (
    job.model.requests.some(({ isCompaction }) => isCompaction) &&
    hasEveryNote(job.model.prompt) &&
    isClean(post)
  )
}

/** SubagentStart fires with the sub-agent's own transcript. */
export async function subAgentHasNotes(codex: string): Promise<boolean> {
  const { job, post } = await runWithManyNotes(codex, [{ spawn: 'none' }, 'wait'])
  return hasEveryNote(job.model.requests.find(({ agent }) => agent === 'collab_spawn')?.body) && isClean(post)
}

/** In a review, PostCompact fires and what the next PostToolUse prints arrives. */
export async function reviewGetsNotesBack(codex: string): Promise<boolean> {
  const { job, post } = await runWithManyNotes(codex, ['compact', LIST_NOTES], ['review'])
  return (
    job.model.requests.some(({ isCompaction }) => isCompaction) &&
    hasEveryNote(job.model.prompt) &&
    isClean(post)
  )
}

/** The transcript lacks the memory section by the time the prompt's hook fires. */
export async function memoriesOffIsSeen(codex: string): Promise<boolean> {
  const { job, run } = await runWithManyNotes(codex, undefined, ['--disable', 'memories'])
  return run.code === 0 && factsInPrompt(job).length === 0
}

export async function notesArriveByHook(codex: string): Promise<boolean> {
  const { job, post } = await runWithManyNotes(codex)
  return factsInPrompt(job).join() === manyNotes().facts.join() && isClean(post)
}

/** Where they do not all arrive, a warning names the release as the cause. */
export async function missingNotesAreExplained(codex: string, version: string): Promise<boolean> {
  const { main, post } = await runWithManyNotes(codex)
  return (main.warnings + post.warnings).includes(`Codex ${version} `)
}

export async function lockStopsAgent(codex: string): Promise<boolean> {
  const job = await Job.create({ codex })
  job.model.user = { delayMs: 1000 }
  const { codex: run, post } = await job.guarded({ memories: 'v1', consolidation: 'skip' })
  return run.code === 0 && job.model.hiddenRequests.length === 0 && post.code === 0
}

export async function hooksAreTrusted(codex: string): Promise<boolean> {
  const job = await Job.create({ codex })
  const { post } = await job.guarded({ memories: 'v1', consolidation: 'keep-alive' })
  return post.summary.includes(`Hidden agent (v1): ${job.model.hiddenRequests[0]?.model}`)
}

/** A refused agent leaves a row that the audit can read, attribute and explain. */
export async function jobsSchemaIsKnown(codex: string): Promise<boolean> {
  const job = await Job.create({ codex })
  job.model.hidden = { status: 404 }
  job.model.user = { delayMs: 3500 }
  const { post } = await job.guarded({ memories: 'v1', consolidation: 'unmanaged' })
  return (
    post.codes.join() === 'failed-agent' &&
    !!post.findings['failed-agent']?.text.includes('provider "stand-in"')
  )
}

export async function sessionIsHeld(codex: string, turn: 'succeeds' | 'fails'): Promise<boolean> {
  const job = await Job.create({ codex })
  job.model.hidden = { delayMs: 1500 }
  job.model.user = turn === 'fails' ? { status: 401, delayMs: 300 } : {}
  const { home } = await job.guard({ memories: 'v1', consolidation: 'keep-alive' })
  await job.exec()
  const database = exists(home, DATABASES.v1) ? DATABASES.v1 : 'state_5.sqlite'
  return sql(path.join(home, database), 'SELECT status FROM jobs')[0]?.status === 'done'
}

/** Three runs: a note is written, then in the prompt while it is consolidated, and still there afterwards. */
export async function noteLoop(codex: string, store: Store, writer: 'Codex' | 'a step' = 'Codex') {
  const cache = await CacheService.start()
  const run = async (consolidation: string, note?: { name: string; text: string }) => {
    const job = await Job.create({ codex, env: cache.env })
    job.model.user = writer === 'Codex' ? { note } : {}
    const main = await job.guard({ memories: store, cache: 'true', consolidation })
    const session = await job.exec(['--sandbox', 'read-only'])
    if (note && writer === 'a step')
      write(main.home, { [`${FOLDERS[store]}/${NOTES}/${note.name}.md`]: note.text })
    return { model: job.model, main, codex: session, post: await main.post() }
  }
  const runs = [
    await run('auto', { name: 'port', text: 'FACT-the-port-is-8123' }),
    await run('keep-alive'),
    await run('auto'),
  ] as const
  const works =
    runs.every(({ post }) => post.code === 0) &&
    runs.slice(1).every(({ model }) => model.prompt.includes('FACT-the-port-is-8123'))
  return { runs, cache, works }
}

/** The report gives the hidden agent's requests and tokens exactly as the model counted them. */
export async function tokensAreCounted(codex: string, consolidation = 'keep-alive'): Promise<boolean> {
  const job = await Job.create({ codex })
  job.model.hidden = { rounds: 2 }
  job.model.user = { until: () => consolidation === 'keep-alive' || job.model.hiddenFinishedAt.length > 0 }
  await job.guard({ memories: 'v1', consolidation })
  await job.exec()
  const [agent] = (await job.audit()).report.hiddenAgents
  return agent?.requests === 3 && JSON.stringify(agent.tokens) === JSON.stringify(job.model.hiddenUsage)
}

export async function capHolds(codex: string): Promise<boolean> {
  const job = await Job.create({ codex })
  job.model.hidden = { rounds: 50 }
  const { codex: run, post } = await job.guarded({
    memories: 'v1',
    consolidation: 'keep-alive',
    'max-hidden-tokens': '1',
  })
  return run.code === 0 && job.model.hiddenRequests.length <= 3 && post.codes.join() === 'over-budget'
}

export async function consolidatesAlone(codex: string): Promise<boolean> {
  const job = await Job.create({ codex })
  write(job.workspace, { 'seed/memory_summary.md': summaryWith(), [`seed/${NOTES}/a.md`]: 'FACT-a\n' })
  await job.guard({ memories: 'v1', 'memories-from': 'seed', consolidation: 'skip' })
  const { outputs } = await job.step('consolidate', {})
  return outputs.consolidated === '1' && job.model.requests.every(({ hidden }) => hidden)
}

/** 15 kB of notes: more than fits beside any summary, and less than the default budget. */
export function manyNotes(): { files: Record<string, string>; facts: string[] } {
  const facts = Array.from({ length: 30 }, (_, index) => `n${index + 10}`)
  const notes = facts.map((fact): [string, string] => [
    `${NOTES}/2027-01-01T00-00-${fact.slice(1)}-note.md`,
    `FACT-${fact} ${'is so. '.repeat(70)}`,
  ])
  return { files: { 'memory_summary.md': summaryWith(), ...Object.fromEntries(notes) }, facts }
}

/** In order, and as often as each is there. */
export function factsInPrompt(job: Job): string[] {
  return factsOf(job.model.prompt)
}

export function factsOf(body: string): string[] {
  return (joined(body).match(/(?<=FACT-)\w+/g) ?? []).sort()
}

/** Leaves out the summary, into which the hidden agent copies facts. */
export function factsOfNotesIn(body: string): string[] {
  return factsOf((joined(body).match(/<!-- codex-memory-guard: notes.*?end of notes -->/g) ?? []).join(' '))
}
