// The runner would need Docker for container.yml, so its steps are read from the file and run in imitated containers.
import { expect, test } from '@jest/globals'
import { parseArgs } from 'node:util'
import { parse } from 'yaml'
import { canRunContainers, containerJob, dockerRun } from '../support/container.ts'
import { factsInPrompt, manyNotes } from '../support/contract.ts'
import { exists, write } from '../support/files.ts'
import { HOSTED, Job, type Env, type Guard, type Inputs } from '../support/job.ts'
import { describeIf } from '../support/optional.ts'
import { KEY, recipe } from '../support/recipes.ts'
import { git } from '../support/runner/origin.ts'

interface Step {
  uses?: string
  run?: string
  with?: Inputs
}

const { jobs } = parse(recipe('container'))
const CLEAN = { code: 0, codes: [], warnings: '', errors: '' }

async function jobWithCheckout(env: Env) {
  const job = await Job.create({ env })
  job.configure('', ', requires_openai_auth = true')
  write(job.workspace, { 'README.md': 'An app.' })
  git(job.workspace, 'init')
  git(job.workspace, 'add', '--all')
  git(job.workspace, 'commit', '--message=Start the app')
  job.model.user = { command: 'git log --format=%s' }
  return job
}

/** Lets the shell expand the step, and starts the container that its flags describe. The image has Codex already. */
async function runDockerStep(job: Job, script: string) {
  const expanded = await job.shell(`docker() { shift; printf '%s\\0' "$@"; }\n${script}`)
  const args = expanded.stdout.split('\0').slice(0, -1)
  const list = { type: 'string', multiple: true } as const
  const { values } = parseArgs({
    args: args.slice(0, args.indexOf('node:24')),
    options: {
      rm: { type: 'boolean' },
      user: { type: 'string' },
      workdir: { type: 'string' },
      env: list,
      volume: list,
    },
  })
  const volumes = values.volume!.map((volume) => volume.split(':'))
  const variables = values.env!.map((variable) => variable.split('='))
  const container = dockerRun(job, {
    mounts: Object.fromEntries(volumes.map(([outside, inside]) => [inside, outside])),
    readOnly: volumes.flatMap(([, inside, mode]) => (mode === 'ro' ? inside! : [])),
    env: Object.fromEntries(variables.map(([name, value]) => [name, value ?? job.env[name!]])),
    uid: parseInt(values.user!),
  })
  return container.run(['codex', ...args.slice(args.indexOf('exec'))], {}, values.workdir)
}

/** Runs the steps of one job of the recipe, except the checkout and the installation of Codex. */
async function runSteps(job: Job, steps: Step[], moreInputs: Inputs) {
  let main: Guard | undefined
  for (const { uses, run, with: inputs } of steps) {
    if (uses?.includes('codex-memory-guard')) {
      expect(inputs).toEqual({ 'auth-json': '${{ secrets.CODEX_AUTH_JSON }}' })
      main = await job.guard({ 'auth-json': JSON.stringify({ OPENAI_API_KEY: KEY }), ...moreInputs })
      expect(main).toMatchObject(CLEAN)
    } else if (run && !run.startsWith('npm install')) {
      const exit = await (run.startsWith('docker run') ? runDockerStep(job, run) : job.shell(run))
      expect(exit).toMatchObject({ code: 0 })
    }
  }
  expect(job.model.requests[0]?.authorization).toBe(`Bearer ${KEY}`)
  expect(job.model.prompt).toContain('Start the app')
  return main?.post()
}

describeIf(canRunContainers, 'root and busybox-static, for containers')('container.yml', () => {
  test('container-job: Codex has its login and can run git, and the key is gone afterwards', async () => {
    const job = await jobWithCheckout(HOSTED)
    expect(await runSteps(containerJob(job, 'Debian'), jobs['container-job'].steps, {})).toMatchObject(CLEAN)
    expect(exists(job.userHome, 'auth.json')).toBe(false)
  })

  test.each([
    ['a hosted machine', HOSTED],
    ['a shared machine', {}],
  ])('docker-run: on %s, Codex has its login and can run git', async (_, env) => {
    const job = await jobWithCheckout(env)
    expect(await runSteps(job, jobs['docker-run'].steps, {})).toMatchObject(CLEAN)
  })

  test('docker-run: with a memory, Codex gets only the notes that fit beside the summary, and a warning says so', async () => {
    const job = await jobWithCheckout(HOSTED)
    const { files, facts } = manyNotes()
    write(`${job.workspace}/memory`, files)
    const post = await runSteps(job, jobs['docker-run'].steps, { memories: 'v2', 'memories-from': 'memory' })
    expect(post).toMatchObject({ code: 0, warnings: expect.stringMatching(/hook/) })
    expect(factsInPrompt(job).length).toBeGreaterThan(facts.length / 3)
    expect(factsInPrompt(job).length).toBeLessThan(facts.length)
  })
})
