import fs from 'node:fs'
import path from 'node:path'
import { which } from '@actions/io'
import { realPath } from '../platform/files.ts'

const VERSION = /\d+\.\d+\.\d+\S*/

/** The version of the `codex` on PATH, if there is one. */
export async function versionOnPath(): Promise<string | undefined> {
  const program = await which('codex')
  if (!program) return undefined
  // Starting Codex would take longer than the rest of the step, so its package is asked first.
  const root = path.dirname(path.dirname(realPath(program)))
  for (const name of ['package.json', 'codex-package.json']) {
    const manifest = path.join(root, name)
    if (!fs.existsSync(manifest)) continue
    const fields = JSON.parse(fs.readFileSync(manifest, 'utf8')) as { name?: string; version?: string }
    if (name !== 'package.json' || fields.name === '@openai/codex') return fields.version
  }
  const { run } = await import('../platform/programs.lazy.ts')
  return VERSION.exec((await run(program, ['--version'], { ignoreFailure: true })).toString())?.[0]
}
