// A workflow as a value, so that a test can run it, change it as a fix says, and run it again.
import fs from 'node:fs'
import path from 'node:path'
import { CacheService } from '../../support/cache-service.ts'
import { read, write } from '../../support/files.ts'
import { HOSTED, Job, type Env, type Guard, type Inputs, type Step } from '../../support/job.ts'
import { useMachineSettings } from '../../support/machine-settings.ts'
import { codexAction, jobForCodexAction } from '../../support/runner/codex-action.ts'
import { runAsRunner } from '../../support/second-user.ts'

export interface ActionStep {
  uses: 'guard' | 'audit' | 'consolidate' | 'export' | 'codex-action'
  with: Inputs
}

/** Something that a script cannot do in a test, such as letting an hour pass. `plays` says what it stands for. */
export interface PlayedStep {
  plays: string
  run: (job: Job) => unknown
}

/** A string is a `run:` step. `$ROOT`, there and in inputs, is the folder that holds all files of the job. */
export type WorkflowStep = string | ActionStep | PlayedStep

export interface Workflow {
  steps: WorkflowStep[]
  /** Without this, the runner is self-hosted, and the guard copies ~/.codex. */
  hosted?: boolean
  codex?: string
  env?: Env
  /** The files of the repository. */
  files?: Record<string, string>
  /** The files of /etc/codex. */
  machine?: Record<string, string>
  hasSecondUser?: boolean
  /** Gives the job a cache service. A function prepares that service, as by running an earlier job. */
  hasCache?: true | ((cache: CacheService) => unknown)
  /** The hidden agent takes longer than the session that starts it. */
  hasSlowAgent?: boolean
  /** Sets up the stand-in model and the home. */
  setUp?: (job: Job) => unknown
}

export interface Outcome {
  job: Job
  /** Every step of this action, the post step included. */
  reports: Step[]
  /** The output of each other step that failed. */
  failures: string[]
  /** The ids of the causes that were found. */
  causes: string[]
}

export const CODEX = 'codex exec --skip-git-repo-check "Do the task."'

export function codexWith(flags: string): string {
  return CODEX.replace('exec', `exec ${flags}`)
}

export function guard(inputs: Inputs = {}): ActionStep {
  return { uses: 'guard', with: inputs }
}

export function uses(action: ActionStep['uses'], inputs: Inputs = {}): ActionStep {
  return { uses: action, with: inputs }
}

export function isAction(step: WorkflowStep, action?: ActionStep['uses']): step is ActionStep {
  return typeof step === 'object' && 'uses' in step && step.uses === (action ?? step.uses)
}

function isReport(result: unknown): result is Step {
  return typeof result === 'object' && result !== null && 'findings' in result
}

async function prepare(workflow: Workflow, isFixed: boolean): Promise<Job> {
  const { steps, hosted, codex, files = {}, machine } = workflow
  const cache = workflow.hasCache ? await CacheService.start() : undefined
  if (cache && typeof workflow.hasCache === 'function') await workflow.hasCache(cache)
  const options = { codex, env: { RUNNER_DEBUG: '1', ...(hosted && HOSTED), ...cache?.env, ...workflow.env } }
  const usesCodexAction = steps.some((step) => isAction(step, 'codex-action'))
  const job = await (usesCodexAction ? jobForCodexAction(options) : Job.create(options))
  write(job.workspace, files)
  // An agent that never ends is lost on any machine. After the fix it must end, still later than its session would.
  if (workflow.hasSlowAgent && isFixed) job.model.hidden = { delayMs: 500 }
  else if (workflow.hasSlowAgent) job.model.loseHiddenAgent()
  await workflow.setUp?.(job)
  Object.assign(job.env, { ROOT: job.root, CONFIG: read(job.userHome, 'config.toml') })
  if (machine) await useMachineSettings(job, machine)
  if (workflow.hasSecondUser) await runAsRunner(job)
  // The guard takes the time of this folder for the start of the job.
  fs.mkdirSync(path.join(job.temp, '_runner_file_commands'))
  return job
}

/** Runs every step, as if each had `if: always()`, and then the post steps. */
export async function runWorkflow(workflow: Workflow, isFixed = false): Promise<Outcome> {
  const job = await prepare(workflow, isFixed)
  const reports: Step[] = []
  const failures: string[] = []
  const guards: Guard[] = []
  const expand = (inputs: Inputs): Inputs =>
    JSON.parse(JSON.stringify(inputs).replaceAll('$ROOT', job.root)) as Inputs

  for (const step of workflow.steps) {
    if (typeof step === 'string' || isAction(step, 'codex-action')) {
      const exit = await (typeof step === 'string' ? job.shell(step) : codexAction(job, expand(step.with)))
      if (exit.code !== 0) failures.push(exit.stdout + exit.stderr)
    } else if ('plays' in step) {
      const result = await step.run(job)
      if (isReport(result)) reports.push(result)
    } else {
      const { uses: action, with: inputs } = step as ActionStep
      if (action === 'guard') guards.unshift(await job.guard(expand(inputs)))
      reports.push(action === 'guard' ? guards[0]! : await job.step(action, expand(inputs)))
    }
  }
  for (const main of guards) reports.push(await main.post())

  const debugLines = reports.flatMap(({ commands }) => commands.filter(({ name }) => name === 'debug'))
  const causes = debugLines.flatMap(({ text }) => /^Causes: (.+)/.exec(text)?.[1]?.split(' ') ?? [])
  return { job, reports, failures, causes: [...new Set(causes)] }
}
