import { agentRan, endedWell, runOf, type AgentEvidence } from '../../guard/audit/hidden-agent.ts'
import { agentBlocked } from '../../guard/audit/rules/blocked.ts'
import { isConsolidation, type WorkRow } from '../../codex/work-rows.ts'
import { isProduct, type Store } from '../../codex/stores.ts'
import type { Finding } from '../../guard/findings.ts'
import { summaryAfter, type Stretch } from '../model/changes.ts'
import { changedFiles } from '../model/file-map.ts'
import type { Id } from '../model/notes.ts'
import { waitingNotes, type Contents, type Summary } from '../model/summary.ts'

export interface Consolidated {
  /** Undefined unless the agent did its work. */
  summary?: Summary
  findings: Finding[]
}

export function consolidationOf(store: Store, { rows }: AgentEvidence): WorkRow | undefined {
  return rows.find((row) => row.store === store && isConsolidation(row))
}

/** What a hidden agent achieved. Codex also records a consolidation as done when its agent could not read the notes. */
export function judgeConsolidation(
  store: Store,
  evidence: AgentEvidence,
  { contents, postponed }: { contents: Contents; postponed: Set<Id> },
  stretch: Stretch,
): Consolidated {
  const row = consolidationOf(store, evidence)
  if (!row || !endedWell(row, evidence)) return { findings: [] }
  const wrote = changedFiles(stretch.before, stretch.after)
    .keys()
    .some((name) => isProduct(name, store))
  if (!wrote && !runOf(row, evidence)?.commands.includes('worked'))
    return { findings: agentBlocked(row, evidence, waitingNotes(contents).length) }
  const summary = agentRan(row, evidence) ? summaryAfter(contents, stretch, store, postponed) : undefined
  return { summary, findings: [] }
}
