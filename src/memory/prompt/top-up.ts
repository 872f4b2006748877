// What a context is given besides the notes that it has.
import path from 'node:path'
import { count } from '../../platform/text.ts'
import { choose, type Choice } from './choose.ts'
import { hookBlock, howToSearch, type Shown } from './frame.ts'
import { costOf, sized, type PlannedNote } from './plan.ts'
import { indexFile, type SavedPlan } from './prompt-records.ts'
import { rank } from './rank.ts'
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
}

export interface TopUp {
  /** Empty if there is nothing to add. */
  text: string
  whole: PlannedNote[]
  listed: PlannedNote[]
}

export function topUp(plan: SavedPlan, { prompt, has, written }: Context): TopUp {
  const known = new Set(plan.notes.map(({ id }) => id))
  const fresh = written
    .map(({ file, content, writtenAtMs }) =>
      sized({
        name: path.basename(file),
        text: content.toString().trim(),
        date: new Date(writtenAtMs).toISOString().slice(0, 10),
        always: false,
        isPrivate: false,
      }),
    )
    .filter(({ id, text }) => text && !known.has(id))
  const notes = [...plan.notes, ...fresh]
  const { certain, groups } = chooseByRank(plan, prompt) ?? choose(plan)
  const chosen = new Set([...notes.filter(({ id }) => has.whole.has(id)), ...fresh, ...certain])
  let left = plan.budget - costOf([...chosen])
  for (const group of groups) {
    const lacking = group.filter((note) => !chosen.has(note))
    if (costOf(lacking) > left) continue
    left -= costOf(lacking)
    for (const note of lacking) chosen.add(note)
  }
  const whole = notes.filter((note) => chosen.has(note) && !has.whole.has(note.id))
  const leftOut = notes.length - chosen.size
  if (whole.length === 0 && (leftOut === 0 || has.hasFrame)) return { text: '', whole, listed: [] }
  const more = `The memory has ${count(leftOut, 'more note')}, not shown.${howToSearch(plan.searchFolders)}`
  return { text: hookBlock(whole, leftOut > 0 ? more : ''), whole, listed: [] }
}

function chooseByRank(plan: SavedPlan, prompt: string): Choice | undefined {
  const { change, notes, folder } = plan
  try {
    return (
      change && withIndex(indexFile(folder), (search) => choose(plan, rank(notes, search, change, prompt)))
    )
  } catch {
    return undefined
  }
}
