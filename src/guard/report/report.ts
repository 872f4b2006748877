import { hiddenAgents, type HiddenAgent } from '../audit/hidden-agent.ts'
import { judge } from '../audit/judge.ts'
import type { Snapshot } from '../audit/snapshot.ts'
import type { Expectations } from '../audit/expectations.ts'
import type { ActiveStore } from '../../codex/active-store.ts'
import { isConsolidation, type WorkRow } from '../../codex/work-rows.ts'
import { STORES, type Store } from '../../codex/stores.ts'
import type { Finding } from '../findings.ts'
import type { Memories, Mode } from '../policy.ts'
import { redactor } from '../../secrets/known.ts'
import { shorten, timestamp } from '../../platform/text.ts'

/** The JSON report, described in docs/audit-step.md. The annotations and the job summary are made from it. */
export interface Report {
  schemaVersion: 1
  verdict: 'pass' | 'fail'
  codexVersion: string | null
  findings: Finding[]
  home: string
  policy: { memories: Memories | null; consolidation: Mode | null; reason: string | null }
  activeStore: ActiveStore
  stores: StoreReport[]
  hiddenAgents: HiddenAgent[]
}

export type Fact = [name: string, value: string]

/** What a step adds to the log and the job summary. */
export interface Section {
  facts: Fact[]
  /** HTML for the end of the job summary. */
  blocks: string[]
}

/** What is known besides the snapshot. */
export interface Extras {
  findings?: Finding[]
  hiddenAgents?: HiddenAgent[]
  section?: Section
  /** The job did work of another kind, so it is no surprise if Codex never ran. */
  needsNoCodex?: boolean
}

export interface StoreReport {
  store: Store
  folderExists: boolean
  job: {
    status: WorkRow['status']
    error: string | null
    startedAt: string | null
    finishedAt: string | null
  } | null
}

export function buildReport(
  original: Snapshot,
  expected: Expectations,
  secrets: string[],
  extras: Extras = {},
): Report {
  const redact = redactor(secrets)
  // Secrets are masked before the rules shorten an error, which could leave half a secret that no longer matches.
  const rows = original.rows.map((row) => {
    const error = row.error && redact(row.error)
    return error === row.error ? row : { ...row, error }
  })
  // The consolidate step may have run the only Codex of this job, in a home of its own.
  const snapshot = { ...original, rows, codexRan: original.codexRan || !!extras.hiddenAgents?.length }
  const findings = judge(snapshot, expected, extras.findings).filter(
    ({ code }) => code !== 'codex-not-run' || !extras.needsNoCodex,
  )
  return {
    schemaVersion: 1,
    verdict: findings.some(({ severity }) => severity === 'error') ? 'fail' : 'pass',
    codexVersion: snapshot.codexVersion ?? null,
    findings: findings.map((found) => ({ ...found, message: redact(found.message), fix: redact(found.fix) })),
    home: snapshot.home,
    policy: {
      memories: expected.memories ?? null,
      consolidation: expected.guard?.mode ?? null,
      reason: expected.guard?.modeReason ?? null,
    },
    activeStore: snapshot.active,
    stores: STORES.map((store) => describeStore(store, snapshot)),
    hiddenAgents: [
      ...(expected.guard || snapshot.hookEvents.length > 0 ? hiddenAgents(snapshot) : []),
      ...(extras.hiddenAgents ?? []),
    ].map((agent) => ({ ...agent, commands: agent.commands.map(redact) })),
  }
}

function describeStore(store: Store, { folders, rows }: Snapshot): StoreReport {
  const row = rows.find((row) => row.store === store && isConsolidation(row))
  const time = (seconds: number | null): string | null => (seconds === null ? null : timestamp(seconds))
  return {
    store,
    folderExists: folders.some((folder) => folder.store === store),
    job: row
      ? {
          status: row.status,
          error: row.error && shorten(row.error, 1000),
          startedAt: time(row.startedAt),
          finishedAt: time(row.finishedAt),
        }
      : null,
  }
}
