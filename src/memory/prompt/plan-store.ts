import path from 'node:path'
import { BLANK_SUMMARY, SUMMARY, SUMMARY_LIMIT_BYTES } from '../../codex/stores.ts'
import type { Files } from '../model/file-map.ts'
import { layOut } from '../model/layout.ts'
import {
  dateOf,
  inOrder,
  isForPrompt,
  isPeoplesSummary,
  textOf,
  wordingOf,
  type FolderNote,
  type Note,
} from '../model/notes.ts'
import type { Contents } from '../model/summary.ts'
import { planPrompt, type PromptNote, type PromptPlan } from './plan.ts'

/** People's summary is shown whatever the budget up to this size. A larger one would crowd the task out. */
const MAX_PEOPLES_BYTES = 100_000

/** A memory as the files of a store, and as notes for the prompt. */
export interface StorePlan {
  files: Files
  prompt: PromptPlan
}

/** With no summary of the agent's, people's has its place if Codex would not cut it. Otherwise it is a note. */
export function filesOfStore({ notes, summary }: Contents): Files {
  const all = [...notes.values()]
  const fits = (all.find(isPeoplesSummary)?.content.length ?? Infinity) < SUMMARY_LIMIT_BYTES
  return layOut(all, summary?.files ?? new Map(fits ? [] : [[SUMMARY, Buffer.from(BLANK_SUMMARY)]]))
}

/** Only in a locked store do notes go beside the summary: a hidden agent would take them for a part of it. */
export function planStore(
  contents: Contents,
  shared: FolderNote[],
  budget: number,
  isLocked: boolean,
  keepsNotes = true,
): StorePlan {
  const files = filesOfStore(contents)
  const summary = files.get(SUMMARY) as Buffer
  const own = [...contents.notes.values()].filter((note) => note.content !== summary)
  const isShown = (note: Note): boolean => isForPrompt(note) || isPeoplesSummary(note)
  const isShared = new Set<Note>(shared)
  const byWording = new Map<string, PromptNote>()
  const dated = [...shared, ...own].filter((note) => dateOf(note))
  // Among undated notes the last folder's come last, and so win.
  const undated = [...shared, ...inOrder(own)].filter((note) => !dateOf(note))
  for (const note of [...inOrder(dated), ...undated].filter(isShown)) {
    const text = textOf(note)
    const always = isPeoplesSummary(note) && !isShared.has(note) && note.content.length <= MAX_PEOPLES_BYTES
    // Of notes that say the same, the latest stands, since it may overrule one between them.
    const wording = wordingOf(text)
    byWording.delete(wording)
    byWording.set(wording, {
      name: path.posix.basename(note.name),
      text,
      date: dateOf(note),
      always,
      isPrivate: isShared.has(note),
    })
  }
  const room = isLocked ? SUMMARY_LIMIT_BYTES - 1 - summary.length : 0
  return { files, prompt: planPrompt([...byWording.values()], { budget, room, keepsNotes }) }
}
