// How the main step hands its state to the post step, and to the audit, export and consolidate steps.
import * as core from '@actions/core'
import fs from 'node:fs'
import path from 'node:path'
import type { Store } from '../codex/stores.ts'
import type { GuardedHome } from '../guard/home/guarded-home.ts'
import { storeOf } from '../guard/policy.ts'
import { listGuard, listGuards, type GuardListing } from '../guard/state.ts'
import type { JobState } from '../memory/job-state.ts'
import { writePrivate } from '../platform/files.ts'

/** `unfinished` is left by a main step that was killed. With neither field, the post step has nothing to do. */
interface SavedState {
  unfinished?: GuardedHome
  guard?: JobState
}

const STATE_NAME = 'guard'

export function saveState(state: SavedState): void {
  core.saveState(STATE_NAME, state)
}

export function loadState(): SavedState {
  return JSON.parse(core.getState(STATE_NAME) || '{}') as SavedState
}

export function publishGuard(guard: JobState): void {
  const { home, directory, startedAtMs } = guard
  const file = path.join(directory, 'state.json')
  writePrivate(file, JSON.stringify(guard))
  saveState({ guard })
  listGuard({ home, startedAtMs, file })
}

export function readGuard({ file }: GuardListing): JobState {
  if (!fs.existsSync(file))
    throw new Error(
      'A step has deleted the files that the guard keeps in RUNNER_TEMP. Remove that step, or run it later.',
    )
  return JSON.parse(fs.readFileSync(file, 'utf8')) as JobState
}

/** The guard that a step which works on memory belongs to. */
export function latestGuardWithMemory(step: string): JobState & { store: Store } {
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
