import { parseTOML, type AST } from 'toml-eslint-parser'
import { mark } from './toml-marks.ts'
import {
  differences,
  entriesAt,
  inlineToml,
  isTable,
  parseToml,
  sameToml,
  stringifyToml,
  valueAt,
  type TomlTable,
  type TomlValue,
} from './toml.ts'

type Keys = (string | number)[]

/** Puts `lines` in the place of the lines from `start` up to `end`, counted from 0. */
interface Edit {
  start: number
  end: number
  lines: string[]
}

/**
 * Edits a TOML text so that it parses as `target`, with marked lines that `undoMarked` takes out again. No table is opened and none
 * is added at the end, so that what a later step appends lands where it would have.
 */
export function editToml(text: string, target: TomlTable): string {
  const bom = text.startsWith('\ufeff') ? '\ufeff' : ''
  const body = text.slice(bom.length)
  try {
    const edited = applyEdits(body, planEdits(body, target))
    if (sameToml(parseToml(edited, 'The edited text'), target)) return bom + edited
  } catch {
    // A key has to be removed, or TOML has no place for it among these tables. So the whole text is replaced.
  }
  // The old text is kept in a comment on a line of its own, which no step that edits a setting will touch.
  const was = body.replace(/\n$/, '')
  const lines = stringifyToml(target).split('\n').filter(Boolean)
  return bom + [mark('#', was), ...lines.map((line) => mark(line))].join('\n') + body.slice(was.length)
}

function planEdits(text: string, target: TomlTable): Edit[] {
  const present = parseToml(text, 'The text')
  const nodes = parseTOML(text, { tomlVersion: '1.1' }).body[0].body
  const tables = nodes.filter((node) => node.type === 'TOMLTable')
  const statements = nodes.flatMap((node) =>
    node.type === 'TOMLTable'
      ? node.body.map((pair) => statement(pair, node.resolvedKey))
      : statement(node, []),
  )
  const wanted = (keys: Keys): TomlValue => {
    const value = valueAt(target, ...(keys as string[]))
    if (value === undefined) throw new Error('A key cannot be removed line by line.')
    return value
  }

  const edits = differences(present, target).flatMap((keys): Edit | Edit[] => {
    const holder = statements.find((found) => startsWith(keys, found.keys))
    if (holder) {
      const { loc, key } = holder.pair
      const line = `${text.slice(...key.range)} = ${inlineToml(wanted(holder.keys))}`
      return { start: loc.start.line - 1, end: loc.end.line, lines: [line] }
    }
    const value = wanted(keys)
    const earlier = valueAt(present, ...keys) ?? []
    if (
      tables.length > 0 &&
      Array.isArray(earlier) &&
      Array.isArray(value) &&
      value.length > 0 &&
      value.every(isTable)
    ) {
      if (sameToml(value.slice(0, earlier.length), earlier))
        return addArrayTables(keys, value.slice(earlier.length), tables)
      const replaced = tables.filter(({ resolvedKey }) => startsWith(resolvedKey, keys))
      const removals = replaced.map(({ loc }) => ({
        start: loc.start.line - 1,
        end: loc.end.line,
        lines: ['#'],
      }))
      return [...removals, addArrayTables(keys, value, tables)]
    }
    const [table] = tables
      .filter(({ resolvedKey }) => startsWith(keys, resolvedKey))
      .sort((a, b) => b.resolvedKey.length - a.resolvedKey.length)
    const at = table?.loc.start.line ?? 0
    return { start: at, end: at, lines: [assignment(keys.slice(table?.resolvedKey.length), value)] }
  })
  // Several keys can change within one inline table.
  return edits.filter(
    (edit, index) =>
      edit.start === edit.end ||
      edits.findIndex((other) => other.start === edit.start && other.end === edit.end) === index,
  )
}

/**
 * Writes the items as `[[tables]]`, so that a later step can add more. They go after the last table of the same array,
 * or else before the first table of the file.
 */
function addArrayTables(keys: string[], items: TomlValue[], tables: AST.TOMLTable[]): Edit {
  const last = tables.findLast(({ resolvedKey }) => startsWith(resolvedKey, keys))
  const at = last ? last.loc.end.line : (tables[0]?.loc.start.line ?? 1) - 1
  const lines = items.flatMap((item) => [
    `[[${dotted(keys)}]]`,
    ...entriesAt(item).map(([key, value]) => assignment([key], value)),
  ])
  return { start: at, end: at, lines }
}

function applyEdits(text: string, edits: Edit[]): string {
  const lines = text.split('\n')
  const opensTable = ({ lines }: Edit): number => Number(lines[0]?.startsWith('[['))
  // Edits are applied from the bottom up, so that line numbers hold. At one place, keys come before tables.
  const ordered = edits.toSorted(
    (a, b) => a.start - b.start || a.end - b.end || opensTable(a) - opensTable(b),
  )
  for (const { start, end, lines: added } of ordered.reverse()) {
    const was = end > start ? lines.slice(start, end).join('\n') : undefined
    const cr = lines[Math.max(end - 1, 0)]?.endsWith('\r') ? '\r' : ''
    lines.splice(start, end - start, ...added.map((line) => mark(line, was) + cr))
  }
  return lines.join('\n')
}

function statement(pair: AST.TOMLKeyValue, table: Keys): { pair: AST.TOMLKeyValue; keys: Keys } {
  return { pair, keys: [...table, ...pair.key.keys.map((key) => ('name' in key ? key.name : key.value))] }
}

function assignment(keys: string[], value: TomlValue): string {
  return `${dotted(keys)} = ${inlineToml(value)}`
}

function dotted(keys: string[]): string {
  return keys.map((key) => (/^[\w-]+$/.test(key) ? key : inlineToml(key))).join('.')
}

function startsWith(keys: Keys, prefix: Keys): boolean {
  return prefix.every((key, index) => keys[index] === key)
}
