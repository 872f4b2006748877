import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'

const ROOT = path.join(import.meta.dirname, '../..')

/** The archive that a runner would download if the working tree were committed. It leaves the repository alone. */
export function repositoryArchive(): Buffer {
  const gitDir = fs.mkdtempSync(path.join(os.tmpdir(), 'archive-'))
  const git = (...args: string[]): Buffer =>
    execFileSync('git', [`--git-dir=${gitDir}`, `--work-tree=${ROOT}`, ...args], {
      cwd: ROOT,
      maxBuffer: Infinity,
    })
  try {
    git('init', '--quiet')
    git('add', '--all')
    return git('archive', '--format=tar.gz', '--prefix=action/', git('write-tree').toString().trim())
  } finally {
    fs.rmSync(gitDir, { recursive: true })
  }
}
