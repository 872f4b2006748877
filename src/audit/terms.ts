import type { Code } from '../findings.ts'
import type { Memories } from '../policy.ts'
import type { Session } from '../session.ts'

/** What a snapshot is judged against. */
export interface Terms {
  /** Undefined when a home is audited with no policy: then either store is fine. */
  memories: Memories | undefined
  allow: Code[]
  /** Undefined for a home that no guard step prepared. */
  session: Pick<Session, 'mode' | 'modeReason' | 'policy' | 'startedAtMs'> | undefined
}
