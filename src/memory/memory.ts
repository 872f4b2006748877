import { INSTRUCTIONS, isNote, SUMMARY, type Store } from '../codex/stores.ts'
import { sha256 } from '../platform/digest.ts'
import { sameContent, sameFiles, type Files } from './files.ts'

/** A store as it travels between runs. */
export interface Memory {
  store: Store
  files: Files
  /** The notes that the summary does not reflect yet. */
  waiting: Set<string>
  /** The `memories-from` files that it was built on, so that a change to them can be told from learning. */
  seed: Files
}

const LEARNED_HEADING = '## Learned in earlier runs (where it differs from the above, the above is right)'

export function emptyMemory(store: Store): Memory {
  return { store, files: new Map(), waiting: new Set(), seed: new Map() }
}

export function notesOf({ files }: Memory): string[] {
  return [...files.keys()].filter(isNote)
}

/** Codex writes its instructions into every store, so they are no news. */
function isKnowledge(name: string): boolean {
  return name !== INSTRUCTIONS
}

export function sameMemory(a: Memory, b: Memory): boolean {
  return sameFiles(a.files, b.files, isKnowledge) && a.waiting.symmetricDifference(b.waiting).size === 0
}

/** Fits a memory to this run's store version and seed. */
export function adapt(memory: Memory, store: Store, seed: Files): Memory {
  // The two versions have different summaries, so the notes are consolidated afresh.
  const waiting = new Set(memory.store === store ? memory.waiting : notesOf(memory))
  const files = new Map(memory.files)
  if (seed.size === 0) return { store, files, waiting, seed: memory.seed }

  for (const [name, before] of memory.seed) {
    if (seed.has(name) || !sameContent(files.get(name), before)) continue
    files.delete(name)
    waiting.delete(name)
  }
  for (const [name, now] of seed) {
    const before = memory.seed.get(name)
    const cached = files.get(name)
    if (cached && (sameContent(now, before) || sameContent(now, cached))) continue
    files.set(name, cached ? withLearnedLines(now, cached, before) : now)
    if (isNote(name)) waiting.add(name)
  }
  return { store, files, waiting, seed }
}

/** The repository's new text, followed by the lines that only the cache has. */
function withLearnedLines(now: Buffer, cached: Buffer, before: Buffer | undefined): Buffer {
  const linesOf = (content: Buffer | undefined): string[] => (content ?? '').toString().split(/\r?\n/)
  const known = new Set(['', LEARNED_HEADING, ...linesOf(now), ...linesOf(before)])
  const learned = linesOf(cached).filter((line) => !known.has(line))
  if (learned.length === 0) return now
  return Buffer.from(`${now.toString().trimEnd()}\n\n${LEARNED_HEADING}\n\n${learned.join('\n')}\n`)
}

/**
 * Joins two memories that grew from `base`. Summaries cannot be merged, so theirs, which was saved first, stands
 * if it changed at all. Notes that the standing summary has not seen wait for the next consolidation.
 */
export function merge(base: Memory, ours: Memory, theirs: Memory): Memory {
  const theirsLearned = !sameFiles(base.files, theirs.files, (name) => isKnowledge(name) && !isNote(name))
  const [kept, other] = theirsLearned ? [theirs, ours] : [ours, theirs]
  const files = new Map(kept.files)
  const waiting = new Set(kept.waiting)
  for (const [name, content] of other.files) {
    const existing = files.get(name)
    const original = base.files.get(name)
    if (!isNote(name) || (existing && (sameContent(content, existing) || sameContent(content, original))))
      continue
    const target = !existing || sameContent(existing, original) ? name : besideNamesake(name, content)
    if (sameContent(files.get(target), content)) continue
    files.set(target, content)
    waiting.add(target)
  }
  return { ...kept, files, waiting }
}

function besideNamesake(name: string, content: Buffer): string {
  const digest = sha256(content).slice(0, 8)
  return name.replace(/(\.md)?$/, `-${digest}$1`)
}

export function hasSummary(files: Files): boolean {
  return !!files.get(SUMMARY)?.toString().trim()
}
