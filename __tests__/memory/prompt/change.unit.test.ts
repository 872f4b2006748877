// What the guard learns of a change from real repositories, as actions/checkout leaves them.
import { afterEach, expect, test } from '@jest/globals'
import { execFileSync } from 'node:child_process'
import path from 'node:path'
import { readChange } from '../../../src/memory/prompt/change.ts'
import { tempFolder } from '../../support/cleanup.ts'
import { exists, write } from '../../support/files.ts'

const ENV = { ...process.env }
afterEach(() => void (process.env = { ...ENV }))

const CHANGED = ['a b.ts', '日本/é.ts']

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
    git init -qb main origin; cd origin; add() { echo x > "$1"; git add .; git commit -qm x; }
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
  expect(changeFor('pull_request', pullRequest)).toEqual({ title: 'Title', description: '', files })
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
  expect(changeFor('issue_comment', comment)).toEqual({ title: 'Title', description: 'Why?', files: CHANGED })
  for (const event of ['', '[1]', { pull_request: { title: 7 } }, { before: '--output=out', after: 'a\0b' }])
    expect(changeFor('schedule', event)).toEqual({ title: '', description: '', files: [] })
  process.env.PATH = '/nowhere'
  expect(changeFor('pull_request', pullRequest)).toMatchObject({ title: 'Title', files: [] })
})

test('no program that the repository configures is run, and a partial clone fetches nothing', () => {
  const { root, shell, changeFor, pullRequest } = origin()
  shell(`git clone -b merge --filter=tree:0 file://$PWD/origin work; cd work
    for key in core.fsmonitor core.pager diff.external remote.origin.uploadpack; do git config $key "touch ${root}/ran; false"; done`)
  expect(changeFor('pull_request', pullRequest).files).toEqual([])
  expect(exists(root, 'ran')).toBe(false)
})

test('a git that never answers is given up on once', () => {
  const { root, shell, changeFor, pullRequest } = origin()
  shell(
    `git clone origin work; mkdir bin; printf '#!/bin/sh\\necho >> ${root}/calls; exec /bin/sleep 600' > bin/git; chmod +x bin/git`,
  )
  process.env.PATH = path.join(root, 'bin')
  expect(changeFor('pull_request', pullRequest)).toMatchObject({ title: 'Title', files: [] })
  expect(shell('wc -l < calls').trim()).toBe('1')
})
