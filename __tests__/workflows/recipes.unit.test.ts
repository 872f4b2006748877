import { expect, test } from '@jest/globals'
import { spawnSync } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import path from 'node:path'
import { parse } from 'yaml'
import { tempFolder } from '../support/cleanup.ts'
import { NOTES, read, REPO, write } from '../support/files.ts'
import { recipe, WORKFLOW_FILES } from '../support/recipes.ts'
import { pullRequestEvent } from '../support/runner/origin.ts'
import { conditionHolds } from '../support/runner/schedule.ts'
import { readWorkflow } from '../support/runner/workflow.ts'

interface Step {
  run?: string
  uses?: string
  with?: Record<string, string>
}
interface Job {
  if?: string
  'runs-on': string
  container?: string
  permissions?: Record<string, string>
  steps: Step[]
}

const RECIPES = WORKFLOW_FILES.filter((file) => file.startsWith('docs/'))
/** These run Codex without codex-action, and say in a comment that it can then read the key. */
const WITH_LOGIN = ['docs/recipes/container.yml', 'docs/recipes/upload-home.yml']
const jobsOf = (file: string) => Object.values<Job>(parse(read(REPO, file)).jobs)
const codexActionsIn = ({ steps }: Job) =>
  steps.filter(({ uses }) => uses?.startsWith('openai/codex-action@'))

test('the recipes page lists every recipe, and no other', () => {
  const links = read(REPO, 'docs/recipes.md').match(/(?<=\(recipes\/)[^)]+/g)
  expect(new Set(links)).toEqual(new Set(RECIPES.map((file) => path.basename(file))))
})

test.each(RECIPES.filter((file) => !WITH_LOGIN.includes(file)))(
  "%s gives the key only to codex-action's proxy, and no agent has sudo or full access",
  (file) => {
    const uses = jobsOf(file).flatMap(codexActionsIn)
    expect(
      read(REPO, file)
        .match(/^.*(API_KEY|auth-json).*$/gm)
        ?.map((line) => line.trim()) ?? [],
    ).toEqual(uses.map(() => 'openai-api-key: ${{ secrets.OPENAI_API_KEY }}'))
    for (const step of uses) {
      expect(step.with?.sandbox).toMatch(/^(read-only|workspace-write)$/)
      expect(step.with?.['safety-strategy'] ?? 'drop-sudo').toMatch(/^(drop-sudo|unprivileged-user)$/)
    }
  },
)

test('no job that can push runs an agent that can write', () => {
  const pushing = RECIPES.flatMap(jobsOf).filter(({ permissions }) => permissions?.contents === 'write')
  expect(pushing.flatMap(codexActionsIn).map((step) => step.with?.sandbox)).toEqual(['read-only'])
})

test.each(RECIPES.filter((file) => /^(on:| ) pull_request:?$/m.test(read(REPO, file))))(
  "%s reviews a branch's pull request, and skips a fork's and a bot's",
  (file) => {
    const jobsRun = (event: object) => {
      const github = { event_name: 'pull_request', repository: 'acme/app', event }
      const contexts = { github, inputs: {}, vars: {}, needs: {} }
      return jobsOf(file).filter((job) => conditionHolds(job.if ?? 'true', contexts)).length
    }
    const events = [pullRequestEvent(), pullRequestEvent('fork/app'), pullRequestEvent('acme/app', 'Bot')]
    expect(events.map(jobsRun)).toEqual([1, 0, 0])
  },
)

test.each(['autofix', 'memory-branch'])(
  "%s pushes only after the agent's job, with its audit, has passed",
  async (name) => {
    const jobs = await readWorkflow(recipe(name), 'workflow_dispatch')
    const push = jobs.find(({ id }) => id === 'push')
    const agent = jobs.find(({ id }) => push!.needs.includes(id))
    const pushesAfter = (result: string) => {
      const needs = Object.fromEntries(
        push!.needs.map((id) => [id, { result, outputs: { changed: 'true' } }]),
      )
      return conditionHolds(push!.condition, { github: {}, inputs: {}, vars: {}, needs })
    }
    expect([agent!.canPush, push!.canPush]).toEqual([false, true])
    expect(['success', 'failure', 'cancelled'].map(pushesAfter)).toEqual([true, false, false])
  },
)

test.each([
  ['admin', 'success', 'skipped', 'Codex wrote no new note'],
  ['none', 'failure', 'skipped', 'that takes write access'],
  ['write', 'failure', 'skipped', 'the run failed'],
  ['write', 'success', 'failure', 'the run failed'],
])(
  'memory-branch: for %s, after %s and %s, the reply says "%s" and fails',
  (PERMISSION, LEARN, PUSH, words) => {
    const [{ run }] = parse(recipe('memory-branch')).jobs.reply.steps
    const env = { PATH: process.env.PATH, PERMISSION, LEARN, PUSH }
    const reply = spawnSync('bash', ['-ec', `curl() { echo "$*"; }\n${run}`], { env, encoding: 'utf8' })
    expect(reply).toMatchObject({ status: 1, stdout: expect.stringContaining(`Not remembered: ${words}`) })
  },
)

test('memory-branch: a patch that is too large for a variable fails the job, and says so', () => {
  const { run } = parse(recipe('memory-branch')).jobs.learn.steps.at(-1)
  const cwd = tempFolder()
  write(cwd, { [`${NOTES}/large.md`]: randomBytes(100_000).toString('hex') })
  const step = spawnSync('bash', ['-ec', `git init --quiet\n${run}`], { cwd, encoding: 'utf8' })
  expect(step).toMatchObject({ status: 1, stdout: expect.stringContaining('too large to push') })
})

test("every job on a hosted machine lets Codex's sandbox start before it runs Codex, and needs no conda", () => {
  const scripts = WORKFLOW_FILES.flatMap(jobsOf)
    .filter((job) => job['runs-on'] !== 'self-hosted' && !job.container)
    .map(({ steps }) => steps.map(({ run }) => run).join('\n'))
  const runsCodex = /codex exec|stand-in\.ts|\.ci\/run|npm run .*compat/
  const sysctl = 'sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0'
  expect(scripts).toContainEqual(expect.stringMatching(runsCodex))
  expect(scripts.filter((script) => runsCodex.test(script.split(sysctl)[0]!))).toEqual([])
  expect(scripts.filter((script) => script.includes('$CONDA'))).toEqual([])
})
