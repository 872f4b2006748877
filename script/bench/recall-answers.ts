// The product's own ranking and choice, run in this process for every question of a history.
import path from 'node:path'
import { tempFolder } from '../../__tests__/support/cleanup.ts'
import { BOILERPLATE, nameOfDatedNote } from '../../__tests__/support/notes.ts'
import { codeChangeOf } from '../../src/memory/prompt/checked-out-change.ts'
import { chooseBeside, chooseTopUp } from '../../src/memory/prompt/choose.ts'
import { planPrompt, type PlannedNote } from '../../src/memory/prompt/plan.ts'
import { rank, relevanceOfChange } from '../../src/memory/prompt/rank.ts'
import { withIndex, writeIndex, type IndexedNotes } from '../../src/memory/prompt/search-index.ts'
import type { Commit, Question } from './recall-history.ts'

/** About what a blank summary and the frame leave. */
const ROOM = 9300

export interface Asked extends Question {
  size: number
  patch: string
}

export interface Answer {
  isBeside: boolean
  isWhole: boolean
  isWholeOrListed: boolean
  /** For each later commit that cites a note that is shown whole: whether it is shown too. */
  followUps: boolean[]
}

/** For each question, an answer at each budget. */
export function answerAll(history: Commit[], questions: Asked[], budgets: number[]): Answer[][] {
  const plan = planPrompt(
    history.map(({ note }, at) => {
      const name = nameOfDatedNote(at, history.length)
      return { name, time: name.slice(0, 10), content: Buffer.from(note) }
    }),
    { budget: Math.max(...budgets), room: 0, keepsNotes: true },
  )
  const positions = new Map(plan.notes.map((note, at) => [note, at]))
  const file = path.join(tempFolder(), 'index.sqlite')
  writeIndex(file, plan)
  return withIndex(file, (searchAll) =>
    questions.map((question) => {
      const first = question.position - question.size
      const index: IndexedNotes = {
        notes: plan.notes.slice(first, question.position),
        search: searchWithin(searchAll, question),
        textAt: (at) => history[first + at]?.note ?? '',
      }
      return answer(history, positions, index, question, budgets)
    }),
  )
}

/** All questions share one index, of which each question's memory is a part. */
export function searchWithin<Query>(
  searchAll: (query: Query) => number[][],
  { position, size }: Asked,
): (query: Query) => number[][] {
  const first = position - size
  const known = new Map<number[], number[]>()
  const within = (all: number[]): number[] => {
    const holders = known.get(all) ?? all.filter((at) => at >= first && at < position).map((at) => at - first)
    known.set(all, holders)
    return holders
  }
  return (query) => searchAll(query).map(within)
}

function answer(
  history: Commit[],
  positions: Map<PlannedNote, number>,
  index: IndexedNotes,
  { position, needed, size, patch }: Asked,
  budgets: number[],
): Answer[] {
  const { notes } = index
  const { title, files } = history[position] as Commit
  const change = relevanceOfChange(index, { title, description: '', ...codeChangeOf(files, patch) })
  const inMainStep = rank(index, change, '')
  const inHook = rank(index, change, BOILERPLATE)
  const positionsOf = (some: PlannedNote[]): Set<number | undefined> =>
    new Set(some.map((note) => positions.get(note)))

  return budgets.map((budget) => {
    const first = chooseBeside({ notes, budget, ranking: inMainStep }, ROOM)
    const beside = {
      whole: new Set(first.whole.map(({ id }) => id)),
      listed: new Set(first.listed.map(({ name }) => name)),
      hasFrame: true,
    }
    const second = chooseTopUp(
      { notes, budget, ranking: inHook },
      { has: beside, beside, written: [], earlier: new Set(), isGone: () => false },
    )
    const whole = positionsOf([...first.whole, ...second.whole])
    const shown = whole.union(positionsOf([...first.listed, ...second.listed]))
    return {
      isBeside: positionsOf(first.whole).has(needed),
      isWhole: whole.has(needed),
      isWholeOrListed: shown.has(needed),
      followUps: history
        .slice(position - size, position)
        .flatMap(({ cites }, at) =>
          cites.some((cited) => whole.has(cited)) ? shown.has(position - size + at) : [],
        ),
    }
  })
}
