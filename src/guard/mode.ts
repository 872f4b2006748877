import { lacks } from '../codex/capabilities.ts'
import { TRACE_VARIABLE } from '../codex/hook-calls.ts'
import { logWarning } from '../platform/log.ts'
import { runAs } from '../platform/users.ts'
import type { FurnishedHome } from './home/furnish.ts'
import type { Mode, Policy } from './policy.ts'

/** Decides what becomes of the hidden agent. */
export async function chooseMode(policy: Policy): Promise<{ mode: Mode; modeReason: string }> {
  const { memories, consolidation, maxHiddenTokens } = policy
  if (memories === 'off') return { mode: 'skip', modeReason: 'memories are off' }
  if (consolidation === 'unmanaged' && maxHiddenTokens) {
    logWarning(
      '"max-hidden-tokens" cannot be enforced under "consolidation: unmanaged". Use auto or keep-alive.',
    )
  }
  if (consolidation !== 'auto') return { mode: consolidation, modeReason: 'as configured' }
  const version = await (await import('../codex/version.lazy.ts')).versionOnPath()
  return lacks(version, 'workspaceLock')
    ? { mode: 'keep-alive', modeReason: `auto: Codex ${version} has no workspace lock` }
    : { mode: 'skip', modeReason: 'auto: the hidden agent is locked out' }
}

/**
 * Warns if the token cap cannot hold. Tokens are counted in Codex's trace, which only a variable turns on, and by
 * default sudo drops that variable.
 */
export async function warnIfSudoDefeatsCap({
  guarded,
  policy,
  mode,
  traceRoot,
}: FurnishedHome): Promise<void> {
  const { owner } = guarded
  if (owner === undefined || mode !== 'keep-alive' || !policy.maxHiddenTokens || !traceRoot) return
  const env = { PATH: process.env.PATH ?? '', [TRACE_VARIABLE]: traceRoot }
  const kept = await runAs(owner, ['printenv', TRACE_VARIABLE], env).catch(() => '')
  if (kept.length > 0) return
  logWarning(
    `"max-hidden-tokens" cannot be enforced in a session that sudo starts as user ${owner}, because sudo drops ${TRACE_VARIABLE}. Set "consolidation: auto" and add the consolidate step, whose cap holds. Or run this in a step above the guard: echo 'Defaults env_keep += "${TRACE_VARIABLE}"' | sudo tee /etc/sudoers.d/codex-trace`,
  )
}
