// A job is a series of stretches, each between two copies of the store. In each, either the steps of the job were at
// work, or the hidden agent may have been. What a change means depends only on which.
import {
  INSTRUCTIONS,
  isProduct,
  isPrunedElsewhere,
  RAW_MEMORIES,
  SUMMARY,
  type Store,
} from '../../codex/stores.ts'
import { changedFiles, filter, sameContent, type Files } from './file-map.ts'
import { isMemoryFile, notesIn } from './layout.ts'
import {
  byId,
  idOf,
  isBackup,
  isForPrompt,
  isNoteName,
  isHandWrittenSummary,
  type Id,
  type Note,
  type Notes,
  type Origin,
} from './notes.ts'
import {
  wordingHashesOf,
  linesBeyond,
  withOneHandWrittenSummary,
  type Contents,
  type Summary,
} from './summary.ts'

export interface Stretch {
  before: Files
  after: Files
}

/** The contents after a stretch, and the names of the files whose change did not count. */
export interface Changed {
  contents: Contents
  ignored: string[]
  /** The new files that are no part of a memory. */
  strays?: string[]
}

/** Gives the origin of a file in the store: this run, and the time at which the file was written. */
export type OriginOf = (file: string) => Origin

/**
 * Applies a stretch in which steps were at work, so every new, edited or deleted note counts. Lines that a step adds to
 * the summary join the hand-written summary, unless that is among the notes `inGit`.
 */
export function afterSteps(contents: Contents, stretch: Stretch, originOf: OriginOf, inGit: Notes): Changed {
  const { before, after } = stretch
  const agentFiles = contents.summary?.files ?? new Map<string, Buffer>()
  // Codex rewrites and prunes some files by itself.
  const counts = (_: Buffer, name: string): boolean =>
    !agentFiles.has(name) &&
    ![INSTRUCTIONS, RAW_MEMORIES].includes(name) &&
    !(isPrunedElsewhere(name) && before.has(name))
  const changed = changedFiles(before, after)
  const isStray = (name: string): boolean => !isMemoryFile(name) || isBackup(name)
  const old = filter(changedFiles(after, before), (_, name) => name !== SUMMARY || after.has(SUMMARY))
  const gone = byId(notesIn(filter(old, counts)))
  const previous = new Map(
    [...filter(contents.notes, (_, id) => gone.has(id)).values()].map((note) => [note.name, note]),
  )
  const strays = filter(changed, (_, name) => isStray(name) && !previous.has(name))
  const added = byId(notesIn(filter(changed, (content, name) => counts(content, name) && !strays.has(name))))
  const notes = filter(contents.notes, (_, id) => !gone.has(id) || added.has(id))
  for (const [id, note] of filter(added, (_, id) => !notes.has(id))) {
    const edited = previous.get(note.name)
    notes.set(id, { ...note, origin: originAfter(edited, originOf(note.name)), replaces: edited?.replaces })
  }
  if (!contents.summary || !changed.has(SUMMARY))
    return { contents: { ...contents, notes }, ignored: [], strays: [...strays.keys()] }

  const oldText = String(before.get(SUMMARY) ?? '')
  const newText = String(after.get(SUMMARY))
  const cached = filter(notes, (note, id) => isHandWrittenSummary(note) && !inGit.has(id))
  const joined = withOneHandWrittenSummary([...cached.values()], linesBeyond(newText, oldText))
  return {
    contents: { ...contents, notes: new Map([...filter(notes, (_, id) => !cached.has(id)), ...joined]) },
    ignored: linesBeyond(oldText, newText).length > 0 ? [SUMMARY] : [],
    strays: [...strays.keys()],
  }
}

/**
 * The origin of a note that a step wrote. An edit keeps the old date, so that mending a typo does not overrule a later
 * correction.
 */
function originAfter(edited: Note | undefined, origin: Origin): Origin | undefined {
  if (!edited || !isNoteName(edited.name)) return origin
  return edited.origin && { ...origin, at: edited.origin.at }
}

/** Applies a stretch in which the hidden agent may have been at work, so only notes with new names count. */
export function withNewNotes(contents: Contents, { before, after }: Stretch, originOf: OriginOf): Changed {
  const added = filter(after, (_, name) => !before.has(name))
  return {
    contents: withNotesAmong(contents, { before, after: added }, originOf),
    ignored: [...changedFiles(after, before).keys()].filter(isNoteName),
  }
}

/** Adds the notes that say something new, and removes none. */
export function withNotesAmong(contents: Contents, { before, after }: Stretch, originOf: OriginOf): Contents {
  const added = notesIn(filter(changedFiles(before, after), (_, name) => isNoteName(name) && !isBackup(name)))
  // A copy of a note would keep its fact alive after the note is deleted.
  const known = wordingHashesOf(added.length > 0 ? contents.notes.values() : [])
  const news = added
    .filter((note) => !wordingHashesOf([note]).isSubsetOf(known))
    .map((note) => ({ ...note, origin: originOf(note.name) }))
  return { ...contents, notes: new Map([...contents.notes, ...byId(news)]) }
}

/** The summary that a successful consolidation made. `postponed` are the new notes that it was not asked to take in. */
export function summaryAfter(
  { notes, summary: last }: Contents,
  { before, after }: Stretch,
  store: Store,
  postponed: Set<Id>,
): Summary {
  const isByAgent = (content: Buffer, name: string): boolean =>
    name === SUMMARY ||
    (isProduct(name) && (!!last?.files.has(name) || !sameContent(content, before.get(name))))
  const notesAmong = (files: Files): Note[] => notesIn(filter(files, (_, name) => isNoteName(name)))
  const found = notesAmong(before)
  const asked = found.filter((note) => isForPrompt(note) && !postponed.has(idOf(note)))
  const written = notesAmong(filter(after, (_, name) => !before.has(name)))
  return {
    store,
    files: filter(after, isByAgent),
    covers: wordingHashesOf(asked).union(last?.covers ?? new Set()),
    sources: wordingHashesOf([...found, ...written, ...notes.values().filter(isHandWrittenSummary)]).union(
      last?.sources ?? new Set(),
    ),
    revision: (last?.revision ?? 0) + 1,
    instructions: String(after.get(INSTRUCTIONS) ?? ''),
  }
}
