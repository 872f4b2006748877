import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { buildSetup } from '../../../src/guard/home/config.ts'
import { editToml } from '../../../src/platform/toml-edit.lazy.ts'
import { undoMarked } from '../../../src/platform/toml-marks.ts'
import { parseToml, stringifyToml, type TomlTable } from '../../../src/platform/toml.ts'
import { anyText } from '../../support/arbitraries.ts'

/** Every leaf of a config by its path, so that configs compare whatever their objects' prototypes. */
function leaves(value: unknown, path: string[] = []): [string, unknown][] {
  if (typeof value !== 'object' || value === null) return [[JSON.stringify(path), value]]
  const children = Object.entries(value).flatMap(([key, child]) => leaves(child, [...path, key]))
  return Array.isArray(value) ? [[JSON.stringify(path), children]] : children
}

test('any valid config keeps its meaning through the merge, with the input and then the policy on top, and its edit can be undone', async () => {
  const key = fc.oneof(fc.constantFrom('a', 'b', '__proto__', 'constructor', 'dotted.key', ''), anyText)
  const scalar = fc.oneof(
    anyText,
    fc.boolean(),
    // As numbers these are floats, such as 6.0, which must not become integers.
    fc.integer(),
    fc.bigInt({ min: -(2n ** 63n), max: 2n ** 63n - 1n }),
    fc.double().filter((n) => !Object.is(n, -0)),
  )
  const { table } = fc.letrec((tie) => ({
    table: fc.dictionary(key, tie('value'), { maxKeys: 3, noNullPrototype: true }),
    value: fc.oneof({ maxDepth: 3 }, scalar, fc.array(tie('value'), { maxLength: 3 }), tie('table')),
  }))
  const optional = { requiredKeys: [] }
  const config = fc.record(
    {
      other: table,
      features: fc.record(
        {
          memories: fc.boolean(),
          memory_tool: fc.boolean(),
          external_agent_memory_import: fc.boolean(),
          apps: fc.boolean(),
        },
        optional,
      ),
      memories: fc.record(
        {
          version: fc.constantFrom('v1', 'v2'),
          dual_write: fc.boolean(),
          max_unused_days: fc.bigInt(0n, 99n),
        },
        optional,
      ),
    },
    optional,
  )
  const viaText = (config: object) => parseToml(stringifyToml(config as TomlTable), 'test')
  const hasPath = (value: unknown, [key, ...rest]: string[]): boolean => {
    if (key === undefined || typeof value !== 'object' || Array.isArray(value)) return true
    return Object.hasOwn(value as object, key) && hasPath((value as Record<string, unknown>)[key], rest)
  }

  await fc.assert(
    fc.property(config, config, fc.constantFrom(undefined, 'v1', 'v2'), (inherited, input, store) => {
      const settings = { store, model: undefined, needsHooks: false }
      const { setup } = buildSetup(
        new Map([['config.toml', viaText(inherited)]]),
        viaText(input),
        settings,
        {},
      )
      const main = setup.get('config.toml')!
      const surviving = leaves(inherited).filter(([path]) => !hasPath(input, JSON.parse(path)))
      const isUnpinned = ([path]: [string, unknown]) => /^\["other"|"apps"|"max_unused_days"/.test(path)
      const unpinned = [...surviving, ...leaves(input)].filter(isUnpinned)
      const { features = {}, memories = {} } = main as Record<string, Record<string, unknown>>
      expect(features.memory_tool ?? features.memories ?? false).toBe(!!store)
      expect(features.external_agent_memory_import ?? false).toBe(false)
      if (store) expect([memories.version, memories.dual_write ?? false]).toEqual([store, false])
      const sorted = (all: [string, unknown][]): unknown =>
        Object.fromEntries(all.map(([path, value]) => [path, Array.isArray(value) ? sorted(value) : value]))
      expect(sorted(leaves(viaText(main)).filter(isUnpinned))).toEqual(sorted(unpinned))

      const text = `# Mine\n${stringifyToml(inherited as TomlTable)}`
      const edited = editToml(text, main)
      expect(sorted(leaves(parseToml(edited, 'test')))).toEqual(sorted(leaves(main)))
      expect(String(undoMarked(Buffer.from(edited)))).toBe(text)
    }),
  )
})
