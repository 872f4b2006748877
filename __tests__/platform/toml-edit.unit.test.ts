import { describe, expect, test } from '@jest/globals'
import { editToml } from '../../src/platform/toml-edit.lazy.ts'
import { undoMarked } from '../../src/platform/toml-marks.ts'
import { mergeTables, parseToml, sameToml, valueAt, withValue } from '../../src/platform/toml.ts'

const parse = (text: string) => parseToml(text.replace('\ufeff', ''), 'test')
const undo = (text: string) => String(undoMarked(Buffer.from(text)))
const WANTED = parse(
  'features.memories = true\nmemories.version = "v2"\nhooks.state."/a b:stop:0:0".trusted_hash = "x"',
)

function edit(text: string) {
  const groups = (valueAt(parse(text), 'hooks', 'Stop') ?? []) as []
  const hook = { hooks: [{ command: 'guard', timeout: 5n }] }
  const target = withValue(mergeTables(parse(text), WANTED), ['hooks', 'Stop'], [...groups, hook])
  return { target, edited: editToml(text, target) }
}

describe.each([
  ['nothing', ''],
  ['only a comment, with no newline', '# Mine'],
  ['top-level keys', 'model = "m" # why\n'],
  ['dotted keys', 'features.memories = false\nfeatures.apps = false\n'],
  [
    'tables',
    '# Mine\nmodel = "m"\n\n[features]\n  memories = false  # off\n\n[memories]\n\n[other]\na = 1\n',
  ],
  ['an empty table last, with no newline', '[features]'],
  ['quoted keys', '["features"]\n\'memories\' = false\n'],
  ['inline tables', 'features = { memories = false, apps = true }\nhooks = { Stop = [] }\n'],
  ['a BOM and CRLF', '\ufeffmodel = "m"\r\n[features]\r\nmemories = false\r\n'],
  ['a string that looks like a table', 'text = """\n[features]\nmemories = false\n"""\n'],
  ['hooks over several lines', '[hooks]\nStop = [\n  # mine\n  { hooks = [] },\n]\n'],
  [
    'hooks as tables',
    '[[hooks.Stop]]\n[[hooks.Stop.hooks]]\ncommand = "a"\n\n[hooks.state.x]\ntrusted_hash = "y"\n',
  ],
])('a config with %s', (_, text) => {
  test('means what is wanted, keeps its other lines, and comes back byte for byte', () => {
    const { target, edited } = edit(text)
    expect(sameToml(parse(edited), target)).toBe(true)
    const untouched = text
      .replace('\ufeff', '')
      .split('\n')
      .filter((line) => /^(# Mine|model|text|\[)/.test(line))
    expect(edited.split('\n')).toEqual(expect.arrayContaining(untouched))
    expect(undo(edited)).toBe(text)
  })

  test('takes an appended key and table as it did before, and keeps them', () => {
    const appended = '\nappended = 1\n[mcp_servers.a]\ncommand = "a"\n'
    const { edited } = edit(text)
    expect(sameToml(parse(edited + appended), edit(text + appended).target)).toBe(true)
    expect(undo(edited + appended)).toBe(text + appended)
  })
})

test.each([
  ['replaces an array of tables', 'model = "a"\nskills.config = [{ path = "c" }]'],
  ['no line can make', 'model = "a"'],
])("a change that %s is undone all the same, and a step's edit costs no other line", (_, wanted) => {
  const text = 'model = "a"\n# Mine\n[[skills.config]]\npath = "a"\n\n[[skills.config]]\npath = "b"\n'
  const edited = editToml(text, parse(wanted))
  expect(sameToml(parse(edited), parse(wanted))).toBe(true)
  expect(undo(edited)).toBe(text)
  expect(undo(edited.replace(/^model = "a"/m, 'model = "b"'))).toContain(
    text.slice(text.indexOf('# Mine'), -1),
  )
})

test("a marked line that a step has edited is the step's", () => {
  const edited = editToml('', parse('a = 1\nb = 2')).replace('b = 2', 'b = 3')
  expect(undo(edited)).toBe('b = 3\n')
})
