import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { tempFolder } from '../../__tests__/support/cleanup.ts'
import { REPO } from '../../__tests__/support/files.ts'

/** The release that this build is compared with. */
export const RELEASE = { version: '1.2.0', commit: '5459f2a' }

/** A temporary folder with the release's build and its source, which can be imported. */
export function unpackRelease(): string {
  const folder = tempFolder()
  // An archive of the whole commit would leave the source out, as the one that a job downloads does.
  for (const name of ['dist', 'src']) {
    const archive = ['archive', `--prefix=${name}/`, `${RELEASE.commit}:${name}`]
    execFileSync('tar', ['-x', '-C', folder], {
      input: execFileSync('git', archive, { cwd: REPO, maxBuffer: Infinity }),
    })
  }
  fs.writeFileSync(path.join(folder, 'package.json'), '{ "type": "module" }')
  fs.symlinkSync(path.join(REPO, 'node_modules'), path.join(folder, 'node_modules'))
  return folder
}
