import * as core from '@actions/core'
import { totalTokens } from '../guard/audit/hidden-agent.ts'
import { condense } from '../guard/audit/judge.ts'
import { readSnapshot } from '../guard/audit/snapshot.ts'
import { handOver, returnCopyTo, takeBack } from '../guard/home/handover.ts'
import { sharedFolderIn } from '../guard/keep-alive/hook-files.ts'
import { logAgents, publishFindings } from '../guard/report/publish.ts'
import { secretsOf } from '../guard/state.ts'
import { chooseAgentUser, sessionUsersOf } from '../memory/consolidation/agent-user.ts'
import { applySummary } from '../memory/consolidation/apply-summary.ts'
import { consolidate, type Consolidation } from '../memory/consolidation/run-consolidation.ts'
import { isSummaryWithheld, notesToConsolidate } from '../memory/consolidation/waiting-notes.ts'
import { readConsolidateInputs } from '../memory/memory-inputs.ts'
import { readJobMemory } from '../memory/store/job-memory.ts'
import { readJournal, record } from '../memory/store/journal.ts'
import { logInfo } from '../platform/log.ts'
import { count } from '../platform/text.ts'
import { latestGuardWithMemory } from './saved-state.ts'

const NO_CONSOLIDATION: Consolidation = { summary: undefined, notes: 0, hiddenAgents: [], findings: [] }

/** Consolidates the waiting notes now, and gives the result to the later sessions and steps of the job. */
export async function consolidateStep(): Promise<void> {
  const guard = latestGuardWithMemory('consolidate')
  const { home, directory, policy, store } = guard
  const task = {
    ...readConsolidateInputs(policy),
    store,
    guardedHome: home,
    directory: sharedFolderIn(directory, `consolidation-${Date.now()}`),
  }
  core.setOutput('consolidated', 0)
  const sessionUsers = sessionUsersOf(guard)
  await takeBack(guard.guarded)
  try {
    const secrets = secretsOf(guard)
    const snapshot = await readSnapshot(home, guard)
    const memory = await readJobMemory(guard, store, snapshot, { secrets, isPassedOn: true })
    const waiting = await notesToConsolidate(guard, memory)
    let result = NO_CONSOLIDATION
    if (waiting.length > 0 && !isSummaryWithheld(memory)) {
      const user = await chooseAgentUser(sessionUsers, snapshot)
      result = await consolidate(memory.contents, waiting, { ...task, user }, secrets)
    }

    const { hiddenAgents, ...journal } = readJournal(directory)
    record(directory, 'journal', {
      ...journal,
      hiddenAgents: [...hiddenAgents, ...result.hiddenAgents],
      findings: result.findings,
    })
    if (result.summary) await applySummary(guard, memory, result.summary, waiting)
    core.setOutput('consolidated', result.notes)
    core.setOutput('tokens', totalTokens(result.hiddenAgents) ?? 'unknown')
    logAgents(result.hiddenAgents)
    logInfo(`Consolidated ${count(result.notes, 'note')}, of ${waiting.length} that no summary covered yet.`)
    publishFindings(
      condense([...result.findings, ...memory.withheld], policy.allow),
      policy.failOn,
      directory,
    )
  } finally {
    await handOver(guard.guarded)
    const [sessionUser] = sessionUsers
    if (sessionUser !== undefined) await returnCopyTo(guard.guarded, sessionUser)
  }
}
