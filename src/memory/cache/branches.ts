// GitHub shows a run only the entries of its own branch, its base and the default branch. Other services show all, so
// each branch has a key of its own, and the guard keeps to those three itself.
import { readEvent } from '../../platform/runner.ts'
import { lookUp } from '../../platform/nested.ts'

export interface Branches {
  own: string
  /** The refs whose memory this run may use, the nearest first. */
  visible: string[]
  /** The refs that count as the default branch. They are `main` and `master` where the event does not name it. */
  defaults: string[]
}

export function branchesOfRun(): Branches {
  const { GITHUB_REF: own = '', GITHUB_BASE_REF: base, GITHUB_EVENT_NAME: event } = process.env
  const named = lookUp(readEvent(), 'repository', 'default_branch')
  const names = typeof named === 'string' ? [named] : ['main', 'master']
  const defaults = ['', ...(event === 'schedule' ? [own] : []), ...names.map((name) => `refs/heads/${name}`)]
  // A run for a pull request never saves, so its own ref has no entries.
  const nearer = [own, ...(base ? [`refs/heads/${base}`] : [])].filter((ref) => !ref.startsWith('refs/pull/'))
  return { own, visible: [...new Set([...nearer, ...defaults])], defaults }
}

export function keyOnBranch(cacheKey: string, ref: string, { defaults }: Branches): string {
  return defaults.includes(ref) ? cacheKey : `${cacheKey}\n${ref}`
}
