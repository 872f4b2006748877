// Two rules for src/ that eslint, which sees one file at a time, cannot check.
import fs from 'node:fs'
import path from 'node:path'
import ts from 'typescript'

/** Describes each import circle in a folder of TypeScript, and each name that two of its files share. */
export function layoutProblems(folder: string): string[] {
  const files = fs.globSync('**/*.ts', { cwd: folder }).sort()
  const imports = new Map(files.map((file) => [file, importsOf(folder, file)]))
  return [
    ...circlesIn(imports).map((circle) => `These files import each other: ${circle.join(' -> ')}`),
    ...namesakesIn(files).map((namesakes) => `These files share a name: ${namesakes.join(', ')}`),
  ]
}

/** Imports of types, re-exports and `import()` all count. */
function importsOf(folder: string, file: string): Set<string> {
  const { importedFiles } = ts.preProcessFile(fs.readFileSync(path.join(folder, file), 'utf8'))
  const relative = importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
  return new Set(relative.map(({ fileName }) => path.join(path.dirname(file), fileName)))
}

function circlesIn(imports: Map<string, Set<string>>): string[][] {
  const circles: string[][] = []
  const finished = new Set<string>()
  const visit = (file: string, importers: string[]): void => {
    if (finished.has(file)) return
    if (importers.includes(file)) {
      circles.push([...importers.slice(importers.indexOf(file)), file])
      return
    }
    for (const imported of imports.get(file) ?? []) visit(imported, [...importers, file])
    finished.add(file)
  }
  for (const file of imports.keys()) visit(file, [])
  return circles
}

/** `scan.ts` and `scan.lazy.ts` count as one name. */
function namesakesIn(files: string[]): string[][] {
  const byName = Map.groupBy(files, (file) => path.basename(file).replace(/(\.lazy)?\.ts$/, ''))
  return [...byName.values()].filter((namesakes) => namesakes.length > 1)
}
