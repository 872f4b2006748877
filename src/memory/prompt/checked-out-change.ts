// The files and lines that the run's commits change, as far as the checkout has them.
import fs from 'node:fs'
import path from 'node:path'
import { readableNamesIn } from '../../platform/files.ts'
import { commitOf, filesChangedIn, patchOf, type Checkout, type Range } from '../../platform/git.ts'
import { workspace } from '../../platform/runner.ts'

export interface CodeChange {
  files: string[]
  /** A sample of the changed lines, the lines around them and the names of their functions. */
  diff: string
}

/** What the event names. Each is empty if it does not. */
interface EventCommits {
  base: string
  head: string
  defaultBranch: string
}

/** For all calls of git together. */
const TIME_LIMIT_MS = 800
const MAX_CHECKOUTS = 3
const MAX_FILES = 100
const MAX_LINES = 1200
const MAX_LINE_LENGTH = 200
/** Keeps a generated file or a table of data from flooding the query with terms. */
const MAX_DIFF_LENGTH = 40_000

export function readCheckedOutChange(commits: EventCommits): CodeChange {
  const deadlineMs = performance.now() + TIME_LIMIT_MS
  const gitDirs = ['.', ...readableNamesIn(workspace())]
    .map((name) => path.join(workspace(), name, '.git'))
    .filter((gitDir) => fs.existsSync(gitDir))
  for (const gitDir of gitDirs.slice(0, MAX_CHECKOUTS)) {
    const checkout = { gitDir, deadlineMs }
    for (const range of rangesIn(checkout, commits)) {
      const files = filesChangedIn(checkout, range)
      if (files?.length) return codeChangeOf(files, patchOf(checkout, range) ?? '')
    }
  }
  return { files: [], diff: '' }
}

/** The most exact first. Git is asked about each only if the ones before it found nothing. */
function* rangesIn(checkout: Checkout, commits: EventCommits): Generator<Range> {
  const { base, head, defaultBranch } = commits
  const defaultTip = defaultBranch && `refs/remotes/origin/${defaultBranch}`
  const from = base || defaultTip
  if (from) yield { from, to: head || 'HEAD', fromMergeBase: true }
  // A shallow checkout has no merge base, but may have the commits, or the parents of the merge that GitHub made.
  const isCheckedOut = isAboutHead(checkout, defaultTip)
  if (base && isCheckedOut) yield { from: base, to: 'HEAD' }
  if (base && head) yield { from: base, to: head }
  if (isCheckedOut) yield { from: 'HEAD^', to: 'HEAD' }
  if (head) yield { from: `${head}^`, to: head }
}

/** Most events run on the default branch, whose last commit is about something else, unless a step checks out another. */
function isAboutHead(checkout: Checkout, defaultTip: string): boolean {
  const { GITHUB_EVENT_NAME = '', GITHUB_SHA } = process.env
  if (GITHUB_EVENT_NAME === 'schedule') return false
  if (/^(pull_request|pull_request_review.*|merge_group|push)$/.test(GITHUB_EVENT_NAME)) return true
  return commitOf(checkout, 'HEAD') !== (defaultTip ? commitOf(checkout, defaultTip) : GITHUB_SHA)
}

export function codeChangeOf(files: string[], patch: string): CodeChange {
  const linesByFile = patch
    .split(/^diff --git /m, MAX_FILES)
    .flatMap((section) => /^@@[^]*/m.exec(section)?.[0] ?? [])
    .map((hunks) => hunks.split('\n', MAX_LINES))
  // The files take turns, so that a lock file cannot crowd out the others.
  const sample: string[] = []
  for (let turn = 0; turn < MAX_LINES && sample.length < MAX_LINES; turn++) {
    for (const lines of linesByFile) {
      const line = lines[turn]
      if (line) sample.push(line.replace(/^@@.*?@@/, '').slice(1, MAX_LINE_LENGTH))
    }
  }
  return { files: files.slice(0, MAX_FILES), diff: sample.join('\n').slice(0, MAX_DIFF_LENGTH) }
}
