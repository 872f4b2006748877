import { isNote, SUMMARY } from '../codex/stores.ts'
import { withoutAddition } from '../keep-alive/addition.ts'
import { messageOf } from '../platform/errors.ts'
import { decodeText, isFolder } from '../platform/files.ts'
import { leadsOutOfWorkspace } from '../platform/runner.ts'
import type { Policy } from '../policy.ts'
import { logWarning } from '../platform/log.ts'
import { shorten } from '../platform/text.ts'
import { plainText, readFiles, type Files } from '../memory/files.ts'

/** What git, people and file browsers leave in a folder. */
const CLUTTER = /\/(\.[^/]*|readme(\.\w+)?|thumbs\.db|desktop\.ini)(\/|$)/i

/** The files of `memories-from`; none if there is no seed. */
export function readSeed({ memories, memoriesFrom }: Policy): Files {
  if (memories === 'off' || !memoriesFrom) return new Map()
  try {
    return readFolder(memoriesFrom)
  } catch (error) {
    throw new Error(`Input "memories-from" (${memoriesFrom}): ${messageOf(error)}`, { cause: error })
  }
}

function readFolder(folder: string): Files {
  if (!isFolder(folder))
    throw new Error('there is no such folder. Check the repository out before this step.')
  if (leadsOutOfWorkspace(folder)) throw new Error('it is a link that leads out of the workspace.')
  const { files, skipped } = readFiles(folder)
  if (skipped.length > 0) {
    logWarning(
      `Input "memories-from": not following links that lead elsewhere: ${shorten(skipped.join(', '), 1000)}`,
    )
  }
  const summary = decodeText(files.get(SUMMARY) ?? Buffer.alloc(0), SUMMARY)
  if (!summary.trim())
    throw new Error(`${SUMMARY} is missing or empty, and it is what Codex puts in the prompt.`)
  return new Map(
    [...files]
      .filter(([name]) => !(isNote(name) && CLUTTER.test(name)))
      .map(([name, content]) => [name, plainText(name === SUMMARY ? withoutAddition(content) : content)]),
  )
}
