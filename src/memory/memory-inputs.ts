import { amountInput, choiceInput, pathsInput, secondsInput, textInput } from '../guard/inputs.ts'
import { capInput, type Policy } from '../guard/policy.ts'

/** The inputs of the guard step that say where the memory is kept. */
export interface MemoryInputs {
  /** The last of these folders is called the seed. It joins the memory, and `export` writes to it. */
  memoriesFrom: string[]
  notesBudget: number
  cache: 'true' | 'read-only' | 'false'
  cacheKey: string
}

export function readMemoryInputs(): MemoryInputs {
  const { GITHUB_WORKFLOW, GITHUB_JOB } = process.env
  return {
    memoriesFrom: pathsInput('memories-from'),
    notesBudget: amountInput('notes-budget', 'a number of bytes above 0, such as 20000 or 20k') ?? 20_000,
    cache: choiceInput('cache', ['true', 'read-only', 'false']) ?? 'false',
    // This equals the default in action.yml for a job with no matrix. Only that default can see a matrix.
    cacheKey: (textInput('cache-key') ?? `${GITHUB_WORKFLOW}/${GITHUB_JOB}/null`).toLowerCase(),
  }
}

export function carriesMemory({ cache, memoriesFrom }: MemoryInputs): boolean {
  return cache !== 'false' || memoriesFrom.length > 0
}

/** Whether the job has somewhere to keep a new note. Only then does Codex get its tool for writing one. */
export function canKeepNotes({ cache, memoriesFrom }: MemoryInputs): boolean {
  return cache === 'true' || memoriesFrom.length > 0
}

/** The inputs of the consolidate step, which default to those of the guard step. */
export function readConsolidateInputs(guard: Policy): {
  model: string | undefined
  maxTokens: number | undefined
  timeoutSeconds: number
} {
  return {
    model: textInput('consolidation-model') ?? guard.consolidationModel,
    maxTokens: capInput() ?? guard.maxHiddenTokens,
    timeoutSeconds: secondsInput('timeout') ?? guard.keepAliveSeconds,
  }
}
