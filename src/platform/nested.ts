// Reads values out of parsed data whose shape is not known, whichever format it came from.

/** Whether the value has named entries. Arrays and dates do not count. */
export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Date)
}

/** The value that the keys lead to; undefined if they lead nowhere. */
export function lookUp(data: unknown, ...keys: string[]): unknown {
  return keys.reduce((value, key) => (isObject(value) ? value[key] : undefined), data)
}
