import * as core from '@actions/core'
import fs from 'node:fs'
import path from 'node:path'
import type { Store } from '../codex/stores.ts'
import type { Enforced } from './home/enforce.ts'
import type { GuardedHome } from './home/guarded-home.ts'
import { writePrivate } from '../platform/files.ts'
import { storeOf, type Mode, type Policy } from './policy.ts'
import { knownSecrets } from '../secrets/known.ts'

export interface Restored {
  cacheHit: boolean
  /** No entry holds the memory as it was restored, so saving is worthwhile even if nothing is learned. */
  needsSaving: boolean
  /** A hook gives each session the notes that it lacks. */
  usesHook: boolean
  description: string
}

/** All that the main step tells later steps. Debug logs print it, so it holds no secret. */
export interface GuardState extends Enforced {
  guarded: GuardedHome
  /** The guarded home's real path. */
  home: string
  /** The guard's own files. */
  directory: string
  /** A later job may use this home. */
  homeLasts: boolean
  policy: Policy
  mode: Mode
  modeReason: string
  startedAtMs: number
  /** The other homes that the job's steps may know: the one that CODEX_HOME named before, and a copy's original. */
  earlierHomes: string[]
  /** What the home held before the main step, and so is not this job's. */
  before: { stores: Store[]; codexRan: boolean }
  memory: Restored | undefined
}

/** `unfinished` is left by a main step that was killed. With neither field, the post step has nothing to do. */
export interface State {
  unfinished?: GuardedHome
  guard?: GuardState
}

const STATE_NAME = 'guard'
/** Saved state reaches only our own post step, so other steps find the guards through this variable. */
const GUARDS_VARIABLE = 'CODEX_MEMORY_GUARDS'

/** What is known of a guard step even after its files are gone. */
export interface GuardListing {
  home: string
  startedAtMs: number
  file: string
}

export function saveState(state: State): void {
  core.saveState(STATE_NAME, state)
}

export function loadState(): State {
  return JSON.parse(core.getState(STATE_NAME) || '{}') as State
}

export function publishGuard(guard: GuardState): void {
  const { home, directory, startedAtMs } = guard
  const file = path.join(directory, 'state.json')
  writePrivate(file, JSON.stringify(guard))
  saveState({ guard })
  core.exportVariable(GUARDS_VARIABLE, [...listGuards(), { home, startedAtMs, file }])
}

/** This job's guard steps so far, in order. */
export function listGuards(): GuardListing[] {
  return JSON.parse(process.env[GUARDS_VARIABLE] || '[]') as GuardListing[]
}

export function readGuard({ file }: GuardListing): GuardState {
  if (!fs.existsSync(file))
    throw new Error("A step has deleted the guard's files in RUNNER_TEMP. Remove that step, or run it later.")
  return JSON.parse(fs.readFileSync(file, 'utf8')) as GuardState
}

/** The guard that a step which works on memory belongs to. */
export function latestGuardWithMemory(step: string): GuardState & { store: Store } {
  const listing = listGuards().at(-1)
  if (!listing)
    throw new Error(`The ${step} step needs a codex-memory-guard step before it, in the same job.`)
  const guard = readGuard(listing)
  const store = storeOf(guard.policy)
  if (!store)
    throw new Error(
      `There is nothing to ${step}: memories are off. Set "memories" to v1 or v2 on the guard step.`,
    )
  return { ...guard, store }
}

/** The credentials in the guarded home, in those that it stands in for, and in this step's environment. */
export function secretsOf({ home, earlierHomes }: GuardState): string[] {
  return knownSecrets(home, ...earlierHomes)
}
