import path from 'node:path'
import { BLANK_SUMMARY, NOTES_FOLDER, SUMMARY, SUMMARY_LIMIT_BYTES } from '../../codex/stores.ts'
import type { Files } from '../model/file-map.ts'
import { layOut, placesOf } from '../model/layout.ts'
import {
  inOrder,
  isForPrompt,
  isHandWrittenSummary,
  timeInName,
  wordingHashOf,
  type FolderNote,
  type Note,
} from '../model/notes.ts'
import type { Contents } from '../model/summary.ts'
import { nameInLabel } from './frame.ts'
import { isAlwaysShown, isShowableSummary } from './limits.ts'
import { planPrompt, readableTime, type PromptNote, type PromptPlan } from './plan.ts'

/** A memory as the files of a store, and as notes for the prompt. */
export interface StorePlan {
  files: Files
  prompt: PromptPlan
}

export function filesOfStore(contents: Contents): Files {
  return layOut([...contents.notes.values()], summaryFilesOf(contents))
}

/** Where the hidden agent has written no summary, a hand-written one takes its place, unless Codex would cut it. */
function summaryFilesOf({ notes, summary }: Contents): Files {
  if (summary) return summary.files
  const handWritten = notes.values().find(isHandWrittenSummary)
  const fits =
    handWritten && handWritten.content.length < SUMMARY_LIMIT_BYTES && isShowableSummary(handWritten, 0)
  return new Map(fits ? [] : [[SUMMARY, Buffer.from(BLANK_SUMMARY)]])
}

/** Only in a locked store do notes go beside the summary: a hidden agent would take them for a part of it. */
export function planStore(
  contents: Contents,
  shared: FolderNote[],
  budget: number,
  isLocked: boolean,
  keepsNotes: boolean,
): StorePlan {
  const files = new Map(summaryFilesOf(contents))
  const places = placesOf([...contents.notes.values()], files)
  for (const [note, file] of places) files.set(file, note.content)
  const summary = files.get(SUMMARY) as Buffer
  const own = inOrder(contents.notes.values().filter((note) => places.get(note) !== SUMMARY))
  const all = [...shared, ...own]
  const summaries = all.filter((note) => isHandWrittenSummary(note) && isShowableSummary(note, budget))
  const others = all.filter(isForPrompt)
  // Among undated notes those of the last folder come last, and so win.
  const { dated = [], undated = [] } = Object.groupBy(others, (note) => (timeOf(note) ? 'dated' : 'undated'))
  const notes = withoutRepeats([...summaries, ...inOrder(dated), ...undated])

  const promptNotes = notes.map((note) => promptNoteOf(note, places.get(note) ?? note.name))
  const room = isLocked ? SUMMARY_LIMIT_BYTES - 1 - summary.length : 0
  return { files, prompt: planPrompt(withUniqueNames(promptNotes), { budget, room, keepsNotes }) }
}

/** A summary has no time, whenever it was saved: every note wins over it, as over the one that Codex reads. */
function timeOf(note: Note): string | undefined {
  return isHandWrittenSummary(note) ? undefined : (note.origin?.at ?? timeInName(note))
}

/** Of notes that say the same, the latest stands, since it may overrule one between them. */
function withoutRepeats(notes: Note[]): Note[] {
  const latest = new Map(notes.map((note) => [wordingHashOf(note), note]))
  return notes.filter((note) => latest.get(wordingHashOf(note)) === note)
}

function promptNoteOf(note: Note | FolderNote, file: string): PromptNote {
  const subfolder = file.startsWith(`${NOTES_FOLDER}/`) ? `${NOTES_FOLDER}/` : ''
  const time = timeOf(note)
  return {
    name: nameInLabel(file.slice(subfolder.length)),
    content: note.content,
    time: time && readableTime(time),
    ...(isHandWrittenSummary(note) && { isSummary: true, always: isAlwaysShown(note) }),
    ...('folder' in note && { folder: path.resolve(note.folder, subfolder), isPrivate: note.isPrivate }),
  }
}

/** Where folders have files of one name, those outside the store are labelled with their whole path. */
function withUniqueNames(notes: PromptNote[]): PromptNote[] {
  const uses = new Map<string, number>()
  for (const { name } of notes) uses.set(name, (uses.get(name) ?? 0) + 1)
  return notes.map((note) =>
    note.folder && uses.get(note.name) !== 1
      ? { ...note, name: path.join(nameInLabel(note.folder), note.name) }
      : note,
  )
}
