// Which notes go beside the summary, and which ones the hook adds to a context.
import type { Shown } from './frame.ts'
import type { PlannedNote } from './plan.ts'
import type { Ranking } from './rank.ts'
import { Selection } from './selection.ts'

/** The share of the space for the newest notes, whatever the task. The ranking favours recent notes too. */
const NEWEST_SHARE = 1 / 8
/** The share of the budget for the notes that were written earlier in this job. */
const WRITTEN_SHARE = 1 / 2
/** The largest share of the budget that goes beside the summary. The rest is for what the prompt asks about. */
const BESIDE_SHARE = 2 / 3
/** The share of the budget that is left for what the later turns of a resumed session ask about. */
const LATER_TURNS_SHARE = 1 / 25
/** The share of the list grows with the budget up to this size, since the last whole notes matter less and less. */
const FULL_LIST_BUDGET = 20_000
const FULL_LIST_SHARE = 1 / 3
/** The smallest group in which a note is shown: the note, its closest follow-up and its latest. */
const SMALLEST_GROUP = 3
/** The space counts as full once this many ranked notes have not fitted. */
const MAX_MISSES = 20

interface Candidates {
  /** In the order of a plan. */
  notes: PlannedNote[]
  budget: number
  ranking: Ranking
}

export interface Choice {
  /** In the order of the plan. */
  whole: PlannedNote[]
  /** The most useful first. */
  listed: PlannedNote[]
}

export interface Holdings {
  has: Shown
  beside: Shown
  /** Notes from earlier in this job, oldest first. They are not among the candidates. */
  written: PlannedNote[]
  /** The ids of the notes that the session had whole before it was compacted, or that a sub-agent's parent has. */
  earlier: Set<string>
  /** Whether a step has deleted or edited the note since the plan was made. */
  isGone: (note: PlannedNote) => boolean
}

const isUndated = (note: PlannedNote): boolean => note.time === undefined

/** Whether there is nothing to choose: every note fits, whole or, if it is too large for that, as a line. */
export function allFit(notes: PlannedNote[], budget: number): boolean {
  return new Selection(notes, budget).costOf(notes) <= budget
}

/** The most useful notes that fit in `room` bytes. The hook runs too, so a part of the budget is left for the prompt. */
export function chooseBeside({ notes, budget, ranking }: Candidates, room: number): Choice {
  const selection = new Selection(notes, budget)
  for (const note of notes.filter(({ always }) => always)) {
    if (note.bytes > room) continue
    selection.add(note, 'whole')
    room -= note.bytes
  }
  const others = notes.filter(({ always }) => !always)
  const newest = newestWhole(others, selection)
  const share = allFit(notes, budget)
    ? budget
    : Math.min(budget * BESIDE_SHARE, budget - (newest?.bytes ?? 0))
  const space = Math.min(room, share)
  // The newest note goes here only if it is small. A larger one would push several useful notes out, so the hook gives
  // it.
  if (newest && newest.bytes <= space / 2) selection.show([newest], space)
  showCertain(selection, others, space)
  showRanked(selection, { notes: others, budget: space, ranking }, [...selection.whole], () => space)
  return choiceOf(selection, notes)
}

/** The notes that a context lacks. */
export function chooseTopUp(candidates: Candidates, holdings: Holdings): Choice {
  const { has, beside, written, earlier, isGone } = holdings
  const { budget, ranking } = candidates
  const notes = [...candidates.notes, ...written]
  const selection = withShown(new Selection(notes, budget, isGone), notes, has)
  if (allFit(notes, budget)) {
    selection.show(notes, Infinity)
    return choiceOf(selection, notes, has)
  }

  // A resumed session gets what a new one is certain to get, even if it has spent the whole budget on older notes.
  const inNewSession = withShown(new Selection(notes, budget, isGone), notes, beside)
  const newest = newestWhole(notes, selection)
  const certain = [...notes.filter(({ always }) => always), ...(newest ? [newest] : [])]
  inNewSession.show(certain, Infinity)
  certain.push(...showFirst(inNewSession, written.toReversed(), budget * WRITTEN_SHARE, budget))
  certain.push(...showCertain(inNewSession, candidates.notes, budget))
  selection.show(certain, Infinity)
  for (const note of notes.filter(({ id }) => earlier.has(id)).reverse()) selection.show([note], budget)
  for (const note of written.toReversed()) selection.list(note, budget)

  const forThisTurn = budget * (1 - LATER_TURNS_SHARE)
  const forList = budget * FULL_LIST_SHARE * Math.min(1, budget / FULL_LIST_BUDGET) ** 2
  showRanked(selection, candidates, certain, () => forThisTurn - Math.min(forList, selection.bytesToListRest))
  for (const note of [...ranking.answers, ...ranking.hints]) selection.list(note, budget)
  for (const note of ranking.bestToList) if (!selection.list(note, forThisTurn)) break
  return choiceOf(selection, notes, has)
}

function withShown(selection: Selection, notes: PlannedNote[], shown: Shown): Selection {
  for (const note of notes) {
    if (shown.whole.has(note.id)) selection.add(note, 'whole')
    else if (shown.listed.has(note.name)) selection.add(note, 'listed')
  }
  return selection
}

function choiceOf(selection: Selection, notes: PlannedNote[], had?: Shown): Choice {
  return {
    whole: notes.filter((note) => selection.whole.has(note) && !had?.whole.has(note.id)),
    listed: [...selection.listed].filter((note) => !had?.listed.has(note.name)),
  }
}

function newestWhole(notes: PlannedNote[], selection: Selection): PlannedNote | undefined {
  return notes.findLast((note) => !isUndated(note) && selection.canBeWhole(note))
}

/** Hand-written notes may fill the space, but leave half of it to dated notes if those need it. */
function undatedLimitOf(notes: PlannedNote[], space: number): number {
  const datedBytes = notes.reduce((total, note) => total + (isUndated(note) ? 0 : note.bytes), 0)
  return space - Math.min(datedBytes, space / 2)
}

/** Shows what does not depend on the task, and returns it: the hand-written notes and the newest ones. */
function showCertain(selection: Selection, notes: PlannedNote[], space: number): PlannedNote[] {
  const undated = notes.filter((note) => isUndated(note) && !note.always).reverse()
  const dated = notes.filter((note) => !isUndated(note)).reverse()
  const undatedLimit = undatedLimitOf(notes, space)
  const undatedBytes = undated.reduce((total, note) => total + selection.sizeOf(note), 0)
  // Where hand-written notes are too many to show, most of their share goes by relevance too.
  const undatedShare = undatedBytes <= undatedLimit ? undatedLimit : space * NEWEST_SHARE
  return [
    ...showFirst(selection, undated, undatedShare, space),
    ...showFirst(selection, dated, space * NEWEST_SHARE, space),
  ]
}

/** Shows and returns the first notes that fit in `share`. It passes over none, as that one may correct the next. */
function showFirst(selection: Selection, notes: PlannedNote[], share: number, limit: number): PlannedNote[] {
  const shown: PlannedNote[] = []
  for (const note of notes) {
    share -= selection.sizeOf(note)
    // A large note is listed even if the share is too small for its line.
    const isLineOfFirst = shown.length === 0 && !selection.canBeWhole(note)
    if ((share < 0 && !isLineOfFirst) || !selection.show([note], limit)) break
    shown.push(note)
  }
  return shown
}

/** Fills the space up to `limitNow()`. What the event or the prompt points to most clearly may use all of the budget. */
function showRanked(
  selection: Selection,
  candidates: Candidates,
  certain: PlannedNote[],
  limitNow: () => number,
): void {
  const { notes, budget, ranking } = candidates
  const undatedLimit = undatedLimitOf(notes, budget)
  const isWithinShare = (group: PlannedNote[]): boolean => {
    const cost = selection.costOf(group.filter(isUndated))
    return cost === 0 || selection.undatedBytes + cost <= undatedLimit
  }
  const show = (group: PlannedNote[], limit: number): boolean =>
    isWithinShare(group) && selection.show(group, limit)
  const showWithFollowUps = (note: PlannedNote, limit: number): boolean => {
    if (note.always || selection.has(note)) return true
    if (selection.bytes + selection.costOf([note]) > limit) return false
    if (selection.isGone(note)) return true
    const group = selection.canBeWhole(note) ? [note, ...ranking.followUpsOf(note)] : [note]
    return show(group, limit) || show(group.slice(0, SMALLEST_GROUP), limit)
  }

  // Every dated note after the newest ones is shown, but a hand-written correction may not be.
  if (notes.some((note) => isUndated(note) && !note.always && !selection.has(note))) {
    for (const note of certain) show(ranking.followUpsOf(note).filter(isUndated), budget)
  }
  for (const note of ranking.answers) showWithFollowUps(note, budget)
  let misses = 0
  for (const note of ranking.bestFirst) {
    if (isWithinShare([note]) && !showWithFollowUps(note, limitNow()) && ++misses > MAX_MISSES) break
  }
}
