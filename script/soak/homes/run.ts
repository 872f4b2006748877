import type { Inputs, Step as GuardStep } from '../../../__tests__/support/job.ts'
import { Machine, type HomeState } from './machine.ts'
import type { Step, Workflow } from './workflows.ts'

export interface Run {
  /** For each job, the home in use after its last step. */
  inJobs: HomeState[]
  /** After the last job: the home that the workflow has without the guard, and ~/.codex. */
  afterwards: HomeState[]
  /** The marks and logins that went into a copy of a shared home, by job. They are meant to end with that job. */
  disposable: string[][]
  cached: string
  rotations: string[]
  guardSteps: GuardStep[]
}

export const INPUT_KEY = 'sk-key.the_input'
const INPUTS: Record<Workflow['jobs'][number]['guard'], Inputs> = {
  default: {},
  memories: { memories: 'v2' },
  'keep-alive': { memories: 'v2', consolidation: 'keep-alive' },
  'auth-json': { 'auth-json': JSON.stringify({ OPENAI_API_KEY: INPUT_KEY }) },
  config: {
    config: `mcp_servers.given = { command = "true", enabled = false, env = { KEY = "${INPUT_KEY}" } }`,
  },
}

export async function runWorkflow(workflow: Workflow, guarded: boolean): Promise<Run> {
  const machine = await Machine.start(workflow)
  const { job, ownHome } = machine
  const run: Run = { inJobs: [], afterwards: [], disposable: [], cached: '', rotations: [], guardSteps: [] }
  // A login is disposable as long as the secret that it came from still works.
  const isDisposable = (step: Step, id: string): boolean =>
    workflow.home === 'shared' &&
    (step.does === 'log in with a key' ||
      ('by' in step && step.by === 'variable' && !machine.rotations.includes(id)))

  for (const [index, { above, guard, below }] of workflow.jobs.entries()) {
    const idOf = (place: string, position: number): string => `job${index}_${place}${position}`
    const saveIfCached = async (steps: Step[]): Promise<void> => {
      if (steps.some(({ does }) => does === 'cache')) run.cached += await machine.saveCache()
    }
    await machine.beginJob(workflow.home)
    for (const [position, step] of above.entries()) await machine.run(step, idOf('above', position))
    const named: Inputs = workflow.home.endsWith('codex-home') ? { 'codex-home': ownHome } : {}
    const main = guarded ? await job.guard({ ...INPUTS[guard], ...named }) : undefined
    if (main) run.guardSteps.push(main)
    for (const [position, step] of below.entries()) await machine.run(step, idOf('below', position))
    run.inJobs.push(await machine.homeInUse())
    run.disposable.push(
      below.flatMap((step, position) =>
        isDisposable(step, idOf('below', position)) ? idOf('below', position) : [],
      ),
    )
    if (workflow.killed && index === 0) continue

    await saveIfCached(below)
    if (main) run.guardSteps.push(await main.post())
    await saveIfCached(above)
  }
  run.afterwards = [await machine.stateOf(ownHome), await machine.stateOf(job.userHome)]
  return { ...run, rotations: machine.rotations }
}
