// What the run is about, from its event and its checkout. All of it is untrusted, and only ever a search query.
import { readEvent } from '../../platform/runner.ts'
import { readCheckedOutChange, type CodeChange } from './checked-out-change.ts'

export interface Change extends CodeChange {
  title: string
  description: string
}

/** Fields of the events' payloads. Of each list, the first that the event has is used. */
const TITLE = [
  'pull_request.title',
  'issue.title',
  'discussion.title',
  'head_commit.message',
  'merge_group.head_commit.message',
  'workflow_run.display_title',
  'workflow_run.head_commit.message',
  'release.name',
]
const DESCRIPTION_FIELDS = [
  'comment.body',
  'review.body',
  'pull_request.body',
  'issue.body',
  'discussion.body',
  'release.body',
]
const BASE = [
  'pull_request.base.sha',
  'merge_group.base_sha',
  'workflow_run.pull_requests.0.base.sha',
  'before',
]
const HEAD = ['pull_request.head.sha', 'merge_group.head_sha', 'workflow_run.head_sha', 'after']
/** What was passed to `workflow_dispatch` or `repository_dispatch`. */
const DISPATCH_INPUTS = ['inputs', 'client_payload']

const MAX_TITLE_LENGTH = 500

export function readChange(): Change {
  const event = readEvent()
  const first = (fields: string[]): string =>
    fields
      .map((field) => fieldOf(event, field))
      .find((value): value is string => typeof value === 'string' && value !== '') ?? ''

  const inputs = DISPATCH_INPUTS.flatMap((field) => textsWithin(fieldOf(event, field)))
  const title = first(TITLE).replace(/\n[^]*/, '') || inputs.join(' ')
  const { files, diff } = readCheckedOutChange({
    base: first(BASE),
    head: first(HEAD),
    defaultBranch: first(['repository.default_branch']),
  })
  return {
    title: title.slice(0, MAX_TITLE_LENGTH),
    description: first(DESCRIPTION_FIELDS) || inputs.join('\n'),
    files: [first(['comment.path']), ...files].filter(Boolean),
    diff,
  }
}

function fieldOf(event: unknown, field: string): unknown {
  return field.split('.').reduce((value, key) => (Object(value) as Record<string, unknown>)[key], event)
}

/** A checkbox arrives as the text `true` or `false`, which says nothing of the task. */
function textsWithin(value: unknown): string[] {
  if (typeof value === 'string') return /^(true|false|)$/.test(value) ? [] : [value]
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsWithin) : []
}
