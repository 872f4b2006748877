// Reads the folders of `memories-from`.
import path from 'node:path'
import { HANDBOOK, NOTES_FOLDER, SUMMARY } from '../../codex/stores.ts'
import { filter, plainText, type Files } from '../model/file-map.ts'
import { parseFolder, type Folder } from '../model/folder.ts'
import { notesIn } from '../model/layout.ts'
import { isLooseNoteName, looseNotesIn } from '../model/loose-notes.ts'
import type { Seed } from '../model/memory.ts'
import { inOrder, isNoteName, isHandWrittenSummary, type FolderNote, type Note } from '../model/notes.ts'
import { bestSummary, type Contents } from '../model/summary.ts'
import { messageOf } from '../../platform/errors.ts'
import { decodeText, isFolder, statsOf } from '../../platform/files.ts'
import { logNotice, logWarning } from '../../platform/log.ts'
import { leadsOutOfWorkspace, workspace } from '../../platform/runner.ts'
import { count, quote } from '../../platform/text.ts'
import { withoutNotes } from '../prompt/frame.ts'
import { readFiles, type Listing } from './listing.ts'
import { isStamp, STORE_MARKER } from '../model/wipes.ts'

export const STRIKING =
  "removes no fact: the hidden agent's summary only repeats the notes, and those are in the prompt too. Delete or edit the note."

export interface Folders {
  /** The last folder, less its loose notes. */
  seed: Seed | undefined
  /** The notes that are for the prompt only: all of the earlier folders, and the loose notes of the last. */
  shared: FolderNote[]
}

export function readFolders(folders: string[]): Folders {
  let seed: Seed | undefined
  const shared = folders.flatMap((folder, index) => {
    const isLast = index === folders.length - 1
    const { contents, loose } = readInput(folder, isLast)
    if (isLast) seed = { ...contents, folder: path.relative(workspace(), folder), readAtMs: Date.now() }
    const notes = isLast ? loose : [...notesForPrompt(contents), ...loose]
    return notes.map((note) => ({ ...note, folder, isPrivate: !isLast }))
  })
  return { seed, shared }
}

function readInput(folder: string, isLast: boolean): { contents: Omit<Folder, 'struck'>; loose: Note[] } {
  const input = `Input "memories-from" (${folder})`
  // An earlier folder may be more private than this log.
  const named = (names: string[]): string => (isLast ? quoteNames(names) : count(names.length, 'file'))
  try {
    const { files, skipped } = readFolder(folder, { named })
    if (!statsOf(folder))
      logNotice(
        `${input}: there is no such folder yet, so it counts as empty. If there should be, check it out before this step.`,
      )
    if (skipped.length > 0) logWarning(`${input}: not following links that lead elsewhere: ${named(skipped)}`)
    const loose = looseNotesIn(files)
    const { struck, ...contents } = parseFolder(filter(files, (_, name) => !loose.has(name)))
    if (struck.length > 0)
      logNotice(`${input}: taking ${count(struck.length, 'line')} out of ${SUMMARY} ${STRIKING}`)
    if (files.has(HANDBOOK) && !files.has(SUMMARY))
      logNotice(
        `${input}: ${HANDBOOK} is not in the prompt, because Codex generates a file of that name. If you or another tool wrote it, rename it, or name the folder above it here.`,
      )
    const texts = [...files.keys()].filter(
      (name) => /\.txt$/i.test(name) && isLooseNoteName(name.replace(/\.txt$/i, '.md')),
    )
    if (texts.length > 0)
      logNotice(
        `${input}: not in the prompt: ${named(texts)}. Outside ${NOTES_FOLDER}/, a note's name ends in .md.`,
      )
    return { contents, loose: inOrder(notesIn(loose)) }
  } catch (error) {
    throw new Error(`${input}: ${messageOf(error)}`, { cause: error })
  }
}

/** What an earlier folder gives to the prompt: its notes, and its summaries as further notes. */
function notesForPrompt({ notes, summary }: Contents): Note[] {
  const content = bestSummary([summary], notes)?.files.get(SUMMARY)
  const own = notes.values().filter((note) => isNoteName(note.name) || isHandWrittenSummary(note))
  return [...(content ? [{ name: SUMMARY, content }] : []), ...inOrder(own)]
}

function quoteNames(names: string[]): string {
  return quote(names.join(', '))
}

interface FolderOptions {
  wants?: (name: string) => boolean
  /** How an error refers to files of this folder. */
  named?: (names: string[]) => string
}

/** The files as they would be had nobody saved them on Windows, or copied them out of a job's store. */
export function readFolder(
  folder: string,
  { wants, named = quoteNames }: FolderOptions,
): Pick<Listing, 'files' | 'skipped'> {
  if (leadsOutOfWorkspace(folder)) throw new Error('it is a link that leads out of the workspace.')
  if (!statsOf(folder)) return { files: new Map(), skipped: [] }
  if (!isFolder(folder)) throw new Error('it is not a folder.')
  const { files, skipped, tooLarge } = readFiles(folder, { wants })
  if (tooLarge.size > 0)
    throw new Error(`with ${named([...tooLarge.keys()])}, it is larger than the limit of 50 MiB.`)
  decodeText(files.get(SUMMARY) ?? Buffer.alloc(0), SUMMARY)
  const isClutter = (name: string): boolean =>
    name === STORE_MARKER || isStamp(name) || (name.startsWith(`${NOTES_FOLDER}/`) && !isNoteName(name))
  const kept = filter(files, (_, name) => !isClutter(name))
  const plain: Files = new Map(
    [...kept].map(([name, content]) => [name, plainText(name === SUMMARY ? withoutNotes(content) : content)]),
  )
  return { files: plain, skipped }
}
