// Tells of the changes to the store that do not have the effect that a step may have meant.
import path from 'node:path'
import { NOTES_FOLDER, SUMMARY } from '../../codex/stores.ts'
import { count, quote } from '../../platform/text.ts'
import { findSecrets } from '../../secrets/find.ts'
import { filter } from '../model/file-map.ts'
import { isLooseNoteName } from '../model/loose-notes.ts'
import { isForPrompt, isNoteName, isHandWrittenSummary, type Id, type Note } from '../model/notes.ts'
import { STORE_MARKER } from '../model/wipes.ts'
import type { JobMemory } from '../store/job-memory.ts'
import { STRIKING } from '../store/read-folder.ts'
import { namesOf } from './note-list.ts'

export async function changeNotices(
  memory: JobMemory,
  exported: Set<Id> | undefined,
  secrets: string[],
): Promise<string[]> {
  const { ignored, strays, wasWiped } = memory
  const notes = await shownNames(
    ignored.filter(isNoteName).map((name) => path.posix.basename(name)),
    secrets,
  )
  const misplaced = await shownNames(
    strays.filter((name) => isLooseNoteName(name) && name !== STORE_MARKER),
    secrets,
  )
  return [
    wasWiped &&
      `A step emptied or replaced the memory folder in CODEX_HOME, so no deletion or edit after that counts, and the memory keeps its notes. New notes are kept too if they were written after that step, or if the hook or an export step had copied them. To delete notes, remove only their files in ${NOTES_FOLDER}/.`,
    ignored.includes(SUMMARY) && `A step took lines out of ${SUMMARY}. That ${STRIKING}`,
    notes &&
      `These notes stay as they were, because it may be the hidden agent that deleted or edited them: ${notes}. To remove a note, delete it in a job with "consolidation: auto".`,
    misplaced &&
      `These files in the memory folder in CODEX_HOME are not kept: ${misplaced}. A step writes a note into ${NOTES_FOLDER}/.`,
    stillInGit(memory, exported),
    stillInOldSummary(memory),
  ].filter((notice): notice is string => !!notice)
}

/** The names for a message, or only their number if one holds a secret. These files have not been scanned before. */
async function shownNames(names: string[], secrets: string[]): Promise<string | undefined> {
  const files = [...new Set(names)].map((name) => ({ name, content: Buffer.alloc(0) }))
  const hits = await findSecrets(files, secrets)
  if (hits.size > 0) return count(files.length, 'file')
  return files.length > 0 ? quote(files.map(({ name }) => name).join(', ')) : undefined
}

function stillInGit({ start, outcome }: JobMemory, exported: Set<Id> | undefined): string | undefined {
  const { notes, folder = 'memories-from' } = start.memory.seed
  const inGit = filter(
    outcome.removed,
    (note, id) => notes.has(id) && !exported?.has(id) && (isForPrompt(note) || isHandWrittenSummary(note)),
  )
  if (inGit.size === 0) return undefined
  return `A step deleted or edited ${namesOf(inGit)}, but the next run reads it from git again, unchanged. Change it in ${folder}, or add the export step and commit that folder.`
}

/** A cached summary with no origin was saved by a release before 1.2.0, which did not record its sources. */
function stillInOldSummary({ start, outcome }: JobMemory): string | undefined {
  const isOld = (note: Note, id: Id): boolean =>
    isHandWrittenSummary(note) && !note.origin && !outcome.removed.has(id)
  const deleted = filter(outcome.removed, isForPrompt)
  if (deleted.size === 0 || filter(start.memory.notes, isOld).size === 0) return undefined
  return `The summary from before release 1.2.0 may still repeat ${namesOf(deleted)}. If so, edit ${SUMMARY}, or hand-written-summary.md if there is such a note.`
}
