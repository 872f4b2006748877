import { lacks } from '../codex/capabilities.ts'
import { SUMMARY, SUMMARY_LIMIT_BYTES } from '../codex/stores.ts'
import type { Failures, Memory } from '../memory/memory.ts'
import { additionToSummary, summaryOf } from '../memory/prompt.ts'
import type { Carried } from '../cache/restore.ts'
import { whySaveIsInDoubt } from '../cache/save.ts'
import { additionFor } from '../store/store.ts'
import { count, grouped, timestamp } from '../platform/text.ts'
import type { Mode, Policy } from '../policy.ts'

export interface Decision {
  mode: Mode
  modeReason: string
  due: boolean
  warnings: string[]
}

const NOTES_WHEN_DUE = 10
const DAY_MS = 24 * 3600_000
const LONGEST_PAUSE_DAYS = 7

export async function chooseMode(policy: Policy, carried: Carried | undefined): Promise<Decision> {
  if (policy.memories === 'off')
    return { mode: 'skip', modeReason: 'memories are off', due: false, warnings: [] }
  const due = !!carried && isDue(carried.memory)
  const { mode, modeReason, warnings } =
    policy.consolidation === 'auto'
      ? await decideAuto(policy, carried, due)
      : { mode: policy.consolidation, modeReason: 'as configured', warnings: [] }
  if (mode === 'unmanaged' && policy.maxHiddenTokens) {
    warnings.push(
      '"max-hidden-tokens" cannot be enforced under "consolidation: unmanaged", which installs no hook. Use auto or keep-alive.',
    )
  }
  return {
    mode,
    modeReason,
    due,
    warnings: [...warnings, ...(carried ? promptWarnings(carried.memory, mode) : [])],
  }
}

/** Until then, the waiting notes serve as well as a summary of them, and cost no request. */
function isDue(memory: Memory): boolean {
  return memory.waiting.size >= NOTES_WHEN_DUE || additionToSummary(memory).leftOut > 0
}

async function decideAuto(
  policy: Policy,
  carried: Carried | undefined,
  due: boolean,
): Promise<Omit<Decision, 'due'>> {
  const waiting = `${count(carried?.memory.waiting.size ?? 0, 'note')} waiting`
  const doubt = whySaveIsInDoubt(policy, carried?.restored)
  const failures = carried?.memory.failures
  const pausedUntilMs = failures ? pauseAfter(failures) : 0
  const isPaused = due && !doubt && Date.now() < pausedUntilMs
  if (due && !doubt && !isPaused)
    return { mode: 'keep-alive', modeReason: `auto: due, with ${waiting}`, warnings: [] }

  const version = await (await import('../codex/version.lazy.ts')).versionOnPath()
  if (lacks(version, 'workspaceLock')) {
    return { mode: 'keep-alive', modeReason: `auto: Codex ${version} has no workspace lock`, warnings: [] }
  }
  if (isPaused) {
    const warning =
      `Consolidation is due, but has failed ${failures?.count} times in a row, so it is not tried again before ` +
      `${timestamp(Math.floor(pausedUntilMs / 1000))}. The notes keep waiting. Fix the finding of the last run that tried; ` +
      'then the consolidate step, or "consolidation: keep-alive", tries at once.'
    return { mode: 'skip', modeReason: 'auto: paused after repeated failures', warnings: [warning] }
  }
  const reason = due
    ? `due, but the result would not be saved: ${doubt}`
    : carried?.memory.waiting.size
      ? `not due, with ${waiting}`
      : 'nothing to consolidate'
  return { mode: 'skip', modeReason: `auto: ${reason}`, warnings: [] }
}

/** One failure may be chance. After that the pause doubles, from two days. */
function pauseAfter({ count, lastAtMs }: Failures): number {
  return count < 2 ? 0 : lastAtMs + Math.min(2 ** (count - 1), LONGEST_PAUSE_DAYS) * DAY_MS
}

function promptWarnings(memory: Memory, mode: Mode): string[] {
  const bytes = summaryOf(memory).length
  const { leftOut } = additionFor(memory, mode)
  const limit = `${grouped(SUMMARY_LIMIT_BYTES)} bytes`
  return [
    bytes >= SUMMARY_LIMIT_BYTES &&
      `${SUMMARY} has ${grouped(bytes)} bytes. Codex cuts the middle out of one past ${limit}, and v2 cannot end a consolidation with it. Shorten it.`,
    leftOut > 0 &&
      `Not all waiting notes fit in the ${limit} that Codex puts in the prompt: ${leftOut} of ${memory.waiting.size} are left out, the oldest first. Consolidating makes room; the consolidate step does that at once.`,
  ].filter((warning) => warning !== false)
}
