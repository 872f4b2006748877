import { count } from '../platform/text.ts'
import { choose, type Choice } from './choose.ts'
import { hookBlock, howToSearch, indented } from './frame.ts'
import { costOf, type SizedNote } from './plan.ts'
import { rank } from './rank.ts'
import { indexFile, readDeliveries, readPlan, recordDelivery, type SavedPlan } from './records.ts'
import { withIndex } from './search-index.ts'
import { textsInTranscript } from './transcript.ts'

export interface Turn {
  session: string
  prompt: string
  /** Null for an ephemeral session. */
  transcript: string | null
}

/** What the hook adds to a turn's request; empty for nothing. */
export function notesForTurn(folder: string, turn: Turn): string {
  const plan = readPlan(folder)
  const deliveries = readDeliveries(folder)
  const earlierTurns = deliveries.filter(({ session }) => session === turn.session)
  const last = earlierTurns.at(-1) ?? deliveries.findLast(({ session }) => session === undefined)
  const texts = readTranscript(turn) ?? new Set(last?.notes.map((note) => indented(note.text)))
  const had = new Set(plan.notes.filter((note) => texts.has(indented(note.text))))

  const { certain, groups } = chooseFor(turn, plan, folder)
  // A resumed session keeps what it has. Notes written since are added even if that is already the whole budget.
  const has = new Set([...had, ...certain])
  let left = plan.budget - costOf([...has])
  for (const group of groups) {
    const lacking = group.filter((note) => !has.has(note))
    if (costOf(lacking) > left) continue
    left -= costOf(lacking)
    for (const note of lacking) has.add(note)
  }
  recordDelivery(folder, { session: turn.session, notes: [...has] })

  const added: SizedNote[] = plan.notes.filter((note) => has.has(note) && !had.has(note))
  const leftOut = plan.notes.length - has.size
  if (added.length === 0 && (leftOut === 0 || earlierTurns.length > 0)) return ''
  const more = `The memory has ${count(leftOut, 'more note')}, not shown.${howToSearch(plan.searchFolders)}`
  return hookBlock(added, leftOut > 0 ? more : '')
}

function readTranscript({ transcript }: Turn): Set<string> | undefined {
  try {
    return transcript ? textsInTranscript(transcript) : undefined
  } catch {
    // The guard's own record of this job then says what the session has.
    return undefined
  }
}

function chooseFor({ prompt }: Turn, plan: SavedPlan, folder: string): Choice {
  const { change } = plan
  try {
    if (change)
      return withIndex(indexFile(folder), (search) => choose(plan, rank(plan.notes, search, change, prompt)))
  } catch {
    // The newest notes are better than none.
  }
  return choose(plan)
}
