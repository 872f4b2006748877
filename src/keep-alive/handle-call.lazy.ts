import fs from 'node:fs'
import path from 'node:path'
import type { HookCall } from '../codex/hook-calls.ts'
import { PRODUCTS, storeFolder, SUMMARY } from '../codex/stores.ts'
import { replaceFile, statsOf } from '../platform/files.ts'
import { shorten } from '../platform/text.ts'
import { knownSecrets, redactor } from '../secrets/known.ts'
import { withoutAddition } from './addition.ts'
import { stopIfOverCap } from './budget.ts'
import { hold } from './hold.ts'
import { appendEvent, type HookSettings } from './hook-files.ts'

const MAX_COMMAND_LENGTH = 1000

export async function handleCall(
  call: Exclude<HookCall, { type: 'session-start' }>,
  settings: HookSettings,
): Promise<void> {
  const folder = storeFolder(settings.home, settings.store)
  if (call.type === 'agent-start') {
    appendEvent(settings, call)
    removeAddition(path.join(folder, SUMMARY))
    return copyProducts(folder, path.join(settings.agentFiles, 'before'))
  }
  if (call.type === 'agent-command') {
    await stopIfOverCap(settings)
    // Only here can we see the secrets in the environment of the step that runs Codex.
    const command = shorten(redactor(knownSecrets(settings.home))(call.command), MAX_COMMAND_LENGTH)
    // Half a token would match no rule when the commands are scanned.
    return appendEvent(settings, { ...call, command: command.replace(/[\w-]+…$/, '…') })
  }
  if ((await hold(call, settings)) !== 'settled') return
  copyProducts(folder, path.join(settings.agentFiles, 'after'))
  if (fs.existsSync(settings.prunedFiles)) fs.cpSync(settings.prunedFiles, folder, { recursive: true })
}

/** The hidden agent would take the waiting notes for a part of its summary, and see no need to work them in. */
function removeAddition(file: string): void {
  if (!statsOf(file)?.isFile()) return
  const summary = fs.readFileSync(file)
  const plain = withoutAddition(summary)
  if (plain !== summary) replaceFile(file, plain)
}

/** Steps can edit these files too, before Codex runs or after. */
function copyProducts(folder: string, target: string): void {
  fs.rmSync(target, { recursive: true, force: true })
  fs.mkdirSync(target)
  for (const name of PRODUCTS.filter((name) => statsOf(path.join(folder, name)))) {
    fs.cpSync(path.join(folder, name), path.join(target, name), { recursive: true, verbatimSymlinks: true })
  }
}
