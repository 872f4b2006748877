import fs from 'node:fs'
import path from 'node:path'
import { TRACE_VARIABLE } from '../../codex/hook-calls.ts'
import { fromWorkspace } from '../../platform/runner.ts'

const TRACE_FOLDER = 'codex-memory-guard-trace'

/** The trace folder that the guard makes. A trace holds the prompts of every session. */
export function traceFolderIn(directory: string): string {
  return path.join(directory, TRACE_FOLDER)
}

function traceRootFromWorkflow(): string | undefined {
  const root = process.env[TRACE_VARIABLE]
  return root && path.basename(root) !== TRACE_FOLDER ? root : undefined
}

/** Where to read what the hidden agent used: a trace folder that the workflow has set, or else a new private one. */
export function prepareTraceRoot(directory: string): string {
  const given = traceRootFromWorkflow()
  if (given) return fromWorkspace(given)
  fs.mkdirSync(traceFolderIn(directory), { mode: 0o700 })
  return traceFolderIn(directory)
}

/**
 * The value of the trace variable for later steps, if it has to change. A step cannot unset the variable again: Codex
 * takes an empty value for its working directory, and does not start if it cannot make the folder.
 */
export function traceVariableFor(root: string | undefined): string | undefined {
  return traceRootFromWorkflow() ? undefined : root
}
