import * as core from '@actions/core'
import { CODES, type Code } from './findings.ts'
import { fromWorkspace } from '../platform/runner.ts'
import { quote } from '../platform/text.ts'

const MAX_SECONDS = 6 * 3600

/** Every reader returns undefined for an empty input, which means the default. */
export function textInput(name: string, options?: core.InputOptions): string | undefined {
  return core.getInput(name, options) || undefined
}

export function pathInput(name: string): string | undefined {
  const value = textInput(name)
  return value && fromWorkspace(value)
}

/** One path on each line. A path that is named twice counts where it comes last. */
export function pathsInput(name: string): string[] {
  const paths = core.getMultilineInput(name).filter(Boolean).map(fromWorkspace)
  return paths.filter((file, index) => paths.lastIndexOf(file) === index)
}

export function choiceInput<const T extends string>(
  name: string,
  choices: readonly T[],
  aliases: Record<string, T> = {},
): T | undefined {
  const value = textInput(name)?.toLowerCase()
  if (value === undefined) return undefined
  const choice = Object.hasOwn(aliases, value) ? aliases[value] : choices.find((choice) => choice === value)
  if (!choice) throw invalid(name, `${choices.slice(0, -1).join(', ')} or ${choices.at(-1)}`)
  return choice
}

export function secondsInput(name: string): number | undefined {
  const value = textInput(name)?.toLowerCase()
  if (value === undefined) return undefined
  const [, amount, unit] = /^(\d+(?:\.\d+)?)\s*([smh]?)$/.exec(value) ?? []
  const seconds = Number(amount) * (unit === 'h' ? 3600 : unit === 'm' ? 60 : 1)
  if (!(seconds >= 1 && seconds <= MAX_SECONDS))
    throw invalid(name, 'a time from 1s to 6h, such as 90, 90s or 5m')
  return Math.round(seconds)
}

export function amountInput(name: string, expected: string): number | undefined {
  const value = textInput(name)?.toLowerCase()
  if (value === undefined) return undefined
  // "200.000" and "1,5k" mean different numbers to different people.
  const [, whole] = /^(\d+|\d{1,3}(?:[,_ ]\d{3})+)$/.exec(value) ?? []
  const [, amount, unit] = /^(\d+(?:\.\d{1,2})?)\s*([km])b?$/.exec(value) ?? []
  const total = whole
    ? Number(whole.replace(/\D/g, ''))
    : Math.round(Number(amount) * (unit === 'k' ? 1e3 : 1e6))
  if (!(total >= 1 && Number.isSafeInteger(total))) throw invalid(name, expected)
  return total
}

export function codesInput(name: string): Code[] | undefined {
  const codes = textInput(name)
    ?.toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean)
  const unknown = codes?.find((code) => !Object.hasOwn(CODES, code))
  if (unknown) throw invalid(name, `any of ${Object.keys(CODES).join(', ')}`, unknown)
  return codes as Code[] | undefined
}

function invalid(name: string, expected: string, value: string = core.getInput(name)): Error {
  return new Error(`Input "${name}" cannot be ${quote(value)}. Use ${expected}.`)
}
