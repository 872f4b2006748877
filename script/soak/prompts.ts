// Jobs with random sessions and random harm to the home. What the report says of the prompt is checked against the
// requests that the stand-in model received.
import * as fc from 'fast-check'
import path from 'node:path'
import { factsOf, factsOfNotesIn } from '../../__tests__/support/contract.ts'
import { write } from '../../__tests__/support/files.ts'
import { HOSTED, Job, STORES, VERSIONS } from '../../__tests__/support/job.ts'
import { LIST_NOTES, writeNote, type Action } from '../../__tests__/support/model.ts'
import { datedNotes } from '../../__tests__/support/notes.ts'
import { inPool } from '../pool.ts'
import { printTable } from '../table.ts'

const SESSION_ARGUMENTS = {
  plain: [],
  ephemeral: ['--ephemeral'],
  resume: ['resume', '--last'],
  review: ['review'],
  'memories off': ['--disable', 'memories'],
  'ephemeral, memories off': ['--ephemeral', '--disable', 'memories'],
  'hooks off': ['--disable', 'hooks'],
}
const HARMS = {
  'overwrites config.toml': 'echo "$CONFIG" > "$CODEX_HOME/config.toml"',
  'wipes the home': 'rm -rf "$CODEX_HOME"; mkdir "$CODEX_HOME"; echo "$CONFIG" > "$CODEX_HOME/config.toml"',
  'empties the store': 'rm -rf "$CODEX_HOME"/memories/* "$CODEX_HOME"/memories_v2/*',
}
const WORK = ['nothing', 'compacts', 'compacts and goes on', 'starts a sub-agent', 'writes a note'] as const

const keysOf = <Table extends object>(table: Table): (keyof Table)[] => Object.keys(table) as (keyof Table)[]

const session = fc.record({
  kind: fc.constantFrom('plain' as const, ...keysOf(SESSION_ARGUMENTS)),
  work: fc.constantFrom(...WORK),
  harmAfter: fc.option(fc.constantFrom(...keysOf(HARMS)), { freq: 2 }),
})
const promptJob = fc.noBias(
  fc.record({
    codex: fc.constantFrom(...VERSIONS),
    store: fc.constantFrom(...STORES),
    consolidation: fc.constantFrom('skip', 'skip', 'keep-alive'),
    isHosted: fc.boolean(),
    // All fit beside the summary, all fit the budget, or not all do.
    noteCount: fc.constantFrom(5, 40, 120),
    harmFirst: fc.oneof({ weight: 5, arbitrary: fc.constant(null) }, fc.constantFrom(...keysOf(HARMS))),
    sessions: fc.array(session, { minLength: 1, maxLength: 3 }),
  }),
)

type PromptJob = typeof promptJob extends fc.Arbitrary<infer Value> ? Value : never

interface PromptResult {
  drawn: PromptJob
  /** The kind of thing that the report says under "In the prompt". */
  verdict: string
  given: number
  faults: string[]
}

function actionsOf({ kind, work }: PromptJob['sessions'][number], position: number): Action[] {
  if (work === 'compacts') return ['compact']
  if (work === 'compacts and goes on') return ['compact', LIST_NOTES]
  if (work === 'writes a note') return [writeNote(`written-${position}`, `Written\nFACT-written${position}`)]
  // A review has no tool for sub-agents.
  return work === 'starts a sub-agent' && kind !== 'review' ? [{ spawn: 'none' }, 'wait'] : []
}

async function runPromptJob(drawn: PromptJob): Promise<PromptResult> {
  const { codex, store, consolidation, isHosted, noteCount, harmFirst, sessions } = drawn
  const job = await Job.create({ codex, env: isHosted ? HOSTED : {} })
  // A fact is never on a first line, which a list of notes would show too.
  const texts = Array.from(
    { length: noteCount },
    (_, at) => `Note ${at}\nFACT-n${at} ${'is so. '.repeat(54)}`,
  )
  write(path.join(job.workspace, 'memory'), datedNotes(texts))
  job.model.hidden = { command: null }
  const harm = async (name: keyof typeof HARMS | null): Promise<unknown> =>
    name && job.shell(HARMS[name], { CONFIG: job.model.settings().join('\n') })

  const main = await job.guard({
    memories: store,
    'memories-from': 'memory',
    consolidation,
    'keep-alive-timeout': '5',
  })
  await harm(harmFirst)
  for (const [position, each] of sessions.entries()) {
    job.model.user = { actions: actionsOf(each, position) }
    await job.exec(SESSION_ARGUMENTS[each.kind])
    await harm(each.harmAfter)
  }
  const report = (await job.audit()).report?.memory
  await main.post()

  const requests = job.model.requests.filter(({ hidden }) => !hidden).map(({ body }) => factsOfNotesIn(body))
  const sent = new Set(requests.flat())
  const given = factsOf(report?.givenNotes.map(({ text }) => text).join(' ') ?? '')
  const verdict = report?.prompt ?? 'missing'
  const isHarmed = !!harmFirst || sessions.some(({ harmAfter }) => harmAfter)
  const checks = {
    'there is no report': !report,
    'a note is called given that no request held': given.some((fact) => !sent.has(fact)),
    'a request held a note twice': requests.some((facts) => new Set(facts).size < facts.length),
    'a note that was sent is not called given': !isHarmed && sent.size > given.length,
    '"every note" is said, and a note was never sent': verdict === 'every note' && sent.size < noteCount,
    '"none" is said, and a note was sent': verdict.startsWith('none') && sent.size > 0,
    'the hidden agent was given notes': job.model.hiddenRequests.some(
      ({ body }) => factsOfNotesIn(body).length > 0,
    ),
  }
  const faults = keysOf(checks).filter((fault) => checks[fault])
  return {
    drawn,
    verdict: /^\d/.test(verdict) ? 'some notes' : verdict.replace(/,.*/, ''),
    given: given.length,
    faults,
  }
}

/** Returns the number of jobs with a fault. */
export async function soakPrompts(count: number, seed: number): Promise<number> {
  const results = await inPool(await fc.sample(promptJob, { numRuns: count, seed }), runPromptJob)
  const faulty = results.filter(({ faults }) => faults.length > 0)
  for (const { drawn, faults } of faulty) console.error(`${faults.join('; ')}: ${JSON.stringify(drawn)}`)

  const row = (name: string, group: PromptResult[]): (string | number)[] => [
    name,
    group.length,
    group.reduce((total, { drawn }) => total + drawn.sessions.length, 0),
    group.reduce((total, { given }) => total + given, 0),
    group.filter(({ faults }) => faults.length > 0).length,
  ]
  const groups = [...Map.groupBy(results, ({ verdict }) => verdict)]
  printTable(
    ['the report says', 'jobs', 'sessions', 'notes called given', 'faults'],
    [...groups.map(([name, group]) => row(name, group)), row('all', results)],
  )
  return faulty.length
}
