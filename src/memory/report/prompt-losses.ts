// The warning for sessions that went without notes which were chosen for them.
import { count, quote } from '../../platform/text.ts'
import type { Shown } from '../prompt/frame.ts'
import type { PlannedNote } from '../prompt/plan.ts'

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

/** `showable` has the names that a report may show. */
export function describeLosses(losses: Loss[], showable: Set<string>): string | undefined {
  const describe = (isAfterCompaction: boolean, cause: string): string[] => {
    const some = losses.filter((loss) => loss.isAfterCompaction === isAfterCompaction)
    if (some.length === 0) return []
    const sessions = new Set(some.map(({ thread }) => thread)).size
    const notes = [...new Map(some.flatMap(({ lacked }) => lacked).map((note) => [note.id, note])).values()]
    const names = notes
      .filter(({ isPrivate, name }) => !isPrivate && showable.has(name))
      .map(({ name }) => name)
    const list = names.length > 0 ? `: ${quote(names.join(', '))}` : ''
    return [`${count(sessions, 'Codex session')} lacked ${count(notes.length, 'note')}${list}. ${cause}`]
  }
  return [...describe(false, HOOK_NEVER_FIRED), ...describe(true, afterCompaction())].join(' ') || undefined
}
