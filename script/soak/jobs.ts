// Single jobs with random trouble, whose verdicts are checked against what the stand-in model saw.
import { inPool } from '../pool.ts'
import { printTable } from '../table.ts'
import { runScenario, type Result } from './jobs/run.ts'
import { scenarios } from './jobs/scenarios.ts'

/** Returns the number of jobs with a fault. */
export async function soakJobs(count: number, seed: number): Promise<number> {
  const results = await inPool(await scenarios(count, seed), runScenario)
  const faulty = results.filter(({ faults }) => faults.length > 0)
  for (const { scenario, faults, log } of faulty)
    console.error(`${faults.join(', ')}: ${JSON.stringify(scenario)}\n${log}\n`)

  const row = (name: string, group: Result[]): (string | number)[] => [
    name,
    group.length,
    group.reduce((total, { codexRuns }) => total + codexRuns, 0),
    ...(['pass', 'fail', 'either'] as const).map(
      (due) => group.filter((result) => result.due === due).length,
    ),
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
  return faulty.length
}
