import { stringify } from 'yaml'
import { CacheService } from '../cache-service.ts'
import { tempFolder } from '../cleanup.ts'
import { Job, type Env, type JobOptions } from '../job.ts'
import type { Model } from '../model.ts'
import { needProgram } from '../needs.ts'
import type { Actions } from './actions.ts'
import { GitHub } from './github.ts'
import { newMachine, type Machine, type MachineOptions } from './machine.ts'
import { jobMessage, JOB_TOKENS, type Assignment } from './message.ts'
import { serveOpenAi } from './openai.ts'
import type { Origin } from './origin.ts'
import { resultOf, type JobResult } from './result.ts'
import { conditionHolds, legsOf, type JobContexts, type Need } from './schedule.ts'
import { Services } from './services.ts'
import { runWorker, workerLog } from './worker.ts'
import { readWorkflow } from './workflow.ts'

const DEFAULT_EVENT = 'workflow_dispatch'
const GITHUB = {
  // This plays github.com. Actions take most other hosts for GitHub Enterprise Server, which has no v2 cache.
  server_url: 'http://github.localhost',
  repository: 'acme/app',
  repository_owner: 'acme',
  ref: 'refs/heads/main',
  ref_name: 'main',
  run_attempt: '1',
  event: { repository: { default_branch: 'main' } },
}

export type RunnerOptions = Pick<JobOptions, 'codex' | 'launcher'> & MachineOptions

interface Parts {
  hosted: boolean
  options: MachineOptions
  image: Job
  cache: CacheService
  github: GitHub
}

export interface RunOptions {
  /** `workflow_dispatch` unless given. */
  event?: string
  /** Merged over the `github` context, such as `{ event: { comment: { body } } }`. */
  github?: Record<string, unknown>
  inputs?: Record<string, unknown>
  vars?: Record<string, string>
  secrets?: Record<string, string>
  /** Committed first, for actions/checkout to deliver. */
  files?: Record<string, string>
  actions?: Actions
  /** Variables that are set on the machine. */
  env?: Env
  debug?: boolean
  /** Awaited before each job that runs, so that another run can overtake this one. */
  beforeJob?: (id: string) => unknown
  /** Polled while a job runs, which is cancelled once it is true. */
  cancelWhen?: (machine: Machine) => boolean
}

/**
 * Runs the workflows of one repository on GitHub's real runner, with the real Codex, offline. Jobs run one at a time
 * in the order written, on the host whatever `runs-on` and `container` say.
 */
export class Runner {
  readonly github: GitHub
  readonly origin: Origin
  /** Holds each artifact as RUN/NAME. */
  readonly artifacts = tempFolder()
  readonly cache: CacheService
  readonly model: Model
  /** Prepare `~` here: a new machine copies it. */
  readonly image: Job
  private readonly hosted: boolean
  private readonly machineOptions: MachineOptions
  private machine?: Machine
  private runId = 4242

  /** Every job gets a new machine. */
  static hosted(options?: RunnerOptions): Promise<Runner> {
    return Runner.start(true, options)
  }

  /** Every job gets the same machine. */
  static selfHosted(options?: RunnerOptions): Promise<Runner> {
    return Runner.start(false, options)
  }

  private static async start(hosted: boolean, options: RunnerOptions = {}): Promise<Runner> {
    const image = await Job.create(options)
    return new Runner({
      hosted,
      options,
      image,
      cache: await CacheService.start(),
      github: await GitHub.start(),
    })
  }

  private constructor({ hosted, options, image, cache, github }: Parts) {
    this.hosted = hosted
    this.machineOptions = options
    this.image = image
    this.model = image.model
    this.cache = cache
    this.github = github
    this.origin = github.addRepository(GITHUB.repository, JOB_TOKENS)
  }

  /** Runs a workflow that has one job to run, or a job of these steps. */
  async runJob(workflow: string | object[], options?: RunOptions): Promise<JobResult> {
    const text = typeof workflow === 'string' ? workflow : workflowOf({ steps: workflow }, options?.event)
    const [job, ...others] = await this.run(text, options)
    if (!job || others.length > 0) throw new Error('Exactly one job should have run.')
    return job
  }

  /** Returns each leg of each job that ran. */
  async run(workflow: string, options: RunOptions = {}): Promise<JobResult[]> {
    for (const program of ['curl', 'jq', 'setpriv']) needProgram(program)
    const { event = DEFAULT_EVENT, inputs = {}, vars = {}, files } = options
    if (files) this.origin.commit(files)
    const runId = String(++this.runId)
    const results: JobResult[] = []
    const finished: Record<string, Need> = {}
    for (const job of await readWorkflow(workflow, event)) {
      const run = {
        workflow: job.workflowName,
        event_name: event,
        run_id: runId,
        api_url: this.github.apiUrl,
        sha: this.origin.git('rev-parse', 'HEAD'),
      }
      const contexts: JobContexts = {
        github: { ...GITHUB, ...run, ...options.github },
        inputs,
        vars,
        needs: Object.fromEntries(job.needs.map((id) => [id, finished[id] as Need])),
      }
      const legs: JobResult[] = []
      for (const matrix of conditionHolds(job.condition, contexts) ? legsOf(job.matrix) : []) {
        await options.beforeJob?.(job.id)
        legs.push(await this.runLeg({ job, contexts: { ...contexts, matrix } }, options))
      }
      finished[job.id] = needFrom(legs)
      results.push(...legs)
    }
    return results
  }

  private async runLeg(leg: Pick<Assignment, 'job' | 'contexts'>, options: RunOptions): Promise<JobResult> {
    const { secrets = {}, debug = false, actions = {}, env, cancelWhen } = options
    const { hosted, cache } = this
    if (hosted || !this.machine) this.machine = newMachine(this.image, this.machineOptions)
    const { machine } = this
    const services = await Services.start(actions)
    const message = jobMessage({
      ...leg,
      secrets,
      debug,
      hosted,
      servicesUrl: services.url,
      cacheUrl: cache.url,
    })
    const standIns = {
      STAND_IN_ARTIFACTS: this.artifacts,
      STAND_IN_MODEL: this.model.url,
      STAND_IN_OPENAI: await serveOpenAi(),
      GIT_TERMINAL_PROMPT: '0',
      GIT_CONFIG_COUNT: '1',
      GIT_CONFIG_KEY_0: `url.${this.github.url}/.insteadOf`,
      GIT_CONFIG_VALUE_0: `${GITHUB.server_url}/`,
    }
    await runWorker(machine, message, { ...standIns, ...env }, () => !!cancelWhen?.(machine))
    if (!services.completion)
      throw new Error(`The worker reported no result. Its log:\n${workerLog(machine)}`)
    return resultOf(services.completion, services, message, machine)
  }
}

/** A workflow of one job, which has these keys. */
export function workflowOf(job: object, event = DEFAULT_EVENT): string {
  return stringify({ on: event, jobs: { agent: { 'runs-on': 'ubuntu-latest', ...job } } })
}

function needFrom(legs: JobResult[]): Need {
  const decisive = legs.find(({ conclusion }) => conclusion !== 'success') ?? legs.at(-1)
  return { result: decisive?.conclusion ?? 'skipped', outputs: decisive?.outputs ?? {} }
}
