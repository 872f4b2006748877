import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { marked } from 'marked'
import { CODES, SEVERITIES, type Finding } from '../../../src/guard/findings.ts'
import { printable } from '../../../src/platform/text.ts'
import { annotationsFor } from '../../../src/guard/report/annotations.ts'
import { renderSummary } from '../../../src/guard/report/job-summary.ts'
import { buildReport } from '../../../src/guard/report/report.ts'
import { anyText } from '../../support/arbitraries.ts'
import { aWorkRow, aSnapshot, NO_EXPECTATIONS } from '../../support/values.ts'

test('any text reaches the annotation and the rendered summary as text', async () => {
  const rendered = (text: string) => {
    const job = aWorkRow({ status: 'error', error: `(${text})` })
    const hookEvents = [
      { type: 'agent-start', store: 'v2', model: text || 'm' },
      { type: 'agent-command', store: 'v2', command: text },
    ] as const
    const report = buildReport(
      aSnapshot({ home: text, rows: [job], hookEvents: [...hookEvents] }),
      NO_EXPECTATIONS,
      [],
    )
    return { report, html: marked.parse(renderSummary(report), { async: false }) }
  }
  const tagsOf = (html: string) => html.match(/<[^>]*>/g)
  const harmless = tagsOf(rendered('x').html)
  await fc.assert(
    fc.property(anyText, (text) => {
      const { report, html } = rendered(text)
      expect(tagsOf(html)).toEqual(harmless)
      const shown = html.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(Number(code)))
      expect(shown).toContain(`<li><code>${printable(text)}</code></li>`)
      expect(annotationsFor(report.findings)[0]?.text).toContain(printable(`(${text})`))
    }),
  )
})

test("any findings stay within the runner's annotation limits, errors first, and none goes unnamed", async () => {
  const codes = fc.subarray(Object.keys(CODES) as Finding['code'][], { minLength: 8 })
  await fc.assert(
    fc.property(codes, fc.subarray([...SEVERITIES], { minLength: 1 }), anyText, (codes, severities, text) => {
      const findings = codes.map((code, i) => ({
        code,
        severity: severities[i % severities.length]!,
        message: text.repeat(300),
        fix: 'Fix it.',
      }))
      const annotations = annotationsFor(findings)
      const order = annotations.map(({ severity }) => SEVERITIES.indexOf(severity))
      expect(order).toEqual(order.toSorted())
      for (const group of Map.groupBy(annotations, ({ severity }) => severity).values())
        expect(group.length).toBeLessThanOrEqual(10)
      for (const { text } of annotations) expect(text.length).toBeLessThanOrEqual(4096)
      for (const code of codes) expect(annotations.map(({ title }) => title).join()).toContain(code)
    }),
    { numRuns: 50 },
  )
})
