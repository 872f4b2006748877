import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { wasClaimed, type MemoryJob } from '../../../src/codex/jobs.ts'
import { renderSummary } from '../../../src/guard/report/job-summary.ts'
import { buildReport } from '../../../src/guard/report/report.ts'
import { anyText } from '../../support/arbitraries.ts'
import { aSnapshot, NO_EXPECTATIONS } from '../../support/values.ts'

test('any set of rows gives a verdict, which is fail exactly when a consolidation was lost', async () => {
  const time = fc.option(fc.oneof(fc.integer(), fc.maxSafeInteger()))
  const row: fc.Arbitrary<MemoryJob> = fc.record({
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
    fc.property(fc.array(row), (jobs) => {
      const report = buildReport(aSnapshot({ jobs: jobs.filter(wasClaimed) }), NO_EXPECTATIONS, [])
      const lost = jobs.some(
        ({ kind, status, error }) =>
          kind === 'consolidation' && (['running', 'error'].includes(status) || error !== null),
      )
      expect(report.verdict).toBe(lost ? 'fail' : 'pass')
      expect(new Set(report.findings.map(({ code }) => code)).size).toBe(report.findings.length)
      expect(renderSummary(report)).toContain(`guard: ${report.verdict}`)
    }),
  )
})
