import fs from 'node:fs'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { exists, NOTES, read, summaryWith, tree, write } from '../../../__tests__/support/files.ts'
import { trustedHook } from '../../../__tests__/support/hooks.ts'
import { HOSTED, Job, visibleText, type Guard, type Step } from '../../../__tests__/support/job.ts'
import { NEVER } from '../../../__tests__/support/model.ts'
import { processesUsing, signalCodex, waitFor, type Running } from '../../../__tests__/support/process.ts'
import { canBeRoot } from '../../../__tests__/support/root.ts'
import type { Scenario } from './scenarios.ts'

type Due = 'pass' | 'fail' | 'either'

export interface Result {
  scenario: Scenario
  /** The verdict that the stand-in model's view of the job calls for. */
  due: Due
  codexRuns: number
  faults: string[]
  log: string
}

const CREDENTIAL = 'sk-soak-0123456789'
/** Codex looks in on its agent once a second; the rest is room for a busy machine. */
const RECORDING_MS = 2000
const CLEARED = 'steps clear the memories around Codex'
const BLOCKED = 'a hook blocks the hidden agent'
/** This takes the locks and the memory databases too. */
const CLEAR_MEMORIES = 'rm -rf "$CODEX_HOME"/memories*'

export async function runScenario(scenario: Scenario): Promise<Result> {
  const { trouble } = scenario
  const job = await prepare(scenario)
  const config = read(job.userHome, 'config.toml')
  const main = await job.guard(inputsOf(scenario), {
    watch: (step) =>
      trouble === 'main step killed' &&
      killOnceBusy(step, scenario, () => fs.readdirSync(job.temp).length > 0),
  })
  if (trouble === CLEARED) await job.shell(CLEAR_MEMORIES)
  // The runner skips the job's other steps after a failed one.
  const codexRuns = main.code === 0 ? await runCodex(job, scenario) : 0
  const endedAt = Date.now()
  if (trouble === 'a step empties the home') await job.shell('rm -rf "$CODEX_HOME"/*')
  if (trouble === CLEARED) await job.shell(CLEAR_MEMORIES)
  const post = await main.post({
    watch: (step) =>
      trouble === 'post step killed' && killOnceBusy(step, scenario, () => !exists(main.home, 'auth.json')),
  })

  const due = main.code === 0 && post.code !== null ? verdictDue(job, scenario, endedAt) : 'fail'
  const faults = await faultsOf(job, scenario, main, post, due)
  // A main step that dies before it saves its state can leave its marker, which the next guard removes.
  const leftovers = Object.keys(main.state).length > 0 ? /guard|auth|\.lock\// : /auth|\.lock\//
  const isRestored = (): boolean =>
    read(job.userHome, 'config.toml') === config && !leftovers.test(entriesOf(job.userHome))
  if (post.code !== null && trouble !== 'a step empties the home' && !isRestored())
    faults.push('home left changed')
  const left = [...fs.readdirSync(job.temp), ...processesUsing(job.temp)].join(', ')
  return { scenario, due, codexRuns, faults, log: `${visibleText(main)}${visibleText(post)}\nLeft: ${left}` }
}

function entriesOf(folder: string): string {
  return fs
    .readdirSync(folder, { withFileTypes: true })
    .map((entry) => entry.name + (entry.isDirectory() ? '/' : ''))
    .join(' ')
}

async function prepare({
  codex,
  home,
  trouble,
  userMs,
  hiddenMs,
  error,
  waitingNote,
}: Scenario): Promise<Job> {
  const job = await Job.create({
    codex,
    launcher: true,
    env: { ...(home === 'hosted' && HOSTED), DEPLOY_TOKEN: `${CREDENTIAL}-from-the-environment` },
  })
  const failure = typeof error === 'number' ? { status: error } : { cutStream: true }
  job.model.user = { delayMs: userMs, ...(trouble === "the user's turn errs" && failure) }
  job.model.hidden = { delayMs: hiddenMs, ...(trouble === 'the hidden agent errs' && failure) }
  if (trouble === 'the hidden agent never ends') job.model.hidden = NEVER
  if (trouble === BLOCKED)
    job.configure(trustedHook(job, 'UserPromptSubmit', 'test ! -d extensions || { echo no >&2; exit 2; }'))
  if (trouble === 'CODEX_HOME dropped') job.configure('features.memories = true')
  if (trouble === 'CODEX_HOME replaced')
    write(job.temp, { 'other/config.toml': `${read(job.userHome, 'config.toml')}features.memories = true` })
  const seed = { 'memory_summary.md': summaryWith(), [`${NOTES}/a.md`]: 'FACT-a' }
  if (waitingNote) write(path.join(job.workspace, 'seed'), seed)
  return job
}

function inputsOf({ mode, store, waitingNote, trouble }: Scenario): Record<string, string> {
  return {
    ...(mode !== 'off' && {
      memories: store,
      consolidation: mode,
      'memories-from': waitingNote ? 'seed' : '',
    }),
    'keep-alive-timeout': trouble === 'the hidden agent never ends' ? '2' : '60',
    'auth-json': JSON.stringify({ OPENAI_API_KEY: CREDENTIAL }),
  }
}

/** Kills a step a few milliseconds into its work on disk. */
async function killOnceBusy(
  { child }: Running,
  { killPercent }: Scenario,
  busy: () => boolean,
): Promise<void> {
  while (child.exitCode === null && !busy()) await sleep(1)
  await sleep(killPercent / 10)
  child.kill('SIGKILL')
}

async function runCodex(job: Job, scenario: Scenario): Promise<number> {
  const { trouble, killPercent, userMs } = scenario
  const otherHome = { CODEX_HOME: trouble.endsWith('dropped') ? undefined : path.join(job.temp, 'other') }
  const runs = Array.from({ length: trouble === '8 execs at once' ? 8 : 1 }, () =>
    trouble === 'Codex runs as root' && canBeRoot
      ? // Inside Codex's sandbox, root cannot enter another user's folders.
        job.asRoot.exec(['--sandbox', 'danger-full-access'])
      : job.exec([], trouble.startsWith('CODEX_HOME') ? otherHome : {}),
  )
  const [first] = runs as [Running]
  const signal = signalOf(scenario)
  if (signal) {
    await waitFor('a request', () => job.model.requests.length > 0)
    await sleep(((userMs + 1500) * killPercent) / 100)
    signalCodex(first, signal)
  }
  await Promise.all(runs)
  if (trouble !== 'exec resume') return runs.length
  await job.run(['codex', 'exec', '--skip-git-repo-check', 'resume', '--last', 'Go on.'])
  return 2
}

/** Half of the resumed sessions were killed first. */
function signalOf({ trouble, killPercent }: Scenario): NodeJS.Signals | undefined {
  if (trouble === 'exec resume') return killPercent < 50 ? 'SIGKILL' : undefined
  return trouble === 'SIGKILL' || trouble === 'SIGTERM' ? trouble : undefined
}

/** Without the variable, Codex on a hosted runner still finds the guarded home, which is its usual one. */
function escapesGuard({ trouble, home }: Scenario): boolean {
  return trouble === 'CODEX_HOME replaced' || (trouble === 'CODEX_HOME dropped' && home === 'shared')
}

function forbidsAgent(scenario: Scenario): boolean {
  const isLocked = ['skip', 'auto'].includes(scenario.mode) && scenario.trouble !== CLEARED
  return (scenario.mode === 'off' || isLocked) && !escapesGuard(scenario)
}

function wipes({ trouble }: Scenario): boolean {
  return trouble === 'a step empties the home' || trouble === CLEARED
}

function isHeld(scenario: Scenario): boolean {
  return scenario.mode === 'keep-alive' && !signalOf(scenario) && !escapesGuard(scenario)
}

/** From the scenario and the model's requests alone. Nothing that the action wrote or said goes into it. */
function verdictDue({ model }: Job, scenario: Scenario, endedAt: number): Due {
  const { trouble } = scenario
  const started = model.hiddenRequests.length > 0
  if (escapesGuard(scenario)) return started ? 'fail' : 'either'
  if (forbidsAgent(scenario)) return 'pass'
  // Only the hook keeps a record outside the home.
  if (wipes(scenario)) return isHeld(scenario) ? 'pass' : 'fail'
  // A session that is not held can end before its agent has begun.
  if (trouble === BLOCKED) return isHeld(scenario) ? 'fail' : 'either'

  // Run as root, this release cannot record its work in a store that the runner's user restored.
  if (trouble === 'Codex runs as root' && scenario.codex === '0.165.0' && scenario.waitingNote)
    return 'either'

  const finishedAt = model.hiddenFinishedAt[0]
  if (isHeld(scenario) && !trouble.startsWith('the hidden agent')) return 'pass'
  if (finishedAt === undefined) return started ? 'fail' : 'either'
  // The model cannot see whether a session that ended just after its agent lived to record the result.
  return endedAt - finishedAt > RECORDING_MS && trouble !== 'exec resume' ? 'pass' : 'either'
}

async function faultsOf(job: Job, scenario: Scenario, main: Guard, post: Step, due: Due): Promise<string[]> {
  const { hiddenRequests, hiddenFinishedAt } = job.model
  const passed = main.code === 0 && post.code === 0
  const lost = hiddenRequests.length > 0 && hiddenFinishedAt.length === 0
  const lingers = await waitFor('hooks', () => processesUsing(job.temp).length === 0, 5000).then(
    () => false,
    () => true,
  )
  const checks = {
    'false pass': passed && (due === 'fail' || lost),
    'false failure': !passed && due === 'pass',
    'pass without consolidation': passed && isHeld(scenario) && hiddenFinishedAt.length !== 1,
    'silent wipe': wipes(scenario) && post.codes.length === 0,
    'forbidden request': forbidsAgent(scenario) && hiddenRequests.length > 0,
    crash: main.errors + post.errors + post.stderr !== '',
    'credential left':
      post.code !== null &&
      Object.entries(tree(job.temp)).some(
        ([name, text]) => !name.startsWith('other') && text.includes(CREDENTIAL),
      ),
    'credential shown': (visibleText(main) + visibleText(post)).includes(CREDENTIAL),
    'login left': main.home !== '' && exists(main.home, 'auth.json'),
    // A main step that dies before it saves its state leaves an empty folder, which the post step cannot know of.
    'files left':
      post.code !== null &&
      Object.keys(main.state).length > 0 &&
      fs.readdirSync(job.temp).some((name) => name !== 'other'),
    'process left': lingers,
  }
  return Object.keys(checks).filter((name) => checks[name as keyof typeof checks])
}
