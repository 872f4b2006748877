import { CODES, SEVERITIES, type Code, type Finding } from '../findings.ts'
import { homeChanged } from './rules/changed-homes.ts'
import * as consolidations from './rules/consolidations.ts'
import { codexNotRun, homeBypassed } from './rules/elsewhere.ts'
import * as leftBehind from './rules/left-behind.ts'
import { missingEvidence } from './rules/missing-evidence.ts'
import * as breaches from './rules/policy-breaches.ts'
import type { Snapshot } from './snapshot.ts'
import type { Expectations } from './expectations.ts'

type Rule = (snapshot: Snapshot, expected: Expectations) => Finding[]

const RULES: Rule[] = [
  consolidations.failedConsolidation,
  consolidations.extractionError,
  consolidations.recoveredFromFailure,
  consolidations.agentUnsandboxed,
  breaches.unexpectedStore,
  breaches.unexpectedWork,
  breaches.importEnabled,
  missingEvidence,
  homeBypassed,
  codexNotRun,
  homeChanged,
  leftBehind.leftInOriginal,
  leftBehind.storeNotGiven,
  leftBehind.memoriesWithheld,
  leftBehind.loginNotGiven,
]
const CASES_SHOWN = 3

export function judge(snapshot: Snapshot, expected: Expectations, others: Finding[] = []): Finding[] {
  return condense([...RULES.flatMap((rule) => rule(snapshot, expected)), ...others], expected.allow)
}

/** At most one finding for each code, errors first. */
export function condense(cases: Finding[], allow: Code[]): Finding[] {
  const distinct = new Map(cases.map((found) => [found.message, found])).values()
  return [...Map.groupBy(distinct, ({ code }) => code).values()]
    .map((group) => combine(group.sort(byUrgency)))
    .map((found): Finding => (allow.includes(found.code) ? { ...found, severity: 'notice' } : found))
    .sort(byUrgency)
}

function combine(cases: Finding[]): Finding {
  const shown = cases.slice(0, CASES_SHOWN)
  const more = cases.length > shown.length ? [`And ${cases.length - shown.length} more.`] : []
  return {
    ...(shown[0] as Finding),
    message: [...shown.map(({ message }) => message), ...more].join(' '),
    fix: [...new Set(shown.map(({ fix }) => fix))].join(' '),
    causes: cases.flatMap(({ causes = [] }) => causes),
  }
}

const CODE_ORDER = Object.keys(CODES)

function byUrgency(a: Finding, b: Finding): number {
  return (
    SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
    CODE_ORDER.indexOf(a.code) - CODE_ORDER.indexOf(b.code)
  )
}
