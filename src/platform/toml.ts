import { parse, stringify, TomlError, type TomlTable, type TomlValue } from 'smol-toml'
import { readSmallText } from './files.ts'
import { isObject, lookUp } from './nested.ts'

export type { TomlTable, TomlValue }

/** A step reads the same config for several purposes. Nothing changes a table in place, so they can share one. */
const parsed = new Map<string, TomlTable>([['', emptyTable()]])

export function parseToml(text: string, origin: string): TomlTable {
  try {
    const table = parsed.get(text) ?? parse(text, { integersAsBigInt: true })
    parsed.set(text, table)
    return table
  } catch (error) {
    if (!(error instanceof TomlError)) throw error
    // The rest of the parser's message quotes neighbouring lines, which may hold a secret.
    const reason = error.message.split('\n')[0]
    // eslint-disable-next-line preserve-caught-error -- the cause holds those lines too
    throw new Error(`${origin}, line ${error.line}, column ${error.column}: ${reason}.`)
  }
}

export function readToml(file: string): TomlTable {
  return parseToml(readSmallText(file) ?? '', file)
}

/** Gives an empty table for a file that cannot be read or parsed. */
export function readTomlLeniently(file: string): TomlTable {
  try {
    return readToml(file)
  } catch {
    return emptyTable()
  }
}

export function stringifyToml(table: TomlTable): string {
  return stringify(table, { numbersAsFloat: true })
}

/** The table has no prototype, so that `__proto__` and `constructor` are keys like any other. */
export function emptyTable(): TomlTable {
  return Object.create(null) as TomlTable
}

export function isTable(value: unknown): value is TomlTable {
  return isObject(value)
}

/** `lookUp` for parsed TOML. */
export function valueAt(table: TomlValue | undefined, ...keys: string[]): TomlValue | undefined {
  return lookUp(table, ...keys) as TomlValue | undefined
}

/** A copy of the table with another value at `keys`. If `value` is undefined, that key is removed. */
export function withValue(
  table: TomlTable,
  [key = '', ...rest]: string[],
  value: TomlValue | undefined,
): TomlTable {
  const child = table[key]
  if (value === undefined && valueAt(table, key, ...rest) === undefined) return table
  const copy = Object.assign(emptyTable(), table)
  const next = rest.length > 0 ? withValue(isTable(child) ? child : emptyTable(), rest, value) : value
  if (next === undefined) delete copy[key]
  else copy[key] = next
  return copy
}

/** A copy of the table without those empty tables that `original` does not have. */
export function withoutEmptyTables(table: TomlTable, original: TomlValue | undefined): TomlTable {
  return entriesAt(table).reduce((next, [key, value]) => {
    if (!isTable(value)) return next
    const rest = withoutEmptyTables(value, valueAt(original, key))
    return withValue(next, [key], Object.keys(rest).length > 0 || valueAt(original, key) ? rest : undefined)
  }, table)
}

export function entriesAt(table: TomlValue | undefined, ...keys: string[]): [string, TomlValue][] {
  const value = valueAt(table, ...keys)
  return isTable(value) ? Object.entries(value) : []
}

/** A value on one line. The library writes a table inline only in an array of mixed types. */
export function inlineToml(value: TomlValue): string {
  return stringifyToml({ v: [value, 0n] })
    .trimEnd()
    .slice('v = [ '.length, -', 0 ]'.length)
}

/** The keys at which two values differ. An array is one value. */
export function differences(a: TomlValue | undefined, b: TomlValue | undefined): string[][] {
  if (a === b) return []
  if (isTable(b) && (isTable(a) || (a === undefined && Object.keys(b).length > 0))) {
    const keys = new Set([...Object.keys(a ?? {}), ...Object.keys(b)])
    return [...keys].flatMap((key) => differences(a?.[key], b[key]).map((rest) => [key, ...rest]))
  }
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => sameToml(item, b[index])) ? [] : [[]]
  }
  return a !== undefined && b !== undefined && inlineToml(a) === inlineToml(b) ? [] : [[]]
}

export function sameToml(a: TomlValue | undefined, b: TomlValue | undefined): boolean {
  return differences(a, b).length === 0
}

/** Tables merge key by key; any other value of `over` replaces that of `base`. */
export function mergeTables(base: TomlTable, over: TomlTable): TomlTable {
  const merged = Object.assign(emptyTable(), base)
  for (const [key, value] of Object.entries(over)) {
    const earlier = merged[key]
    merged[key] = isTable(value) ? mergeTables(isTable(earlier) ? earlier : emptyTable(), value) : value
  }
  return merged
}
