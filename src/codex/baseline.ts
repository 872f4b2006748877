import fs from 'node:fs'
import path from 'node:path'
import { remove } from '../platform/files.ts'
import { git, gitInit } from '../platform/git.ts'
import { isPrunedElsewhere, RAW_MEMORIES, type Store } from './stores.ts'

const NO_RAW_MEMORIES = Buffer.from('# Raw Memories\n\nNo raw memories yet.\n')

/**
 * Codex consolidates what differs from the store's git baseline. This commits the files that are already
 * consolidated, so that the difference is exactly the waiting notes. False if there is no git.
 */
export async function writeBaseline(
  folder: string,
  store: Store,
  consolidated: [string, Buffer][],
): Promise<boolean> {
  if (!(await (await import('../platform/programs.lazy.ts')).isOnPath('git'))) return false
  // Shown as deleted in the diff, these would make the agent forget what it learned from them.
  const files = consolidated.filter(([name]) => !isPrunedElsewhere(name))
  if (store === 'v1') files.push([RAW_MEMORIES, NO_RAW_MEMORIES])

  const gitDir = path.join(folder, '.git')
  remove(gitDir)
  await gitInit(gitDir)
  await git(gitDir, ['fast-import', '--quiet'], { input: commitStream(files) })
  fs.writeFileSync(path.join(gitDir, 'HEAD'), 'ref: refs/heads/main\n')
  // Without this marker, newer releases discard the baseline and reconsider every file.
  fs.writeFileSync(path.join(gitDir, 'codex-baseline-version'), '1\n')
  return true
}

/** The files that Codex takes for consolidated; none if the store has no baseline. */
export async function namesInBaseline(folder: string): Promise<Set<string>> {
  const gitDir = path.join(folder, '.git')
  if (!fs.existsSync(gitDir)) return new Set()
  const listing = await git(gitDir, ['ls-tree', '-rz', '--name-only', 'HEAD'], { ignoreFailure: true })
  return new Set(listing.toString().split('\0'))
}

function commitStream(files: [string, Buffer][]): Buffer[] {
  return [
    Buffer.from('commit refs/heads/main\ncommitter codex-memory-guard <> 0 +0000\ndata 0\n'),
    ...files.flatMap(([name, content]) => [
      Buffer.from(`M 100644 inline "${quoteForGit(name)}"\ndata ${content.length}\n`),
      content,
    ]),
  ]
}

function quoteForGit(name: string): string {
  return name.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')
}
