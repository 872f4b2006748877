import { expect, test } from '@jest/globals'
import { execFileSync, spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { parse, stringify } from 'yaml'
import { tempFolder } from './support/cleanup.ts'
import { exists, read, REPO, write } from './support/files.ts'
import { Job } from './support/job.ts'
import { describeIf } from './support/optional.ts'
import { recipe } from './support/recipes.ts'

const ACT = spawnSync('sh', ['-c', 'command -v act'], { encoding: 'utf8' }).stdout.trim()
const GUARD = 'OWNER/codex-memory-guard@v1'

const git = (cwd: string, ...args: string[]) =>
  execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid', ...args], {
    cwd,
    encoding: 'utf8',
    stdio: 'pipe',
  })

/** The working tree as git would deliver it. */
function fromGitUrl() {
  const folder = tempFolder()
  git(folder, 'init', '--bare', 'origin')
  for (const args of [
    ['add', '--all'],
    ['commit', '-m', 'release'],
  ]) {
    git(REPO, `--git-dir=${folder}/origin`, `--work-tree=${REPO}`, ...args)
  }
  git(folder, 'clone', `file://${folder}/origin`, 'clone')
  return path.join(folder, 'clone')
}

function fromTarball() {
  const folder = tempFolder()
  execFileSync('npm', ['pack', '--silent', '--offline', '--pack-destination', folder], { cwd: REPO })
  execFileSync('tar', ['-xzf', fs.readdirSync(folder)[0]!], { cwd: folder })
  return path.join(folder, 'package')
}

async function act(job: Job, action: string, workflow: object, event = 'workflow_dispatch') {
  write(job.workspace, { '.github/workflows/test.yml': stringify(workflow) })
  if (!exists(job.workspace, '.git')) git(job.workspace, 'init')
  git(job.workspace, 'add', '--all')
  git(job.workspace, 'commit', '--allow-empty', '-m', 'workflow')
  const { PATH, HOME, TMPDIR } = job.env
  job.env = { PATH, HOME, TMPDIR, ACT_DISABLE_VERSION_CHECK: '1' }
  const { code, stdout, stderr } = await job.run([
    ...[
      ACT,
      event,
      '-P',
      'ubuntu-latest=-self-hosted',
      '-P',
      'self-hosted=-self-hosted',
      '--action-offline-mode',
    ],
    ...[
      '--container-daemon-socket',
      '-',
      '--cache-server-addr',
      '127.0.0.1',
      '--artifact-server-addr',
      '127.0.0.1',
    ],
    ...['--local-repository', `${GUARD}=${action}`, '-s', 'GITHUB_TOKEN=unused'],
  ])
  return { code, log: stdout + stderr }
}

/** A recipe, less the step that installs Codex: there is no network, and Codex is on PATH. */
function offline(name: string) {
  const workflow = parse(recipe(name))
  for (const job of Object.values<{ steps: { run?: string }[] }>(workflow.jobs)) {
    job.steps = job.steps.filter(({ run }) => !run?.startsWith('npm install --global @openai/codex'))
  }
  return workflow
}

const oneJob = (...steps: object[]) => ({
  on: 'workflow_dispatch',
  jobs: { agent: { 'runs-on': 'ubuntu-latest', steps } },
})
const CODEX = { run: 'codex exec --skip-git-repo-check "Do the task."' }

describeIf(ACT !== '', 'act')('under act', () => {
  test.each([
    ['a git URL', fromGitUrl],
    ['the npm tarball', fromTarball],
  ])('from %s: one step holds the session, and the post step fails a lost job', async (_, install) => {
    const action = install()
    expect(exists(action, 'node_modules')).toBe(false)
    expect(read(action, 'dist/licenses.txt')).toMatch(/^better-sqlite3 [^]*^smol-toml [^]*^undici /m)
    const job = await Job.create()
    job.model.hidden = { delayMs: 1000 }
    const guard = (consolidation: string) => ({
      id: 'guard',
      uses: GUARD,
      with: { memories: 'v2', consolidation },
    })
    const sameHome = { run: 'test "$CODEX_HOME" = "${{ steps.guard.outputs.codex-home }}"' }
    const held = await act(job, action, oneJob(guard('keep-alive'), sameHome, CODEX))
    expect(held).toMatchObject({ code: 0, log: expect.stringContaining('Store v2: job done') })

    job.model.loseHiddenAgent()
    const lost = await act(job, action, oneJob(guard('unmanaged'), CODEX))
    expect(lost).toMatchObject({
      code: 1,
      log: expect.stringMatching(/codex-memory-guard%3A (failed-agent|job-abandoned)/),
    })
  })

  test('the home is removed after a failed step', async () => {
    const job = await Job.create()
    const home = path.join(job.root, 'home')
    const steps = [{ uses: GUARD, with: { 'codex-home': home } }, CODEX, { run: 'exit 1' }]
    expect(await act(job, fromTarball(), oneJob(...steps))).toMatchObject({
      code: 1,
      log: expect.stringContaining('Verdict: pass'),
    })
    expect(exists(home)).toBe(false)
  })

  test("recipe: nightly learns through act's cache server", async () => {
    const [job, action] = [await Job.create(), fromTarball()]
    job.model.user = { note: { name: 'flaky', text: 'FACT-flaky' } }
    expect((await act(job, action, offline('nightly'), 'schedule')).log).toContain(
      'Saved: cache generation 1',
    )
    job.model.user = {}
    expect((await act(job, action, offline('nightly'), 'schedule')).log).toContain(
      'Saved: cache generation 2',
    )
    const third = await act(job, action, offline('nightly'), 'schedule')
    expect(third).toMatchObject({ code: 0, log: expect.stringContaining('the store is unchanged') })
    expect(job.model.prompt).toContain('FACT-flaky')
    expect(job.model.hiddenFinishedAt).toHaveLength(1)
  })

  test('each leg of a matrix has a memory of its own', async () => {
    const [job, action] = [await Job.create(), fromTarball()]
    const workflow = offline('nightly')
    workflow.jobs.triage.strategy = { 'max-parallel': 1, matrix: { area: ['api', 'web'] } }
    job.model.user = { note: { name: 'flaky', text: 'FACT-flaky' } }
    expect((await act(job, action, workflow)).log.match(/\| Saved: cache generation 1$/gm)).toHaveLength(2)
  })

  test.each([
    ['pushes after a clean audit', '', 0],
    ['does not push after a finding', ' --enable memories', 1],
  ])('recipe: autofix %s', async (_, flags, code) => {
    const job = await Job.create()
    git(job.root, 'init', '--bare', 'remote')
    git(job.workspace, 'init')
    git(job.workspace, 'remote', 'add', 'origin', path.join(job.root, 'remote'))
    job.model.user = { command: 'echo fixed > fix.txt' }
    const workflow = offline('autofix')
    workflow.jobs.autofix.steps[2].run += flags
    expect((await act(job, fromTarball(), workflow)).code).toBe(code)
    expect(git(path.join(job.root, 'remote'), 'branch').includes('autofix/')).toBe(code === 0)
  })

  test('recipe: canary warns and passes', async () => {
    const job = await Job.create()
    job.model.hidden = { status: 404 }
    const { code, log } = await act(job, fromTarball(), offline('canary'))
    expect(code).toBe(0)
    expect(log).toMatch(/failed-agent[^]*::warning::Do not upgrade/)
  })

  test("recipe: self-hosted reports the machine's lost job, and passes its own", async () => {
    const job = await Job.create()
    job.configure('features.memories = true')
    job.model.loseHiddenAgent()
    await job.exec()
    job.model.user = {}
    const { code, log } = await act(job, fromTarball(), offline('self-hosted'))
    expect(code).toBe(0)
    expect(log).toMatch(/Store in use: v2[^]*Verdict: fail[^]*Verdict: pass/)
  })

  test("recipe: container's steps, on the host", async () => {
    const workflow = offline('container')
    delete workflow.jobs.agent.container
    expect(await act(await Job.create(), fromTarball(), workflow)).toMatchObject({
      code: 0,
      log: expect.stringContaining('Codex: 0.177.4'),
    })
  })
})
