import { describe, expect, test } from '@jest/globals'
import { execFileSync } from 'node:child_process'
import { parse } from 'yaml'
import { tempFolder } from '../support/cleanup.ts'
import { NOTES, read, tree, write } from '../support/files.ts'
import { describeIf } from '../support/optional.ts'
import { start } from '../support/process.ts'
import { commandsIn } from '../support/protocol.ts'
import { CLEAN, recipe } from '../support/recipes.ts'
import { CACHE_KEY, guardWithCache, saveInCache } from '../support/runner/cached-memory.ts'
import { hasRunner } from '../support/runner/machine.ts'
import { Runner } from '../support/runner/runner.ts'

const SUMMARY = 'v1\n- The port is 8080.\n- Use pnpm.\n'
const RUNS = 'http://github.localhost/acme/app/actions/runs'

function showAndForget(runner: Runner, inputs: object) {
  return runner.runJob(recipe('show-and-forget'), { inputs: { 'cache-key': CACHE_KEY, ...inputs } })
}

describeIf(hasRunner, "GitHub's runner")('the whole workflow', () => {
  test('shows the notes that have a word, each with its date and the run that wrote it, and saves nothing', async () => {
    const runner = await Runner.hosted()
    await saveInCache(
      runner,
      { [`${NOTES}/a.md`]: 'FACT-a: the Port', [`${NOTES}/b.md`]: 'FACT-b' },
      { runId: '11' },
    )
    await saveInCache(runner, { [`${NOTES}/ports.md`]: 'FACT-c' }, { runId: '12' })
    const job = await showAndForget(runner, { word: ' PORT ' })
    expect(job).toMatchObject({ ...CLEAN, annotations: [] })
    const { summary } = job.step('Show the memory')
    expect(summary).toContain('Shown: 2 of 3 files')
    const items = summary.matchAll(/<code>(.*)<\/code>, \d{4}-\d\d-\d\dT.*href="(.*)".*(FACT-\w+)/g)
    expect([...items].map((item) => item.slice(1))).toEqual([
      ['ports.md', expect.stringContaining(`${RUNS}/12`), 'FACT-c'],
      ['a.md', expect.stringContaining(`${RUNS}/11`), 'FACT-a'],
    ])
    expect(runner.cache.entries).toHaveLength(2)
  })

  test('deletes by pattern and by line, adds a correction, and hands over a note of any name', async () => {
    const runner = await Runner.hosted()
    const junk = Array.from({ length: 30 }, (_, index) => [
      `${NOTES}/2027-01-01-junk-${index}.md`,
      `FACT-junk${index}`,
    ])
    const kept = `${NOTES}/at 09:00 "why?".md`
    await saveInCache(runner, {
      'memory_summary.md': SUMMARY,
      [kept]: 'FACT-kept',
      ...Object.fromEntries(junk),
    })
    const correction = 'FACT-correction `id` $(exit 7) "9090"'
    const job = await showAndForget(runner, {
      notes: '*-junk-*',
      line: 'is 8080',
      correction,
      'hand-over': true,
    })
    expect(job).toMatchObject({ ...CLEAN, annotations: [] })
    const FACTS = /FACT-\w+|port is|pnpm/g
    expect(job.step('Show the memory').summary.match(FACTS)).toEqual(['pnpm', 'FACT-correction', 'FACT-kept'])

    const next = await guardWithCache(runner)
    await next.job.exec()
    expect(next.job.model.prompt.match(FACTS)).toEqual(['pnpm', 'FACT-kept', 'FACT-correction'])

    const folder = tempFolder()
    execFileSync('tar', ['-xzf', `${runner.artifacts}/4243/memory/memory.tar.gz`, '-C', folder])
    expect(tree(folder)).toMatchObject({ 'memory_summary.md': 'v1\n- Use pnpm.\n', [kept]: 'FACT-kept' })
    expect(Object.values(tree(folder))).toContain(`${correction}\n`)
  })

  test('after a consolidation, corrects the hand-written summary and deletes every note', async () => {
    const runner = await Runner.hosted()
    await saveInCache(
      runner,
      { 'memory_summary.md': SUMMARY, [`${NOTES}/a.md`]: 'FACT-a' },
      { consolidated: true },
    )
    const job = await showAndForget(runner, { line: '8080', notes: 'a.md' })
    expect(job).toMatchObject({ ...CLEAN, annotations: [] })
    expect(job.step('Show the memory').summary.match(/FACT-\w+|8080|pnpm/g)).toEqual(['pnpm'])
    const next = await guardWithCache(runner)
    expect(read(next.home, 'memories_v2/memory_summary.md').match(/FACT-\w+|8080|pnpm/g)).toEqual(['pnpm'])
  })

  test('after a wrong input, changes nothing, and still shows a large memory whole and as text', async () => {
    const runner = await Runner.hosted()
    await saveInCache(runner, {
      ...Object.fromEntries(
        Array.from({ length: 40 }, (_, index) => [`${NOTES}/2-${index}.md`, `${index}${'& '.repeat(6000)}`]),
      ),
      [`${NOTES}/1.md`]: 'FACT-old',
    })
    await saveInCache(runner, {
      [`${NOTES}/a<b>.md`]:
        '::error::injected\r::error::injected\n##[error]injected\n</pre><img src=x>\u001b[2J',
    })
    const job = await showAndForget(runner, { notes: '1.md, $(exit 7) ##[warning]x', correction: 'FACT-new' })
    expect(job.annotations.filter(({ level }) => level === 'failure').map(({ message }) => message)).toEqual([
      'No note matches "$(exit 7) ##[warning]x", so nothing was changed.',
      'Process completed with exit code 1.',
    ])
    expect(runner.cache.entries).toHaveLength(2)
    const { log, summary, annotations } = job.step('Show the memory')
    expect(annotations).toEqual([])
    expect(log).toContain('| ##[error]injected\n| </pre><img src=x>[2J\n')
    expect(log).toContain('| FACT-old\n')
    expect(new Set(summary.match(/(?<=<\/?)\w+/g))).toEqual(new Set(['p', 'code', 'a', 'pre']))
    expect(summary).toContain('&#60;/pre&#62;&#60;img src=x&#62;')
    expect(summary).toContain('This page is full.')
  })

  test('a mistyped key starts no second memory', async () => {
    const runner = await Runner.hosted()
    const job = await showAndForget(runner, { 'cache-key': 'taem', correction: 'FACT-new' })
    expect(job.step('Check that there is a memory').conclusion).toBe('failure')
    expect(runner.cache.entries).toEqual([])
  })
})

describe('the step that changes the memory', () => {
  const { steps } = parse(recipe('show-and-forget')).jobs.memory
  const { run } = steps.find(({ name }: { name?: string }) => name === 'Change the memory')
  const NAMES = [
    'a.md',
    'a*.md',
    'a, b.md',
    '-rf.md',
    '[x] (1).md',
    'line\nbreak.md',
    'cafe\u0301.md',
    'old/b.md',
  ]

  async function change(env: Record<string, string>) {
    const home = tempFolder()
    const notes = Object.fromEntries(NAMES.map((name) => [`memories_v2/${NOTES}/${name}`, `About ${name}`]))
    write(home, { ...notes, 'config.toml': '', 'memories_v2/memory_summary.md': SUMMARY })
    const before = Object.keys(tree(home))
    const { code, stdout } = await start([process.execPath, '--input-type=commonjs'], {
      input: run,
      env: { CODEX_HOME: home, RUNNER_TEMP: home, ...env },
    })
    const deleted = before.filter((file) => !(file in tree(home)))
    const names = deleted.map((file) => file.replace(`memories_v2/${NOTES}/`, ''))
    return { code, deleted: names.sort(), errors: commandsIn(stdout).map(({ text }) => text) }
  }

  test.each([
    [{ NAMES: 'a*.md' }, ['a*.md']],
    [{ NAMES: 'a*' }, ['a*.md', 'a, b.md', 'a.md']],
    [{ NAMES: 'a, b.md' }, ['a, b.md']],
    [{ NAMES: ` a.md ,${NOTES}/-rf.md,,a.m?` }, ['-rf.md', 'a.md']],
    [{ NAMES: '[x] (*' }, ['[x] (1).md']],
    [{ NAMES: 'line?break.md, caf\u00e9.md, old/*' }, ['cafe\u0301.md', 'line\nbreak.md', 'old/b.md']],
    [{ NAMES: '*', WORD: 'about A,' }, ['a, b.md']],
    [{ NAMES: '*' }, NAMES.toSorted()],
    [{ NAMES: ' ', LINE: ' ' }, []],
  ])('%j deletes %j', async (env, deleted) => {
    expect(await change(env)).toEqual({ code: 0, deleted, errors: [] })
  })

  test.each([
    [{ NAMES: 'a.md, z*' }, 'No note matches "z*"'],
    [{ NAMES: '../../../memory_summary.md' }, 'No note matches "../../../memory_summary.md"'],
    [{ NAMES: '../*' }, 'No note matches "../*"'],
    [{ NAMES: 'old' }, 'No note matches "old"'],
    [{ NAMES: '100%0A' }, 'No note matches "100%0A"'],
    [{ NAMES: 'a.md', WORD: 'break' }, 'No note that has the word matches "a.md"'],
    [{ NAMES: 'a.md', LINE: 'yarn' }, 'No line of the hand-written summary has the text "yarn"'],
  ])('%j deletes nothing, and says why', async (env, problem) => {
    expect(await change(env)).toEqual({
      code: 1,
      deleted: [],
      errors: [`${problem}, so nothing was changed.`],
    })
  })
})
