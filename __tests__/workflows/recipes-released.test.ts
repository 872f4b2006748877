// Users copy a recipe once, and then get new releases of the action under it.
import { expect, test } from '@jest/globals'
import { parse } from 'yaml'
import { NOTES, read, tree } from '../support/files.ts'
import { describeIf } from '../support/optional.ts'
import {
  CLEAN,
  MEMORY_FOLDER,
  mergeMemory,
  recipe,
  releasedRecipe,
  SECRETS as secrets,
} from '../support/recipes.ts'
import { CACHE_KEY, guardWithCache, saveInCache } from '../support/runner/cached-memory.ts'
import { runnerForCodexAction } from '../support/runner/codex-action.ts'
import { hasRunner } from '../support/runner/machine.ts'
import { commentEvent } from '../support/runner/origin.ts'
import { Runner } from '../support/runner/runner.ts'

const onRunner = describeIf(hasRunner, "GitHub's runner")

// When one of these changes, give the released one a run of its own below.
test.each(['canary', 'review', 'self-hosted', 'team-memory', 'unprivileged-user'])(
  '%s of 1.2.0 differs from the present recipe in words only, so the tests of that cover it',
  (name) => {
    const withoutWords = (text: string) =>
      parse(text.replace(/^ *#.*\n/gm, '').replace(/- name: .*/g, '- name:'))
    expect(withoutWords(releasedRecipe('1.2.0', name))).toEqual(withoutWords(recipe(name)))
  },
)

onRunner('a recipe of 1.2.0 works as written', () => {
  test('autofix', async () => {
    const runner = await runnerForCodexAction()
    runner.model.user = { command: 'echo fixed > fix.txt' }
    expect(await runner.run(releasedRecipe('1.2.0', 'autofix'), { secrets })).toMatchObject([CLEAN, CLEAN])
    expect(runner.origin.git('show', 'autofix/4243-1:fix.txt')).toBe('fixed')
  })

  test('reviewed-memory', async () => {
    const runner = await runnerForCodexAction()
    const workflow = releasedRecipe('1.2.0', 'reviewed-memory')
    runner.model.user = { note: { name: 'port', text: 'FACT-port' } }
    expect(await runner.runJob(workflow, { event: 'schedule', secrets })).toMatchObject(CLEAN)
    mergeMemory(runner.origin)

    runner.model.user = {}
    const github = runner.origin.pullRequest(() => undefined)
    expect(await runner.runJob(workflow, { event: 'pull_request', github, secrets })).toMatchObject(CLEAN)
    expect(runner.model.prompt.match(/FACT-\w+/g)).toEqual(['FACT-port'])
  })

  test('memory-branch, whose next run changes nothing', async () => {
    const runner = await runnerForCodexAction()
    const workflow = releasedRecipe('1.2.0', 'memory-branch')
    runner.model.user = { note: { name: 'port', text: 'FACT-port' } }
    const github = { event: commentEvent('@codex remember the port') }
    const jobs = await runner.run(workflow, { event: 'issue_comment', github, secrets })
    expect(jobs).toMatchObject([CLEAN, CLEAN, CLEAN])
    expect(jobs[2]?.log).toContain('body=Remembered.')

    runner.model.user = {}
    const next = await runner.runJob(workflow, { event: 'schedule', secrets })
    expect(next).toMatchObject({ ...CLEAN, outputs: { changed: 'false' } })
    expect(runner.model.prompt.match(/FACT-\w+/g)).toEqual(['FACT-port'])
  })

  async function showAndForget(runner: Runner, inputs: object) {
    const workflow = releasedRecipe('1.2.0', 'show-and-forget')
    return runner.runJob(workflow, { inputs: { 'cache-key': CACHE_KEY, ...inputs } })
  }
  const SUMMARY = 'v1\n- The port is 8080.\n- Use pnpm.\n'

  test('show-and-forget deletes the named notes and lines for good, and hands over the rest', async () => {
    const runner = await Runner.hosted()
    await saveInCache(runner, {
      'memory_summary.md': SUMMARY,
      [`${NOTES}/a b.md`]: 'FACT-a',
      [`${NOTES}/-c.md`]: 'FACT-c',
      [`${NOTES}/kept.md`]: 'FACT-kept is 8080',
    })
    const job = await showAndForget(runner, {
      notes: ` a b.md ,${NOTES}/-c.md,`,
      line: 'is 8080',
      'hand-over': true,
    })
    expect(job).toMatchObject(CLEAN)
    const next = await guardWithCache(runner)
    for (const text of [
      job.step('Show the memory').summary,
      read(next.home, 'memories_v2/memory_summary.md'),
    ]) {
      expect(text.match(/FACT-\w+|port is|pnpm/g)?.sort()).toEqual(['FACT-kept', 'pnpm'])
    }
    const handed = tree(`${runner.artifacts}/4243/memory`)
    expect(handed).toMatchObject({
      'memory_summary.md': 'v1\n- Use pnpm.\n',
      [`${NOTES}/kept.md`]: 'FACT-kept is 8080',
    })
    expect(Object.keys(handed)).toContainEqual(expect.stringContaining('receipts/'))
  })

  test('show-and-forget corrects a hand-written summary after a consolidation, and deletes a consolidated note', async () => {
    const runner = await Runner.hosted()
    await saveInCache(
      runner,
      { 'memory_summary.md': SUMMARY, [`${NOTES}/a.md`]: 'FACT-a' },
      { consolidated: true },
    )
    const job = await showAndForget(runner, { line: '8080', notes: 'a.md' })
    expect(job).toMatchObject({ ...CLEAN, annotations: [] })
    expect(job.step('Show the memory').summary.match(/FACT-\w+|8080|pnpm/g)).toEqual(['pnpm'])
  })
})

onRunner('a recipe of 1.1.0 works as written', () => {
  test('reviewed-memory, which seeds a summary of one line', async () => {
    const runner = await Runner.hosted()
    const files = { [`${MEMORY_FOLDER}/${NOTES}/port.md`]: 'FACT-port' }
    const job = await runner.runJob(releasedRecipe('1.1.0', 'reviewed-memory'), {
      event: 'schedule',
      files,
      secrets,
    })
    expect(job).toMatchObject(CLEAN)
    expect(mergeMemory(runner.origin)).toContain(`${NOTES}/port.md`)
    expect(read(runner.origin.folder, MEMORY_FOLDER, 'memory_summary.md')).toContain('FACT-port')
  })
})
