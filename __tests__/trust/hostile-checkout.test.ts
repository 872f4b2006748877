// The main step runs git on a checkout that a pull request's author can have shaped, to learn what changed.
import { expect, test } from '@jest/globals'
import path from 'node:path'
import { exists, write } from '../support/files.ts'
import { Job } from '../support/job.ts'
import { datedNotes, everydayNote } from '../support/notes.ts'
import { SEEDED } from '../support/runs.ts'

const OLD_NOTE = 'FACT-needed: whoever edits quokka.ts has to rebuild the index.'
const PROGRAM_SETTINGS = [
  'core.fsmonitor',
  'core.pager',
  'diff.external',
  'diff.evil.textconv',
  'diff.evil.command',
  'filter.evil.clean',
]

/** A pull request that changes quokka.ts, and more notes than the budget holds, so that git is asked. */
async function pullRequest(baseOf = (_job: Job, commit: string) => commit) {
  const job = await Job.create({ env: { GITHUB_EVENT_NAME: 'pull_request' } })
  const { stdout } = await job.shell(`git init -q; git config user.name A; git config user.email a@example.com
    echo '* diff=evil filter=evil' > .gitattributes; echo one > quokka.ts; git add .; git commit -qm One
    echo two > quokka.ts; git commit -qam Two; git rev-parse HEAD^ HEAD`)
  const [base = '', head] = stdout.split('\n')
  const event = { pull_request: { title: 'Tidy up', base: { sha: baseOf(job, base) }, head: { sha: head } } }
  write(job.root, { 'event.json': JSON.stringify(event) })
  job.env.GITHUB_EVENT_PATH = path.join(job.root, 'event.json')
  const others = Array.from({ length: 300 }, (_, number) => everydayNote(number))
  write(path.join(job.workspace, 'memory'), datedNotes([OLD_NOTE, ...others]))
  return job
}

async function expectChoiceByChange(job: Job) {
  await job.guard({ ...SEEDED, 'notes-budget': '4k' })
  const ranProgram = exists(job.root, 'ran')
  // Codex runs git as well, and this is no test of Codex.
  await job.shell('rm -rf .git')
  await job.exec()
  expect(job.model.prompt).toContain('FACT-needed')
  expect(ranProgram).toBe(false)
}

test('no program that the checkout configures is run while its change is read', async () => {
  const job = await pullRequest()
  await job.shell(
    `for key in ${PROGRAM_SETTINGS.join(' ')}; do git config $key 'touch ${job.root}/ran; cat'; done`,
  )
  await expectChoiceByChange(job)
})

test('a commit in the event is never taken for an option of git', async () => {
  await expectChoiceByChange(await pullRequest((job) => `--output=${job.root}/ran`))
})
