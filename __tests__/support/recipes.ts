import fs from 'node:fs'
import { read, REPO, tree } from './files.ts'
import type { Origin } from './runner/origin.ts'

/** The recipes and the project's own workflows. */
export const WORKFLOW_FILES = fs
  .globSync(['docs/recipes/*.yml', '.github/workflows/*.yml'], { cwd: REPO })
  .sort()

/** A workflow from docs/recipes/. */
export function recipe(name: string): string {
  return read(REPO, 'docs/recipes', `${name}.yml`)
}

/** A recipe as users copied it from an earlier release. */
export function releasedRecipe(version: string, name: string): string {
  return read(REPO, '__tests__/fixtures', `release-${version}-${name}.yml`)
}

/** Where reviewed-memory.yml keeps the memory. */
export const MEMORY_FOLDER = '.github/memory'

/** Merges the pull request that reviewed-memory.yml opened, and returns the files of the memory. */
export function mergeMemory(origin: Origin): string[] {
  origin.git('merge', origin.git('branch', '--list', '--no-merged', 'main', 'memory/*'))
  return Object.keys(tree(`${origin.folder}/${MEMORY_FOLDER}`))
}

export const KEY = 'sk-stand-in-0123456789abcdef'
export const SECRETS = { OPENAI_API_KEY: KEY }
/** What a job that passed without a finding matches. */
export const CLEAN = { conclusion: 'success', codes: [] }
/** The author of the recipes' commits, in git's format `%an <%ae>`. */
export const ACTIONS_BOT = 'github-actions[bot] <41898282+github-actions[bot]@users.noreply.github.com>'
