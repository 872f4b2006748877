// The text of the notes that were chosen.
import type { Choice } from './choose.ts'
import { firstLineOf } from './first-line.ts'
import { framed, howToSearch, indented, listedEntry, wholeEntry, type Block } from './frame.ts'
import { timeInLabel, type PlannedNote } from './plan.ts'
import { folderOf, type SavedPlan } from './prompt-records.ts'

export interface Wording extends Pick<Block, 'route' | 'lastLines'> {
  textOf: (note: PlannedNote) => string
}

export function blockOf(plan: SavedPlan, choice: Choice, { route, lastLines, textOf }: Wording): string {
  const whole = choice.whole.map((note) => wholeEntry(note.name, timeInLabel(note), indented(textOf(note))))
  const lineOf = (note: PlannedNote): string => listedEntry(note.name, firstLineOf(textOf(note)))
  const byFolder = Map.groupBy(choice.listed, (note) => folderOf(plan, note))
  const listed = new Map(byFolder.entries().map(([folder, notes]) => [folder, notes.map(lineOf)]))
  return framed({ route, whole, listed, lastLines })
}

export function howToSearchAll({ notesFolder, notes }: SavedPlan): string {
  const folders = new Set([notesFolder])
  for (const { folder } of notes) if (folder) folders.add(folder)
  return howToSearch([...folders])
}
