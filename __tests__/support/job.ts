import fs from 'node:fs'
import { createRequire } from 'node:module'
import path from 'node:path'
import { parse } from 'yaml'
import type { Report as GuardReport } from '../../src/guard/report/report.ts'
import type { MemoryReport } from '../../src/memory/report/memory-report.ts'
import { tempFolder } from './cleanup.ts'
import { read, REPO, write } from './files.ts'
import { Model } from './model.ts'
import { start, type Exit, type Running } from './process.ts'
import { commandsIn, valuesIn, type Command } from './protocol.ts'
import { withSudo } from './root.ts'

const CODEX_PACKAGES = {
  '0.165.0': path.join(REPO, 'node_modules/codex-0.165.0'),
  '0.177.4': path.join(REPO, 'node_modules/@openai/codex'),
}
export const VERSIONS = Object.keys(CODEX_PACKAGES) as (keyof typeof CODEX_PACKAGES)[]
export const STORES = ['v1', 'v2'] as const
export const EVERY_STORE = VERSIONS.flatMap((version) => STORES.map((store) => [version, store] as const))

export const HOSTED = { RUNNER_ENVIRONMENT: 'github-hosted' }

type Report = GuardReport & { memory?: MemoryReport }

export type Inputs = Record<string, string>
export type Env = Record<string, string | undefined>

export interface Step extends Exit {
  commands: Command[]
  /** By finding code. */
  findings: Record<string, Command>
  codes: string[]
  /** The text of the annotations that are not findings. */
  errors: string
  warnings: string
  outputs: Record<string, string>
  state: Record<string, string>
  summary: string
}

export interface Guard extends Step {
  home: string
  post: (options?: StepOptions) => Promise<Step>
}

export interface StepOptions {
  env?: Env
  /** Sees the step's process as it starts. */
  watch?: (running: Running) => unknown
}

export interface JobOptions {
  /** One of VERSIONS, or the folder of an installed @openai/codex. */
  codex?: string
  /** Start Codex as npm does, through Node, which makes a short session a third slower. */
  launcher?: boolean
  env?: Env
  folderName?: string
}

function programOf(codex: string, launcher = false): string {
  const known = (CODEX_PACKAGES as Record<string, string>)[codex]
  const script = path.join(known ?? codex, 'bin/codex.js')
  if (launcher || !known) return script
  const platform = path.dirname(
    createRequire(script).resolve(`@openai/codex-linux-${process.arch}/package.json`),
  )
  const [target = ''] = fs.readdirSync(path.join(platform, 'vendor'))
  return path.join(platform, 'vendor', target, 'bin/codex')
}

function defaultsOf(file: string): Inputs {
  const { inputs } = parse(read(REPO, file)) as { inputs: Record<string, { default?: string }> }
  const literal = (value = ''): string => (value.includes('${{') ? '' : value)
  return Object.fromEntries(Object.entries(inputs).map(([name, input]) => [name, literal(input.default)]))
}
const DEFAULTS = { main: defaultsOf('action.yml'), audit: defaultsOf('audit/action.yml') }

/** One job on a runner of its own: it runs dist/ and the real Codex as steps, against a stand-in model. */
export class Job {
  readonly root: string
  readonly model: Model
  readonly workspace: string
  readonly temp: string
  /** ~/.codex, which points Codex at the stand-in. */
  readonly userHome: string
  env: Env
  node = process.execPath
  action = REPO
  /** Put before every command, to run it as another user or under a profiler. */
  wrapper: string[] = []
  /** Who runs the commands. Root needs `canBeRoot`. */
  user: 'runner' | 'root' = 'runner'

  static async create(options: JobOptions = {}): Promise<Job> {
    return new Job(await Model.start(), options)
  }

  private constructor(model: Model, { codex = '0.177.4', launcher, env, folderName }: JobOptions) {
    this.model = model
    this.root = tempFolder(folderName)
    const folder = (name: string): string => {
      fs.mkdirSync(path.join(this.root, name))
      return path.join(this.root, name)
    }
    this.workspace = folder('workspace')
    this.temp = folder('runner-temp')
    this.userHome = path.join(folder('user'), '.codex')
    folder('commands')
    fs.symlinkSync(programOf(codex, launcher), path.join(folder('bin'), 'codex'))
    this.configure()
    this.env = {
      PATH: [path.join(this.root, 'bin'), path.dirname(process.execPath), '/usr/bin', '/bin'].join(
        path.delimiter,
      ),
      HOME: path.dirname(this.userHome),
      TMPDIR: folder('tmp'),
      RUNNER_TEMP: this.temp,
      GITHUB_WORKSPACE: this.workspace,
      GITHUB_WORKFLOW: 'Nightly',
      GITHUB_JOB: 'agent',
      GITHUB_RUN_ID: '4242',
      GITHUB_EVENT_NAME: 'push',
      ...env,
    }
  }

  /** Rewrites ~/.codex/config.toml. */
  configure(toml = '', provider = ''): void {
    write(this.userHome, { 'config.toml': [...this.model.settings(provider), toml].join('\n') })
  }

  run(command: string[], env: Env = {}, cwd = this.workspace): Running {
    const wrapped = [...this.wrapper, ...command]
    const variables = { ...this.env, ...env }
    if (this.user === 'root') return start(withSudo(wrapped, variables), { cwd })
    return start(wrapped, { cwd, env: variables })
  }

  /** The same job, for one command that runs as root: `job.asRoot.exec()`. */
  get asRoot(): Job {
    return Object.assign(Object.create(this) as Job, { user: 'root' })
  }

  exec(args: string[] = [], env: Env = {}, cwd?: string): Running {
    return this.run(['codex', 'exec', '--skip-git-repo-check', ...args, 'Do the task.'], env, cwd)
  }

  /** A `run:` step. */
  shell(script: string, env: Env = {}): Running {
    return this.run(['bash', '--norc', '-euc', script], env)
  }

  /** The next job on the same runner: it keeps the machine's files, and none of this job's variables. */
  next(): void {
    delete this.env.CODEX_HOME
    delete this.env.CODEX_MEMORY_GUARDS
    delete this.env.CODEX_ROLLOUT_TRACE_ROOT
    fs.rmSync(this.temp, { recursive: true })
    fs.mkdirSync(this.temp)
  }

  /** For runs that ignore the config which points at the stand-in. */
  get modelFlags(): string[] {
    return this.model.settings().flatMap((line) => ['-c', line])
  }

  async guard(inputs: Inputs = {}, options?: StepOptions): Promise<Guard> {
    const main = await this.step('main', { ...DEFAULTS.main, ...inputs }, options)
    const state = Object.fromEntries(
      Object.entries(main.state).map(([name, value]) => [`STATE_${name}`, value]),
    )
    const post = (options?: StepOptions): Promise<Step> =>
      this.step('post', {}, { ...options, env: { ...state, ...options?.env } })
    return { ...main, home: main.outputs['codex-home'] ?? '', post }
  }

  async audit(inputs: Inputs = {}): Promise<Step & { report: Report }> {
    const step = await this.step('audit', { ...DEFAULTS.audit, ...inputs })
    return { ...step, report: JSON.parse(step.outputs.report ? read(step.outputs.report) : 'null') as Report }
  }

  /** The guard, one `codex exec` and the post step. */
  async guarded(inputs: Inputs, args: string[] = []): Promise<{ main: Guard; codex: Exit; post: Step }> {
    const main = await this.guard(inputs)
    if (main.code !== 0) throw new Error(`The main step failed: ${main.stdout}${main.stderr}`)
    const codex = await this.exec(args)
    return { main, codex, post: await main.post() }
  }

  async step(entry: string, inputs: Inputs, { env, watch }: StepOptions = {}): Promise<Step> {
    const id = crypto.randomUUID()
    const fileOf = (name: string): string => path.join(this.root, 'commands', `${id}-${name}`)
    const stepEnv: Env = {}
    for (const name of ['ENV', 'OUTPUT', 'STATE', 'STEP_SUMMARY']) {
      fs.writeFileSync((stepEnv[`GITHUB_${name}`] = fileOf(name)), '')
      fs.chmodSync(fileOf(name), 0o666)
    }
    for (const [name, value] of Object.entries(inputs)) stepEnv[`INPUT_${name.toUpperCase()}`] = value

    const running = this.run([this.node, path.join(this.action, 'dist', `${entry}.js`)], {
      ...stepEnv,
      ...env,
    })
    watch?.(running)
    const exit = await running
    Object.assign(this.env, valuesIn(read(fileOf('ENV'))))

    const commands = commandsIn(`${exit.stdout}\n${exit.stderr}`)
    const findings = Object.fromEntries(
      commands
        .filter(({ title }) => title.includes(': '))
        .map((command) => [command.title.split(': ')[1], command]),
    ) as Step['findings']
    const other = (severity: string): string =>
      commands
        .flatMap(({ name, title, text }) => (name === severity && !title.includes(': ') ? text : []))
        .join('\n')
    return {
      ...exit,
      commands,
      findings,
      codes: Object.keys(findings),
      errors: other('error'),
      warnings: other('warning'),
      outputs: valuesIn(read(fileOf('OUTPUT'))),
      state: valuesIn(read(fileOf('STATE'))),
      summary: read(fileOf('STEP_SUMMARY')),
    }
  }
}

/** What a reader of the log, the summary and the saved state can see of a step. */
export function visibleText(step: Step): string {
  const log = step.stdout.replace(/^::add-mask::.*$/gm, '')
  return [log, step.stderr, step.summary, JSON.stringify([step.state, step.outputs])].join('\n')
}
