import fs from 'node:fs'
import { messageOf } from '../../platform/errors.ts'
import { logWarning } from '../../platform/log.ts'
import { count } from '../../platform/text.ts'
import { readChange, type Change } from './change.ts'
import { choose, firstWithin, isPastBudget } from './choose.ts'
import { howToSearch, summaryBlock } from './frame.ts'
import { recordDelivery } from './deliveries.ts'
import type { PromptPlan } from './plan.ts'
import { indexFile, planFile, type SavedPlan } from './prompt-records.ts'
import { writeIndex } from './search-index.ts'

/** Writes what the hook and the report need. Returns the text to append to the summary. */
export async function writePromptFiles(
  plan: PromptPlan,
  folder: string,
  searchFolders: string[],
): Promise<string> {
  // This has to be true whether or not the hook adds to it.
  const lastLine = plan.needsHook
    ? `The memory has ${count(plan.notes.length, 'note')} in all.${howToSearch(searchFolders)}`
    : ''
  const room = plan.room - Buffer.byteLength(summaryBlock([], lastLine))
  const beside = new Set(firstWithin(choose(plan).certain, room))
  const notes = plan.notes.filter((note) => beside.has(note))
  recordDelivery(folder, { notes })
  const block = plan.notes.length > 0 && room >= 0 ? summaryBlock(notes, lastLine) : ''
  const saved: SavedPlan = {
    ...plan,
    folder,
    searchFolders,
    beside: { whole: notes.map(({ id }) => id), listed: [], bytes: Buffer.byteLength(block) },
    change: isPastBudget(plan) ? prepareRanking(plan, folder) : undefined,
  }
  await fs.promises.writeFile(planFile(folder), JSON.stringify(saved))
  return block
}

function prepareRanking({ notes, budget }: PromptPlan, folder: string): Change | undefined {
  try {
    writeIndex(
      indexFile(folder),
      notes.map((note) => (note.always || note.bytes > budget ? '' : note.text)),
    )
    return readChange()
  } catch (error) {
    logWarning(
      `Sessions get only the newest notes, since the notes could not be indexed: ${messageOf(error)}`,
    )
    return undefined
  }
}
