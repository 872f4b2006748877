import { isTable, type TomlTable } from './toml.ts'

/** Undefined if the text is not a JSON object. The parser's own error would quote the text, secrets included. */
export function parseJsonObject(text: string | undefined): TomlTable | undefined {
  if (!text) return undefined
  try {
    const value: unknown = JSON.parse(text)
    return isTable(value) ? value : undefined
  } catch {
    return undefined
  }
}
