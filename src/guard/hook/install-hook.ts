import fs from 'node:fs'
import path from 'node:path'
import { AGENT_EVENTS, PROMPT_EVENT, TURN_END_EVENTS } from '../../codex/hook-calls.ts'
import { commandLine, onlyIfChangedSince, onlyIfExists, type Handler } from '../../codex/hook-config.ts'
import { storeFolder } from '../../codex/stores.ts'
import { LONGEST_JOB_SECONDS, shippedFile } from '../../platform/runner.ts'
import { driverFiles } from '../../platform/sqlite.ts'
import {
  eventLogIn,
  hookFolderIn,
  SETTINGS_FILE,
  type HookSettings,
  type HookTask,
} from '../keep-alive/hook-files.ts'

/** Codex gives the hook this much longer than the hook gives itself, so that the hook can record why it gave up. */
const CODEX_TIMEOUT_MARGIN_SECONDS = 30

/** An occasion on which Codex is to start the hook. */
interface Trigger extends Omit<Handler, 'command'> {
  /** A path within the step's directory. The hook is started only while a file is there, and never on Windows. */
  gate?: string
  /** A folder within the store. With it, the hook is started only once that folder has changed since `gate` was written. */
  watches?: string
  /** Matches exactly the occasions of this event that `matcher` does not. It is needed for an event that a hold uses too. */
  matcherOfOthers?: string
}

/** Work for the hook besides holding a session. */
export interface HookRequest {
  triggers: Trigger[]
  /** The files of dist/ that the hook loads for this work. */
  bundles: string[]
}

/**
 * Copies the hook out of the action's folder, which under `uses: ./` is in the workspace: hooks run outside the
 * sandbox, so the agent must not be able to edit them. Returns the handlers to register.
 */
export function installHook(directory: string, task: HookTask, request?: HookRequest): Handler[] {
  const folder = hookFolderIn(directory)
  for (const name of [
    'hook.js',
    'hook-call.js',
    'package.json',
    ...driverFiles(),
    ...(request?.bundles ?? []),
  ]) {
    const copy = path.join(folder, name)
    fs.mkdirSync(path.dirname(copy), { recursive: true })
    fs.copyFileSync(shippedFile(name), copy, fs.constants.COPYFILE_FICLONE)
  }
  const settings: HookSettings = { ...task, installedAtMs: Date.now(), directory }
  fs.writeFileSync(path.join(folder, SETTINGS_FILE), JSON.stringify(settings))
  fs.writeFileSync(eventLogIn(directory), '', { mode: 0o600 })

  // Node's path changes with the runner's version, and a command in a cached config has to work in the next run.
  const node = process.platform === 'win32' ? process.execPath : path.join(folder, 'node')
  if (node !== process.execPath) fs.symlinkSync(process.execPath, node)
  const command = commandLine([node, path.join(folder, 'hook.js')], process.platform)
  // PowerShell is slower to start than Node, so a gate would save nothing.
  const usable = (request?.triggers ?? []).filter(({ gate }) => !gate || process.platform !== 'win32')
  // A second handler at the end of a turn would hold the session twice.
  const requested = usable.filter(
    ({ event }) => task.holdsAt !== 'turn-end' || !TURN_END_EVENTS.includes(event),
  )
  const commandFor = ({ gate, watches }: Trigger): string => {
    if (!gate) return command
    const file = path.join(directory, gate)
    if (!watches) return onlyIfExists(file, command)
    return onlyIfChangedSince(path.join(storeFolder(task.home, task.store), watches), file, command)
  }
  return [...triggersOfHold(task, requested), ...requested].map((trigger) => {
    const { event, matcher, timeoutSeconds, isUncut } = trigger
    return { event, matcher, timeoutSeconds, isUncut, command: commandFor(trigger) }
  })
}

/**
 * The occasions on which the hook is started to hold a session. The hook does all of its work whichever handler starts
 * it, so occasions that are `requested` already are left out. A hold cannot share a handler with a request, because an
 * old Codex distrusts a handler that is uncut, and the hold has to work there too.
 */
function triggersOfHold({ holdsAt, maxTokens, timeoutSeconds }: HookTask, requested: Trigger[]): Trigger[] {
  if (!holdsAt) return []
  const holdEvents = holdsAt === 'prompt' ? [PROMPT_EVENT] : TURN_END_EVENTS
  return [...holdEvents, ...AGENT_EVENTS].map((event) => ({
    event,
    matcher: requested.find((trigger) => trigger.event === event)?.matcherOfOthers,
    // An agent past its cap is stopped by a hook that never returns. Codex would go on after a time-out.
    timeoutSeconds:
      event === 'PreToolUse' && maxTokens
        ? LONGEST_JOB_SECONDS
        : timeoutSeconds + CODEX_TIMEOUT_MARGIN_SECONDS,
  }))
}

/** Recognises the hook of any guard step, in this run or an earlier one. */
export function isGuardHook(command: string): boolean {
  return command.includes(path.join(hookFolderIn(''), 'hook.js'))
}
