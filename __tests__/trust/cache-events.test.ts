// A saved note is prompt text for later runs, so which run may save or read one is a matter of trust.
import { expect, test } from '@jest/globals'
import { read, REPO } from '../support/files.ts'
import { notes, workflowRuns } from '../support/runs.ts'

const SCHEMA = JSON.parse(read(REPO, 'node_modules/@actions/workflow-parser/dist/workflow-v1.0.min.json'))
/** Every event that GitHub's own parser accepts under `on:`. */
const EVENTS = Object.keys(SCHEMA.definitions['on-mapping-strict'].mapping.properties)
const SAVING_EVENTS = ['push', 'schedule', 'workflow_dispatch']
const OTHER_EVENTS = EVENTS.filter((event) => !SAVING_EVENTS.includes(event))

async function writeNoteOn(event: string | undefined) {
  const { cache, newJob, save } = await workflowRuns()
  const job = await newJob({ GITHUB_EVENT_NAME: event, GITHUB_REF: 'refs/heads/main' })
  const { post } = await save(notes('a'), {}, job)
  return { entries: cache.entries.length, codes: post.codes }
}

test('the list of events has those that a stranger can cause', () => {
  expect(OTHER_EVENTS).toEqual(expect.arrayContaining(['workflow_run', 'pull_request_target', 'issues']))
})

test.each(SAVING_EVENTS)('a run on %s saves its note', async (event) => {
  expect(await writeNoteOn(event)).toEqual({ entries: 1, codes: [] })
})

test.each([...OTHER_EVENTS, 'an_event_of_the_future', undefined])(
  'a run on %s saves nothing, and says so',
  async (event) => {
    expect(await writeNoteOn(event)).toEqual({ entries: 0, codes: ['note-not-kept'] })
  },
)

test('a pull request from a fork cannot read the memory of a branch by taking its name', async () => {
  const { newJob, save, restored } = await workflowRuns()
  await save(notes('public'), {}, await newJob({ GITHUB_REF: 'refs/heads/main' }))
  await save(notes('embargoed'), {}, await newJob({ GITHUB_REF: 'refs/heads/security-fix' }))
  expect(await restored(await newJob({ GITHUB_REF: 'refs/heads/security-fix' }))).toContain('embargoed')

  const fork = await newJob({
    GITHUB_EVENT_NAME: 'pull_request',
    GITHUB_REF: 'refs/pull/7/merge',
    GITHUB_BASE_REF: 'main',
    GITHUB_HEAD_REF: 'security-fix',
  })
  expect(await restored(fork)).toEqual(['public'])
})
