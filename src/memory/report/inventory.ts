// The list of a job's notes, which leads from each to the run that wrote it.
import { NOTES_FOLDER } from '../../codex/stores.ts'
import { filter } from '../model/file-map.ts'
import { placesOf } from '../model/layout.ts'
import {
  inOrder,
  isForPrompt,
  isNoteName,
  isHandWrittenSummary,
  runUrlOf,
  timeInName,
  wordingHashOf,
  type Note,
} from '../model/notes.ts'
import type { Contents } from '../model/summary.ts'
import type { JobMemory } from '../store/job-memory.ts'

export interface ListedNote {
  /** Its path within the notes folder. A loose note or a hand-written summary has its path within the memory. */
  name: string
  /** Its path within the store or, for a loose note, within the folder of `memories-from`. */
  path: string
  /** When its run wrote it, in ISO 8601; otherwise the time in its name, without a zone. Null if it is undated. */
  date: string | null
  /** The URL of the run that wrote it. */
  run: string | null
  /** `job` is a note that this job wrote. */
  keptIn: 'cache' | 'memories-from' | 'job'
}

export interface Inventory {
  /** Oldest first, and undated ones last. The notes of earlier folders are left out, as they may be private. */
  allNotes: ListedNote[]
  deletedNotes: ListedNote[]
  /** Each group of notes that say the same. The fact stays until all of them are deleted. */
  repeatedNotes: ListedNote[][]
}

export function inventoryOf(
  { start, initial, contents, outcome }: JobMemory,
  mayShow: (note: Note) => boolean,
): Inventory & { entries: Map<Note, ListedNote> } {
  const isListed = (note: Note): boolean => mayShow(note) && (isForPrompt(note) || isHandWrittenSummary(note))
  const placeFor = (note: Note): ListedNote['keptIn'] =>
    written.has(note) ? 'job' : cached.has(note) ? 'cache' : 'memories-from'
  const written = new Set(outcome.written.values())
  const cached = new Set(start.memory.notes.values())
  const listAll = (notes: Note[], { notes: all, summary }: Contents): Map<Note, ListedNote> => {
    const places =
      notes.length > 0 ? placesOf([...all.values()], summary?.files ?? new Map<string, Buffer>()) : undefined
    const ordered = inOrder(notes.filter(isListed))
    return new Map(
      ordered.map((note) => [note, listed(note, places?.get(note) ?? note.name, placeFor(note))]),
    )
  }

  const loose = start.shared.filter(({ isPrivate }) => !isPrivate)
  const present = listAll([...contents.notes.values(), ...loose], contents)
  // The credential in a withheld note can be in its name.
  const withheld = new Set(start.withheld.map(({ id }) => id))
  const deleted = [...filter(outcome.removed, (_, id) => !withheld.has(id)).values()]
  const byWording = Map.groupBy(present, ([note]) => wordingHashOf(note))
  return {
    entries: present,
    allNotes: [...present.values()],
    deletedNotes: [...listAll(deleted, initial).values()],
    repeatedNotes: [...byWording.values()]
      .filter((copies) => copies.length > 1)
      .map((copies) => copies.map(([, copy]) => copy)),
  }
}

function listed(note: Note, path: string, keptIn: ListedNote['keptIn']): ListedNote {
  return {
    name: isNoteName(path) ? path.slice(NOTES_FOLDER.length + 1) : path,
    path,
    date: note.origin?.at ?? timeInName(note)?.replace(/T(\d\d)-(\d\d)-/, 'T$1:$2:') ?? null,
    run: (note.origin && runUrlOf(note.origin)) ?? null,
    keptIn,
  }
}
