// The repositories that `uses:` can name, as GitHub would serve them.
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { gzipSync } from 'node:zlib'
import { stringify } from 'yaml'
import { tempFolder } from '../cleanup.ts'
import { read, REPO, write } from '../files.ts'
import { STAND_INS, UNKNOWN, type Actions } from './actions.ts'
import { git } from './origin.ts'

export const GUARD_REPOSITORY = 'OWNER/codex-memory-guard'

let guardArchive: Buffer | undefined

export function archiveOf(repository: string, actions: Actions): Buffer {
  if (repository === GUARD_REPOSITORY) return (guardArchive ??= pack(exportWorkingTree))
  const action = { ...STAND_INS, ...actions }[repository] ?? UNKNOWN
  return pack((folder) => write(folder, { 'action.yml': stringify(action) }))
}

/** What a release would hold if the working tree were committed now. */
function exportWorkingTree(folder: string): void {
  const scratch = tempFolder()
  git(scratch, 'init', '--bare')
  const flags = [`--git-dir=${scratch}`, `--work-tree=${REPO}`, '-c', 'core.compression=0']
  git(REPO, ...flags, 'add', '--all')
  git(REPO, ...flags, 'archive', `--output=${scratch}/tree.tar`, git(REPO, ...flags, 'write-tree'))
  execFileSync('tar', ['-xf', `${scratch}/tree.tar`, '-C', folder])

  // This runner does not know `node24`. For `node20` it is given the Node that runs the tests.
  for (const file of fs.globSync('**/action.yml', { cwd: folder })) {
    write(folder, { [file]: read(folder, file).replace('using: node24', 'using: node20') })
  }
}

function pack(fill: (folder: string) => void): Buffer {
  const folder = tempFolder()
  fill(folder)
  const tar = execFileSync('tar', ['-c', path.basename(folder)], {
    cwd: path.dirname(folder),
    maxBuffer: Infinity,
  })
  return gzipSync(tar, { level: 0 })
}
