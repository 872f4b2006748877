export const SEVERITIES = ['error', 'warning', 'notice'] as const
export type Severity = (typeof SEVERITIES)[number]

/** Every finding's code and usual severity. The codes are public interface. */
export const CODES = {
  'failed-agent': 'error',
  'job-abandoned': 'error',
  'job-error': 'error',
  'unexpected-v2': 'error',
  'unexpected-v1': 'error',
  'unexpected-job': 'error',
  'unreadable-store': 'error',
  'home-bypassed': 'error',
  'secret-in-memory': 'error',
  'over-budget': 'error',
  'agent-blocked': 'error',
  'extraction-error': 'warning',
  'job-recovered': 'warning',
  'agent-unsandboxed': 'warning',
  'import-enabled': 'warning',
  'home-changed': 'warning',
  'note-not-kept': 'warning',
  'left-behind': 'notice',
  'codex-not-run': 'notice',
} as const satisfies Record<string, Severity>
export type Code = keyof typeof CODES

export interface Finding {
  code: Code
  severity: Severity
  /** What happened and the likely cause. May quote text from Codex or the user. */
  message: string
  /** The change that fixes it. Has `backticks` around code; outside text enters only through `asCode`. */
  fix: string
}

/** A finding's code, and after a slash the name of its cause. */
export type CauseId = `${Code}/${string}`

export function finding(id: Code | CauseId, message: string, fix: string): Finding {
  const code = id.split('/')[0] as Code
  return { code, severity: CODES[code], message, fix }
}
