import { lacks } from '../codex/capabilities.ts'
import { logWarning } from '../platform/log.ts'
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
