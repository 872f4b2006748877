// The message in which GitHub hands a job to a runner.
import {
  BasicExpressionToken,
  MappingToken,
  StringToken,
  type TemplateToken,
} from '@actions/workflow-parser/templates/tokens/index'
import type { JobContexts, Leg } from './schedule.ts'
import type { PlannedJob, PlannedStep } from './workflow.ts'

/** The runner does not report the outputs of steps, so each job gets one more output that holds them all. */
export const STEPS_OUTPUT = 'steps-context'

/** The `github.token` of a job that has `contents: write`, and of any other job. */
export const JOB_TOKENS = { write: 'github-write-token-0123456789', read: 'github-read-token-0123456789' }

export interface Assignment {
  job: PlannedJob
  contexts: JobContexts & { matrix: Leg }
  secrets: Record<string, string>
  hosted: boolean
  debug: boolean
  servicesUrl: string
  cacheUrl: string
}

export interface JobMessage {
  steps: { id: string; contextName: string }[]
  [field: string]: unknown
}

export function jobMessage(assignment: Assignment): JobMessage {
  const { job, contexts, servicesUrl, cacheUrl } = assignment
  const connection = {
    name: 'SystemVssConnection',
    url: servicesUrl,
    authorization: { scheme: 'OAuth', parameters: { AccessToken: 'runtime-token-0123456789' } },
    // This becomes ACTIONS_RESULTS_URL, for the cache. The runner itself uploads to `results_endpoint`.
    data: { ResultsServiceUrl: cacheUrl },
  }
  const ownOutputs = [...(job.outputs ?? [])].map(({ key, value }) => [key.toString(), value] as const)
  const stepsContext = new BasicExpressionToken(
    undefined,
    undefined,
    'toJSON(steps)',
    undefined,
    undefined,
    undefined,
  )
  return {
    messageType: 'RunnerJobRequest',
    jobId: crypto.randomUUID(),
    jobName: job.id,
    jobDisplayName: job.id,
    plan: { planId: crypto.randomUUID() },
    timeline: { id: crypto.randomUUID() },
    resources: { endpoints: [connection] },
    variables: variablesOf(assignment),
    contextData: mapValues({ ...contexts, strategy: {} }, contextData),
    environmentVariables: job.env,
    defaults: job.defaults,
    jobOutputs: mapping({ ...Object.fromEntries(ownOutputs), [STEPS_OUTPUT]: stepsContext }),
    steps: job.steps.map(stepMessage),
  }
}

function variablesOf({ job, secrets, hosted, debug, servicesUrl }: Assignment): object {
  const settings = {
    'system.github.job': job.id,
    'system.github.launch_endpoint': servicesUrl,
    'system.github.results_endpoint': servicesUrl,
    'system.runnerEnvironment': hosted ? 'github-hosted' : 'self-hosted',
    ACTIONS_STEP_DEBUG: debug,
    // Flags that are on at GitHub: the v2 cache, notices and titles, and annotations from inside composites.
    actions_uses_cache_service_v2: true,
    'DistributedTask.EnhancedAnnotations': true,
    'RunService.FixEmbeddedIssues': true,
  }
  const token = job.canPush ? JOB_TOKENS.write : JOB_TOKENS.read
  const allSecrets = { 'system.github.token': token, github_token: token, ...secrets }
  return {
    ...mapValues(settings, (value) => ({ value: String(value) })),
    ...mapValues(allSecrets, (value) => ({ value, isSecret: true })),
  }
}

function stepMessage({ id, condition, keys }: PlannedStep): JobMessage['steps'][number] {
  const uses = keys.find('uses')?.assertString('uses').value
  const script = {
    script: keys.find('run'),
    shell: keys.find('shell'),
    workingDirectory: keys.find('working-directory'),
  }
  const details = {
    type: 'action',
    name: id,
    displayNameToken: keys.find('name'),
    condition,
    reference: uses ? actionReference(uses) : { type: 'script' },
    inputs: uses ? keys.find('with') : mapping(script),
    environment: keys.find('env'),
    continueOnError: keys.find('continue-on-error'),
    timeoutInMinutes: keys.find('timeout-minutes'),
  }
  return { id: crypto.randomUUID(), contextName: id, ...details }
}

function actionReference(uses: string): object {
  if (uses.startsWith('./')) return { type: 'repository', repositoryType: 'self', path: uses }
  const [location = '', ref] = uses.split('@')
  const [owner, repository, ...folders] = location.split('/')
  const name = `${owner}/${repository}`
  return { type: 'repository', repositoryType: 'GitHub', name, ref, path: folders.join('/') }
}

function mapping(entries: Record<string, TemplateToken | undefined>): MappingToken {
  const token = new MappingToken(undefined, undefined, undefined)
  for (const [key, value] of Object.entries(entries)) {
    if (value) token.add(new StringToken(undefined, undefined, key, undefined), value)
  }
  return token
}

/** Contexts have an encoding of their own, in which `t` tells an array from a dictionary. */
function contextData(value: unknown): unknown {
  if (value === null || typeof value !== 'object') return value
  if (Array.isArray(value)) return { t: 1, a: value.map(contextData) }
  return { t: 2, d: Object.entries(value).map(([k, item]) => ({ k, v: contextData(item) })) }
}

function mapValues<T>(record: Record<string, T>, change: (value: T) => unknown): Record<string, unknown> {
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value)]))
}
