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

/** Why a hidden agent was cut off. Codex records that as `failed_agent` or leaves it `running`, by a race of its own. */
export type LostCause =
  | 'no-guard'
  | 'agent-forbidden'
  | 'session-not-held'
  | 'hook-timed-out'
  | 'hook-saw-no-work'
  | 'no-hook-for-failed-turn'
  | 'codex-killed'
  | 'machine-forbids-hooks'
  | 'hook-removed'
  | 'hook-outside-container'
  | 'hooks-turned-off'
  | 'step-timed-out'
  | 'step-cancelled'

/** Why the provider gave a hidden agent no answer. */
export type RefusalCause =
  'login-refused' | 'model-forbidden' | 'model-unknown' | 'rate-limited' | 'provider-down' | 'request-failed'

/** What kept a hidden agent from working. Its consolidation fails if there is no summary yet, and else counts as done. */
export type BlockCause = 'prompt-hook' | 'tool-hook' | 'no-sandbox' | 'command-refused'

/** What made Codex use a store that the policy does not name. */
export type OverrideCause =
  | 'no-guard'
  | 'audit-input'
  | 'machine-setting'
  | 'config-replaced'
  | 'folder-from-step'
  | 'repository-config'
  | 'profile'
  | 'sdk-config'
  | 'flag'

/**
 * The causes of each finding. They are not public interface. Each has a row in __tests__/guard/fixes/, which provokes
 * it and follows its fix, and the type checker demands that row.
 */
export interface Causes extends Record<Code, string> {
  'failed-agent': LostCause | RefusalCause
  'job-abandoned': LostCause
  'job-error':
    | BlockCause
    | 'cannot-prepare'
    | 'summary-too-large'
    | 'no-valid-summary'
    | 'machine-setting'
    | 'never-began'
  'unexpected-v2': OverrideCause
  'unexpected-v1': OverrideCause | 'old-codex'
  'unexpected-job': 'no-guard' | 'audit-input' | 'old-codex' | 'lock-removed' | 'lock-ignored' | 'extraction'
  'unreadable-store':
    | 'home-linked'
    | 'home-wiped'
    | 'locks-and-databases-removed'
    | 'databases-moved'
    | 'rows-erased'
    | 'disk-full'
    | 'corrupt'
    | 'denied'
    | 'schema'
  'home-bypassed': 'home-named' | 'variable-dropped' | 'sdk-env' | 'other-user' | 'unknown-job'
  'secret-in-memory': 'written-by-job' | 'in-folder' | 'in-cache' | 'in-home'
  'over-budget': 'cap-reached'
  'agent-blocked': BlockCause | 'agent-idle' | 'no-trace'
  'extraction-error': 'request-failed'
  'job-recovered': 'session-not-held' | 'hook-timed-out' | 'first-attempt-failed'
  'agent-unsandboxed': 'full-access'
  'import-enabled': 'flag-in-config'
  'home-changed':
    | 'home-wiped'
    | 'lock-removed'
    | 'original-changed'
    | 'unused-home'
    | 'provider-from-earlier-run'
    | 'provider-added-twice'
    | 'key-defined-twice'
    | 'config-invalid'
    | 'settings-undone'
    | 'stray-lock'
  'note-not-kept':
    'cache-off' | 'event' | 'tag' | 'cache-failed' | 'memory-full' | 'too-large' | 'store-emptied'
  'left-behind': 'in-original' | 'other-store' | 'machine-setting' | 'login-link'
  'codex-not-run': 'no-sign' | 'other-user'
}

/** A finding's code, a slash, and its cause. */
export type CauseId = { [Each in Code]: `${Each}/${Causes[Each]}` }[Code]

/** What the evidence says of a cause. */
export interface Cause<Name extends string> {
  id: Name
  why: string
  fix: string
}

export interface Finding {
  code: Code
  severity: Severity
  /** What happened and the likely cause. May quote text from Codex or the user. */
  message: string
  /** The change that fixes it. Has `backticks` around code; outside text enters only through `asCode`. */
  fix: string
  /** For the debug log only. There are several where cases of one code have been combined. */
  causes?: string[]
}

/** Makes a finding. Pass `severity` for a cause that is more or less serious than its code usually is. */
export function finding(id: CauseId, message: string, fix: string, severity?: Severity): Finding {
  const code = id.split('/')[0] as Code
  return { code, severity: severity ?? CODES[code], message, fix, causes: [id] }
}
