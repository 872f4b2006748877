// Random workflows that treat their Codex home as real ones do.
import * as fc from 'fast-check'
import { NOTES } from '../../../__tests__/support/files.ts'

export const HOMES = [
  'hosted',
  'shared',
  'hosted codex-home',
  'shared codex-home',
  'shared new CODEX_HOME',
] as const
export const OWN_FILE = 'notes.txt'
export const NOTE = `memories_v2/${NOTES}/a.md`
export const FILES = ['AGENTS.md', 'config.toml', 'skills/mine/SKILL.md', OWN_FILE, NOTE]

/** A step names the home by `CODEX_HOME`, or by the path that it has without the guard. */
const by = fc.constantFrom('variable', 'variable', 'path')

const step = fc.oneof(
  { weight: 4, arbitrary: fc.record({ does: fc.constant('write'), by, file: fc.constantFrom(...FILES) }) },
  {
    weight: 2,
    arbitrary: fc.record({ does: fc.constant('log in'), by, user: fc.constantFrom('ada', 'bob') }),
  },
  { weight: 1, arbitrary: fc.record({ does: fc.constant('log in with a key') }) },
  { weight: 1, arbitrary: fc.record({ does: fc.constant('log out') }) },
  // Each session rotates a ChatGPT login.
  {
    weight: 4,
    arbitrary: fc.record({
      does: fc.constant('run Codex'),
      as: fc.constantFrom('runner', 'runner', 'runner', 'root'),
    }),
  },
  { weight: 2, arbitrary: fc.record({ does: fc.constant('cache') }) },
  { weight: 1, arbitrary: fc.record({ does: fc.constant('wipe'), by, what: fc.constantFrom('', '/*') }) },
)

const job = fc.record({
  above: fc.array(step, { maxLength: 2 }),
  guard: fc.constantFrom('default', 'default', 'default', 'memories', 'keep-alive', 'auth-json', 'config'),
  below: fc.array(step, { minLength: 1, maxLength: 4 }),
})

const workflow = fc.noBias(
  fc.record({
    machineHasLogin: fc.boolean(),
    jobs: fc.array(job, { minLength: 1, maxLength: 2 }),
    /** The runner dies in the first of two jobs, before any post step. */
    killed: fc.constantFrom(false, false, true),
  }),
)

type Drawn<Arbitrary> = Arbitrary extends fc.Arbitrary<infer Value> ? Value : never
export type Step = Drawn<typeof step>
export type Workflow = Drawn<typeof workflow> & { home: (typeof HOMES)[number] }

export async function workflows(count: number, seed: number): Promise<Workflow[]> {
  const drawn = await fc.sample(workflow, { numRuns: count, seed })
  return drawn.map((one, index) => ({
    home: HOMES[index % HOMES.length] ?? 'hosted',
    ...one,
    killed: one.killed && one.jobs.length > 1,
  }))
}
