import fs from 'node:fs'
import path from 'node:path'
import { expandTilde } from './files.ts'

export function workspace(): string {
  return process.env.GITHUB_WORKSPACE || process.cwd()
}

export function fromWorkspace(file: string): string {
  return path.resolve(workspace(), expandTilde(file))
}

export function runnerTemp(): string {
  const folder = process.env.RUNNER_TEMP
  if (!folder)
    throw new Error('RUNNER_TEMP is not set. Run this action on a GitHub Actions runner or under act.')
  return folder
}

/** A new private folder, which the caller removes. */
export function scratchFolder(): string {
  return fs.mkdtempSync(path.join(runnerTemp(), 'codex-memory-scratch-'))
}

/** A file in the folder of the running bundle: dist/, or the hook's copy of it. */
export function shippedFile(name: string): string {
  return path.join(path.dirname(fs.realpathSync(process.argv[1] ?? '.')), name)
}
