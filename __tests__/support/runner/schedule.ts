// What GitHub decides before a runner sees a job: whether it runs, and once for which legs.
import { data, Evaluator, Lexer, Parser } from '@actions/expressions'

export type Leg = Record<string, unknown> | null

export interface Need {
  result: string
  outputs: Record<string, string>
}

export interface JobContexts {
  github: Record<string, unknown>
  inputs: Record<string, unknown>
  vars: Record<string, string>
  needs: Record<string, Need>
}

export function legsOf(matrix: Record<string, unknown> | undefined): Leg[] {
  if (!matrix) return [null]
  if (matrix.include || matrix.exclude) throw new Error("A matrix's include and exclude are not played.")
  return Object.entries(matrix).reduce<Leg[]>(
    (legs, [name, values]) =>
      legs.flatMap((leg) => (values as unknown[]).map((value) => ({ ...leg, [name]: value }))),
    [{}],
  )
}

export function conditionHolds(condition: string, contexts: JobContexts): boolean {
  const results = Object.values(contexts.needs).map(({ result }) => result)
  const functions = Object.entries({
    always: true,
    success: results.every((result) => result === 'success'),
    failure: results.includes('failure'),
    cancelled: results.includes('cancelled'),
  }).map(([name, value]) => ({ name, minArgs: 0, maxArgs: 0, call: () => new data.BooleanData(value) }))

  const { tokens } = new Lexer(`!!(${condition})`).lex()
  const expression = new Parser(tokens, Object.keys(contexts), functions).parse()
  const values = JSON.parse(JSON.stringify(contexts), data.reviver) as data.Dictionary
  const byName = new Map(functions.map((definition) => [definition.name, definition]))
  return new Evaluator(expression, values, byName).evaluate().coerceString() === 'true'
}
