// Reads the folders of `memories-from`.
import path from 'node:path'
import { isProduct, isPrunedElsewhere, NOTES_FOLDER, SUMMARY } from '../../codex/stores.ts'
import { filter, plainText, type Files } from '../model/file-map.ts'
import { parseFolder } from '../model/folder.ts'
import type { Seed } from '../model/memory.ts'
import { isNoteName } from '../model/notes.ts'
import { messageOf } from '../../platform/errors.ts'
import { decodeText, isFolder, statsOf } from '../../platform/files.ts'
import { logNotice, logWarning } from '../../platform/log.ts'
import { leadsOutOfWorkspace, workspace } from '../../platform/runner.ts'
import { count, quote } from '../../platform/text.ts'
import { withoutNotes } from '../prompt/frame.ts'
import { readFiles, type Listing } from './listing.ts'

export const STRIKING =
  "removes no fact: the agent's summary is only a digest, and the notes are in the prompt too. Delete or edit the note."
/** The text files that a repository has for its own sake. */
const ABOUT_THE_FOLDER = /(^|\/)(readme|licen[cs]e|contributing|changelog|\.)|^extensions\/(?!ad_hoc\/note)/i

export function readSeed(folder: string): Seed {
  const input = `Input "memories-from" (${folder})`
  try {
    const { files, skipped } = readFolder(folder)
    if (!statsOf(folder))
      logNotice(
        `${input}: there is no such folder yet, so it counts as empty. If there should be, check it out before this step.`,
      )
    if (skipped.length > 0)
      logWarning(`${input}: not following links that lead elsewhere: ${quote(skipped.join(', '))}`)
    const { struck, ...contents } = parseFolder(files)
    if (struck.length > 0)
      logNotice(`${input}: taking ${count(struck.length, 'line')} out of ${SUMMARY} ${STRIKING}`)
    const strays = [...contents.notes.values()].map(({ name }) => name).filter(looksLikeNote)
    if (strays.length > 0)
      logNotice(`${input}: not in the prompt: ${quote(strays.join(', '))}. Notes go in ${NOTES_FOLDER}/.`)
    return { ...contents, folder: path.relative(workspace(), folder), readAtMs: Date.now() }
  } catch (error) {
    throw new Error(`${input}: ${messageOf(error)}`, { cause: error })
  }
}

/** The files as they would be had nobody saved them on Windows, or copied them out of a job's store. */
export function readFolder(
  folder: string,
  wants?: (name: string) => boolean,
): Pick<Listing, 'files' | 'skipped'> {
  if (leadsOutOfWorkspace(folder)) throw new Error('it is a link that leads out of the workspace.')
  if (!statsOf(folder)) return { files: new Map(), skipped: [] }
  if (!isFolder(folder)) throw new Error('it is not a folder.')
  const { files, skipped, tooLarge } = readFiles(folder, wants)
  if (tooLarge.length > 0)
    throw new Error(`with ${quote(tooLarge.join(', '))}, it is larger than the limit of 50 MiB.`)
  decodeText(files.get(SUMMARY) ?? Buffer.alloc(0), SUMMARY)
  const kept = filter(files, (_, name) => isNoteName(name) || !name.startsWith(`${NOTES_FOLDER}/`))
  const plain: Files = new Map(
    [...kept].map(([name, content]) => [name, plainText(name === SUMMARY ? withoutNotes(content) : content)]),
  )
  return { files: plain, skipped }
}

function looksLikeNote(name: string): boolean {
  const isKnown =
    isNoteName(name) || isProduct(name) || isPrunedElsewhere(name) || ABOUT_THE_FOLDER.test(name)
  return !isKnown && /\.(md|markdown|txt)$/i.test(name)
}
