import type { GuardState } from '../guard/state.ts'
import type { MemoryInputs } from './memory-inputs.ts'

export interface Restored {
  cacheHit: boolean
  /** No entry holds the memory as it was restored, so saving is worthwhile even if nothing is learned. */
  needsSaving: boolean
  /** A hook gives each session the notes that it lacks. */
  usesHook: boolean
  description: string
}

/** The state of a guard step, with what the memory adds to it. */
export interface JobState extends GuardState {
  memoryInputs: MemoryInputs
  /** Undefined unless the job takes its memory from the cache or a folder. */
  memory: Restored | undefined
  /** False where the config keeps memory out of the prompt. */
  usesMemories: boolean
}
