import fs from 'node:fs'
import type { HookCall } from '../codex/hook-calls.ts'
import { storeFolder } from '../codex/stores.ts'
import { shorten } from '../platform/text.ts'
import { knownSecrets, redactor } from '../secrets.ts'
import { stopIfOverCap } from './budget.ts'
import { hold } from './hold.ts'
import { appendEvent, type HookSettings } from './hook-files.ts'

const MAX_COMMAND_LENGTH = 1000

export async function handleCall(
  call: Extract<HookCall, { type: 'turn-end' | 'agent-command' }>,
  settings: HookSettings,
): Promise<void> {
  if (call.type === 'agent-command') {
    // Only here can we see the secrets in the environment of the step that runs Codex.
    const command = redactor(knownSecrets(settings.home))(call.command)
    await stopIfOverCap(settings)
    return appendEvent(settings, { ...call, command: shorten(command, MAX_COMMAND_LENGTH) })
  }
  const outcome = await hold(call, settings)
  if (outcome === 'settled' && fs.existsSync(settings.prunedFiles)) {
    fs.cpSync(settings.prunedFiles, storeFolder(settings.home, settings.store), { recursive: true })
  }
}
