// What the guard learns of a change from real repositories, as actions/checkout leaves them.
import { afterEach, expect, test } from '@jest/globals'
import { execFileSync } from 'node:child_process'
import path from 'node:path'
import { readChange, type Change } from '../../../src/memory/prompt/change.ts'
import { tempFolder } from '../../support/cleanup.ts'
import { exists, write } from '../../support/files.ts'

const ENV = { ...process.env }
afterEach(() => void (process.env = { ...ENV }))

const CHANGED = ['a b.ts', '日本/é.ts']
const repository = { default_branch: 'main' }
/** The files, and the files whose lines are in the diff. */
const codeOf = ({ files, diff }: Change) => [files, diff.match(/(?<=line of ).*/g) ?? []]

/** A pull request of two commits, whose base has moved on, and GitHub's merge of the two. */
function origin() {
  const root = tempFolder()
  const shell = (script: string) =>
    execFileSync('bash', ['-euc', script], {
      cwd: root,
      env: { PATH: ENV.PATH, HOME: root },
      encoding: 'utf8',
      stdio: 'pipe',
    })
  write(root, { '.gitconfig': '[user]\nname=a\nemail=a@example.com\n[uploadpack]\nallowFilter=true\n' })
  const [base, head] = shell(`
    git init -qb main origin; cd origin; add() { echo "line of $1" > "$1"; git add .; git commit -qm x; }
    add old; git checkout -qb topic; add 'a b.ts'; mkdir 日本; add 日本/é.ts
    git checkout -q main; add unrelated; git checkout -qb merge; git merge -q --no-edit topic
    git checkout -q main; git rev-parse main topic`).split('\n')
  const changeFor = (name: string, event: unknown) => {
    write(root, { 'event.json': typeof event === 'string' ? event : JSON.stringify(event) })
    process.env.GITHUB_EVENT_NAME = name
    process.env.GITHUB_EVENT_PATH = path.join(root, 'event.json')
    process.env.GITHUB_WORKSPACE = path.join(root, 'work')
    return readChange()
  }
  const pullRequest = {
    pull_request: { title: 'Title', body: null, base: { sha: base }, head: { sha: head } },
  }
  return { root, shell, base, head, changeFor, pullRequest }
}

test.each([
  ['the whole history', 'git clone -b topic origin work', CHANGED],
  ['two commits of the merge', 'git clone -b merge --depth 2 file://$PWD/origin work', CHANGED],
  [
    'the merge and the base',
    'git clone -b merge --depth 1 file://$PWD/origin work; git -C work fetch --depth 1 origin main',
    CHANGED,
  ],
  ['a checkout in a subfolder', 'git clone -b merge origin work/code', CHANGED],
  ['a worktree', 'git -C origin worktree add ../work merge', CHANGED],
  ['one commit', 'git clone -b merge --depth 1 file://$PWD/origin work', []],
  ['no checkout', 'mkdir work', []],
])('a pull request with %s', (_, checkout, files) => {
  const { shell, changeFor, pullRequest } = origin()
  shell(checkout)
  expect(codeOf(changeFor('pull_request', pullRequest))).toEqual([files, files])
})

test.each([
  'issue_comment',
  'workflow_run',
  'pull_request_target',
  'pull_request_review',
  'workflow_dispatch',
])('%s has the change of a merge commit that is checked out at depth 2', (name) => {
  const { shell, changeFor } = origin()
  shell('git clone -b merge --depth 2 file://$PWD/origin work')
  expect(codeOf(changeFor(name, { repository }))).toEqual([CHANGED, CHANGED])
})

test('the last commit of the default branch counts only if the event names it', () => {
  const { shell, base, head, changeFor } = origin()
  shell('git clone origin work')
  const filesFor = (name: string, event: object) => changeFor(name, { repository, ...event }).files
  expect(filesFor('issue_comment', { issue: { title: 'Title' } })).toEqual([])
  expect(filesFor('schedule', {})).toEqual([])
  expect(filesFor('workflow_run', { workflow_run: { head_sha: base } })).toEqual(['unrelated'])
  expect(filesFor('workflow_run', { workflow_run: { head_sha: head } })).toEqual(CHANGED)
  const ofFork = { base: { sha: `${base}^` }, head: { sha: '1'.repeat(40) } }
  expect(filesFor('pull_request_target', { pull_request: ofFork })).toEqual([])
})

test('the inputs of a dispatch say what the run is about', () => {
  const { changeFor } = origin()
  const inputs = { task: 'Fix payroll', dry: 'false', area: 'billing', empty: '' }
  expect(changeFor('workflow_dispatch', { inputs }).title).toBe('Fix payroll billing')
  expect(changeFor('repository_dispatch', { client_payload: { a: [{ b: 'Why?' }], c: 1 } }).description).toBe(
    'Why?',
  )
})

test('a huge or binary file, a moved one and a lock file leave room for the lines of a small change', () => {
  const { shell, changeFor } = origin()
  shell(`git clone origin work; cd work; seq -f moved%g 500 > from; git add .; git commit -qm x; git mv from to
    seq -f huge%g 2000000 > a-huge; head -c 99999 /dev/zero > b.png; seq -f locked%g 50000 > c.lock
    echo 'line of z.ts' > z.ts; git add .; git commit -qm x`)
  const { files, diff } = changeFor('push', {})
  expect(files).toEqual(['a-huge', 'b.png', 'c.lock', 'from', 'to', 'z.ts'])
  expect(new Set(diff.match(/huge|moved|locked|line of z/g))).toEqual(new Set(['locked', 'line of z']))
  expect(diff.length).toBeLessThanOrEqual(40_000)
})

test('a patch that is too long to read to its end is used as far as it was read', () => {
  const { shell, changeFor } = origin()
  shell(
    'git clone origin work; cd work; for n in {1..9}; do seq -f "word$n %g" 70000 > $n; done; git add .; git commit -qm x',
  )
  const { files, diff } = changeFor('push', {})
  expect([files.length, diff.includes('word1 '), diff.includes('word9 ')]).toEqual([9, true, false])
})

test('other events have their own titles and files, and odd ones have none', () => {
  const { shell, base, head, changeFor, pullRequest } = origin()
  shell('git clone origin work; git -C work checkout topic')
  const push = { before: base, after: head, head_commit: { message: 'Subject\n\nBody' } }
  expect(changeFor('push', push)).toMatchObject({ title: 'Subject', files: CHANGED })
  const comment = {
    issue: { title: 'Title' },
    comment: { body: 'Why?' },
    repository: { default_branch: 'main' },
  }
  expect(changeFor('issue_comment', comment)).toMatchObject({
    title: 'Title',
    description: 'Why?',
    files: CHANGED,
  })
  for (const event of ['', '[1]', { pull_request: { title: 7 } }, { before: '--output=out', after: 'a\0b' }])
    expect(changeFor('schedule', event)).toEqual({ title: '', description: '', files: [], diff: '' })
  process.env.PATH = '/nowhere'
  expect(changeFor('pull_request', pullRequest)).toMatchObject({ title: 'Title', files: [] })
})

test.each([
  ['a whole clone', '', [CHANGED, CHANGED]],
  ['a clone without files', '--filter=blob:none --no-checkout', [CHANGED, []]],
  ['a clone without trees', '--filter=tree:0', [[], []]],
])(
  'in %s, nothing is fetched and no program that the repository configures is run',
  (_, filter, expected) => {
    const { root, shell, changeFor, pullRequest } = origin()
    const programs =
      'core.fsmonitor core.pager pager.diff-tree diff.external diff.own.command diff.own.textconv filter.own.clean filter.own.smudge remote.origin.uploadpack'
    shell(`git clone -b merge ${filter} file://$PWD/origin work; cd work
    echo '* diff=own filter=own' > .git/info/attributes
    for key in ${programs}; do git config $key "touch ${root}/ran; false"; done`)
    expect(codeOf(changeFor('pull_request', pullRequest))).toEqual(expected)
    expect(exists(root, 'ran')).toBe(false)
  },
)

test('a git that never answers is given up on once', () => {
  const { root, shell, changeFor, pullRequest } = origin()
  shell(
    `git clone origin work; mkdir bin; printf '#!/bin/sh\\necho >> ${root}/calls; exec /bin/sleep 600' > bin/git; chmod +x bin/git`,
  )
  process.env.PATH = path.join(root, 'bin')
  expect(changeFor('pull_request', pullRequest)).toMatchObject({ title: 'Title', files: [] })
  expect(shell('wc -l < calls').trim()).toBe('1')
})
