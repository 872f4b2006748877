// Reads a workflow file with GitHub's own parser. Its tokens serialise to what the runner expects.
import {
  convertWorkflowTemplate,
  isBasicExpression,
  isMapping,
  isSequence,
  NoOperationTraceWriter,
  parseWorkflow,
} from '@actions/workflow-parser'
import type { Job, Step } from '@actions/workflow-parser/model/workflow-template'
import type { MappingToken, TemplateToken } from '@actions/workflow-parser/templates/tokens/index'
import { parse } from 'yaml'

export interface PlannedStep {
  id: string
  condition: string
  /** The keys as they are written, because the model of the parser leaves out `with`, `shell` and `timeout-minutes`. */
  keys: MappingToken
}

export interface PlannedJob {
  workflowName: string
  id: string
  needs: string[]
  condition: string
  canPush: boolean
  /** First the variables of the workflow, then those of the job. */
  env: TemplateToken[]
  defaults: TemplateToken[]
  outputs: MappingToken | undefined
  matrix: Record<string, unknown> | undefined
  steps: PlannedStep[]
}

export async function readWorkflow(text: string, event: string): Promise<PlannedJob[]> {
  // Given YAML, the parser keeps the indentation of a string that spans lines and holds an expression. JSON avoids that.
  const content = JSON.stringify(parse(text))
  const { context, value } = parseWorkflow({ name: 'workflow.yml', content }, new NoOperationTraceWriter())
  const template = value && (await convertWorkflowTemplate(context, value))
  const errors = context.errors.getErrors().map(({ message }) => message)
  if (!template || errors.length > 0)
    throw new Error(`GitHub would refuse this workflow: ${errors.join('\n')}`)
  if (!(event in template.events)) throw new Error(`This workflow does not run on ${event}.`)

  return template.jobs.map((job) => {
    if (job.type !== 'job') throw new Error('Reusable workflows are not played.')
    return planJob(job, value.assertMapping('workflow'))
  })
}

function planJob(job: Job, workflow: MappingToken): PlannedJob {
  const written = mappingAt(mappingAt(workflow, 'jobs'), job.id.value)
  const writtenSteps = written.find('steps')?.assertSequence('steps')
  const atBothLevels = (key: string): TemplateToken[] =>
    [workflow.find(key), written.find(key)].filter((token) => token !== undefined)
  const matrix = job.strategy?.assertMapping('strategy').find('matrix')
  const permissions = atBothLevels('permissions').map(literal).at(-1) as { contents?: string } | undefined
  return {
    workflowName: workflow.find('name')?.assertString('name').value ?? '.github/workflows/workflow.yml',
    id: job.id.value,
    needs: job.needs?.map(({ value }) => value) ?? [],
    condition: job.if.expression,
    canPush: permissions?.contents === 'write',
    env: atBothLevels('env'),
    defaults: atBothLevels('defaults'),
    outputs: job.outputs,
    matrix: matrix && (literal(matrix) as Record<string, unknown>),
    steps: job.steps.map((step, index) => planStep(step, writtenSteps?.get(index))),
  }
}

function planStep(step: Step, written: TemplateToken | undefined): PlannedStep {
  return { id: step.id, condition: step.if?.expression ?? 'success()', keys: written as MappingToken }
}

function mappingAt(parent: MappingToken, key: string): MappingToken {
  return parent.find(key) as MappingToken
}

function literal(token: TemplateToken): unknown {
  if (isBasicExpression(token)) throw new Error('Expressions in a matrix are not played.')
  if (isSequence(token)) return [...token].map(literal)
  if (!isMapping(token)) return token.toJSON()
  return Object.fromEntries([...token].map(({ key, value }) => [key.toString(), literal(value)]))
}
