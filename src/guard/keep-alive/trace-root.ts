import fs from 'node:fs'
import path from 'node:path'
import { TRACE_VARIABLE } from '../../codex/hook-calls.ts'
import { fromWorkspace } from '../../platform/runner.ts'

const NAME = 'codex-memory-guard-trace'

/** The guard's own trace folder. It holds the user's prompts. */
export function traceFolderIn(directory: string): string {
  return path.join(directory, NAME)
}

function usersTraceRoot(): string | undefined {
  const root = process.env[TRACE_VARIABLE]
  return root && path.basename(root) !== NAME ? root : undefined
}

/** Where to read the hidden agent's usage: the user's own trace folder, else a new private one. */
export function prepareTraceRoot(directory: string): string {
  const users = usersTraceRoot()
  if (users) return fromWorkspace(users)
  fs.mkdirSync(traceFolderIn(directory), { mode: 0o700 })
  return traceFolderIn(directory)
}

/**
 * The variable's value for later steps, if it has to change. Once set it cannot be taken back: Codex takes an empty one
 * for its working directory, and will not start if it cannot make the folder.
 */
export function traceVariableFor(root: string | undefined): string | undefined {
  return usersTraceRoot() ? undefined : root
}
