import * as core from '@actions/core'
import fs from 'node:fs'
import path from 'node:path'
import type { Footprint } from './home/footprint.ts'
import type { LoginOrigin } from './home/login.ts'
import { writePrivate } from './platform/files.ts'
import type { Mode, Policy } from './policy.ts'
import { knownSecrets } from './secrets.ts'

export interface Restored {
  /** The cache generation that the job started from, if any. */
  generation: number | undefined
  /** A newer entry was damaged, so saving is worthwhile even if nothing is learned. */
  repairNeeded: boolean
  description: string
}

/** All that the main step tells later steps. Debug logs print it, so it holds no secret. */
export interface GuardState {
  footprint: Footprint
  policy: Policy
  mode: Mode
  modeReason: string
  startedAtMs: number
  sqliteHome: string
  /** Homes that Codex would have used without the guard. */
  formerHomes: string[]
  logins: LoginOrigin[]
  memory: Restored | undefined
}

/** A footprint alone means that the main step was killed; neither, that there is nothing to do. */
export interface State {
  footprint?: Footprint
  guard?: GuardState
}

const STATE_NAME = 'guard'
/** Saved state reaches only our own post step, so the audit step finds guards through this variable. */
const SESSIONS_VARIABLE = 'CODEX_MEMORY_GUARD_SESSIONS'

export function saveState(state: State): void {
  core.saveState(STATE_NAME, state)
}

export function loadState(): State {
  return JSON.parse(core.getState(STATE_NAME) || '{}') as State
}

export function publishGuard(guard: GuardState): void {
  const file = path.join(guard.footprint.directory, 'session.json')
  writePrivate(file, JSON.stringify(guard))
  saveState({ guard })
  core.exportVariable(SESSIONS_VARIABLE, [...guardFiles(), file])
}

/** The states of this job's guard steps, in order; undefined for one whose files are gone. */
export function publishedGuards(): (GuardState | undefined)[] {
  return guardFiles().map((file) =>
    fs.existsSync(file) ? (JSON.parse(fs.readFileSync(file, 'utf8')) as GuardState) : undefined,
  )
}

/** The credentials in the guarded home, in those that it stands in for, and in this step's environment. */
export function secretsOf({ footprint, formerHomes }: GuardState): string[] {
  return knownSecrets(footprint.home, ...formerHomes)
}

function guardFiles(): string[] {
  return JSON.parse(process.env[SESSIONS_VARIABLE] || '[]') as string[]
}
