// A home is guarded in place, or is a copy. These types are also the record of what to undo when the job ends.
import type { Store } from '../../codex/stores.ts'

/** What other guard steps need to know of one that has put something in a home. */
export interface Claim {
  /** A real path, because Codex keys its trust in hooks by that. */
  home: string
  /** The folder for the files of this guard step. Its path is the same in each run, so cached hooks stay valid. */
  directory: string
  /** Tells this guard step from those of other runs. */
  id: string
  /** The name of the runner. */
  runner: string | undefined
  /** The stores whose hidden agent is locked out. */
  locked: Store[]
  /** The names of the locks and config files that the home did not have before. */
  added: string[]
}

export interface HomeRecord extends Claim {
  /** Why the job has this home, as a clause that follows "because". */
  reason: string
  /** The uid of the home's owner, if that is another user, as whom Codex will run. */
  owner: number | undefined
  /** The permission bits for the group and for others, where the home lets them write. */
  openBits: number
  /** The guard made the home's folder. */
  made: boolean
  /** The config may hold a secret from a `config` input, so config.toml is a link. */
  linksConfig: boolean
  /** The login from `auth-json`. */
  givenLogin: LoginHashes | undefined
}

/** A home that is guarded in place. The post step takes out what the guard put in, and leaves the rest. */
export interface InPlaceHome extends HomeRecord {
  /** Markers that release 1.2.0 left say 'workflow' here, so a record from a home is only ever compared with 'copy'. */
  kind: 'in-place'
}

/** A disposable copy of a home. */
export interface CopiedHome extends HomeRecord {
  kind: 'copy'
  /** The home that the copy stands in for. It receives what must outlive the copy. */
  original: string
  /** False if the copy starts empty. */
  inherits: boolean
  /** A step may still give Codex the path of the original, so the hidden agent is locked out there too. */
  locksOriginal: boolean
  /** A hash of each entry of the original's set-up, as it was when it was copied. */
  setup: Record<string, number>
  /** The logins that were copied, by the name of their file. */
  logins: Record<string, LoginHashes>
  /** The files of credentials that this job wrote to the original before the guard step, with a hash of each. */
  writtenInJob: Record<string, number>
  /** `keep-home` left the copy, so no later guard may remove it. */
  kept?: boolean
}

export type GuardedHome = InPlaceHome | CopiedHome

/** Enough to recognise a login later, with no secret in it. */
export interface LoginHashes {
  /** For a login that does not rotate, this is a hash of the whole file. */
  account: number
  refreshToken: number | undefined
}
