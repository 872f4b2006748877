// The main step's part in the prompt: it ranks the notes, and chooses those that go beside the summary.
import { messageOf } from '../../platform/errors.ts'
import { logWarning } from '../../platform/log.ts'
import { count } from '../../platform/text.ts'
import { blockOf, howToSearchAll, type Wording } from './block.ts'
import { readChange } from './change.ts'
import { chooseBeside, type Choice } from './choose.ts'
import { adviceOnWriting } from './frame.ts'
import { decoded, type PromptPlan } from './plan.ts'
import { indexFile, writePlan, writeTexts, type SavedPlan } from './prompt-records.ts'
import { newestFirst, rank, relevanceOfChange, type Ranking, type Relevance } from './rank.ts'
import { withIndex, writeIndex } from './search-index.ts'

interface Beside extends Choice {
  text: string
}

/**
 * The least by which the space shrinks when a choice does not fit. It is about the size of one heading of the frame.
 */
const SHRINK_BYTES = 200
const NOTHING_BESIDE: Beside = { text: '', whole: [], listed: [] }

/** Writes what the hook and the report need. Returns the text to append to the summary. */
export async function writePromptFiles(
  plan: PromptPlan,
  folder: string,
  notesFolder: string,
): Promise<string> {
  const { notes, budget, keepsNotes } = plan
  const saved: SavedPlan = {
    folder,
    notesFolder,
    budget,
    keepsNotes,
    notes,
    textEnds: writeTexts(folder, plan.contents),
    change: undefined,
    beside: { whole: [], listed: [], text: '', bytes: 0 },
  }
  const { change, beside } = plan.needsHook ? rankAndFill(plan, saved) : { beside: allBeside(plan, saved) }
  const whole = beside.whole.map(({ id }) => id)
  const listed = beside.listed.map(({ name }) => name)
  const { text } = beside
  await writePlan({ ...saved, change, beside: { whole, listed, text, bytes: Buffer.byteLength(text) } })
  return text
}

function allBeside(plan: PromptPlan, saved: SavedPlan): Beside {
  const choice = { whole: plan.notes, listed: [] }
  const text = blockOf(saved, choice, wordingFor(plan, []))
  // With no notes there is only the advice on writing, which is not worth a hook.
  return Buffer.byteLength(text) <= plan.room ? { ...choice, text } : NOTHING_BESIDE
}

function rankAndFill(plan: PromptPlan, saved: SavedPlan): { change?: Relevance; beside: Beside } {
  const { notes, contents } = plan
  try {
    writeIndex(indexFile(saved.folder), plan)
    return withIndex(indexFile(saved.folder), (search) => {
      const index = { notes, search, textAt: (at: number) => decoded(contents[at] as Buffer) }
      const change = relevanceOfChange(index, readChange())
      return { change, beside: fillRoom(plan, saved, rank(index, change, '')) }
    })
  } catch (error) {
    logWarning(
      `Sessions get only the newest notes, since the notes could not be indexed: ${messageOf(error)}`,
    )
    return { beside: fillRoom(plan, saved, newestFirst(notes)) }
  }
}

function fillRoom(plan: PromptPlan, saved: SavedPlan, ranking: Ranking): Beside {
  const { notes, budget } = plan
  // This sentence has to be true whether or not the hook adds more notes.
  const wording = wordingFor(plan, [
    `The memory has ${count(notes.length, 'note')} in all. ${howToSearchAll(saved)}`,
  ])
  // The size of the frame depends on the choice, so the space for notes shrinks until the whole block fits.
  let space = plan.room - Buffer.byteLength(blockOf(saved, NOTHING_BESIDE, wording))
  while (space >= 0) {
    const choice = chooseBeside({ notes, budget, ranking }, space)
    const text = blockOf(saved, choice, wording)
    const excess = Buffer.byteLength(text) - plan.room
    if (excess <= 0) return { ...choice, text }
    space -= Math.max(excess, SHRINK_BYTES)
  }
  return NOTHING_BESIDE
}

function wordingFor({ notes, contents, keepsNotes }: PromptPlan, lines: string[]): Wording {
  return {
    route: 'summary',
    lastLines: [...lines, adviceOnWriting(keepsNotes)],
    textOf: (note) => decoded(contents[notes.indexOf(note)] as Buffer),
  }
}
