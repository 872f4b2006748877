// GitHub shows a run only the entries of its own branch, its base and the default branch. Other services show all, so
// each branch has a key of its own, and the guard keeps to those three itself.
import { readEvent } from '../../platform/runner.ts'
import { valueAt } from '../../platform/toml.ts'

export interface Branches {
  own: string
  /** The refs whose memory this run may use, the nearest first. */
  visible: string[]
  /** The default branch; the usual two names where the event does not say. */
  defaults: string[]
}

export function branchesOfRun(): Branches {
  const { GITHUB_REF: own = '', GITHUB_BASE_REF: base, GITHUB_EVENT_NAME: event } = process.env
  const named = valueAt(readEvent(), 'repository', 'default_branch')
  const names = typeof named === 'string' ? [named] : ['main', 'master']
  const defaults = ['', ...(event === 'schedule' ? [own] : []), ...names.map((name) => `refs/heads/${name}`)]
  // No pull request's run saves.
  const nearer = [own, ...(base ? [`refs/heads/${base}`] : [])].filter((ref) => !ref.startsWith('refs/pull/'))
  return { own, visible: [...new Set([...nearer, ...defaults])], defaults }
}

export function keyOnBranch(cacheKey: string, ref: string, { defaults }: Branches): string {
  return defaults.includes(ref) ? cacheKey : `${cacheKey}\n${ref}`
}
