import { parse, stringify, TomlError, type TomlTable, type TomlValue } from 'smol-toml'
import { readSmallText } from './files.ts'

export type { TomlTable, TomlValue }

export function parseToml(text: string, origin: string): TomlTable {
  try {
    return parse(text, { integersAsBigInt: true })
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

export function stringifyToml(table: TomlTable): string {
  return stringify(table, { numbersAsFloat: true })
}

/** No prototype, so that `__proto__` and `constructor` are keys like any other. */
export function emptyTable(): TomlTable {
  return Object.create(null) as TomlTable
}

export function isTable(value: unknown): value is TomlTable {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Date)
}

export function valueAt(table: unknown, ...keys: string[]): TomlValue | undefined {
  return keys.reduce<unknown>((value, key) => (isTable(value) ? value[key] : undefined), table) as
    TomlValue | undefined
}

/** The table under `key`, made if need be. */
export function tableAt(parent: TomlTable, key: string): TomlTable {
  const value = parent[key]
  return isTable(value) ? value : (parent[key] = emptyTable())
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
