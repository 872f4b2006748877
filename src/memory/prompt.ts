import path from 'node:path'
import { BLANK_SUMMARY, NOTES_FOLDER, SUMMARY, SUMMARY_LIMIT_BYTES } from '../codex/stores.ts'
import { count } from '../platform/text.ts'
import { hasSummary, type Memory } from './memory.ts'

// Codex puts only the summary in the prompt. The waiting notes are added to it, which costs no request.

const ADDITION_START = '<!-- codex-memory-guard: waiting notes -->'
const ADDITION_END = '<!-- codex-memory-guard: end of waiting notes -->'
const HEADING =
  '## Recent notes, oldest first. Where they disagree with each other or the summary, the later one is right'

export interface Addition {
  /** Empty if no note waits, or nothing fits. */
  text: string
  leftOut: number
}

export function summaryOf({ files }: Pick<Memory, 'files'>): Buffer {
  return (hasSummary(files) && files.get(SUMMARY)) || Buffer.from(BLANK_SUMMARY)
}

/** The notes that fit beside the summary. */
export function additionToSummary(memory: Memory): Addition {
  return additionWithin(memory, SUMMARY_LIMIT_BYTES - 1 - summaryOf(memory).length)
}

/** The notes that fit in what a hook may add, which Codex cuts at about the same size. */
export function additionByHook(memory: Memory): Addition {
  return additionWithin(memory, SUMMARY_LIMIT_BYTES - 100)
}

function additionWithin(memory: Memory, room: number): Addition {
  const notes = waitingInOrder(memory).map((name) => `${textOf(memory.files.get(name))}\n\n`)
  const wrap = (shown: string[]): string => {
    const leftOut = notes.length - shown.length
    const rest =
      leftOut > 0 ? `Read the ${count(leftOut, 'other note')} in ${NOTES_FOLDER}/ if you need more.\n` : ''
    return `\n${ADDITION_START}\n${HEADING}\n\n${shown.join('')}${rest}${ADDITION_END}\n`
  }
  if (notes.length === 0) return { text: '', leftOut: 0 }
  if (Buffer.byteLength(wrap(notes)) <= room) return { text: wrap(notes), leftOut: 0 }

  const available = room - Buffer.byteLength(wrap([]))
  const shown: string[] = []
  let used = 0
  // A note that could never fit hides no other. Otherwise none is shown without the later ones, which may correct it.
  for (const note of notes.filter((note) => Buffer.byteLength(note) <= available).reverse()) {
    if ((used += Buffer.byteLength(note)) > available) break
    shown.unshift(note)
  }
  return { text: available >= 0 ? wrap(shown) : '', leftOut: notes.length - shown.length }
}

/** Oldest first. Codex's notes start their names with a time; one that a person put in the seed without one comes last. */
export function waitingInOrder({ waiting, origins, seed }: Memory): string[] {
  const rank = (name: string): string => {
    const fileName = path.posix.basename(name)
    const time = origins.get(name)?.at ?? (seed.has(name) && !/^\d{4}-\d\d-\d\d/.test(fileName) ? '~' : '')
    return time.replaceAll(':', '-') + fileName
  }
  return [...waiting]
    .map((name) => ({ name, rank: rank(name) }))
    .sort((a, b) => (a.rank < b.rank ? -1 : 1))
    .map(({ name }) => name)
}

function textOf(content: Buffer | undefined): string {
  // A note that quoted a marker would end the addition early.
  return String(content).replaceAll('<!-- codex-memory-guard', '<!- - codex-memory-guard').trim()
}

/** The summary as it was. Under `unmanaged` the hidden agent may have rewritten it, and kept only part of the frame. */
export function withoutAddition(summary: Buffer): Buffer {
  if (!summary.includes('<!-- codex-memory-guard') && !summary.includes(HEADING)) return summary
  const text = summary
    .toString()
    .replace(
      new RegExp(`(\r?\n)?${ADDITION_START}[^]*?${ADDITION_END}(\r?\n)?`, 'g'),
      (whole, _, __, at: number, all: string) =>
        at + whole.length < all.length && all[at - 1] !== '\n' ? '\n' : '',
    )
  const frame = [ADDITION_START, HEADING, ADDITION_END]
  return Buffer.from(
    text
      .split('\n')
      .filter((line) => !frame.includes(line.trim()))
      .join('\n'),
  )
}
