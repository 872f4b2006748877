// The files through which the main step tells the hook and the report of the notes.
import fs from 'node:fs'
import path from 'node:path'
import type { Shown } from './frame.ts'
import { decoded, type PlannedNote } from './plan.ts'
import type { Relevance } from './rank.ts'
import { withOpen } from '../../platform/files.ts'

export interface SavedPlan {
  /** Where these files are. */
  folder: string
  /** The notes folder of the store. */
  notesFolder: string
  budget: number
  keepsNotes: boolean
  notes: PlannedNote[]
  /** For each note, where its text ends in the file of texts. */
  textEnds: number[]
  /** How well each note matches the run's event and diff. Undefined unless the notes are indexed. */
  change: Relevance | undefined
  /** What the main step put beside the summary: ids, names, and the whole block with its size. */
  beside: { whole: string[]; listed: string[]; text: string; bytes: number }
}

const planFile = (folder: string): string => path.join(folder, 'plan.json')
const textsFile = (folder: string): string => path.join(folder, 'texts')
export const indexFile = (folder: string): string => path.join(folder, 'index.sqlite')

export async function writePlan(plan: SavedPlan): Promise<void> {
  await fs.promises.writeFile(planFile(plan.folder), JSON.stringify(plan))
}

export function readPlan(folder: string): SavedPlan {
  return { ...(JSON.parse(fs.readFileSync(planFile(folder), 'utf8')) as SavedPlan), folder }
}

/**
 * Copies the texts into one file, because a later step can wipe the store or check out other notes. Returns where each
 * ends.
 */
export function writeTexts(folder: string, contents: Buffer[]): number[] {
  withOpen(fs.openSync(textsFile(folder), 'w'), (descriptor) => fs.writevSync(descriptor, contents))
  let end = 0
  return contents.map(({ length }) => (end += length))
}

/** The text of a planned note. Of one that is larger than the budget, this is only the start. */
export function readNoteText(plan: SavedPlan, note: Pick<PlannedNote, 'id'>): string {
  const position = plan.notes.findIndex(({ id }) => id === note.id)
  return position < 0 ? '' : readTextAt(plan, position)
}

export function readTextAt({ folder, textEnds }: SavedPlan, position: number): string {
  const start = textEnds[position - 1] ?? 0
  const content = Buffer.alloc((textEnds[position] ?? start) - start)
  const bytesRead = withOpen(fs.openSync(textsFile(folder), 'r'), (descriptor) =>
    fs.readSync(descriptor, content, { position: start }),
  )
  if (bytesRead < content.length) throw new Error(`${textsFile(folder)} is incomplete.`)
  return decoded(content).replaceAll('\r\n', '\n')
}

export function shownBeside({ beside }: SavedPlan): Shown {
  return { whole: new Set(beside.whole), listed: new Set(beside.listed), hasFrame: beside.bytes > 0 }
}

export function folderOf(plan: SavedPlan, note: PlannedNote): string {
  return note.folder ?? plan.notesFolder
}

export function fileOf(plan: SavedPlan, note: PlannedNote): string {
  return path.resolve(folderOf(plan, note), decodeURIComponent(note.name))
}
