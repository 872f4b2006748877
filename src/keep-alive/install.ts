import fs from 'node:fs'
import path from 'node:path'
import { AGENT_EVENTS, PROMPT_EVENT, TURN_END_EVENTS } from '../codex/hook-calls.ts'
import { commandLine, type Handler } from '../codex/hook-config.ts'
import { LONGEST_JOB_SECONDS, shippedFile } from '../platform/runner.ts'
import { driverFiles } from '../platform/sqlite.ts'
import {
  agentFilesIn,
  eventLogIn,
  hookFolderIn,
  promptFileIn,
  prunedFilesIn,
  SETTINGS_FILE,
  type HookSettings,
  type HookTask,
} from './hook-files.ts'

/** Lets the hook's own deadline come first, so that it can record why it gave up. */
const CODEX_TIMEOUT_MARGIN_SECONDS = 30

/**
 * Copies the hook out of the action's folder, which under `uses: ./` is in the workspace: hooks run outside the
 * sandbox, so the agent must not be able to edit them. Returns the handlers to register.
 */
export function installHook(directory: string, task: HookTask): Handler[] {
  const folder = hookFolderIn(directory)
  for (const name of ['hook.js', 'handle-call.js', 'package.json', ...driverFiles()]) {
    const copy = path.join(folder, name)
    fs.mkdirSync(path.dirname(copy), { recursive: true })
    fs.copyFileSync(shippedFile(name), copy, fs.constants.COPYFILE_FICLONE)
  }
  const settings: HookSettings = {
    ...task,
    installedAtMs: Date.now(),
    promptFile: promptFileIn(directory),
    agentFiles: agentFilesIn(directory),
    eventLog: eventLogIn(directory),
    prunedFiles: prunedFilesIn(directory),
  }
  fs.writeFileSync(path.join(folder, SETTINGS_FILE), JSON.stringify(settings))
  fs.mkdirSync(settings.agentFiles, { mode: 0o700 })
  fs.writeFileSync(settings.eventLog, '', { mode: 0o600 })

  const command = commandLine([process.execPath, path.join(folder, 'hook.js')], process.platform)
  // An agent past its cap is stopped by a hook that never returns. Codex would go on after a time-out.
  const timeoutOf = (event: string): number =>
    event === 'PreToolUse' && task.maxTokens
      ? LONGEST_JOB_SECONDS
      : task.timeoutSeconds + CODEX_TIMEOUT_MARGIN_SECONDS
  const events = [...(task.standalone ? [PROMPT_EVENT] : TURN_END_EVENTS), ...AGENT_EVENTS]
  return events.map((event) => ({ event, command, timeoutSeconds: timeoutOf(event) }))
}

/** Recognises the hook of an earlier guard step, whose home this one inherits. */
export function isGuardHook(command: string): boolean {
  return command.includes(path.join(hookFolderIn(''), 'hook.js'))
}
