// The repositories that `uses:` can name, as GitHub would serve them.
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { gzipSync } from 'node:zlib'
import { stringify } from 'yaml'
import { tempFolder } from '../cleanup.ts'
import { read, REPO, write } from '../files.ts'
import { git } from './origin.ts'

export const GUARD_REPOSITORY = 'OWNER/codex-memory-guard'

/** An `action.yml` for each repository, such as `acme/setup`. */
export type Actions = Record<string, object>

/** The real one needs GitHub. This one takes the default branch, whatever its inputs say. */
const CHECKOUT = composite(
  [{ shell: 'bash', run: 'find . -mindepth 1 -delete; git clone --quiet "$STAND_IN_ORIGIN" .' }],
  ['persist-credentials', 'fetch-depth', 'ref'],
)
/** The runner retries a refused download for a long time, so an unknown action arrives, and fails. */
const UNKNOWN = composite([{ shell: 'bash', run: 'echo "::error::Give this action a stand-in."; exit 1' }])

export function composite(steps: object[], inputs: string[] = []): object {
  return { inputs: Object.fromEntries(inputs.map((name) => [name, {}])), runs: { using: 'composite', steps } }
}

let guardArchive: Buffer | undefined

export function archiveOf(repository: string, actions: Actions): Buffer {
  if (repository === GUARD_REPOSITORY) return (guardArchive ??= pack(exportWorkingTree))
  const action = { 'actions/checkout': CHECKOUT, ...actions }[repository] ?? UNKNOWN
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

  // This runner is older than `node24`. Its `node20` is the tests' own Node.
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
