import path from 'node:path'
import { lacks, SINCE } from '../../codex/capabilities.ts'
import { logWarning } from '../../platform/log.ts'
import { grouped, quote } from '../../platform/text.ts'
import { isText } from '../model/file-map.ts'
import { isNoteName, type Note } from '../model/notes.ts'

/** With their headings, these stay under the 10,000 at which an old Codex cuts. */
const CUT_HOOK_BYTES = 9000

export async function budgetFor(notes: Note[], wanted: number): Promise<number> {
  const bytes = notes.reduce((total, { content }) => total + content.length, 0)
  // Dates can double the size of short notes.
  if (Math.min(2 * bytes, wanted) <= CUT_HOOK_BYTES) return wanted
  const version = await (await import('../../codex/version.lazy.ts')).versionOnPath()
  if (!lacks(version, 'uncutHook')) return wanted
  logWarning(
    `Codex ${version} cuts what a hook adds, so a prompt has at most ${grouped(CUT_HOOK_BYTES)} bytes of notes. Upgrade to ${SINCE.uncutHook} or later.`,
  )
  return CUT_HOOK_BYTES
}

export function warnOfUnusable(notes: Note[], budget: number): void {
  const warn = (problem: string, hasIt: (note: Note) => boolean): void => {
    const names = notes
      .filter((note) => isNoteName(note.name) && hasIt(note))
      .map(({ name }) => path.posix.basename(name))
    if (names.length > 0) logWarning(`Left out of the prompt, ${problem}: ${quote(names.join(', '))}.`)
  }
  warn('since a note has to be text saved as UTF-8', ({ content }) => !isText(content))
  warn(
    'since each is larger than all of "notes-budget"',
    ({ content }) => content.length > budget && isText(content),
  )
}
