import * as core from '@actions/core'
import path from 'node:path'
import { condense } from '../audit/judge.ts'
import { readSnapshot, type Snapshot } from '../audit/snapshot.ts'
import { writeBaseline } from '../codex/baseline.ts'
import { isConsolidation } from '../codex/jobs.ts'
import { isNote, isProduct, storeFolder, WORKSPACE_DIFF } from '../codex/stores.ts'
import { spent } from '../codex/trace.ts'
import { finding, type Finding } from '../findings.ts'
import { handOver, takeBack } from '../home/handover.ts'
import { createStandaloneHome, planStandaloneHome } from '../consolidation/home.ts'
import { readEnding } from '../store/ending.ts'
import { recordMemory, updateJournal } from '../store/journal.ts'
import { learn } from '../memory/learn.ts'
import { hasSummary, type Memory } from '../memory/memory.ts'
import { reviewMemory } from '../store/review.ts'
import { screen } from '../store/screen.ts'
import { readStore, writeStore } from '../store/store.ts'
import { remove, writeFiles } from '../platform/files.ts'
import { logInfo } from '../platform/log.ts'
import { count, quote } from '../platform/text.ts'
import { readConsolidatePolicy, type Policy } from '../policy.ts'
import { publishFindings, publishReport } from '../report/publish.ts'
import { buildReport, type Report } from '../report/report.ts'
import { redactor, secretsInHome } from '../secrets/known.ts'
import { latestGuardWithMemory, secretsOf, type GuardState } from '../state.ts'
import { warnIfCapFailed } from './inspect.ts'
import { runStandaloneCodex } from '../consolidation/run-codex.ts'

/** Consolidates the waiting notes now, on a copy of the store, which takes its place only if all went well. */
export async function consolidateStep(): Promise<void> {
  const guard = latestGuardWithMemory('consolidate')
  const policy = readConsolidatePolicy(guard.policy)
  core.setOutput('consolidated', 0)
  await takeBack(guard.footprint)
  try {
    const snapshot = await readSnapshot(guard.footprint.home, guard)
    const { start, memory, withheld } = await reviewMemory(
      guard,
      guard.store,
      snapshot,
      secretsOf(guard),
      true,
    )
    // The agent would write a new one from the waiting notes alone.
    const lacksSummary = withheld.length > 0 && hasSummary(start.files) && !hasSummary(memory.files)
    if (memory.waiting.size === 0 || lacksSummary) {
      core.setOutput('tokens', 0)
      logInfo(
        lacksSummary
          ? 'The summary is withheld, so nothing is consolidated.'
          : 'No notes are waiting, so there is nothing to consolidate.',
      )
      return publishFindings(condense(withheld, policy.allow), policy.failOn)
    }

    logInfo(`Consolidating ${count(memory.waiting.size, 'note')}, for at most ${policy.keepAliveSeconds} s.`)
    const { result, report } = await consolidate(guard, policy, memory, withheld)
    const consolidated = memory.waiting.difference(result.waiting).size
    if (consolidated > 0) await adopt(guard, result)
    const { hiddenAgents, findings } = report
    updateJournal(guard.footprint, (journal) => ({
      hiddenAgents: [...journal.hiddenAgents, ...hiddenAgents],
      findings: findings.filter(({ code }) => code !== 'secret-in-memory'),
      withheld: findings.filter(({ code }) => code === 'secret-in-memory'),
    }))

    const tokens = hiddenAgents
      .map(({ tokens, unansweredRequests }) =>
        tokens && (spent(tokens) > 0 || !unansweredRequests) ? spent(tokens) : NaN,
      )
      .reduce((a, b) => a + b, 0)
    core.setOutput('consolidated', consolidated)
    core.setOutput('tokens', Number.isNaN(tokens) ? 'unknown' : tokens)
    logInfo(consolidated > 0 ? `Consolidated ${count(consolidated, 'note')}.` : 'The store is as it was.')
    publishReport(report, policy.failOn)
  } finally {
    await handOver(guard.footprint)
  }
}

async function consolidate(
  guard: GuardState,
  policy: Policy,
  memory: Memory,
  withheld: Finding[],
): Promise<{ result: Memory; report: Report }> {
  const footprint = planStandaloneHome(guard.footprint, policy)
  try {
    const enforced = await createStandaloneHome(footprint, policy)
    await writeStore(footprint, memory, 'keep-alive')
    const own: GuardState = {
      ...guard,
      ...enforced,
      footprint,
      policy,
      mode: 'keep-alive',
      modeReason: 'the consolidate step',
      standalone: true,
      startedAtMs: Date.now(),
      before: { stores: [], codexRan: false },
    }
    const stderr = await runStandaloneCodex(own)
    for (const secret of secretsInHome(footprint.home)) core.setSecret(secret)
    const secrets = [...secretsOf(guard), ...secretsOf(own)]

    const snapshot = await readSnapshot(footprint.home, own)
    warnIfCapFailed(own, snapshot)
    const ending = readEnding(memory, snapshot, {
      directory: footprint.directory,
      sinceMs: 0,
      wasWritten: true,
    })
    const screened = await screen(
      memory,
      learn(memory, ending),
      storeFolder(footprint.home, memory.store),
      secrets,
    )
    const findings = [
      ...withheld,
      ...ending.findings,
      ...screened.findings,
      ...neverBegan(snapshot, redactor(secrets)(stderr)),
    ]
    // That Codex did not run is what `neverBegan` explains.
    const report = buildReport({ ...snapshot, codexRan: true }, { ...policy, guard: own }, secrets, {
      findings,
    })
    return { result: screened.memory, report }
  } finally {
    remove(footprint.directory)
  }
}

function neverBegan({ jobs }: Snapshot, stderr: string): Finding[] {
  if (jobs.some(isConsolidation)) return []
  const last =
    stderr
      .trim()
      .split('\n')
      .findLast((line) => /error/i.test(line)) ?? stderr.trim().slice(-200)
  return [
    finding(
      'job-error',
      `Codex ended without beginning the consolidation.${last ? ` It said: ${quote(last)}.` : ''}`,
      "Give this step the key in its `env`, as Codex's step has. A provider has to be in `config.toml` or the `config` input, not in a flag.",
    ),
  ]
}

/** Puts the result into the job's own store, for later sessions and for the guard's other steps. */
async function adopt({ footprint, mode, memory: restored }: GuardState, result: Memory): Promise<void> {
  const folder = storeFolder(footprint.home, result.store)
  const dropped = [...readStore(folder).keys()].filter((name) => isProduct(name) && !result.files.has(name))
  // Codex leaves its diff behind when a session loses the agent.
  for (const name of [...dropped, WORKSPACE_DIFF]) remove(path.join(folder, name))
  if (restored) {
    await writeStore(footprint, result, mode)
  } else {
    // The workflow's own store gets what Codex would have left in it, and nothing of the guard's.
    writeFiles(
      folder,
      [...result.files].filter(([name]) => !isNote(name)),
    )
    await writeBaseline(
      folder,
      result.store,
      [...result.files].filter(([name]) => !result.waiting.has(name)),
    )
  }
  recordMemory(footprint, 'checkpoint', result)
  updateJournal(footprint, () => ({ checkpointAtMs: Date.now() }))
}
