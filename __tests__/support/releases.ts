// Earlier releases, taken from the history of this repository.
import { describe } from '@jest/globals'
import { execFileSync, spawnSync } from 'node:child_process'
import { tempFolder } from './cleanup.ts'
import { REPO } from './files.ts'
import type { Job } from './job.ts'

export const RELEASES = { '1.0.0': 'b896afe', '1.1.0': '6de3733', '1.2.0': '5459f2a' }
export type Release = keyof typeof RELEASES

/** Skips loudly in a clone that lacks the releases. The fixtures that they saved are tested in any clone. */
export function describeWithHistory(): typeof describe | typeof describe.skip {
  const isThere = (commit: string) => spawnSync('git', ['cat-file', '-e', commit], { cwd: REPO }).status === 0
  if (Object.values(RELEASES).every(isThere)) return describe
  process.stderr.write(
    '\n*** SKIPPING the tests that run earlier releases: this clone lacks their commits. ***\n\n',
  )
  return describe.skip
}

/** Makes the job run the dist/ of that release. */
export function onRelease(release: Release, job: Job): Job {
  job.action = tempFolder()
  const input = execFileSync('git', ['archive', RELEASES[release], 'dist'], {
    cwd: REPO,
    maxBuffer: Infinity,
  })
  execFileSync('tar', ['-x', '-C', job.action], { input })
  return job
}
