// A row of the table, and the ways in which a user follows a fix.
import type { CauseId, Code, Severity } from '../../../src/guard/findings.ts'
import type { Inputs } from '../../support/job.ts'
import { isAction, type ActionStep, type Outcome, type Workflow, type WorkflowStep } from './workflow.ts'

export interface Row {
  /** Provokes the cause. */
  workflow: Workflow
  /** What the annotation has to say before its fix. */
  says: RegExp
  /** Only where it is not the usual one of the code. */
  severity?: Severity
  /** The other findings that the same fault gives. */
  alongside?: RegExp
  /** Remedies that the annotation offers, in its order. Each must give a clean job. */
  fixes: [Fix, ...Fix[]]
  /** Matches the warnings, or the lack of any, of each step of a job that has other faults than this one. */
  stillWarns?: RegExp
  /** Shows that a job is clean because it works, and not because it does nothing. */
  afterFirstFix?: (outcome: Outcome) => void
}

export interface Fix {
  /** The words of the annotation that this follows. */
  words: string
  /** `offered` is the text of the fix, from which commands and values are taken as they stand. */
  follow: (workflow: Workflow, offered: string) => Workflow
}

/** The rows for every cause of these codes. A cause that shows in several ways has several. */
export type Rows<Codes extends Code> = Record<Extract<CauseId, `${Codes}/${string}`>, Row | Row[]>

/** The same rows under one code. */
export function under<const Prefix extends Code, Name extends string>(
  code: Prefix,
  rows: Record<Name, Row | Row[]>,
): Record<`${Prefix}/${Name}`, Row | Row[]> {
  const entries = Object.entries(rows).map(([name, row]) => [`${code}/${name}`, row])
  return Object.fromEntries(entries) as Record<`${Prefix}/${Name}`, Row | Row[]>
}

export function withInputs(
  workflow: Workflow,
  inputs: Inputs,
  action: ActionStep['uses'] = 'guard',
): Workflow {
  const steps = workflow.steps.map((step) =>
    isAction(step, action) ? { ...step, with: { ...step.with, ...inputs } } : step,
  )
  return { ...workflow, steps }
}

/** Every `name: value` that the text has in backticks. */
export function inputsIn(text: string): [string, string][] {
  return [...text.matchAll(/`([a-z-]+): ([^`]+)`/g)].map(([, name = '', value = '']) => [name, value])
}

/** Sets the first input that starts with `setting`, such as "memories: v2" or "codex-home: ", to the offered value. */
export function setInput(setting: string): Fix {
  return {
    words: `\`${setting}`,
    follow: (workflow, offered) => {
      const input = inputsIn(offered).find((pair) => pair.join(': ').startsWith(setting))
      return withInputs(workflow, Object.fromEntries<string>([input!]))
    },
  }
}

/** For a fix that names an input and leaves the value to the user. */
export function changeInputs(words: string, inputs: Inputs, action?: ActionStep['uses']): Fix {
  return { words, follow: (workflow) => withInputs(workflow, inputs, action) }
}

export function change(words: string, changes: Partial<Workflow>): Fix {
  return { words, follow: (workflow) => ({ ...workflow, ...changes }) }
}

export function replaceStep(words: string, old: WorkflowStep, ...others: WorkflowStep[]): Fix {
  return {
    words,
    follow: (workflow) => ({
      ...workflow,
      steps: workflow.steps.flatMap((step) => (step === old ? others : step)),
    }),
  }
}

export function removeStep(words: string, step: WorkflowStep): Fix {
  return replaceStep(words, step)
}

/** Moves the guard to just below that step, or moves that step to just above the guard, which comes to the same. */
export function moveGuardBelow(step: WorkflowStep, words = 'ove the guard below'): Fix {
  return {
    words,
    follow: (workflow) => {
      const others = workflow.steps.filter((each) => each !== step)
      const place = others.findIndex((each) => isAction(each, 'guard'))
      return { ...workflow, steps: others.toSpliced(place, 0, step) }
    },
  }
}

/** The first command that a fix quotes with this start. */
function commandIn(offered: string, start: string): string {
  return offered.slice(offered.indexOf(`\`${start}`)).split('`')[1]!
}

export function runAboveGuard(start: string): Fix {
  return {
    words: `\`${start}`,
    follow: (workflow, offered) => moveGuardBelow(commandIn(offered, start)).follow(workflow, offered),
  }
}

export function runBelow(step: WorkflowStep, start: string): Fix {
  return {
    words: `\`${start}`,
    follow: (workflow, offered) =>
      replaceStep('', step, step, commandIn(offered, start)).follow(workflow, offered),
  }
}

/** A remedy with several parts. */
export function both(first: Fix, second: Fix): Fix {
  return {
    words: first.words,
    follow: (workflow, offered) => second.follow(first.follow(workflow, offered), offered),
  }
}
