import fs from 'node:fs'
import { read, REPO } from './files.ts'

/** The recipes and the project's own workflows. */
export const WORKFLOW_FILES = fs
  .globSync(['docs/recipes/*.yml', '.github/workflows/*.yml'], { cwd: REPO })
  .sort()

/** A workflow from docs/recipes/. */
export function recipe(name: string): string {
  return read(REPO, 'docs/recipes', `${name}.yml`)
}
