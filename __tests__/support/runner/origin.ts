import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import { write } from '../files.ts'

export function git(cwd: string, ...args: string[]): string {
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid']
  return execFileSync('git', [...identity, ...args], { cwd, encoding: 'utf8', stdio: 'pipe' }).trim()
}

/** A repository that a workflow checks out and pushes to. */
export class Origin {
  readonly folder: string

  constructor(folder: string) {
    this.folder = folder
    fs.mkdirSync(folder, { recursive: true })
    this.git('init', '--initial-branch=main')
    this.git('config', 'receive.denyCurrentBranch', 'updateInstead')
    this.commit({ 'README.md': 'An app.\n' })
  }

  git(...args: string[]): string {
    return git(this.folder, ...args)
  }

  commit(files: Record<string, string>): void {
    write(this.folder, files)
    this.git('add', '--all')
    this.git('commit', '--allow-empty', '--message=Change the app')
  }

  /** Proposes what `change` writes, and returns the `github` context of the event, whose commit is the merge. */
  pullRequest(change: (folder: string) => void): Record<string, unknown> {
    const ref = 'refs/pull/1/merge'
    this.git('checkout', '--detach')
    change(this.folder)
    this.commit({})
    const merge = this.git('commit-tree', '-p', 'main', '-p', 'HEAD', '-m', 'Merge', 'HEAD^{tree}')
    this.git('update-ref', ref, merge)
    this.git('checkout', 'main')
    return { ref, sha: merge, base_ref: 'main', event: pullRequestEvent() }
  }
}

export function pullRequestEvent(from = 'acme/app', senderType = 'User'): object {
  return {
    repository: { default_branch: 'main' },
    sender: { type: senderType },
    pull_request: { title: 'Change the app', head: { repo: { full_name: from } }, base: { ref: 'main' } },
  }
}

/** To a workflow, a private member of the organisation is only a contributor, whatever access that member has. */
export function commentEvent(body: string): object {
  return {
    repository: { default_branch: 'main' },
    issue: { number: 7 },
    comment: { body, user: { login: 'someone' }, author_association: 'CONTRIBUTOR' },
  }
}
