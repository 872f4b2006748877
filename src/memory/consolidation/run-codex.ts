import { setTimeout as sleep } from 'node:timers/promises'
import { HOME_VARIABLE } from '../../codex/home-layout.ts'
import { TRACE_VARIABLE } from '../../codex/hook-calls.ts'
import { STANDALONE_ARGUMENTS, variablesToReachModel } from '../../codex/standalone.ts'
import { readAgentRuns, spent } from '../../codex/trace.ts'
import { configOf } from '../../guard/home/setup.ts'
import { traceFolderIn } from '../../guard/keep-alive/trace-root.ts'
import { holdsIn, readEvents } from '../../guard/keep-alive/hook-files.ts'
import { logInfo } from '../../platform/log.ts'
import { count, grouped } from '../../platform/text.ts'
import { homeOf, passLoginBack, workFolderOf, type Task } from './scratch-home.ts'

const BUDGET_POLL_MS = 100
const PROGRESS_MS = 5000
/**
 * How long after the timeout Codex is killed. The hook ends the session at the timeout, unless Codex never reaches it.
 */
const GRACE_MS = 10_000
/** How long to wait for the hook to record its end. A hook that was itself killed never does. */
const HOOK_END_MS = 2000
/** The runner gives these to actions and not to `run` steps, so Codex never has them otherwise. */
const ACTIONS_ONLY = /^(INPUT_|STATE_|ACTIONS_(RUNTIME|CACHE|RESULTS)_)/

/** Runs Codex in the scratch home until its hook lets it go. Returns the last that it printed. */
export async function runCodex(task: Task): Promise<string> {
  const { directory, timeoutSeconds, user } = task
  const home = homeOf(task)
  const traceRoot = traceFolderIn(directory)
  const startedAtMs = Date.now()
  const env = { ...inheritedVariables(task), [HOME_VARIABLE]: home, [TRACE_VARIABLE]: traceRoot }
  const { startTree } = await import('../../platform/process-tree.lazy.ts')
  const codex = await startTree('codex', STANDALONE_ARGUMENTS, { cwd: workFolderOf(task), env, user })
  if (!codex) throw new Error('There is no codex on PATH. Install Codex before the consolidate step.')
  process.once('SIGINT', codex.kill).once('SIGTERM', codex.kill)

  try {
    for (let reportAtMs = startedAtMs + PROGRESS_MS; ;) {
      const exit = await Promise.race([codex.ended, sleep(BUDGET_POLL_MS)])
      // A rotated login is passed on at once, because this step can be killed, and the old token is spent.
      passLoginBack(task)
      if (exit) return exit.stderr
      if (Date.now() > startedAtMs + timeoutSeconds * 1000 + GRACE_MS) codex.kill()
      if (Date.now() < reportAtMs) continue
      reportAtMs += PROGRESS_MS
      const [run] = readAgentRuns([traceRoot], home, startedAtMs)
      const usage = run?.tokens
        ? `: ${count(run.spentBefore.length, 'request')}, ${grouped(spent(run.tokens))} tokens so far`
        : ''
      logInfo(`Still consolidating after ${Math.round((Date.now() - startedAtMs) / 1000)} s${usage}.`)
    }
  } finally {
    codex.kill()
    await hookEnded(directory)
  }
}

/** sudo kept the variables of the job from the sessions of another user. That user gets only what reaches the model. */
function inheritedVariables(task: Task): NodeJS.ProcessEnv {
  const needed =
    task.user === undefined ? undefined : ['PATH', ...variablesToReachModel(configOf(homeOf(task)))]
  const isInherited = (name: string): boolean => !ACTIONS_ONLY.test(name) && (needed?.includes(name) ?? true)
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => isInherited(name)))
}

/** Killing Codex's process group misses its hook, which ends by itself once it sees that Codex is gone. */
async function hookEnded(directory: string): Promise<void> {
  const isHolding = (): boolean => holdsIn(readEvents(directory)).some(({ outcome }) => outcome === 'holding')
  for (const deadline = Date.now() + HOOK_END_MS; isHolding() && Date.now() < deadline;)
    await sleep(BUDGET_POLL_MS)
}
