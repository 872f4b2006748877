// The recipes that keep the memory in the cache or in a folder.
import { expect, test } from '@jest/globals'
import fs from 'node:fs'
import { NOTES, read, REPO, tree, write } from '../support/files.ts'
import { Job } from '../support/job.ts'
import { describeIf } from '../support/optional.ts'
import { ACTIONS_BOT, CLEAN, recipe, SECRETS as secrets } from '../support/recipes.ts'
import { runnerForCodexAction } from '../support/runner/codex-action.ts'
import { hasRunner } from '../support/runner/machine.ts'
import type { Origin } from '../support/runner/origin.ts'
import { Runner } from '../support/runner/runner.ts'

const onRunner = describeIf(hasRunner, "GitHub's runner")
const FOLDER = '.github/memory'

/** Merges the pull request that a recipe opened, and returns the memory's files. */
function merge(origin: Origin): string[] {
  origin.git('merge', origin.git('branch', '--list', '--no-merged', 'main', 'memory/*'))
  return Object.keys(tree(`${origin.folder}/${FOLDER}`))
}

onRunner('recipes', () => {
  test("team-memory: a reviewer has last night's note in its prompt, and saves nothing", async () => {
    const runner = await runnerForCodexAction()
    const { model, cache, origin } = runner
    model.user = { note: { name: 'style', text: 'FACT-style' } }
    expect(await runner.runJob(recipe('team-memory'), { event: 'schedule', secrets })).toMatchObject(CLEAN)
    model.user = {}
    const github = origin.pullRequest((folder) => write(folder, { 'new.txt': '' }))
    const reviewer = await runner.runJob(recipe('team-memory'), { event: 'pull_request', github, secrets })
    expect(reviewer).toMatchObject(CLEAN)
    expect(model.prompt).toMatch(/FACT-style[^]*Report bugs only/)
    expect([model.hiddenRequests.length, cache.entries.length]).toEqual([0, 1])
  })

  test("reviewed-memory: a note becomes a pull request, and a reviewer has the base commit's notes only", async () => {
    const runner = await runnerForCodexAction()
    const { model, origin } = runner
    model.user = { note: { name: 'port', text: 'FACT-port' } }
    const proposer = await runner.runJob(recipe('reviewed-memory'), { event: 'schedule', secrets })
    expect(proposer).toMatchObject(CLEAN)
    expect(proposer.step('Open a pull request').log).toContain('for: gh pr create --base main --head memory/')
    const note = `${NOTES}/2027-01-01T00-00-00-port.md`
    expect(merge(origin)).toEqual([note])
    expect(origin.git('log', '-1', '--format=%an <%ae>')).toBe(ACTIONS_BOT)

    model.user = {}
    const github = origin.pullRequest((folder) => write(`${folder}/${FOLDER}`, { [note]: 'FACT-planted' }))
    const options = { event: 'pull_request', github, secrets }
    expect(await runner.runJob(recipe('reviewed-memory'), options)).toMatchObject(CLEAN)
    expect(model.prompt.match(/FACT-\w+/g)).toEqual(['FACT-port'])
  })

  test("release 1.1.0's reviewed-memory, which seeds a summary of one line, works as written", async () => {
    const runner = await Runner.hosted()
    const released = read(REPO, '__tests__/fixtures/release-1.1.0-reviewed-memory.yml')
    const files = { [`${FOLDER}/${NOTES}/port.md`]: 'FACT-port' }
    expect(await runner.runJob(released, { event: 'schedule', files, secrets })).toMatchObject(CLEAN)
    expect(merge(runner.origin)).toContain(`${NOTES}/port.md`)
    expect(read(runner.origin.folder, FOLDER, 'memory_summary.md')).toContain('FACT-port')
  })
})

onRunner('show-and-forget', () => {
  const SUMMARY = 'v1\n- The port is 8080.\n- Use pnpm.\n'

  /** The main step of another job that has this cache. It costs less than a job on the runner. */
  async function nextGuard({ cache }: Runner) {
    const job = await Job.create({ env: { ...cache.env, GITHUB_REF: 'refs/heads/main' } })
    return { job, ...(await job.guard({ memories: 'v2', cache: 'true', 'cache-key': 'team' })) }
  }

  /** A runner whose cache holds these files of a store. */
  async function remembering(files: Record<string, string>, { consolidated = false } = {}) {
    const runner = await Runner.hosted()
    const main = await nextGuard(runner)
    write(`${main.home}/memories_v2`, files)
    if (consolidated) await main.job.step('consolidate', {})
    expect(await main.post()).toMatchObject({ code: 0 })
    const run = (inputs: object) =>
      runner.runJob(recipe('show-and-forget'), { inputs: { 'cache-key': 'team', ...inputs } })
    return { runner, run }
  }

  test('deletes the named notes and lines for good, and hands over the rest', async () => {
    const { runner, run } = await remembering({
      'memory_summary.md': SUMMARY,
      [`${NOTES}/a b.md`]: 'FACT-a',
      [`${NOTES}/-c.md`]: 'FACT-c',
      [`${NOTES}/kept.md`]: 'FACT-kept is 8080',
    })
    const job = await run({ notes: ` a b.md ,${NOTES}/-c.md,`, line: 'is 8080', 'hand-over': true })
    expect(job).toMatchObject(CLEAN)
    const next = await nextGuard(runner)
    const summaries = [job.step('Show the memory').summary, read(next.home, 'memories_v2/memory_summary.md')]
    expect(summaries.map((text) => text.match(/FACT-\w+|port is|pnpm/g)?.sort())).toEqual([
      ['FACT-kept', 'pnpm'],
      ['FACT-kept', 'pnpm'],
    ])
    const [runId] = fs.readdirSync(runner.artifacts)
    const handed = tree(`${runner.artifacts}/${runId}/memory`)
    expect(handed).toMatchObject({
      'memory_summary.md': 'v1\n- Use pnpm.\n',
      [`${NOTES}/kept.md`]: 'FACT-kept is 8080',
    })
    expect(Object.keys(handed)).toContainEqual(expect.stringContaining('receipts/'))
  })

  test("corrects a hand-written summary that the agent's has replaced, and forgets a consolidated note", async () => {
    const files = { 'memory_summary.md': SUMMARY, [`${NOTES}/a.md`]: 'FACT-a' }
    const { run } = await remembering(files, { consolidated: true })
    const job = await run({ line: '8080', notes: 'a.md' })
    expect(job).toMatchObject({ ...CLEAN, annotations: [] })
    expect(job.step('Run OWNER/codex-memory-guard/export@v1').log).toContain('hand-written-summary.md')
    expect(job.step('Show the memory').summary.match(/FACT-\w+|8080|pnpm/g)).toEqual(['pnpm'])
  })

  test('one unknown name deletes nothing, and a large and hostile memory is shown whole, as text', async () => {
    const commands = '::error::injected\r::error::injected\n##[error]injected\n</pre><img src=x>\u001b[2J'
    const { runner, run } = await remembering({
      [`${NOTES}/a.md`]: commands,
      [`${NOTES}/b.md`]: `${'& '.repeat(50)}\n`.repeat(11_000),
      [`${NOTES}/c.md`]: 'FACT-last',
    })
    const job = await run({ notes: 'c.md, ../../../memory_summary.md $(exit 7) ##[warning]x' })
    expect(job.conclusion).toBe('failure')
    expect(job.annotations.map(({ message }) => message)).toEqual([
      expect.stringContaining('notes-budget'),
      'No note is named "../../../memory_summary.md $(exit 7) ##[warning]x", so none was deleted.',
      'Process completed with exit code 1.',
    ])
    expect(runner.cache.entries).toHaveLength(1)
    const { log, summary } = job.step('Show the memory')
    expect(log).toContain('| ##[error]injected\n| </pre><img src=x>[2J\n')
    expect(log).toContain('| FACT-last\n')
    expect(summary.match(/<\/?\w+/g)).toEqual(['<pre', '</pre'])
    expect(summary).toContain('&lt;/pre>&lt;img src=x>')
  })
})
