// What GitHub would show of a finished job.
import type { Machine } from './machine.ts'
import { STEPS_OUTPUT, type JobMessage } from './message.ts'
import type { Annotation, Completion, Services } from './services.ts'

/** How a step or a job ended, spelled as in the expressions of a workflow. */
export type Conclusion = 'success' | 'failure' | 'cancelled' | 'skipped'

const CONCLUSIONS: Record<string, Conclusion> = {
  succeeded: 'success',
  failed: 'failure',
  canceled: 'cancelled',
  skipped: 'skipped',
}

interface Shown {
  conclusion: Conclusion
  log: string
  summary: string
  annotations: Annotation[]
  /** The codes of the findings among the annotations. */
  codes: string[]
  /** As in a workflow, a step has them only if it has an `id`. */
  outputs: Record<string, string>
}

export interface StepResult extends Shown {
  id: string | undefined
  name: string
}

export interface JobResult extends Shown, Pick<Machine, 'root' | 'workspace' | 'userHome'> {
  /** Every step in the order in which it ran, including the post steps and those that the runner adds. */
  steps: StepResult[]
  /** By `id` or by the name shown, such as `Post Guard` for the post step of `name: Guard`. */
  step: (idOrName: string) => StepResult
}

type StepsContext = Record<string, { outputs: Record<string, string> }>

export function resultOf(
  completion: Completion,
  services: Services,
  message: JobMessage,
  { root, workspace, userHome }: Machine,
): JobResult {
  // The runner withholds a job output that holds a secret, so one such step output hides them all.
  const { [STEPS_OUTPUT]: stepsOutput, ...outputs } = completion.outputs ?? {}
  const context = JSON.parse(stepsOutput?.value ?? '{}') as StepsContext

  const steps = completion.stepResults.map(
    ({ external_id: guid, name, conclusion, annotations = [] }): StepResult => {
      const id = message.steps.find((step) => step.id === guid)?.contextName
      return {
        id,
        name,
        ...outcome(conclusion, annotations),
        log: services.log(guid),
        summary: services.summary(guid),
        outputs: context[id ?? '']?.outputs ?? {},
      }
    },
  )
  const step = (idOrName: string): StepResult => {
    const found = steps.find(({ id, name }) => id === idOrName || name === idOrName)
    if (!found) throw new Error(`No step "${idOrName}" ran. The log:\n${services.log()}`)
    return found
  }
  const annotations = [completion, ...steps].flatMap((part) => part.annotations ?? [])
  return {
    ...outcome(completion.conclusion, annotations),
    log: services.log(),
    summary: services.summaries(),
    outputs: Object.fromEntries(Object.entries(outputs).map(([name, { value }]) => [name, value])),
    steps,
    step,
    root,
    workspace,
    userHome,
  }
}

function outcome(
  conclusion: string,
  annotations: Annotation[],
): Pick<Shown, 'conclusion' | 'annotations' | 'codes'> {
  return {
    conclusion: CONCLUSIONS[conclusion] as Conclusion,
    annotations,
    codes: annotations.flatMap(({ title }) => title?.match(/^codex-memory-guard: (.+)/)?.[1] ?? []),
  }
}
