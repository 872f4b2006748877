import type { HookCall } from '../codex/hook-calls.ts'
import { storeFolder } from '../codex/stores.ts'
import { stopIfOverCap } from '../guard/keep-alive/budget.ts'
import { hold } from '../guard/keep-alive/hold.ts'
import { appendEvent, type HookSettings } from '../guard/keep-alive/hook-files.ts'
import { storeCopiesIn } from '../memory/memory-paths.ts'
import { shorten } from '../platform/text.ts'
import { knownSecrets, redactor } from '../secrets/known.ts'
import { afterAgent, beforeAgent } from '../memory/store/store-copies.ts'

const MAX_COMMAND_LENGTH = 1000

export async function handleCall(
  call: Exclude<HookCall, { type: 'session-start' }>,
  settings: HookSettings,
): Promise<void> {
  const store = storeFolder(settings.home, settings.store)
  const copies = storeCopiesIn(settings.directory)
  // In the consolidate step, the agent has only a copy of the store.
  const protectsStore = settings.holdsAt === 'turn-end'
  if (call.type === 'agent-start') {
    appendEvent(settings, call)
    if (protectsStore) beforeAgent(store, copies)
  } else if (call.type === 'agent-command') {
    await stopIfOverCap(settings)
    // Only here can we see the secrets in the environment of the step that runs Codex.
    const command = shorten(redactor(knownSecrets(settings.home))(call.command), MAX_COMMAND_LENGTH)
    // Half a token would match no rule when the commands are scanned.
    appendEvent(settings, { ...call, command: command.replace(/[\w-]+…$/, '…') })
  } else {
    const { session, turn, turnStartedAtMs } = call
    const { outcome, succeeded } = await hold({ type: 'turn-end', session, turn, turnStartedAtMs }, settings)
    if (!protectsStore || outcome === 'no-job') return
    afterAgent(store, copies, outcome !== 'settled' ? 'cut-off' : succeeded ? 'succeeded' : 'failed')
  }
}
