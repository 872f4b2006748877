import * as fc from 'fast-check'
import { STORES, VERSIONS } from '../../../__tests__/support/job.ts'

const TROUBLES = [
  'none',
  'SIGKILL',
  'SIGTERM',
  "the user's turn errs",
  'the hidden agent errs',
  'the hidden agent never ends',
  '8 execs at once',
  'exec resume',
  'Codex runs as root',
  'CODEX_HOME dropped',
  'CODEX_HOME replaced',
  'a step empties the home',
  'steps clear the memories around Codex',
  'a hook blocks the hidden agent',
  'main step killed',
  'post step killed',
] as const

const between = (min: number, max: number): fc.Arbitrary<number> => fc.noBias(fc.integer({ min, max }))

const settings = fc.noBias(
  fc.record({
    codex: fc.constantFrom(...VERSIONS),
    home: fc.constantFrom('hosted', 'shared'),
    store: fc.constantFrom(...STORES),
    // Keep-alive has the most ways to go wrong.
    mode: fc.constantFrom(
      'off',
      'auto',
      'skip',
      'unmanaged',
      'unmanaged',
      'keep-alive',
      'keep-alive',
      'keep-alive',
    ),
    waitingNote: fc.boolean(),
    userMs: fc.oneof(fc.constant(0), between(0, 2500)),
    hiddenMs: between(0, 1500),
    error: fc.constantFrom(401, 404, 429, 500, 'cut stream'),
    /** How far into its usual time a process is killed. */
    killPercent: between(0, 100),
  }),
)

export type Scenario = (typeof settings extends fc.Arbitrary<infer T> ? T : never) & {
  trouble: (typeof TROUBLES)[number]
}

export async function scenarios(count: number, seed: number): Promise<Scenario[]> {
  const drawn = await fc.sample(settings, { numRuns: count, seed })
  return drawn.map((one, index) => ({ ...one, trouble: TROUBLES[index % TROUBLES.length] ?? 'none' }))
}
