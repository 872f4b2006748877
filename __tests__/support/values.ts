import type { Snapshot } from '../../src/guard/audit/snapshot.ts'
import type { Expectations } from '../../src/guard/audit/expectations.ts'
import type { WorkRow } from '../../src/codex/work-rows.ts'

export const NO_EXPECTATIONS: Expectations = { memories: undefined, allow: [], guard: undefined }

export function aWorkRow(fields: Partial<WorkRow> = {}): WorkRow {
  const times = { startedAt: 1000, finishedAt: null, leaseUntil: null, retryAt: null }
  return {
    store: 'v2',
    kind: 'consolidation',
    status: 'running',
    worker: 'me',
    retriesLeft: 3,
    error: null,
    ...times,
    ...fields,
  }
}

export function aSnapshot(fields: Partial<Snapshot> = {}): Snapshot {
  return {
    home: '/home',
    nowMs: 1_000_000,
    wiped: false,
    lostLocks: [],
    codexRan: true,
    codexVersion: '0.177.4',
    active: { enabled: true, store: 'v2', reason: 'it is pinned' },
    folders: [],
    claimed: [],
    recorded: [],
    storesWithDatabase: [],
    databasesMissing: false,
    databasesShared: false,
    unreadable: [],
    rows: [],
    threads: new Map(),
    importEnabledIn: [],
    hookEvents: [],
    agentRuns: [],
    bypasses: [],
    changes: undefined,
    machineOverrides: [],
    ...fields,
  }
}
