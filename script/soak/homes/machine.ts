// A runner on which a random workflow's steps are really run.
import fs from 'node:fs'
import type { ServerResponse } from 'node:http'
import path from 'node:path'
import { write } from '../../../__tests__/support/files.ts'
import { HOSTED, Job } from '../../../__tests__/support/job.ts'
import { loginOf } from '../../../__tests__/support/login.ts'
import { canBeRoot } from '../../../__tests__/support/root.ts'
import { json } from '../../../__tests__/support/server.ts'
import { FILES, type Step, type Workflow } from './workflows.ts'

export interface HomeState {
  files: Record<string, string>
  /** Such as `none`, `the key of step 3` or `the live login of step 1`. */
  login: string
}

const REFRESH_TOKEN = /refresh\.(\w+)\.(\w+)\.[\w-]+/
const BY_VARIABLE = '"${CODEX_HOME:-$HOME/.codex}"'
const BY_PATH = '"$OWN_HOME"'

/** A ChatGPT login whose refresh token names the step that logged in. */
function chatGptLogin(user: string, origin: string): string {
  return loginOf(user, 2).replace(/refresh-\w+-2/, `refresh.${user}.${origin}.${crypto.randomUUID()}`)
}

export class Machine {
  readonly job: Job
  /** Where the workflow has its home without the guard. */
  readonly ownHome: string
  private readonly spentTokens = new Set<string>()
  /** Makes the stand-in refuse ChatGPT access tokens until Codex has rotated the login. */
  private tokenHasExpired = false

  static async start({ home, machineHasLogin }: Workflow): Promise<Machine> {
    const machine = new Machine(await Job.create({ env: home.startsWith('hosted') ? HOSTED : {} }), home)
    if (home.startsWith('hosted')) return machine
    write(machine.job.userHome, { 'AGENTS.md': 'MARK-machine\n' })
    if (machineHasLogin) write(machine.job.userHome, { 'auth.json': chatGptLogin('ada', 'machine') })
    return machine
  }

  private constructor(job: Job, home: Workflow['home']) {
    this.job = job
    this.ownHome = ['hosted', 'shared'].includes(home) ? job.userHome : path.join(job.root, 'team-home')
    fs.rmSync(job.userHome, { recursive: true })
    job.env.OWN_HOME = this.ownHome
    job.env.CODEX_REFRESH_TOKEN_URL_OVERRIDE = `${job.model.url}/oauth/token`
    job.model.extra = (request, body, response) => {
      const isRefresh = request.url === '/oauth/token'
      const isRefused = this.tokenHasExpired && !!request.headers.authorization?.startsWith('Bearer e30.')
      if (isRefresh) this.refresh(body, response)
      else if (isRefused) json(response, 401, {})
      return isRefresh || isRefused
    }
  }

  /** A refresh token works once. */
  private refresh(body: string, response: ServerResponse): void {
    const [token = '', user = '', origin = ''] = REFRESH_TOKEN.exec(body) ?? []
    if (this.spentTokens.has(token)) return json(response, 401, { error: { code: 'refresh_token_reused' } })
    this.spentTokens.add(token)
    this.tokenHasExpired = false
    json(response, 200, (JSON.parse(chatGptLogin(user, origin)) as { tokens: object }).tokens)
  }

  /** For each rotation, the step that had logged in. */
  get rotations(): string[] {
    return [...this.spentTokens].map((token) => REFRESH_TOKEN.exec(token)?.[2] ?? '')
  }

  /** Some files belong to root, and the checks must read and remove them all the same. */
  private async asAdmin(script: string): Promise<string> {
    return (await (canBeRoot ? this.job.asRoot : this.job).shell(script)).stdout
  }

  async beginJob(home: Workflow['home']): Promise<void> {
    const isNewMachine = home.startsWith('hosted')
    if (home === 'shared new CODEX_HOME') await this.asAdmin(`rm -rf ${BY_PATH}`)
    await this.asAdmin(
      `find "$RUNNER_TEMP" -mindepth 1 -delete; ${isNewMachine ? `rm -rf ~/.codex ${BY_PATH}` : ''}`,
    )
    this.job.next()
    if (this.ownHome !== this.job.userHome) this.job.env.CODEX_HOME = this.ownHome
  }

  /** A step that fails does so with and without the guard, or the homes will differ. */
  async run(step: Step, id: string): Promise<void> {
    const { job } = this
    const home = 'by' in step && step.by === 'path' ? BY_PATH : BY_VARIABLE
    // Which files a Codex that ran as root has made depends on the policy, so a step that is refused uses sudo.
    const inHome = async (script: string): Promise<unknown> => {
      const whole = `mkdir -p ${home}; cd ${home}; ${script}`
      return (await job.shell(whole)).code === 0 || this.asAdmin(whole)
    }
    switch (step.does) {
      case 'write': {
        const text =
          step.file === 'config.toml'
            ? `[mcp_servers.MARK-${id}]\ncommand = "true"\nenabled = false`
            : `MARK-${id}`
        return void (await inHome(`mkdir -p ${path.dirname(step.file)}; echo '${text}' >> ${step.file}`))
      }
      case 'log in':
        return void (await inHome(`echo '${chatGptLogin(step.user, id)}' > auth.json`))
      case 'log in with a key':
        return void (await inHome(`echo sk-key.${id} | codex login --with-api-key`))
      case 'log out':
        return void (await inHome('codex logout'))
      case 'cache':
        return void (await job.shell('[ ! -f ../cache.tar ] || tar -xPf ../cache.tar'))
      case 'wipe':
        return void (await this.asAdmin(`rm -rf ${home}${step.what}`))
      case 'run Codex': {
        const backend = [`chatgpt_base_url = "${job.model.url}/backend-api"`, 'features.apps = false']
        const settings = [...job.model.settings(', requires_openai_auth = true'), ...backend]
        await inHome(':')
        this.tokenHasExpired = true
        await (step.as === 'root' && canBeRoot ? job.asRoot : job).exec(
          settings.flatMap((line) => ['-c', line]),
        )
      }
    }
  }

  /** The post step of actions/cache. Returns the archive's text. */
  saveCache(): Promise<string> {
    return this.asAdmin(`tar -cPf ../cache.tar ${BY_PATH} || rm ../cache.tar; cat ../cache.tar`)
  }

  /** The home that a step would use now. */
  homeInUse(): Promise<HomeState> {
    return this.stateOf(this.job.env.CODEX_HOME ?? this.job.userHome)
  }

  async stateOf(home: string): Promise<HomeState> {
    const script = [...FILES, 'auth.json'].map((file) => `cat '${home}/${file}' || true; printf '\\0'`)
    const texts = (await this.asAdmin(script.join('\n'))).split('\0')
    const files = Object.fromEntries(FILES.map((file, index) => [file, texts[index] ?? '']))
    return { files, login: this.describeLogin(texts[FILES.length] ?? '') }
  }

  private describeLogin(text: string): string {
    const [token, , origin] = REFRESH_TOKEN.exec(text) ?? []
    if (token) return `the ${this.spentTokens.has(token) ? 'dead' : 'live'} login of ${origin}`
    const key = /sk-key\.(\w+)/.exec(text)?.[1]
    return key ? `the key of ${key}` : 'none'
  }
}
