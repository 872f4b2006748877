// Lets the audit tell that a step undid the `config` input, without saving that input, which can hold a token.
import { checksum } from '../platform/hashes.ts'
import { differences, inlineToml, valueAt, type TomlTable, type TomlValue } from '../platform/toml.ts'

export interface ConfigMark {
  keys: string[]
  /** A short hash of the value. Undefined where the key has no value. */
  check: number | undefined
}

/** The number of different hashes. It is so small that many values share each hash, and a hash gives no secret away. */
const CHECKS = 1024

function checkOf(value: TomlValue | undefined): number | undefined {
  if (value === undefined) return undefined
  // A step may add to an array or a table without undoing anything.
  return typeof value === 'object' ? 0 : Math.abs(checksum(inlineToml(value))) % CHECKS
}

/** Marks each setting of the input with its value in the config that the guard wrote. */
export function markConfigInput(input: TomlTable, written: TomlTable): ConfigMark[] {
  return differences({}, input)
    .map((keys) => ({ keys, check: checkOf(valueAt(written, ...keys)) }))
    .filter(({ check }) => check !== undefined)
}

/** The keys of the marked settings that this config lacks, or has with another value. */
export function undoneSettings(marks: ConfigMark[], config: TomlTable): string[][] {
  return marks
    .filter(({ keys, check }) => checkOf(valueAt(config, ...keys)) !== check)
    .map(({ keys }) => keys)
}
