import { BLANK_SUMMARY, INSTRUCTIONS, isNote, isPrunedElsewhere, SUMMARY } from '../codex/stores.ts'
import { sameContent, sameFiles, type Files } from './files.ts'
import { hasSummary, isKnowledge, notesOf, type Failures, type Memory, type Origin } from './memory.ts'
import { noteIdsIn } from './notes.ts'
import { addTombstones } from './tombstones.ts'

export interface Ending {
  /** The store's files as the job left them. */
  files: Files
  /** The store was emptied at some point, so these files did not grow from the start's. */
  wiped: boolean
  /** `blocked` is one that Codex calls done, but that changed nothing. */
  consolidation: 'none' | 'done' | 'blocked' | 'failed'
  /** Whether the consolidation took a note in. Codex counts one written meanwhile, which its agent never saw. */
  wasRead: (note: string) => boolean
  /** The summary and its companions as the hidden agent found them, with any edit that a step had made. */
  lastGood?: Files
  /** This run, now. */
  run: Origin
}

/** The memory to carry forward, given how the job started and ended. It can be the start of another call. */
export function learn(start: Memory, ending: Ending): Memory {
  const intact = !ending.wiped && hasSummary(ending.files)
  // A failed agent leaves its files half written, so then only notes are taken from the store.
  const trusted = intact && ending.consolidation !== 'failed'
  const outlasts = (name: string): boolean =>
    isNote(name) ? !intact : !trusted || isPrunedElsewhere(name) || name === INSTRUCTIONS
  const files: Files = new Map([...start.files].filter(([name]) => outlasts(name)))
  for (const [name, content] of ending.files) {
    if (isPrunedElsewhere(name) && files.has(name)) continue
    if (trusted || isNote(name)) files.set(name, content)
  }
  const { lastGood } = ending
  if (!trusted && !ending.wiped && lastGood && hasSummary(lastGood))
    for (const file of lastGood) files.set(...file)
  if (files.get(SUMMARY)?.toString() === BLANK_SUMMARY) files.delete(SUMMARY)

  const notes = notesOf({ files })
  const isNew = (note: string): boolean => !sameContent(files.get(note), start.files.get(note))
  const isUnread = (note: string): boolean => isNew(note) || start.waiting.has(note)
  const isConsolidated = (note: string): boolean =>
    trusted && ending.consolidation === 'done' && ending.wasRead(note)
  const failures = failuresAfter(start.failures, ending)
  const remade =
    !sameFiles(start.files, files, (name) => isKnowledge(name) && !isNote(name)) ||
    notes.some((note) => isUnread(note) && isConsolidated(note)) ||
    (!!start.failures && !failures)

  const origins = new Map<string, Origin>()
  for (const note of notes) {
    const origin = isNew(note) ? ending.run : start.origins.get(note)
    if (origin) origins.set(note, origin)
  }
  return {
    ...start,
    files,
    waiting: new Set(notes.filter((note) => isUnread(note) && !isConsolidated(note))),
    revision: start.revision + (remade ? 1 : 0),
    deleted: addTombstones(start.deleted, noteIdsIn(start.files).difference(noteIdsIn(files))),
    origins,
    failures,
  }
}

function failuresAfter(before: Failures | undefined, { consolidation, run }: Ending): Failures | undefined {
  if (consolidation === 'failed' || consolidation === 'blocked')
    return { count: (before?.count ?? 0) + 1, lastAtMs: Date.parse(run.at) }
  return consolidation === 'done' ? undefined : before
}
