import { count } from '../../platform/text.ts'
import { choose, type Choice } from './choose.ts'
import { hookBlock, howToSearch, indented } from './frame.ts'
import { costOf } from './plan.ts'
import { rank } from './rank.ts'
import { readDeliveries, recordDelivery } from './deliveries.ts'
import { indexFile, readPlan, type SavedPlan } from './prompt-records.ts'
import { withIndex } from './search-index.ts'
import { textsInTranscript } from './transcript.ts'

export interface Turn {
  session: string
  prompt: string
  /** Null for an ephemeral session. */
  transcript: string | null
}

/** What the hook adds to a turn's request; empty for nothing. */
export function notesForTurn(folder: string, { session, prompt, transcript }: Turn): string {
  const plan = readPlan(folder)
  const deliveries = readDeliveries(folder)
  const earlierTurns = deliveries.filter((delivery) => delivery.session === session)
  const last = earlierTurns.at(-1) ?? deliveries.findLast((delivery) => !delivery.session)
  // With no transcript to read, this job's own record says what the session has.
  const texts =
    attempt(() => (transcript ? textsInTranscript(transcript) : undefined)) ??
    new Set(last?.notes.map((note) => indented(note.text)))
  const had = new Set(plan.notes.filter((note) => texts.has(indented(note.text))))

  const { certain, groups } = attempt(() => chooseByRank(plan, folder, prompt)) ?? choose(plan)
  // A resumed session keeps what it has. Notes written since are added even if that is already the whole budget.
  const has = new Set([...had, ...certain])
  let left = plan.budget - costOf([...has])
  for (const group of groups) {
    const lacking = group.filter((note) => !has.has(note))
    if (costOf(lacking) > left) continue
    left -= costOf(lacking)
    for (const note of lacking) has.add(note)
  }
  attempt(() => recordDelivery(folder, { session, notes: [...has] }))

  const added = plan.notes.filter((note) => has.has(note) && !had.has(note))
  const leftOut = plan.notes.length - has.size
  if (added.length === 0 && (leftOut === 0 || earlierTurns.length > 0)) return ''
  const more = `The memory has ${count(leftOut, 'more note')}, not shown.${howToSearch(plan.searchFolders)}`
  return hookBlock(added, leftOut > 0 ? more : '')
}

function chooseByRank(plan: SavedPlan, folder: string, prompt: string): Choice | undefined {
  const { change, notes } = plan
  return change && withIndex(indexFile(folder), (search) => choose(plan, rank(notes, search, change, prompt)))
}

/** Whatever else fails, the session is to get the newest notes. */
function attempt<T>(step: () => T): T | undefined {
  try {
    return step()
  } catch {
    return undefined
  }
}
