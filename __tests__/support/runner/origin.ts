import { execFileSync } from 'node:child_process'
import { tempFolder } from '../cleanup.ts'
import { write } from '../files.ts'

export function git(cwd: string, ...args: string[]): string {
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid']
  return execFileSync('git', [...identity, ...args], { cwd, encoding: 'utf8', stdio: 'pipe' }).trim()
}

/** The repository that a workflow checks out and pushes to. */
export class Origin {
  readonly folder = tempFolder()

  constructor() {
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
}
