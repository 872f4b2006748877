// Provokes each cause on the real Codex, checks its annotation, follows the fix, and sees a clean job.
import { expect, test } from '@jest/globals'
import { CODES, type Code } from '../../../src/guard/findings.ts'
import { inputsIn, type Row } from './row.ts'
import { ROWS } from './table.ts'
import { isAction, runWorkflow, type Outcome, type Workflow } from './workflow.ts'

function findingsOf({ reports }: Outcome) {
  return Object.fromEntries(reports.flatMap(({ findings }) => Object.entries(findings)))
}

/** The inputs of the guard that a fix could name, with their defaults, as the fix would spell them. */
function inputsOf({ steps }: Workflow): string[] {
  return steps
    .filter((step) => isAction(step, 'guard'))
    .flatMap((step) => Object.entries({ memories: 'off', consolidation: 'auto', ...step.with }))
    .map(([name, value]) => `${name}: ${name === 'codex-home' ? `$ROOT/workspace/${value}` : value}`)
}

/** Most of a row's time is spent waiting, so the table is shared among as many files as jest runs at once. */
const SHARES = 3

export function testShare(share: 1 | 2 | 3): void {
  const rows = ROWS.filter((_, index) => index % SHARES === share - 1)
  test.each(rows.map(({ row, ids }) => [ids[0], ids, row] as const))('%s', (_, ids, row) =>
    checkRow(ids, row),
  )
}

async function checkRow(ids: string[], row: Row): Promise<void> {
  const provoked = await runWorkflow(row.workflow)
  const findings = findingsOf(provoked)
  expect(provoked.causes).toContainEqual(expect.stringMatching(`^(${ids.join('|')})$`))
  const code = provoked.causes.find((id) => ids.includes(id))!.split('/')[0] as Code
  const others = Object.keys(findings).filter((other) => other !== code && !row.alongside?.test(other))
  expect(others.map((other) => findings[other])).toEqual([])

  const { name: severity, text } = findings[code]!
  const [message = '', offered = ''] = text.replaceAll(provoked.job.root, '$ROOT').split('\nFix: ')
  expect(message).toMatch(row.says)
  expect(severity).toBe(row.severity ?? CODES[code])
  if (severity === 'error') expect(provoked.reports.map((report) => report.code)).toContain(1)
  for (const input of inputsIn(offered)) expect(inputsOf(row.workflow)).not.toContain(input.join(': '))

  for (const { words } of row.fixes) expect(offered).toContain(words)
  const fixed = await Promise.all(
    row.fixes.map(({ follow }) => runWorkflow(follow(row.workflow, offered), true)),
  )
  for (const outcome of fixed) {
    expect({ findings: findingsOf(outcome), failures: outcome.failures }).toEqual({
      findings: {},
      failures: [],
    })
    for (const report of outcome.reports)
      expect(report).toMatchObject({
        code: 0,
        warnings: expect.stringMatching(row.stillWarns ?? /^$/),
        errors: '',
      })
  }
  row.afterFirstFix?.(fixed[0]!)
}
