// What the run is about, from its event and its checkout. All of it is untrusted, and only ever a search query.
import fs from 'node:fs'
import path from 'node:path'
import { readableNamesIn } from '../../platform/files.ts'
import { filesChangedIn } from '../../platform/git.ts'
import { readEvent, workspace } from '../../platform/runner.ts'
import { valueAt } from '../../platform/toml.ts'

export interface Change {
  title: string
  description: string
  files: string[]
}

/** Fields of the events' payloads. Of each list, the first that the event has is used. */
const TITLE = [
  'pull_request.title',
  'issue.title',
  'discussion.title',
  'head_commit.message',
  'merge_group.head_commit.message',
  'workflow_run.display_title',
]
const DESCRIPTION = ['comment.body', 'review.body', 'pull_request.body', 'issue.body', 'discussion.body']
const BASE = ['pull_request.base.sha', 'merge_group.base_sha', 'before']
const HEAD = ['pull_request.head.sha', 'merge_group.head_sha', 'after']

const MAX_TITLE_LENGTH = 500
const MAX_FILES = 100
const MAX_CHECKOUTS = 3

export function readChange(): Change {
  const event = readEvent()
  const first = (...fields: string[]): string =>
    fields
      .map((field) => valueAt(event, ...field.split('.')))
      .find((value): value is string => typeof value === 'string' && value !== '') ?? ''

  const base = first(...BASE) || `origin/${first('repository.default_branch')}`
  const head = first(...HEAD) || 'HEAD'
  // A shallow checkout has no merge base, but may have the commits, or the parents of the merge that GitHub made.
  const ranges = [`${base}...${head}`, `${base}..HEAD`, `${base}..${head}`]
  if (/^(pull_request|push)$/.test(process.env.GITHUB_EVENT_NAME ?? '')) ranges.push('HEAD^..HEAD')
  return {
    title: first(...TITLE)
      .replace(/\n[^]*/, '')
      .slice(0, MAX_TITLE_LENGTH),
    description: first(...DESCRIPTION),
    files: [first('comment.path'), ...firstChange(ranges)].filter(Boolean).slice(0, MAX_FILES),
  }
}

function firstChange(ranges: string[]): string[] {
  const checkouts = ['.', ...readableNamesIn(workspace())]
    .map((name) => path.join(workspace(), name, '.git'))
    .filter((gitDir) => fs.existsSync(gitDir))
  try {
    for (const gitDir of checkouts.slice(0, MAX_CHECKOUTS)) {
      for (const range of ranges) {
        const files = filesChangedIn(gitDir, range)
        if (files.length > 0) return files
      }
    }
  } catch {
    // The title and the prompt are enough to rank by.
  }
  return []
}
