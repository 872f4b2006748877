// Which notes a session gets. Lists of chosen notes are in order of importance.
import { bytesOf, costOf, type PromptPlan, type SizedNote } from './plan.ts'

/** Of the budget, for the newest notes whatever the task. Ranking favours recent notes too. */
const NEWEST_SHARE = 1 / 4
/** Of the budget, left for what the later turns of a resumed session ask about. */
const LATER_TURNS_SHARE = 1 / 20
/** A note this large may be passed over for older ones, or it would hide them all. */
const LARGE_BYTES = 4000
/** A note is never shown without its closest follow-up and its latest. */
const SMALLEST_GROUP = 3
/** The budget counts as full once this many ranked notes have not fitted. */
const MAX_MISSES = 20

export interface Ranking {
  bestFirst: SizedNote[]
  /** Later notes on the same subject, which may correct this one. The closest and the latest come first. */
  followUpsOf: (note: SizedNote) => SizedNote[]
}

export interface Choice {
  /** What every session gets, whatever its task. */
  certain: SizedNote[]
  /** The rest, in groups that are to be shown whole or not at all. */
  groups: SizedNote[][]
}

const isUndated = (note: SizedNote): boolean => note.date === undefined

/** Stops at a dated note that does not fit, since it may correct the ones before it. */
export function firstWithin(notes: SizedNote[], bytes: number): SizedNote[] {
  const taken: SizedNote[] = []
  for (const note of notes) {
    if (note.bytes <= bytes) {
      taken.push(note)
      bytes -= note.bytes
    } else if (!isUndated(note) && note.bytes < LARGE_BYTES) break
  }
  return taken
}

/** The notes that the budget could hold, if each were alone. */
function candidatesOf({ notes, budget }: PromptPlan): SizedNote[] {
  return notes.filter((note) => !note.always && note.bytes <= budget)
}

export function isPastBudget(plan: PromptPlan): boolean {
  return bytesOf(candidatesOf(plan)) > plan.budget
}

/** Without a ranking, the choice is the newest notes. */
export function choose(plan: PromptPlan, ranking?: Ranking): Choice {
  const always = plan.notes.filter((note) => note.always)
  const candidates = candidatesOf(plan).reverse()
  if (!isPastBudget(plan)) return { certain: [...always, ...candidates], groups: [] }

  const dated = candidates.filter((note) => !isUndated(note))
  const undated = candidates.filter(isUndated)
  const undatedLimit = plan.budget - Math.min(bytesOf(dated), plan.budget / 2)
  const newestLimit = plan.budget * NEWEST_SHARE
  const newest = firstWithin(dated, Math.max(newestLimit, dated[0]?.bytes ?? 0))
  // When people's notes are too many to show, most of their share goes by relevance too.
  const peoplesLimit = bytesOf(undated) <= undatedLimit ? undatedLimit : newestLimit / 2
  const peoples = firstWithin(undated, Math.min(peoplesLimit, plan.budget - bytesOf(newest)))
  const certain = [...always, ...newest.slice(0, 1), ...peoples, ...newest.slice(1)]

  const chosen = new Set(certain)
  const groups: SizedNote[][] = []
  let left = plan.budget * (1 - LATER_TURNS_SHARE) - costOf(certain)
  let undatedLeft = undatedLimit - bytesOf(peoples)
  const unchosen = (notes: SizedNote[]): SizedNote[] => notes.filter((note) => !chosen.has(note))
  const add = (notes: SizedNote[]): boolean => {
    const group = unchosen(notes)
    if (bytesOf(group) > left || bytesOf(group.filter(isUndated)) > undatedLeft) return false
    left -= bytesOf(group)
    undatedLeft -= bytesOf(group.filter(isUndated))
    for (const note of group) chosen.add(note)
    groups.push(group)
    return true
  }

  if (ranking) {
    // All the dated notes after the newest ones are shown, but a person's correction may not be.
    if (peoples.length < undated.length) for (const note of newest) add(ranking.followUpsOf(note))
    const isCandidate = new Set(candidates)
    let misses = 0
    for (const note of ranking.bestFirst) {
      if (chosen.has(note) || !isCandidate.has(note) || (isUndated(note) && note.bytes > undatedLeft))
        continue
      const group = note.bytes > left ? [note] : [note, ...ranking.followUpsOf(note)]
      if (!add(group) && !add(group.slice(0, SMALLEST_GROUP)) && ++misses > MAX_MISSES) break
    }
  }
  add(firstWithin(unchosen(undated), Math.min(left, undatedLeft)))
  add(firstWithin(unchosen(dated), left))
  return { certain, groups }
}
