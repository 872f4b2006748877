import path from 'node:path'
import { BLANK_SUMMARY, NOTES_FOLDER, SUMMARY, SUMMARY_LIMIT_BYTES } from '../codex/stores.ts'
import { framed } from '../keep-alive/addition.ts'
import { count } from '../platform/text.ts'
import { hasSummary, type Memory } from './memory.ts'

// Codex puts only the summary in the prompt. The waiting notes are added to it, which costs no request.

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
  const notes = waitingInOrder(memory).map((name) => `${String(memory.files.get(name)).trim()}\n\n`)
  const wrap = (shown: string[]): string => {
    const leftOut = notes.length - shown.length
    const rest =
      leftOut > 0 ? `Read the ${count(leftOut, 'other note')} in ${NOTES_FOLDER}/ if you need more.\n` : ''
    return framed(shown.join('') + rest)
  }
  if (notes.length === 0) return { text: '', leftOut: 0 }
  if (Buffer.byteLength(wrap(notes)) <= room) return { text: wrap(notes), leftOut: 0 }

  const available = room - Buffer.byteLength(wrap([]))
  const sizeOf = (note: string): number => Buffer.byteLength(framed(note)) - framed('').length
  const shown: string[] = []
  let used = 0
  // A note that could never fit hides no other. Otherwise none is shown without the later ones, which may correct it.
  for (const note of notes.filter((note) => sizeOf(note) <= available).reverse()) {
    if ((used += sizeOf(note)) > available) break
    shown.unshift(note)
  }
  return { text: available >= 0 ? wrap(shown) : '', leftOut: notes.length - shown.length }
}

/** Oldest first. Codex starts a note's name with a time. One that has neither that nor a known run counts as old. */
export function waitingInOrder({ waiting, origins }: Memory): string[] {
  const rank = (name: string): string => {
    const fileName = path.posix.basename(name)
    const time = origins.get(name)?.at.replaceAll(':', '-') ?? (/^\d{4}-\d\d-\d\d/.test(fileName) ? '' : ' ')
    return time + fileName
  }
  return [...waiting]
    .map((name) => ({ name, rank: rank(name) }))
    .sort((a, b) => (a.rank < b.rank ? -1 : 1))
    .map(({ name }) => name)
}
