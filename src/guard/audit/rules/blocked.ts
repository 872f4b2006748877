import type { WorkRow } from '../../../codex/work-rows.ts'
import { count } from '../../../platform/text.ts'
import { finding, type Finding } from '../../findings.ts'
import { whyBlocked } from '../causes/why-blocked.ts'
import { changeModel } from '../causes/why-refused.ts'
import { agentRan, commandCountOf, runOf, type AgentEvidence } from '../hidden-agent.ts'
import { either } from '../remedies.ts'

/** Explains a consolidation that Codex calls done, although it wrote nothing and no command is known to have worked. */
export function agentBlocked(row: WorkRow, evidence: AgentEvidence, waitingNotes: number): Finding[] {
  const done = `Codex calls the ${row.store} consolidation done`
  const neverRead = `${done}, but its agent never read the notes.`
  const cause = whyBlocked(row, evidence)
  if (cause) return [finding(`agent-blocked/${cause.id}`, `${neverRead} ${cause.why}`, cause.fix)]
  if (waitingNotes === 0) return []

  const commands = commandCountOf(row, evidence)
  if (runOf(row, evidence) || commands === 0) {
    const ran = commands ? `${count(commands, 'command')}, of which none worked` : 'no command'
    const fix = either(changeModel(evidence, 'a more capable model'))
    return [finding('agent-blocked/agent-idle', `${neverRead} It ran ${ran}.`, fix)]
  }
  // A trace of the session and none of an agent shows that Codex found no work to do.
  if (!evidence.isUntraced && !agentRan(row, evidence)) return []
  return [
    finding(
      'agent-blocked/no-trace',
      `${done}, but the summary did not change, and Codex left no trace that shows whether its agent could work. The notes still wait.`,
      'Let Codex have the `CODEX_ROLLOUT_TRACE_ROOT` that the guard sets, which `sudo` and `env -i` drop, and do not delete that folder. Or remove the `consolidation` input and add the `consolidate` step.',
      'warning',
    ),
  ]
}
