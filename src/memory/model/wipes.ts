// Emptying the store, or unpacking the store of another job over it, deletes no note.
import { SUMMARY } from '../../codex/stores.ts'
import type { Stretch } from './changes.ts'
import { sameContent, type Files } from './file-map.ts'
import { isNoteName } from './notes.ts'

// Deleting every note and emptying the store both leave the notes folder empty. A marker beside that folder tells them
// apart: it has an ordinary name, so whatever sweeps through the store takes it along.
export const STORE_MARKER = 'extensions/ad_hoc/codex-memory-guard.md'
export const STORE_MARKER_TEXT =
  'This file is not a memory. While it is here, codex-memory-guard takes a deleted note to be deleted on purpose.\n'
/** The start of the name of the file that lists what a guard wrote into a store. */
export const STAMP_PREFIX = '.codex-memory-guard-'

export function isStamp(name: string): boolean {
  return name.startsWith(STAMP_PREFIX)
}

/** Whether the store was emptied or replaced in this stretch. A deleted note counts only if it was not. */
export function isWipe({ before, after }: Stretch): boolean {
  const stampsIn = (files: Files): string => [...files.keys()].filter(isStamp).sort().join()
  const isEmptied = (name: string): boolean => !!before.get(name)?.length && !after.get(name)?.length
  const keepsANote = (): boolean =>
    before.entries().some(([name, content]) => isNoteName(name) && sameContent(content, after.get(name)))
  return (
    stampsIn(before) !== stampsIn(after) ||
    isEmptied(STORE_MARKER) ||
    (before.has(SUMMARY) && !after.has(SUMMARY) && !keepsANote())
  )
}
