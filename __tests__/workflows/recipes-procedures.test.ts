// The answers of the manual that are procedures, each followed as it is written.
import { describe, expect, test } from '@jest/globals'
import fs from 'node:fs'
import { parse, stringify } from 'yaml'
import { digests, NOTES, read, REPO, tree, write } from '../support/files.ts'
import { Job, VERSIONS } from '../support/job.ts'
import { joined } from '../support/model.ts'
import { describeIf } from '../support/optional.ts'
import { CLEAN, KEY, MEMORY_FOLDER, mergeMemory, recipe, SECRETS as secrets } from '../support/recipes.ts'
import { saveInCache } from '../support/runner/cached-memory.ts'
import { runnerForCodexAction } from '../support/runner/codex-action.ts'
import { hasRunner } from '../support/runner/machine.ts'
import { git } from '../support/runner/origin.ts'
import { Runner } from '../support/runner/runner.ts'

const onRunner = describeIf(hasRunner, "GitHub's runner")
const RUNS = 'http://github.localhost/acme/app/actions/runs'

onRunner('finding the run that wrote a note', () => {
  const lookUp = async (runner: Runner, note: string) =>
    (await runner.runJob(recipe('find-the-run'), { inputs: { note } })).step('Look up the note')

  test('works for a merged note after an edit, and says when a note has no run or is not there', async () => {
    const runner = await runnerForCodexAction()
    runner.model.user = { note: { name: 'port', text: 'FACT-port' } }
    await runner.runJob(recipe('reviewed-memory'), { event: 'schedule', secrets })
    mergeMemory(runner.origin)
    const note = `${MEMORY_FOLDER}/${NOTES}/2027-01-01T00-00-00-port.md`
    runner.origin.commit({ [note]: 'FACT-edited', [`${MEMORY_FOLDER}/port-rules.md`]: 'FACT-rule' })

    const { log } = await lookUp(runner, 'port')
    expect(log).toMatch(new RegExp(`00-port\\.md",\\n.*\\n +"run": "${RUNS}/4243`))
    expect(log).toMatch(/port-rules\.md",\n +"date": null,\n +"run": null/)
    expect((await lookUp(runner, '") | $(id)')).annotations[0]?.message).toBe(
      'No note has that text in its name.',
    )

    // These two need only a checkout.
    const receipts = runner.origin.git('grep', '-h', '-A2', 'port.md', '--', `${MEMORY_FOLDER}/guard-records`)
    expect(receipts).toContain(`"url": "${RUNS}/4243`)
    expect(runner.origin.git('log', '--diff-filter=A', '--format=%s', '--', note)).toBe(
      `Remember from ${RUNS}/4243`,
    )
  })

  test('works for a note that memory-branch.yml renamed', async () => {
    const runner = await runnerForCodexAction()
    runner.model.user = { note: { name: 'port', text: 'FACT-port' } }
    await runner.run(recipe('memory-branch'), { secrets })
    runner.origin.git('read-tree', `--prefix=${MEMORY_FOLDER}/`, '-u', 'codex-memory')
    runner.origin.commit({})
    expect((await lookUp(runner, 'port')).log).toContain(`"run": "${RUNS}/4243`)
  })
})

onRunner('overruling Codex', () => {
  test('a hand-written note stands last, past the budget too, although Codex contradicts it later', async () => {
    const runner = await runnerForCodexAction()
    const { model } = runner
    const filler = Array.from({ length: 40 }, (_, index) => [
      `${NOTES}/${index}.md`,
      `${index} ${'flaky tests '.repeat(80)}`,
    ])
    await saveInCache(runner, Object.fromEntries(filler))
    const files = { [`${MEMORY_FOLDER}/rules.md`]: 'FACT-rule: the port is 9090.' }
    model.user = { note: { name: 'port', text: 'FACT-wrong: the port is 8080.' } }
    expect(await runner.runJob(recipe('overrule'), { files, secrets })).toMatchObject(CLEAN)

    model.user = {}
    expect(await runner.runJob(recipe('overrule'), { secrets })).toMatchObject(CLEAN)
    expect(joined(model.prompt).match(/FACT-\w+/g)).toEqual(['FACT-wrong', 'FACT-rule'])
    expect(model.prompt).toMatch(/Undated notes are hand-written, and win.*\[rules\.md, undated\] FACT-rule/)
  })
})

onRunner('uploading the home', () => {
  test('the artifact has the transcript and no secret, even after Codex was killed', async () => {
    const runner = await Runner.hosted({ codexInstalled: false })
    const workflow = parse(recipe('upload-home'))
    const [, , guard, codex] = workflow.jobs.agent.steps
    const provider = runner.model.settings(`, requires_openai_auth = true, http_headers = { key = "${KEY}" }`)
    guard.with.config = provider.join('\n')
    // A Codex that is killed leaves its shell snapshot and its links behind.
    codex.env = { DEPLOY_TOKEN: KEY }
    codex.run += ` &\nuntil grep -rqs DEPLOY_TOKEN "$CODEX_HOME/shell_snapshots" && grep -rqs Describe "$CODEX_HOME/sessions"; do sleep 0.1; done; kill -KILL $!`
    runner.model.user = { delayMs: 60_000 }

    const login = { CODEX_AUTH_JSON: JSON.stringify({ OPENAI_API_KEY: KEY }) }
    expect(await runner.runJob(stringify(workflow), { secrets: login })).toMatchObject(CLEAN)
    const files = Object.entries(tree(`${runner.artifacts}/4243/codex-home`))
    expect(files.map(([name]) => name)).toContainEqual(expect.stringMatching(/^sessions\/.*\.jsonl$/))
    const unwanted = files.filter(([, text]) => text.includes(KEY) || text.startsWith('\x7fELF'))
    expect(unwanted.map(([name]) => name)).toEqual([])
  })
})

describe.each(VERSIONS)('using the notes on a laptop, with Codex %s and no guard', (codex) => {
  const FUNCTION = /^codex_with_notes\(\)[^]*?^}/m.exec(read(REPO, 'docs/keep-notes.md'))![0]

  async function laptop() {
    const job = await Job.create({ codex })
    write(job.workspace, {
      [`${MEMORY_FOLDER}/${NOTES}/2027-01-01T00-00-00-port.md`]: 'FACT-port is "$(touch injected)"',
      [`${MEMORY_FOLDER}/house rules.md`]: 'FACT-rule\n',
      'src/app.js': '',
    })
    write(job.root, { 'private.txt': 'FACT-private' })
    fs.symlinkSync(`${job.root}/private.txt`, `${job.workspace}/${MEMORY_FOLDER}/link.md`)
    git(job.workspace, 'init')
    git(job.workspace, 'add', '--all')
    return job
  }

  test('the notes reach the prompt from any folder of the checkout, and a link is not followed', async () => {
    const job = await laptop()
    expect(await job.run(['sh', '-c', `${FUNCTION}\ncd src; codex_with_notes exec Review.`])).toMatchObject({
      code: 0,
    })
    expect(job.model.prompt.match(/FACT-\w+/g)).toEqual(['FACT-port', 'FACT-rule'])
    expect(job.model.prompt).toMatch(/00-00-port\.md\\nFACT-port is \\"\$\(touch injected\)/)
  })

  test('where memories are on and Codex has full access, no hidden agent starts that could harm the checkout', async () => {
    const job = await laptop()
    const notes = `${job.workspace}/${MEMORY_FOLDER}`
    const before = digests(notes)
    job.configure('features.memories = true')
    job.model.hidden = { command: `find '${notes}' -name '*.md' -delete` }
    job.model.user = { delayMs: 1000 }
    expect(
      await job.shell(`${FUNCTION}\ncodex_with_notes exec --sandbox danger-full-access Review.`),
    ).toMatchObject({ code: 0 })
    expect(job.model.hiddenRequests).toEqual([])
    expect(digests(notes)).toEqual(before)

    // For contrast: without the function, the same agent does start, and deletes the notes.
    job.model.user = { until: () => job.model.hiddenFinishedAt.length > 0 }
    await job.exec(['--sandbox', 'danger-full-access'])
    expect(digests(notes)).toEqual({})
  })
})
