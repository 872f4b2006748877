import { expect, test } from '@jest/globals'
import fs from 'node:fs'
import { tempFolder } from '../support/cleanup.ts'
import { NOTES } from '../support/files.ts'
import { describeIf } from '../support/optional.ts'
import { ACTIONS_BOT, CLEAN, recipe, SECRETS as secrets } from '../support/recipes.ts'
import { runnerForCodexAction } from '../support/runner/codex-action.ts'
import { hasRunner } from '../support/runner/machine.ts'
import type { Origin } from '../support/runner/origin.ts'
import type { JobResult } from '../support/runner/result.ts'

const WORKFLOW = recipe('memory-branch')
const BRANCH = 'refs/heads/codex-memory'

function comment(permission: string, body = '@codex remember "$(touch injected)"') {
  // A private member of the organisation is only a contributor to the workflow.
  const event = {
    issue: { number: 7 },
    comment: { body, user: { login: 'someone' }, author_association: 'CONTRIBUTOR' },
  }
  return { event: 'issue_comment', github: { event }, env: { STAND_IN_PERMISSION: permission }, secrets }
}

const replyIn = (jobs: JobResult[]) =>
  /issues\/7\/comments --raw-field body=(.*) See/.exec(jobs.at(-1)!.log)?.[1]
const notesOn = (origin: Origin) => origin.git('grep', '-h', 'FACT', BRANCH).split('\n').sort()

/** A template for `git init`, with which the branch gets `commit` just after a job's pull, as if by another push. */
function pushingFirst(origin: Origin, commit: string): string {
  const template = tempFolder()
  fs.mkdirSync(`${template}/hooks`)
  const hook = `#!/bin/sh\ngit --git-dir='${origin.folder}/.git' update-ref ${BRANCH} ${commit}\n`
  fs.writeFileSync(`${template}/hooks/post-commit`, hook, { mode: 0o755 })
  return template
}

describeIf(hasRunner, "GitHub's runner")('memory-branch', () => {
  test("a writer's comment starts the branch, and is answered", async () => {
    const runner = await runnerForCodexAction()
    const { model, origin } = runner
    model.user = { note: { name: 'port', text: 'FACT-port' } }
    const first = await runner.run(WORKFLOW, comment('write'))
    expect(first).toMatchObject([CLEAN, CLEAN, CLEAN])
    expect(model.prompt).toContain('$(touch injected)')
    expect(replyIn(first)).toBe('Remembered.')
    expect(notesOn(origin)).toEqual(['FACT-port'])
    expect(origin.git('log', '--format=%an <%ae>', BRANCH)).toBe(ACTIONS_BOT)
  })

  test("a reader's comment is refused before Codex starts, and other comments start no job", async () => {
    const runner = await runnerForCodexAction()
    expect(await runner.run(WORKFLOW, comment('write', 'Looks good.'))).toEqual([])
    const jobs = await runner.run(WORKFLOW, comment('read'))
    expect(jobs.map(({ conclusion }) => conclusion)).toEqual(['failure', 'failure'])
    expect(replyIn(jobs)).toBe('Not remembered: that takes write access to this repository.')
    expect(runner.model.requests).toEqual([])
  })

  test('in another repository, overlapping runs keep both notes of one name, though the pushes race', async () => {
    const runner = await runnerForCodexAction()
    const MEMORY_WRITE_TOKEN = 'memory-write-token-0123456789'
    const shared = runner.addRepository('acme/memory', MEMORY_WRITE_TOKEN)
    shared.commit({ [`${NOTES}/old.md`]: 'FACT-old' })
    shared.git('branch', 'codex-memory')
    const env: Record<string, string> = {}
    const learn = (text: string, options: object) => {
      runner.model.user = { note: { name: 'same', text } }
      const vars = { MEMORY_REPOSITORY: 'acme/memory' }
      return runner.run(WORKFLOW, { vars, secrets: { ...secrets, MEMORY_WRITE_TOKEN }, ...options })
    }
    const overtake = async () => {
      expect(await learn('FACT-fast', { event: 'schedule' })).toMatchObject([CLEAN, CLEAN])
      env.GIT_TEMPLATE_DIR = pushingFirst(shared, shared.git('rev-parse', BRANCH))
      shared.git('update-ref', BRANCH, 'main')
    }
    const slow = await learn('FACT-slow', { env, beforeJob: (id: string) => id === 'push' && overtake() })
    expect(slow).toMatchObject([CLEAN, CLEAN])
    expect(slow[1]?.log).toContain('[rejected]')
    expect(notesOn(shared)).toEqual(['FACT-fast', 'FACT-old', 'FACT-slow'])
    expect(runner.model.prompt).toContain('FACT-old')
    expect(runner.origin.git('branch', '--list', 'codex-memory')).toBe('')
  })
})
