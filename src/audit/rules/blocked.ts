import type { MemoryJob } from '../../codex/jobs.ts'
import { finding, type Finding } from '../../findings.ts'
import { count } from '../../platform/text.ts'
import { whyBlocked } from '../causes.ts'
import { runOf } from '../hidden-agent.ts'
import type { Snapshot } from '../snapshot.ts'

/** For a consolidation that Codex calls done, although it changed nothing. Only the memory can tell that. */
export function agentBlocked(job: MemoryJob, snapshot: Snapshot, unreadNotes: number): Finding {
  const commands = runOf(job, snapshot)?.commands
  const noneWorked = !!commands && !commands.includes('worked')
  const notes =
    unreadNotes > 0
      ? `, so ${count(unreadNotes, 'note')} ${unreadNotes === 1 ? 'stays' : 'stay'} waiting`
      : ''
  const { why, fix } = whyBlocked(job, snapshot) ?? {
    why: noneWorked
      ? `The hidden agent ran ${commands.length > 0 ? `${count(commands.length, 'command')}, of which none worked` : 'no command'}.`
      : commands
        ? 'Its commands worked, so it may have found nothing new in them.'
        : 'There is no trace of what the hidden agent did, if it started.',
    fix: "Delete the notes that the summary already covers. Otherwise check that Codex's sandbox works here, or set `consolidation-model` to a more capable model.",
  }
  const what = `Codex calls the ${job.store} consolidation done, but it left the summary as it was${notes}.`
  return { ...finding('agent-blocked', `${what} ${why}`, fix), severity: noneWorked ? 'error' : 'warning' }
}
