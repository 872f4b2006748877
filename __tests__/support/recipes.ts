import { read, REPO } from './files.ts'

/** A workflow from docs/recipes/. */
export function recipe(name: string): string {
  return read(REPO, 'docs/recipes', `${name}.yml`)
}
