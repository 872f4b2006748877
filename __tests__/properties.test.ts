import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { marked } from 'marked'
import { execFileSync } from 'node:child_process'
import { commandLine } from '../src/codex/hook-config.ts'
import type { MemoryJob } from '../src/codex/jobs.ts'
import { CODES, SEVERITIES, type Finding } from '../src/findings.ts'
import { buildConfigs } from '../src/home/config.ts'
import { editToml } from '../src/platform/toml-edit.lazy.ts'
import { undoMarked } from '../src/platform/toml-marks.ts'
import { parseToml, stringifyToml, type TomlTable } from '../src/platform/toml.ts'
import { annotationsFor } from '../src/report/annotations.ts'
import { buildReport } from '../src/report/report.ts'
import { renderSummary } from '../src/report/job-summary.ts'
import { printable } from '../src/platform/text.ts'
import { commandsIn } from './support/protocol.ts'
import { aJob, aSnapshot, NO_EXPECTATIONS } from './support/values.ts'

fc.configureGlobal({ seed: 20270101, numRuns: 300 })

const HOSTILE = [
  '\n',
  '\n\n',
  '\r',
  '::',
  '::error::',
  '##[',
  '##[error]',
  '</td>',
  '<b>',
  '|',
  '`',
  '```',
  '%0A',
  '&amp;',
  '**',
  '[a](b)',
  '\u001b[31m',
  '\\',
  "'",
  '"',
  '$(x)',
]
const anyText = fc
  .array(fc.oneof(fc.string({ unit: 'binary', maxLength: 5 }), fc.constantFrom(...HOSTILE)), {
    maxLength: 12,
  })
  .map((parts) => parts.join(''))

/** Every leaf of a config by its path, so that configs compare whatever their objects' prototypes. */
function leaves(value: unknown, path: string[] = []): [string, unknown][] {
  if (typeof value !== 'object' || value === null) return [[JSON.stringify(path), value]]
  const children = Object.entries(value).flatMap(([key, child]) => leaves(child, [...path, key]))
  return Array.isArray(value) ? [[JSON.stringify(path), children]] : children
}

test('any valid config keeps its meaning through the merge, with the input and then the policy on top, and its edit can be undone', async () => {
  const key = fc.oneof(fc.constantFrom('a', 'b', '__proto__', 'constructor', 'dotted.key', ''), anyText)
  const scalar = fc.oneof(
    anyText,
    fc.boolean(),
    // As numbers these are floats, such as 6.0, which must not become integers.
    fc.integer(),
    fc.bigInt({ min: -(2n ** 63n), max: 2n ** 63n - 1n }),
    fc.double().filter((n) => !Object.is(n, -0)),
  )
  const { table } = fc.letrec((tie) => ({
    table: fc.dictionary(key, tie('value'), { maxKeys: 3, noNullPrototype: true }),
    value: fc.oneof({ maxDepth: 3 }, scalar, fc.array(tie('value'), { maxLength: 3 }), tie('table')),
  }))
  const optional = { requiredKeys: [] }
  const config = fc.record(
    {
      other: table,
      features: fc.record(
        {
          memories: fc.boolean(),
          memory_tool: fc.boolean(),
          external_agent_memory_import: fc.boolean(),
          apps: fc.boolean(),
        },
        optional,
      ),
      memories: fc.record(
        {
          version: fc.constantFrom('v1', 'v2'),
          dual_write: fc.boolean(),
          max_unused_days: fc.bigInt(0n, 99n),
        },
        optional,
      ),
    },
    optional,
  )
  const viaText = (config: object) => parseToml(stringifyToml(config as TomlTable), 'test')
  const hasPath = (value: unknown, [key, ...rest]: string[]): boolean => {
    if (key === undefined || typeof value !== 'object' || Array.isArray(value)) return true
    return Object.hasOwn(value as object, key) && hasPath((value as Record<string, unknown>)[key], rest)
  }

  await fc.assert(
    fc.property(config, config, fc.constantFrom(undefined, 'v1', 'v2'), (inherited, input, store) => {
      const settings = { store, model: undefined, needsHooks: false }
      const { main } = buildConfigs(new Map([['config.toml', viaText(inherited)]]), viaText(input), settings)
      const surviving = leaves(inherited).filter(([path]) => !hasPath(input, JSON.parse(path)))
      const isUnpinned = ([path]: [string, unknown]) => /^\["other"|"apps"|"max_unused_days"/.test(path)
      const unpinned = [...surviving, ...leaves(input)].filter(isUnpinned)
      const { features = {}, memories = {} } = main as Record<string, Record<string, unknown>>
      expect(features.memory_tool ?? features.memories ?? false).toBe(!!store)
      expect(features.external_agent_memory_import ?? false).toBe(false)
      if (store) expect([memories.version, memories.dual_write ?? false]).toEqual([store, false])
      const sorted = (all: [string, unknown][]): unknown =>
        Object.fromEntries(all.map(([path, value]) => [path, Array.isArray(value) ? sorted(value) : value]))
      expect(sorted(leaves(viaText(main)).filter(isUnpinned))).toEqual(sorted(unpinned))

      const text = `# Mine\n${stringifyToml(inherited as TomlTable)}`
      const edited = editToml(text, main)
      expect(sorted(leaves(parseToml(edited, 'test')))).toEqual(sorted(leaves(main)))
      expect(undoMarked(edited)).toBe(text)
    }),
  )
})

test('any text stays one harmless line in the log, and plain text is left alone', async () => {
  await fc.assert(
    fc.property(anyText, (text) => {
      expect(commandsIn(printable(text))).toEqual([])
      expect(printable(text)).not.toMatch(/[\p{Cc}]/u)
    }),
  )
  await fc.assert(
    fc.property(fc.stringMatching(/^[^#:\p{C}\p{Zl}\p{Zp}]*$/u), (text) => printable(text) === text),
  )
})

test('any text reaches the annotation and the rendered summary as text', async () => {
  const rendered = (text: string) => {
    const job = aJob({ status: 'error', error: `(${text})` })
    const hookEvents = [
      { type: 'agent-start', store: 'v2', model: text || 'm' },
      { type: 'agent-command', store: 'v2', command: text },
    ] as const
    const report = buildReport(
      aSnapshot({ home: text, jobs: [job], hookEvents: [...hookEvents] }),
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
      const report = buildReport(aSnapshot({ jobs }), NO_EXPECTATIONS, [])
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

test('any words reach the hook through a POSIX shell', async () => {
  await fc.assert(
    fc.property(
      fc.array(
        anyText.filter((word) => !word.includes('\0')),
        { minLength: 1 },
      ),
      (words) => {
        const output = execFileSync('sh', ['-c', commandLine(['printf', '%s\\0', ...words], 'linux')], {
          encoding: 'utf8',
        })
        expect(output.split('\0').slice(0, -1)).toEqual(words)
      },
    ),
    { numRuns: 50 },
  )
})
