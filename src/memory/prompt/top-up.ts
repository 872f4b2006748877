// What a context is given besides the notes that it has.
import path from 'node:path'
import { count } from '../../platform/text.ts'
import { isText } from '../model/file-map.ts'
import { HAND_WRITTEN_SUMMARY } from '../model/layout.ts'
import { isLfsPointer } from '../model/notes.ts'
import { blockOf, howToSearchAll } from './block.ts'
import { allFit, chooseTopUp, type Choice, type Holdings } from './choose.ts'
import { adviceOnWriting, nameInLabel, type Shown } from './frame.ts'
import { decoded, MAX_SUMMARY_BYTES, planNote, readableTime, type PlannedNote } from './plan.ts'
import { indexFile, readTextAt, shownBeside, type SavedPlan } from './prompt-records.ts'
import { newestFirst, rank } from './rank.ts'
import { withIndex } from './search-index.ts'

/** A note that a session or a step wrote earlier in this job. */
export interface WrittenNote {
  file: string
  content: Buffer
  writtenAtMs: number
}

export interface Context {
  /** Empty after compaction and in a sub-agent. */
  prompt: string
  has: Shown
  written: WrittenNote[]
  earlier?: Holdings['earlier']
  /**
   * Whether a step has deleted or edited a note. It is asked only about notes of the plan that are about to be added.
   */
  isGone?: Holdings['isGone']
}

export interface TopUp extends Choice {
  /** Empty if there is nothing to add. */
  text: string
}

export function topUp(plan: SavedPlan, context: Context): TopUp {
  const { prompt, has, written, earlier = new Set<string>() } = context
  const writtenTexts = planWritten(plan, written)
  const gone = new Set<PlannedNote>()
  const isGone = (note: PlannedNote): boolean => {
    if (!writtenTexts.has(note) && context.isGone?.(note)) gone.add(note)
    return gone.has(note)
  }
  const holdings = { has, beside: shownBeside(plan), written: [...writtenTexts.keys()], earlier, isGone }
  const choice =
    chooseByRank(plan, prompt, holdings) ??
    chooseTopUp({ ...plan, ranking: newestFirst(plan.notes) }, holdings)
  const added = choice.whole.length + choice.listed.length
  if (added === 0 && has.hasFrame) return { ...choice, text: '' }

  const isMissing = (note: PlannedNote): boolean =>
    !has.whole.has(note.id) && !has.listed.has(note.name) && !gone.has(note)
  const leftOut = [...plan.notes, ...holdings.written].filter(isMissing).length - added
  const lastLines = [
    ...(leftOut > 0
      ? [`The memory has ${count(leftOut, 'more note')}, not shown. ${howToSearchAll(plan)}`]
      : []),
    ...(has.hasFrame ? [] : [adviceOnWriting(plan.keepsNotes)]),
  ]
  const textOf = (note: PlannedNote): string =>
    writtenTexts.get(note) ?? readTextAt(plan, plan.notes.indexOf(note))
  return { ...choice, text: blockOf(plan, choice, { route: 'hook', lastLines, textOf }) }
}

/** The written notes that the plan lacks, oldest first, each with its text. */
function planWritten(plan: SavedPlan, written: WrittenNote[]): Map<PlannedNote, string> {
  const texts = new Map<PlannedNote, string>()
  const known = new Set(written.length > 0 ? plan.notes.map(({ id }) => id) : [])
  for (const { file, content, writtenAtMs } of written.toSorted((a, b) => a.writtenAtMs - b.writtenAtMs)) {
    const name = nameInLabel(path.relative(plan.notesFolder, file).replaceAll(path.sep, '/'))
    const label =
      name === path.posix.basename(HAND_WRITTEN_SUMMARY)
        ? { time: undefined, isSummary: true, always: content.length <= MAX_SUMMARY_BYTES }
        : { time: readableTime(new Date(writtenAtMs).toISOString()) }
    const note = planNote({ name, content, ...label }, plan.budget)
    const text = decoded(content)
    // The start of a long note can end within a character.
    const isReadable = content.length > plan.budget ? !content.includes(0) : isText(content)
    if (isReadable && text !== '' && !isLfsPointer({ content }) && !known.has(note.id)) texts.set(note, text)
  }
  return texts
}

/** Undefined if there is nothing to rank, or the index cannot be read. */
function chooseByRank(plan: SavedPlan, prompt: string, holdings: Holdings): Choice | undefined {
  const { notes, budget, change } = plan
  if (!change || allFit([...notes, ...holdings.written], budget)) return undefined
  try {
    return withIndex(indexFile(plan.folder), (search) => {
      const index = { notes, search, textAt: (at: number) => readTextAt(plan, at) }
      return chooseTopUp({ notes, budget, ranking: rank(index, change, prompt) }, holdings)
    })
  } catch {
    return undefined
  }
}
