import { expect, test } from '@jest/globals'
import { layoutProblems } from '../../script/source-layout.ts'
import { tempFolder } from '../support/cleanup.ts'
import { write } from '../support/files.ts'

function problemsIn(files: Record<string, string>) {
  const folder = tempFolder()
  write(folder, files)
  return layoutProblems(folder)
}

test.each([
  "import { b } from '../b.ts'",
  "import type { B } from '../b.ts'",
  "export * from '../b.ts'",
  "export type { B } from '../b.ts'",
  "const load = () => import('../b.ts')",
  "type B = typeof import('../b.ts')",
])('a circle that is closed by `%s` is named', (line) => {
  const files = { 'a.ts': "import './b.ts'", 'b.ts': "import './deep/c.ts'", 'deep/c.ts': line }
  expect(problemsIn(files)).toEqual(['These files import each other: b.ts -> deep/c.ts -> b.ts'])
})

test('two ways to one file are no circle, and neither is an import in a comment', () => {
  const files = {
    'a.ts': "import './b.ts'\nimport './c.ts'",
    'b.ts': "import './c.ts'\nimport 'a.ts'",
    'c.ts': "// import './a.ts'",
  }
  expect(problemsIn(files)).toEqual([])
})

test('files of one name are listed, lazy or not', () => {
  expect(problemsIn({ 'one/scan.ts': '', 'two/scan.lazy.ts': '', 'two/scanner.ts': '' })).toEqual([
    'These files share a name: one/scan.ts, two/scan.lazy.ts',
  ])
})
