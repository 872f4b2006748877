// Random workflows, run with and without the guard. Every file that they wrote and the live login must be where they
// would be without it, or a finding must say why not.
import { inPool } from '../pool.ts'
import { printTable } from '../table.ts'
import { compare, type Comparison } from './homes/compare.ts'
import { runWorkflow } from './homes/run.ts'
import { workflows, type Workflow } from './homes/workflows.ts'

type Result = Comparison & { workflow: Workflow; rotations: number }

async function check(workflow: Workflow): Promise<Result> {
  const plain = await runWorkflow(workflow, false)
  const guarded = await runWorkflow(workflow, true)
  const comparison = compare(workflow, plain, guarded)
  if (comparison.faults.length > 0) {
    const log = guarded.guardSteps.map(({ stdout, stderr }) => stdout + stderr).join('')
    console.error(`${comparison.faults.join('; ')}: ${JSON.stringify(workflow)}\n${log}`)
  }
  return { workflow, rotations: guarded.rotations.length, ...comparison }
}

/** Returns the number of workflows with a fault. */
export async function soakHomes(count: number, seed: number): Promise<number> {
  const results = await inPool(await workflows(count, seed), check)
  const faultsIn = (group: Result[]): number => group.filter(({ faults }) => faults.length > 0).length
  const row = (name: string, group: Result[]): (string | number)[] => {
    const sound = group.filter(({ faults }) => faults.length === 0)
    const same = sound.filter(({ explained }) => explained.length === 0).length
    const rotations = group.reduce((total, result) => total + result.rotations, 0)
    return [name, group.length, rotations, same, sound.length - same, faultsIn(group)]
  }
  const groups = [...Map.groupBy(results, ({ workflow }) => workflow.home)]
  printTable(
    ['home', 'workflows', 'logins rotated', 'as without the guard', 'different, and told why', 'faults'],
    [...groups.map(([name, group]) => row(name, group)), row('all', results)],
  )
  return faultsIn(results)
}
