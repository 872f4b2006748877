import { CODES, SEVERITIES, type Code, type Finding } from '../findings.ts'
import * as evidence from './rules/evidence.ts'
import * as homes from './rules/homes.ts'
import * as jobs from './rules/consolidations.ts'
import * as policy from './rules/policy-breaches.ts'
import type { Snapshot } from './snapshot.ts'
import type { Expectations } from './expectations.ts'

type Rule = (snapshot: Snapshot, expected: Expectations) => Finding[]

const RULES: Rule[] = [
  jobs.failedConsolidation,
  jobs.extractionError,
  jobs.jobRecovered,
  jobs.agentUnsandboxed,
  policy.unexpectedStore,
  policy.unexpectedJob,
  policy.importEnabled,
  evidence.unreadableStore,
  evidence.homeBypassed,
  evidence.codexNotRun,
  homes.homeChanged,
  homes.leftBehind,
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
  }
}

const CODE_ORDER = Object.keys(CODES)

function byUrgency(a: Finding, b: Finding): number {
  return (
    SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
    CODE_ORDER.indexOf(a.code) - CODE_ORDER.indexOf(b.code)
  )
}
