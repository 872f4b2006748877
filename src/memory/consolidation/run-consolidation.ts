import * as core from '@actions/core'
import { withoutTokens } from '../../guard/audit/commands.ts'
import {
  capWarnings,
  hiddenAgents,
  holdsFor,
  type AgentEvidence,
  type HiddenAgent,
} from '../../guard/audit/hidden-agent.ts'
import { failuresIn } from '../../guard/audit/rules/consolidations.ts'
import { wasClaimed } from '../../codex/work-rows.ts'
import { readRecords } from '../../codex/records.ts'
import { storeFolder, summaryStats } from '../../codex/stores.ts'
import { readAgentRuns } from '../../codex/trace.ts'
import { finding, type Finding } from '../../guard/findings.ts'
import { readEvents } from '../../guard/keep-alive/hook-files.ts'
import { traceFolderIn } from '../../guard/keep-alive/trace-root.ts'
import { obstaclesToConsolidation } from '../../guard/machine-overrides.ts'
import { filter } from '../model/file-map.ts'
import type { Note } from '../model/notes.ts'
import { beyondBatch, filesOfSummary, type Contents, type Summary } from '../model/summary.ts'
import { remove, writeFiles } from '../../platform/files.ts'
import { logInfo, logWarning } from '../../platform/log.ts'
import { count, quote } from '../../platform/text.ts'
import { findSecrets } from '../../secrets/find.ts'
import { knownSecrets, redactor, secretsInHome } from '../../secrets/known.ts'
import { consolidationOf, judgeConsolidation } from '../store/consolidated.ts'
import { readStore } from '../store/listing.ts'
import { filesOfStore } from '../prompt/plan-store.ts'
import { offerToAgent } from '../store/install-store.ts'
import { createHome, homeOf, whileLent, type Task } from './scratch-home.ts'
import { withheldFinding } from '../withheld.ts'
import { runCodex } from './run-codex.ts'

export interface Consolidation {
  /** Undefined unless all went well. */
  summary: Summary | undefined
  /** How many notes it took in. */
  notes: number
  hiddenAgents: HiddenAgent[]
  findings: Finding[]
}

/** Works the newest of the waiting notes into a summary. The agent has only a copy, so it can lose nothing. */
export async function consolidate(
  memory: Contents,
  waiting: Note[],
  task: Task,
  secretsOfJob: string[],
): Promise<Consolidation> {
  const obstacles = obstaclesToConsolidation(task.store)
  if (obstacles.length > 0) return { summary: undefined, notes: 0, hiddenAgents: [], findings: obstacles }
  const postponed = new Set(beyondBatch(waiting))
  const batch = waiting.filter((note) => !postponed.has(note))
  const contents = { ...memory, notes: filter(memory.notes, (note) => !postponed.has(note)) }
  const folder = storeFolder(homeOf(task), task.store)
  logInfo(`Consolidating ${count(batch.length, 'note')}, for at most ${task.timeoutSeconds} s.`)
  try {
    createHome(task)
    const before = filesOfStore(contents)
    writeFiles(folder, before)
    if (!(await offerToAgent(folder, task.store, before, batch)))
      throw new Error(
        'The consolidate step needs git, which is not on PATH. Install it, or drop this step: the notes reach the prompt without it.',
      )
    const stderr = await whileLent(task, () => runCodex(task))
    for (const secret of secretsInHome(homeOf(task))) core.setSecret(secret)
    const secrets = [...secretsOfJob, ...knownSecrets(homeOf(task))]
    const redact = redactor(secrets)

    const evidence = await readEvidence(task)
    capWarnings(evidence, task.maxTokens).forEach(logWarning)
    const made = judgeConsolidation(
      task.store,
      evidence,
      { contents, postponed: new Set() },
      { before, after: readStore(folder).files },
    )
    const withheld = [...(await findSecrets(filesOfSummary(made.summary), secrets)).values()].map(
      withheldFinding,
    )
    const summary = withheld.length === 0 ? made.summary : undefined
    const failures = failuresOf(task, evidence, redact(stderr))
    return {
      summary,
      notes: summary ? batch.length : 0,
      hiddenAgents: hiddenAgents(evidence).map((agent) => ({
        ...agent,
        commands: agent.commands.map(redact),
      })),
      findings: [...failures, ...made.findings, ...withheld].map((found) => ({
        ...found,
        message: redact(found.message),
      })),
    }
  } finally {
    remove(task.directory)
  }
}

async function readEvidence(task: Task): Promise<AgentEvidence> {
  const { store, directory } = task
  const home = homeOf(task)
  const { rows, threads } = readRecords(home, 0)
  const summary = summaryStats(home, store)
  return {
    rows: rows.filter(wasClaimed),
    threads: new Map(threads.map((thread) => [thread.id, thread])),
    hookEvents: await withoutTokens(readEvents(directory)),
    agentRuns: readAgentRuns([traceFolderIn(directory)], home, 0),
    folders: [{ store, summaryModifiedAtMs: summary?.mtimeMs, summaryBytes: summary?.size ?? 0 }],
  }
}

function failuresOf(task: Task, evidence: AgentEvidence, stderr: string): Finding[] {
  const row = consolidationOf(task.store, evidence)
  if (row) {
    const timedOut = holdsFor(row, evidence).some(({ outcome }) => outcome === 'timeout')
    const cause = timedOut
      ? {
          id: 'step-timed-out' as const,
          why: `It was stopped at this step's timeout of ${task.timeoutSeconds} s.`,
          fix: 'Raise `timeout`.',
        }
      : {
          id: 'step-cancelled' as const,
          why: 'This step was cancelled, or its Codex was killed.',
          fix: 'Check `timeout-minutes` and anything else that stops it.',
        }
    return failuresIn(evidence, { ...task, whyEnded: () => cause, retryAfter: () => '' })
  }
  const last =
    stderr
      .trim()
      .split('\n')
      .findLast((line) => /error/i.test(line)) ?? stderr.trim().slice(-200)
  return [
    finding(
      'job-error/never-began',
      `Codex ended without beginning the ${task.store} consolidation.${last ? ` It said: ${quote(last)}.` : ''}`,
      'Fix the error that Codex gave. If it lacks a key, give this step the same `env` as the step that runs Codex. A provider has to be in `config.toml` or the `config` input, not in a flag.',
    ),
  ]
}
