import { lacks } from '../codex/capabilities.ts'
import type { Mode, Policy } from '../policy.ts'
import { count } from '../platform/text.ts'

export async function chooseMode(
  policy: Policy,
  waitingNotes: number,
): Promise<{ mode: Mode; modeReason: string }> {
  if (policy.memories === 'off') return { mode: 'skip', modeReason: 'memories are off' }
  if (policy.consolidation !== 'auto') return { mode: policy.consolidation, modeReason: 'as configured' }
  if (waitingNotes > 0)
    return { mode: 'keep-alive', modeReason: `auto: ${count(waitingNotes, 'note')} waiting` }
  const { versionOnPath } = await import('../codex/version.lazy.ts')
  const version = await versionOnPath()
  return lacks(version, 'workspaceLock')
    ? { mode: 'keep-alive', modeReason: `auto: Codex ${version} has no workspace lock` }
    : { mode: 'skip', modeReason: 'auto: nothing to consolidate' }
}
