import { SEVERITIES, type Finding, type Severity } from '../findings.ts'
import { MAX_ANNOTATION_LENGTH } from '../../platform/log.ts'
import { printable, shorten } from '../../platform/text.ts'

export interface Annotation {
  severity: Severity
  title: string
  text: string
}

/** The runner shows ten annotations of each severity for a step, and drops the rest. */
const MAX_PER_SEVERITY = 10

export function annotationsFor(findings: Finding[]): Annotation[] {
  return SEVERITIES.flatMap((severity) => {
    const all = findings.filter((found) => found.severity === severity)
    if (all.length <= MAX_PER_SEVERITY) return all.map(annotate)
    const rest = all.splice(MAX_PER_SEVERITY - 1)
    const title = `codex-memory-guard: ${rest.map(({ code }) => code).join(', ')}`
    return [...all.map(annotate), { severity, title, text: 'See the job summary for these findings.' }]
  })
}

function annotate({ code, severity, message, fix }: Finding): Annotation {
  const ending = `\nFix: ${shorten(printable(fix), MAX_ANNOTATION_LENGTH / 2)}`
  const text = shorten(printable(message), MAX_ANNOTATION_LENGTH - ending.length) + ending
  return { severity, title: `codex-memory-guard: ${code}`, text }
}
