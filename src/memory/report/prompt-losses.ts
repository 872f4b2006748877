// The warning for sessions that went without notes which were chosen for them.
import path from 'node:path'
import type { Snapshot } from '../../guard/audit/snapshot.ts'
import { count, quote } from '../../platform/text.ts'
import type { HookRecord } from '../prompt/deliveries.ts'
import type { Shown } from '../prompt/frame.ts'
import type { PlannedNote } from '../prompt/plan.ts'
import { shownBeside, type SavedPlan } from '../prompt/prompt-records.ts'
import { topUp } from '../prompt/top-up.ts'
import type { JobMemory } from '../store/job-memory.ts'
import type { SeenContext } from './prompt-evidence.ts'
import { nameNotes, unescapedName } from './prompt-notes.ts'

/** A context that the hook did not top up. */
export interface Loss {
  thread: string
  /** The hook fired in this thread, but had no chance to after a compaction. */
  isAfterCompaction: boolean
  has: Shown
  lacked: PlannedNote[]
}

const HOOK_NEVER_FIRED =
  'The hook that carries them never fired. Codex was run with --disable hooks or --ignore-user-config, a step replaced config.toml, ' +
  "Codex stopped before its prompt, or it ran in a container that lacks the home, RUNNER_TEMP and the runner's Node at their own paths."

function afterCompaction(): string {
  return process.platform === 'win32'
    ? 'Codex compacted the context of a review or a sub-agent, and on Windows the hook cannot give notes back to those.'
    : 'Codex compacted the context of a review or a sub-agent. The hook gives notes back to those after their next tool call, and there was none.'
}

export function findLosses(
  plan: SavedPlan,
  contexts: SeenContext[],
  records: HookRecord[],
  { codexRan }: Snapshot,
  { outcome }: JobMemory,
): Loss[] {
  // A session may have run before these notes were written, or after they were deleted.
  const changed = new Set(
    [...outcome.written.values(), ...outcome.removed.values()].map(({ name }) => path.posix.basename(name)),
  )
  const isGone = (note: PlannedNote): boolean => changed.has(unescapedName(note))
  const lossOf = (thread: string, has: Shown): Loss => {
    const deliveries = records.filter((record) => record.type === 'delivery')
    const last = deliveries.findLast((delivery) => delivery.thread === thread)
    const context = { prompt: '', has, earlier: new Set(last?.whole), isGone, written: [] }
    return { thread, has, isAfterCompaction: !!last, lacked: topUp(plan, context).whole }
  }
  // An ephemeral session whose hook did not fire leaves nothing but the signs that Codex ran.
  const losses =
    contexts.length === 0 && codexRan
      ? [lossOf('', shownBeside(plan))]
      : contexts.filter(({ isToppedUp }) => !isToppedUp).map(({ thread, shown }) => lossOf(thread, shown))
  return losses.filter(({ lacked }) => lacked.length > 0)
}

export async function describeLosses(losses: Loss[], secrets: string[]): Promise<string | undefined> {
  const sentences: string[] = []
  for (const [isAfterCompaction, alike] of Map.groupBy(losses, (loss) => loss.isAfterCompaction)) {
    const sessions = new Set(alike.map(({ thread }) => thread)).size
    const notes = [...new Set(alike.flatMap(({ lacked }) => lacked))]
    const { names } = await nameNotes(notes, secrets)
    const list = names.length > 0 ? `: ${quote(names.join(', '))}` : ''
    sentences.push(`${count(sessions, 'Codex session')} lacked ${count(notes.length, 'note')}${list}.`)
    sentences.push(isAfterCompaction ? afterCompaction() : HOOK_NEVER_FIRED)
  }
  return sentences.join(' ') || undefined
}
