import type { Code } from '../findings.ts'
import type { Memories } from '../policy.ts'
import type { GuardState } from '../state.ts'

/** What a snapshot is judged against. */
export interface Expectations {
  /** Undefined when a home is audited with no policy: then either store is fine. */
  memories: Memories | undefined
  allow: Code[]
  /** Undefined for a home that no guard step prepared. */
  guard:
    | Pick<GuardState, 'mode' | 'modeReason' | 'policy' | 'startedAtMs' | 'editedConfig' | 'homeLasts'>
    | undefined
}
