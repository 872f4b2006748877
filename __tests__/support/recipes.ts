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

export const KEY = 'sk-stand-in-0123456789abcdef'
export const SECRETS = { OPENAI_API_KEY: KEY }
/** What a job that passed without a finding matches. */
export const CLEAN = { conclusion: 'success', codes: [] }
/** The author of the recipes' commits, in git's format `%an <%ae>`. */
export const ACTIONS_BOT = 'github-actions[bot] <41898282+github-actions[bot]@users.noreply.github.com>'
