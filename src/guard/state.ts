import * as core from '@actions/core'
import type { Store } from '../codex/stores.ts'
import type { Enforced } from './home/enforce.ts'
import type { GuardedHome } from './home/guarded-home.ts'
import type { Mode, Policy } from './policy.ts'
import { knownSecrets } from '../secrets/known.ts'

/** All that the main step tells later steps. Debug logs print it, so it holds no secret. */
export interface GuardState extends Enforced {
  guarded: GuardedHome
  /** The guarded home's real path. */
  home: string
  /** The folder for the files of this guard step. */
  directory: string
  /** A later job may use this home. */
  homeLasts: boolean
  policy: Policy
  mode: Mode
  modeReason: string
  startedAtMs: number
  /** The other homes that the job's steps may know: the one that CODEX_HOME named before, and a copy's original. */
  earlierHomes: string[]
  /** What the home held before the main step, and so is not the work of this job. */
  before: { stores: Store[]; codexRan: boolean }
}

/** Saved state reaches only the post step of the same action, so other steps find the guards through this variable. */
const GUARDS_VARIABLE = 'CODEX_MEMORY_GUARDS'

/** What is known of a guard step even after its files are gone. */
export interface GuardListing {
  home: string
  startedAtMs: number
  file: string
}

/** Lets the later steps of the job find this guard step. */
export function listGuard(listing: GuardListing): void {
  core.exportVariable(GUARDS_VARIABLE, [...listGuards(), listing])
}

/** This job's guard steps so far, in order. */
export function listGuards(): GuardListing[] {
  return JSON.parse(process.env[GUARDS_VARIABLE] || '[]') as GuardListing[]
}

/** The credentials in the guarded home, in those that it stands in for, and in this step's environment. */
export function secretsOf({ home, earlierHomes }: GuardState): string[] {
  return knownSecrets(home, ...earlierHomes)
}
