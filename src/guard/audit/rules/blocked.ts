import type { MemoryJob } from '../../../codex/jobs.ts'
import { finding, type Finding } from '../../findings.ts'
import { count } from '../../../platform/text.ts'
import { whyBlocked } from '../causes.ts'
import { runOf, type AgentEvidence } from '../hidden-agent.ts'

/** For a consolidation that Codex calls done, although it wrote nothing and no command of its is known to have worked. */
export function agentBlocked(job: MemoryJob, evidence: AgentEvidence, waitingNotes: number): Finding[] {
  const commands = runOf(job, evidence)?.commands
  const cause = whyBlocked(job, evidence)
  if (!commands || (!cause && waitingNotes === 0)) return []
  const { why, fix } = cause ?? {
    why: `It ran ${commands.length > 0 ? `${count(commands.length, 'command')}, of which none worked` : 'no command'}.`,
    fix: "Check that Codex's sandbox works here, or set `consolidation-model` to a more capable model.",
  }
  return [
    finding(
      'agent-blocked',
      `Codex calls the ${job.store} consolidation done, but its agent never read the notes. ${why}`,
      fix,
    ),
  ]
}
