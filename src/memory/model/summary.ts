import { BLANK_SUMMARY, INSTRUCTIONS, SUMMARY, type Store } from '../../codex/stores.ts'
import { sha256 } from '../../platform/hashes.ts'
import type { Files } from './file-map.ts'
import {
  byId,
  inOrder,
  isForPrompt,
  isHandWrittenSummary,
  textOf,
  wordingHashOf,
  wordingOf,
  type Id,
  type Note,
  type Notes,
} from './notes.ts'

/** What the hidden agent made of some notes. It names them by hashes of their wording, so a rename costs nothing. */
export interface Summary {
  store: Store
  /** memory_summary.md and, in v1, its companions. */
  files: Files
  /** The notes that the agent was asked to work in. Any other note is waiting to be consolidated. */
  covers: Set<string>
  /** All that the agent could read. The summary is dropped when one of these is deleted. */
  sources: Set<string>
  /** Rises with each consolidation. */
  revision: number
  /** What Codex told the agent about notes. It writes that file into every store, and would take it for news. */
  instructions: string
}

/** All that a store or a folder holds. */
export interface Contents {
  notes: Notes
  summary: Summary | undefined
}

/** The most that one consolidation takes in, so that its cost does not grow with the memory. */
const BATCH_BYTES = 100_000

export function summaryId({ files, covers }: Summary): Id {
  return sha256(`${String(files.get(SUMMARY))} ${[...covers].sort().join()}`).slice(0, 16)
}

export function sameSummary(a: Summary | undefined, b: Summary | undefined): boolean {
  return (a && summaryId(a)) === (b && summaryId(b))
}

/** All the text that is stored with a summary, and that the hidden agent may therefore have put a secret in. */
export function filesOfSummary(summary: Summary | undefined): Note[] {
  if (!summary) return []
  const files = [...summary.files].map(([name, content]) => ({ name, content }))
  return [...files, { name: INSTRUCTIONS, content: Buffer.from(summary.instructions) }]
}

/**
 * The hashes by which a summary names these notes. A hand-written summary has one for each line, so that adding a line
 * does not undo a consolidation.
 */
export function wordingHashesOf(notes: Iterable<Note>): Set<string> {
  const hashes = new Set<string>()
  for (const note of notes) {
    if (isForPrompt(note)) hashes.add(wordingHashOf(note))
    if (!isHandWrittenSummary(note)) continue
    for (const line of linesBeyond(textOf(note), '')) hashes.add(sha256(wordingOf(line)).slice(0, 16))
  }
  return hashes
}

/** Of the summaries whose sources are all among the notes, the one that covers most; the first if they are alike. */
export function bestSummary(summaries: (Summary | undefined)[], notes: Notes): Summary | undefined {
  const candidates = summaries.filter((summary) => summary !== undefined)
  const present = wordingHashesOf(candidates.length > 0 ? notes.values() : [])
  return candidates
    .filter(({ sources }) => sources.isSubsetOf(present))
    .sort((a, b) => b.covers.size - a.covers.size || b.revision - a.revision)[0]
}

/** The notes that the summary does not cover yet, newest first. */
export function waitingNotes({ notes, summary }: Contents): Note[] {
  return inOrder(notes.values().filter((note) => isWaiting(note, summary))).reverse()
}

export function isWaiting(note: Note, summary: Summary | undefined): boolean {
  return isForPrompt(note) && !summary?.covers.has(wordingHashOf(note))
}

/** Those of the waiting notes that are left to a later consolidation. */
export function beyondBatch(waiting: Note[]): Note[] {
  let bytes = 0
  return waiting.filter(({ content }, index) => (bytes += content.length) > BATCH_BYTES && index > 0)
}

/** The lines of `text` whose words are neither in `known` nor in a blank summary, however either is wrapped or marked up. */
export function linesBeyond(text: string, known: string): string[] {
  const wordsOf = (part: string): string => ` ${part.match(/[\p{L}\p{N}]+/gu)?.join(' ') ?? ''} `
  const all = `${wordsOf(known)}${wordsOf(BLANK_SUMMARY)}`
  return text.split('\n').filter((line) => wordsOf(line).trim() && !all.includes(wordsOf(line)))
}

/** The notes, with all hand-written summaries and these further lines joined into one summary. */
export function withOneHandWrittenSummary(notes: Note[], lines: string[] = []): Notes {
  const [first, ...others] = notes.filter(isHandWrittenSummary)
  const text = first ? textOf(first) : 'v1'
  const added = new Set([...others.flatMap((note) => textOf(note).split('\n')), ...lines]).difference(
    new Set(text.split('\n')),
  )
  const joined =
    added.size > 0
      ? { ...first, name: SUMMARY, content: Buffer.from(`${[text, ...added].join('\n')}\n`) }
      : first
  return byId([...(joined ? [joined] : []), ...notes.filter((note) => !isHandWrittenSummary(note))])
}
