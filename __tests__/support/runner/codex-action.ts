// openai/codex-action for tests: on GitHub's runner, or as a step of a Job, which is quicker.
import fs from 'node:fs'
import path from 'node:path'
import { onCleanUp } from '../cleanup.ts'
import { write } from '../files.ts'
import { Job, type Inputs, type JobOptions } from '../job.ts'
import { needProgram } from '../needs.ts'
import type { Exit } from '../process.ts'
import { KEY } from '../recipes.ts'
import { WITHOUT_SUDO } from '../root.ts'
import { inputVariables, programPath } from './actions.ts'
import { serveOpenAi } from './openai.ts'
import { installPlayedCommands } from './played-commands.ts'
import { Runner, type RunnerOptions } from './runner.ts'

function removeProvider({ model, userHome }: Job): void {
  const settings = model.settings().filter((line) => !line.startsWith('model_provider'))
  write(userHome, { 'config.toml': settings.join('\n') })
}

/** Hosted machines that have no Codex and no provider until openai/codex-action adds them. */
export async function runnerForCodexAction(options?: RunnerOptions): Promise<Runner> {
  const runner = await Runner.hosted({ ...options, codexInstalled: false })
  removeProvider(runner.image)
  return runner
}

/** A job that has no Codex and no provider until `codexAction` adds them. */
export async function jobForCodexAction(options?: JobOptions): Promise<Job> {
  needProgram('setpriv')
  const job = await Job.create(options)
  removeProvider(job)
  const bin = path.join(job.root, 'bin')
  Object.assign(job.env, installPlayedCommands(bin, fs.realpathSync(`${bin}/codex`)), {
    STAND_IN_MODEL: job.model.url,
    STAND_IN_OPENAI: await serveOpenAi(),
  })
  fs.rmSync(`${bin}/codex`)
  return job
}

/** One use of the action, with a key and a prompt unless `inputs` makes them empty. */
export async function codexAction(job: Job, inputs: Inputs = {}): Promise<Exit> {
  const { 'openai-api-key': key = KEY, ...others } = { prompt: 'Do the task.', ...inputs } as Inputs
  const runPhase = (phase: string, given: Inputs): Promise<Exit> =>
    job.run([job.node, programPath('codex-action'), phase], inputVariables(given))

  const setUp = await runPhase('set-up', { ...others, 'openai-api-key': key })
  const proxy = /The proxy is process (\d+)/.exec(setUp.stdout)?.[1]
  if (proxy && !setUp.stdout.includes('The proxy did not write')) onCleanUp(() => process.kill(Number(proxy)))
  if (setUp.code !== 0) return setUp

  const exec = await runPhase('exec', others)
  if (fs.existsSync(job.env.STAND_IN_SUDO_DROPPED ?? '')) job.wrapper.push(...WITHOUT_SUDO)
  return exec
}
