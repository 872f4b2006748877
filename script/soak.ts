// Runs many jobs with random trouble. Linux only. Exits 1 on any fault.
import { cleanUp } from '../__tests__/support/cleanup.ts'
import { goOfflineAsRunner } from './offline.ts'
import { runScenario, type Result } from './soak/run.ts'
import { scenarios } from './soak/scenarios.ts'
import { printTable } from './table.ts'
import { readArguments } from './usage.ts'

const AT_ONCE = 3

const { words } = readArguments('npm run soak [-- JOBS [SEED]], with 1 to 99999 jobs', {
  words: [/^[1-9]\d{0,4}$/, /^\d{1,9}$/],
})
const [jobs = 300, seed = 1] = words.map(Number)
goOfflineAsRunner()
const waiting = await scenarios(jobs, seed)
const results: Result[] = []
const startedAt = Date.now()

while (waiting.length > 0) {
  const batch = await Promise.all(waiting.splice(0, AT_ONCE).map(runScenario))
  for (const { scenario, faults, log } of batch) {
    if (faults.length > 0) console.error(`${faults.join(', ')}: ${JSON.stringify(scenario)}\n${log}\n`)
  }
  results.push(...batch)
  await cleanUp()
}

const row = (name: string, group: Result[]): (string | number)[] => [
  name,
  group.length,
  group.reduce((total, { codexRuns }) => total + codexRuns, 0),
  ...(['pass', 'fail', 'either'] as const).map((due) => group.filter((result) => result.due === due).length),
  group.filter(({ faults }) => faults.length > 0).length,
]
const groups = [
  ...Map.groupBy(results, ({ scenario }) => scenario.trouble),
  ...Map.groupBy(results, ({ scenario }) => `all on a ${scenario.home} home`),
]
printTable(
  ['trouble', 'jobs', 'Codex runs', 'must pass', 'must fail', 'either', 'faults'],
  [...groups.map(([name, group]) => row(name, group)), row('all', results)],
)
console.log(`Seed ${seed}, ${Math.round((Date.now() - startedAt) / 1000)} s.`)
if (results.some(({ faults }) => faults.length > 0)) process.exitCode = 1
