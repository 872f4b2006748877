// The guard appends notes to the summary, some of them from private folders. A step can edit, copy or mangle that file,
// and whatever it makes of the appended text must not be saved as if the step had written it.
import { SUMMARY } from '../../codex/stores.ts'
import { withoutNotes } from '../prompt/frame.ts'
import { isText } from './file-map.ts'
import { linesBeyond } from './summary.ts'

/** The summary as the guard wrote it into the store. */
interface WrittenSummary {
  summary: string
  /** What the guard appended. Its first and last lines frame the notes. */
  addition: string
}

/** A shorter line can be the same as a part of the addition by chance. */
const MIN_TELLING_LENGTH = 12
const START_LENGTH = 30
const MIN_LIKENESS = 0.4
/** A note can quote one line of the prompt. */
const MIN_LINES_IN_COPY = 2

/** A file that a step has changed, less what the guard appended to the summary. Undefined if nothing is left of it. */
export function withoutAddedText(name: string, content: Buffer, written: WrittenSummary): Buffer | undefined {
  if (name === SUMMARY) return cleaned(content, written)
  // A note may well repeat one that the model was given, so only the words around the notes give a copy away.
  const isCopy =
    withoutNotes(content) !== content ||
    wordsAroundNotes(written).filter((line) => content.includes(line)).length >= MIN_LINES_IN_COPY
  if (!isCopy) return content
  const rest = cleaned(content, written)
  return rest && linesBeyond(String(rest), written.summary).length > 0 ? rest : undefined
}

function cleaned(content: Buffer, written: WrittenSummary): Buffer | undefined {
  const unframed = withoutNotes(content)
  if (!written.addition || (unframed !== content && content.includes(written.addition))) return unframed
  // In another encoding, or compressed, the addition cannot be found.
  if (!isText(unframed)) return Buffer.from(written.summary)
  const lines = String(unframed).split('\n')
  const kept = withoutAddedLines(lines, written)
  return kept.length === lines.length ? unframed : Buffer.from(kept.join('\n'))
}

/** Drops the lines from the first that comes from the addition to the last. Lines of the summary between them stay. */
function withoutAddedLines(lines: string[], written: WrittenSummary): string[] {
  const summaryLetters = lettersOf(written.summary)
  const addedLetters = lettersOf(written.addition)
  const summaryLines = new Set(written.summary.split('\n').map(lettersOf))
  const likenessToSummary = likenessTo(written.summary.split('\n'))
  const likenessToAddition = likenessTo(written.addition.split('\n'))
  const likenessToFrame = likenessTo(frameOf(written))

  const letters = lines.map(lettersOf)
  const isFromSummary = (line: string): boolean =>
    summaryLines.has(line) ||
    (!addedLetters.includes(line) &&
      (summaryLetters.includes(line) ||
        likenessToSummary(line) > Math.max(MIN_LIKENESS, likenessToAddition(line))))
  const isQuoted = (line: string): boolean => addedLetters.includes(line) && !summaryLetters.includes(line)
  const provesDescent = (line: string): boolean =>
    !summaryLines.has(line) &&
    ((line.length >= MIN_TELLING_LENGTH && isQuoted(line)) || likenessToFrame(line) >= MIN_LIKENESS)
  // A summary that a step wrote afresh may resemble the notes, and is kept whole.
  if (!letters.some(provesDescent)) return lines

  const isAdded = (line: string): boolean =>
    !summaryLines.has(line) &&
    (isQuoted(line) || likenessToAddition(line) >= Math.max(MIN_LIKENESS, likenessToSummary(line)))
  const first = letters.findIndex(isAdded)
  const last = letters.findLastIndex(isAdded)
  return lines.filter((_, index) => {
    const line = letters[index] ?? ''
    return index < first || index > last || (line !== '' && isFromSummary(line))
  })
}

const linesAroundNotes = new WeakMap<WrittenSummary, Buffer[]>()

/**
 * The starts of the lines that the guard wrote around the notes. An edit is less likely to reach the start of a line.
 */
function wordsAroundNotes(written: WrittenSummary): Buffer[] {
  const lines =
    linesAroundNotes.get(written) ??
    written.addition
      .split('\n')
      .filter((line) => line.length >= MIN_TELLING_LENGTH && !/^[[\t-]/.test(line))
      .map((line) => Buffer.from(line.slice(0, START_LENGTH)))
  linesAroundNotes.set(written, lines)
  return lines
}

function frameOf({ addition }: WrittenSummary): string[] {
  const lines = addition.trim().split('\n')
  return [lines[0], lines.at(-1)].filter((line): line is string => !!line)
}

/** What wrapping, quoting, markup and a change of case leave of a text. */
function lettersOf(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '')
}

/** How like a line is to the likest of these, from 0 to 1: the Dice coefficient of their triples of letters. */
function likenessTo(known: string[]): (letters: string) => number {
  const knownTriples = known.map((line) => triplesOf(lettersOf(line))).filter(({ size }) => size > 0)
  return (letters) => {
    const triples = triplesOf(letters)
    const likenessOf = (other: Set<string>): number =>
      (2 * triples.intersection(other).size) / (triples.size + other.size)
    return knownTriples.reduce((best, other) => Math.max(best, likenessOf(other)), 0)
  }
}

function triplesOf(letters: string): Set<string> {
  const triples = new Set<string>()
  for (let at = 0; at + 3 <= letters.length; at++) triples.add(letters.slice(at, at + 3))
  return triples
}
