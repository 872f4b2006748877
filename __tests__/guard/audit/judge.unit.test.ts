import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { wasClaimed, type WorkRow } from '../../../src/codex/work-rows.ts'
import type { Thread } from '../../../src/codex/threads.ts'
import type { Expectations } from '../../../src/guard/audit/expectations.ts'
import { judge } from '../../../src/guard/audit/judge.ts'
import { renderSummary } from '../../../src/guard/report/job-summary.ts'
import { buildReport } from '../../../src/guard/report/report.ts'
import { anyText } from '../../support/arbitraries.ts'
import { aWorkRow, aSnapshot, NO_EXPECTATIONS } from '../../support/values.ts'

test('any set of rows gives a verdict, which is fail exactly when a consolidation was lost', async () => {
  const time = fc.option(fc.oneof(fc.integer(), fc.maxSafeInteger()))
  const row: fc.Arbitrary<WorkRow> = fc.record({
    store: fc.constantFrom('v1', 'v2', 'v3'),
    kind: fc.constantFrom('consolidation', 'extraction'),
    status: fc.constantFrom('pending', 'running', 'done', 'error'),
    worker: fc.option(anyText),
    startedAt: time,
    finishedAt: time,
    leaseUntil: time,
    retryAt: time,
    retriesLeft: fc.integer(),
    error: fc.option(fc.oneof(fc.constantFrom('failed_agent', 'failed_invalid_artifacts'), anyText), {
      freq: 2,
    }),
  })
  await fc.assert(
    fc.property(fc.array(row), (rows) => {
      const report = buildReport(aSnapshot({ rows: rows.filter(wasClaimed) }), NO_EXPECTATIONS, [])
      const lost = rows.some(
        ({ kind, status, error }) =>
          kind === 'consolidation' && (['running', 'error'].includes(status) || error !== null),
      )
      expect(report.verdict).toBe(lost ? 'fail' : 'pass')
      expect(new Set(report.findings.map(({ code }) => code)).size).toBe(report.findings.length)
      expect(renderSummary(report)).toContain(`guard: ${report.verdict}`)
    }),
  )
})

test('no fix offers an input with the value that it has', async () => {
  const stores = fc.constantFrom('v1', 'v2')
  const folder = fc.record({
    store: stores,
    origin: fc.constantFrom('codex', 'step'),
    isEmpty: fc.boolean(),
    unfinished: fc.constant(false),
    summaryModifiedAtMs: fc.constant(undefined),
    summaryBytes: fc.constant(0),
  })
  const row = fc.record({
    store: stores,
    status: fc.constantFrom('running', 'done', 'error'),
    error: fc.constantFrom(null, 'failed_agent', 'failed_invalid_artifacts', 'failed_prepare_workspace'),
    retriesLeft: fc.constantFrom(2, 3),
  })
  const situation = fc.record({
    memories: fc.constantFrom('off', 'v1', 'v2'),
    consolidation: fc.constantFrom('auto', 'skip', 'keep-alive', 'unmanaged'),
    autoHolds: fc.boolean(),
    codexVersion: fc.constantFrom('0.150.1', '0.164.0', '0.177.4'),
    folders: fc.array(folder, { maxLength: 2 }),
    rows: fc.array(row, { maxLength: 2 }),
  })
  await fc.assert(
    fc.property(situation, ({ memories, consolidation, autoHolds, codexVersion, folders, rows }) => {
      const auto = autoHolds ? 'keep-alive' : 'skip'
      const mode = memories === 'off' ? 'skip' : consolidation === 'auto' ? auto : consolidation
      const guard = { mode, policy: { memories, consolidation } } as Expectations['guard']
      const thread = { id: 'me', version: codexVersion, unsandboxed: true } as Thread
      const snapshot = aSnapshot({
        codexVersion,
        folders,
        rows: rows.map(aWorkRow),
        threads: new Map([['me', thread]]),
      })
      for (const { fix } of judge(snapshot, { memories, allow: [], guard })) {
        expect(fix).not.toContain(`\`memories: ${memories}\``)
        expect(fix).not.toContain(`\`consolidation: ${consolidation}\``)
        expect(fix).toMatch(/^[A-Z]/)
      }
    }),
    { numRuns: 1000 },
  )
})
