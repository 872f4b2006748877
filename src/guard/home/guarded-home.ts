// A home is the workflow's or the guard's. These types are also the record of what to undo when the job ends.
import type { Store } from '../../codex/stores.ts'

interface Common {
  /** A real path, because Codex keys its trust in hooks by that. */
  home: string
  /** The folder for the guard's own files. Its path is the same in each run, so hooks in a cached config stay valid. */
  directory: string
  /** Tells this guard step from those of other runs. */
  id: string
  /** The runner's name. */
  runner: string | undefined
  /** The uid of the home's owner, if that is another user, as whom Codex will run. */
  owner: number | undefined
  /** The guard made the home's folder. */
  made: boolean
  /** The stores whose hidden agent is locked out. */
  locked: Store[]
  /** The names of the locks and config files that the home did not have before. */
  added: string[]
  /** The login from `auth-json`. */
  givenLogin: LoginDigest | undefined
}

/** The workflow's own home. The guard takes out what it put in, and leaves the rest. */
export interface WorkflowHome extends Common {
  kind: 'workflow'
}

/** The guard's disposable copy of a home. */
export interface CopiedHome extends Common {
  kind: 'copy'
  /** The home that the copy stands in for. It receives what must outlive the copy. */
  original: string
  /** False if the copy starts empty. */
  inherits: boolean
  /** A digest of each entry of the original's set-up, as it was when it was copied. */
  setup: Record<string, number>
  /** The logins that were copied, by the name of their file. */
  logins: Record<string, LoginDigest>
  /** `keep-home` left the copy, so no later guard may remove it. */
  kept?: boolean
}

export type GuardedHome = WorkflowHome | CopiedHome

/** Enough to recognise a login later, with no secret in it. */
export interface LoginDigest {
  /** For a login that does not rotate, this is a digest of the whole file. */
  account: number
  refreshToken: number | undefined
}
