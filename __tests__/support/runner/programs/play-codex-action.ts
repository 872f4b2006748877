// Does to a machine what openai/codex-action v1.12 does, except that it does not check who started the run.
// The phases `set-up` and `exec` are two steps, so that the process which starts Codex never has the key.
import * as core from '@actions/core'
import { execFileSync, spawn, spawnSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { refusedArgument, splitArguments } from './codex-arguments.ts'

const PROVIDER = 'codex-action-responses-proxy'
const STRATEGIES = ['drop-sudo', 'unprivileged-user', 'read-only', 'unsafe']

const { env } = process
const strategy = core.getInput('safety-strategy') || 'drop-sudo'
const codexUser = strategy === 'unprivileged-user' ? core.getInput('codex-user', { required: true }) : ''
const hasPrompt = !!(core.getInput('prompt') || core.getInput('prompt-file'))
const asCodexUser = codexUser ? ['sudo', '-u', codexUser, '--'] : []

function run(...[program = '', ...args]: string[]): string {
  return execFileSync(program, args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }).trim()
}

function readOrEmpty(file: string): string {
  try {
    return fs.readFileSync(file, 'utf8')
  } catch {
    return ''
  }
}

function serverInfoFile(home: string): string {
  return path.join(home, `${env.GITHUB_RUN_ID}.json`)
}

/** A home that the input or the variable names is not made, and sudo does not pass it on to the second user. */
function resolveHome(): string {
  const named = core.getInput('codex-home').replace(/^~(?=\/|$)/, os.homedir()) || env.CODEX_HOME
  if (named) return named
  const home = path.join(run(...asCodexUser, 'printenv', 'HOME'), '.codex')
  if (!codexUser) fs.mkdirSync(home, { recursive: true })
  else if (!fs.existsSync(home)) {
    run('sudo', 'install', '--directory', `--owner=${codexUser}`, '--mode=755', home)
    run('sudo', 'install', '--mode=666', '/dev/null', serverInfoFile(home))
  }
  return home
}

async function startProxy(infoFile: string, key: string): Promise<void> {
  const upstream = `${env.STAND_IN_MODEL}/v1/responses`
  const proxy = spawn(
    'codex',
    ['responses-api-proxy', '--server-info', infoFile, '--upstream-url', upstream],
    {
      // The real proxy is a package of its own, which does not touch the home of Codex.
      env: { ...env, 'INPUT_OPENAI-API-KEY': undefined, CODEX_HOME: os.tmpdir() },
      stdio: ['pipe', 'ignore', 'ignore'],
    },
  )
  core.info(`The proxy is process ${proxy.pid}.`)
  proxy.stdin.end(`${key}\n`)
  while (!readOrEmpty(infoFile).includes('}')) {
    if (proxy.exitCode !== null) throw new Error(`The proxy did not write ${infoFile}.`)
    await sleep(10)
  }
  proxy.unref()
  run('sudo', 'chmod', '444', infoFile)
  run('sudo', 'chown', 'root', infoFile)
}

/** The edit is made as text, whatever the file holds already. A file that cannot be read counts as empty. */
function addProvider(home: string, port: number): void {
  const file = path.join(home, 'config.toml')
  const credit = '# Added by codex-action.'
  const before = [credit, `model_provider = "${PROVIDER}"`, '', '', '']
  const after = [
    ...['', '', credit, `[model_providers.${PROVIDER}]`],
    'name = "Codex Action Responses Proxy"',
    `base_url = "http://127.0.0.1:${port}/v1"`,
    'wire_api = "responses"\n',
  ]
  const edited = before.join('\n') + readOrEmpty(file) + after.join('\n')
  if (!codexUser) return fs.writeFileSync(file, edited)

  // The config of the second user is replaced, and so belongs to the runner afterwards.
  const draft = path.join(os.tmpdir(), `config-${crypto.randomUUID()}.toml`)
  fs.writeFileSync(draft, edited)
  run('sudo', 'mv', draft, file)
}

/** The `sudo` of played-commands.ts refuses every command once this file exists. */
function dropSudo(): void {
  if (spawnSync('sudo', ['-n', 'true']).status !== 0) {
    throw new Error('drop-sudo needs sudo, so it cannot be used twice in one job.')
  }
  fs.writeFileSync(env.STAND_IN_SUDO_DROPPED ?? '', '')
}

async function setUp(): Promise<void> {
  if (!STRATEGIES.includes(strategy)) throw new Error(`There is no safety strategy "${strategy}".`)
  run('npm', 'install', '--global', `@openai/codex@${core.getInput('codex-version')}`)
  const home = resolveHome()
  const key = core.getInput('openai-api-key')
  if (!key && !hasPrompt) return

  const infoFile = serverInfoFile(home)
  if (key && !readOrEmpty(infoFile)) await startProxy(infoFile, key)
  const { port } = JSON.parse(fs.readFileSync(infoFile, 'utf8')) as { port: number }
  if (key) addProvider(home, port)
  if (strategy === 'drop-sudo') dropSudo()
}

function exec(): void {
  if (!hasPrompt) return
  const sandbox = strategy === 'read-only' ? 'read-only' : core.getInput('sandbox') || 'workspace-write'
  const extra = splitArguments(core.getInput('codex-args'))
  const refused = strategy === 'unsafe' ? undefined : refusedArgument(extra, sandbox)
  if (refused) throw new Error(`codex-args cannot hold "${refused}" under the strategy ${strategy}.`)

  const scratch = run(...asCodexUser, 'mktemp', '--directory')
  const messageFile = core.getInput('output-file') || path.join(scratch, 'message')
  const [program = '', ...args] = [
    ...(strategy === 'drop-sudo' ? ['setpriv', '--no-new-privs'] : asCodexUser),
    ...[run('sh', '-c', 'command -v codex'), 'exec', '--skip-git-repo-check'],
    ...['--cd', core.getInput('working-directory') || (env.GITHUB_WORKSPACE ?? '')],
    ...['--output-last-message', messageFile],
    // The real action lacks these three settings. They keep Codex on loopback even when it misses its config.
    ...['--config', `openai_base_url="${env.STAND_IN_OPENAI}/v1"`],
    ...['--config', 'analytics.enabled=false', '--config', 'features.plugins=false'],
    ...extra,
    ...['--sandbox', sandbox],
  ]
  try {
    const { status } = spawnSync(program, args, {
      env: { ...env, CODEX_HOME: resolveHome(), CODEX_INTERNAL_ORIGINATOR_OVERRIDE: 'codex_github_action' },
      input: core.getInput('prompt') || fs.readFileSync(core.getInput('prompt-file')),
      stdio: ['pipe', 'inherit', 'inherit'],
    })
    if (status !== 0) throw new Error(`${program} exited with code ${status}`)
    core.setOutput('final-message', run(...asCodexUser, 'cat', messageFile))
  } finally {
    run(...asCodexUser, 'rm', '-r', scratch)
  }
}

try {
  if (process.argv[2] === 'set-up') await setUp()
  else exec()
} catch (error) {
  core.setFailed(error as Error)
}
