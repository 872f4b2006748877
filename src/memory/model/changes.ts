// A job is a series of stretches, each between two snapshots of the store. In each, either the workflow's steps were at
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
import { notesIn } from './layout.ts'
import {
  byId,
  idOf,
  isForPrompt,
  isNoteName,
  isPeoplesSummary,
  type Id,
  type Note,
  type Notes,
  type Origin,
} from './notes.ts'
import { digestsOf, linesBeyond, withOnePeoples, type Contents, type Summary } from './summary.ts'

export interface Stretch {
  before: Files
  after: Files
}

/** The contents after a stretch, and the names of the files whose deletion or edit did not count. */
export interface Changed {
  contents: Contents
  ignored: string[]
}

/** Steps add, edit and delete notes. `inGit` are the seed's notes, to which a step's lines are not joined. */
export function afterSteps(
  contents: Contents,
  { before, after }: Stretch,
  origin: Origin,
  inGit: Notes,
): Changed {
  const agentsFiles = contents.summary?.files ?? new Map<string, Buffer>()
  // Codex rewrites and prunes some files by itself.
  const counts = (_: Buffer, name: string): boolean =>
    !agentsFiles.has(name) &&
    ![INSTRUCTIONS, RAW_MEMORIES].includes(name) &&
    !(isPrunedElsewhere(name) && before.has(name))
  const changed = changedFiles(before, after)
  const old = filter(changedFiles(after, before), (_, name) => name !== SUMMARY || after.has(SUMMARY))
  const [gone, added] = [old, changed].map((files) => byId(notesIn(filter(files, counts)))) as [Notes, Notes]
  const previous = new Map(
    [...filter(contents.notes, (_, id) => gone.has(id)).values()].map((note) => [note.name, note]),
  )
  const notes = filter(contents.notes, (_, id) => !gone.has(id) || added.has(id))
  for (const [id, note] of added)
    if (!notes.has(id)) notes.set(id, { ...note, origin, replaces: previous.get(note.name)?.replaces })
  if (!contents.summary || !changed.has(SUMMARY)) return { contents: { ...contents, notes }, ignored: [] }

  const [was, is] = [String(before.get(SUMMARY) ?? ''), String(after.get(SUMMARY))]
  const cached = filter(notes, (note, id) => isPeoplesSummary(note) && !inGit.has(id))
  const joined = withOnePeoples([...cached.values()], linesBeyond(is, was))
  return {
    contents: { ...contents, notes: new Map([...filter(notes, (_, id) => !cached.has(id)), ...joined]) },
    ignored: linesBeyond(was, is).length > 0 ? [SUMMARY] : [],
  }
}

/** Where a change may be the agent's, or the store was wiped, only new notes count. */
export function withNewNotes(contents: Contents, { before, after }: Stretch, origin: Origin): Changed {
  const added = notesIn(filter(after, (_, name) => isNoteName(name) && !before.has(name)))
  // A copy that the agent made would keep a fact alive after its note is deleted.
  const known = digestsOf(added.length > 0 ? contents.notes.values() : [])
  const notes = byId(
    added.filter((note) => !digestsOf([note]).isSubsetOf(known)).map((note) => ({ ...note, origin })),
  )
  return {
    contents: { ...contents, notes: new Map([...contents.notes, ...notes]) },
    ignored: [...changedFiles(after, before).keys()].filter(isNoteName),
  }
}

/** What a consolidation that worked has made. `postponed` are the waiting notes that it was not asked to take in. */
export function summaryAfter(
  { notes, summary: last }: Contents,
  { before, after }: Stretch,
  store: Store,
  postponed: Set<Id>,
): Summary {
  const isAgents = (content: Buffer, name: string): boolean =>
    name === SUMMARY ||
    (isProduct(name) && (!!last?.files.has(name) || !sameContent(content, before.get(name))))
  const notesAmong = (files: Files): Note[] => notesIn(filter(files, (_, name) => isNoteName(name)))
  const found = notesAmong(before)
  const asked = found.filter((note) => isForPrompt(note) && !postponed.has(idOf(note)))
  const written = notesAmong(filter(after, (_, name) => !before.has(name)))
  return {
    store,
    files: filter(after, isAgents),
    covers: digestsOf(asked).union(last?.covers ?? new Set()),
    sources: digestsOf([...found, ...written, ...notes.values().filter(isPeoplesSummary)]).union(
      last?.sources ?? new Set(),
    ),
    revision: (last?.revision ?? 0) + 1,
    instructions: String(after.get(INSTRUCTIONS) ?? ''),
  }
}
