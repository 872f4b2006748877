// A git history as notes and questions. A commit that cites an earlier one by its hash needed that one's note.
import { execFileSync } from 'node:child_process'

const COMMITS = 12_000
const LATEST_COMMITS = 2000
const NOTE_LENGTH = 600
const NOTE_FILES = 5
const HASH = /\b(?=[a-f]*\d)[0-9a-f]{7,40}\b/g
const TRAILER_OR_LINK = /^\s*([\w-]+-(by|to|in|on)|closes|fixes|refs?|bug|cc|link)\s*(:|#\d)|https?:\/\//i

export interface Commit {
  hash: string
  title: string
  files: string[]
  note: string
  /** The positions of the earlier commits that it cites. */
  cites: number[]
}

export interface Question {
  /** The memory is the commits just before this one. */
  position: number
  needed: number
}

/** Oldest first, without merges. */
export function readHistory(repository: string): Commit[] {
  const log = [
    'log',
    '--no-merges',
    '--no-renames',
    '--name-only',
    '--format=%x01%H%x02%B%x02',
    `-${COMMITS}`,
  ]
  const records = execFileSync('git', ['-C', repository, '-c', 'core.quotePath=false', ...log], {
    encoding: 'utf8',
    maxBuffer: Infinity,
  })
    .split('\x01')
    .slice(1)
    .reverse()
    .map((record) => record.split('\x02'))

  const positions = new Map<string, number>()
  return records.map(([hash = '', message = '', names = ''], position) => {
    const cited = (message.match(HASH) ?? []).flatMap((hash) => positions.get(hash.slice(0, 7)) ?? [])
    positions.set(hash.slice(0, 7), position)
    // These lines would give the answer away, or say who and not what.
    const lines = message
      .split('\n')
      .map((line) => (line.match(HASH) || TRAILER_OR_LINK.test(line) ? undefined : line))
    const text = lines
      .filter((line) => line !== undefined)
      .join('\n')
      .replace(/\n{3,}/g, '\n\n')
      .trim()
    const files = names.split('\n').filter(Boolean)
    return {
      hash,
      title: lines[0] ?? '',
      files,
      note: `${text.slice(0, NOTE_LENGTH).toWellFormed()}\nFiles: ${files.slice(0, NOTE_FILES).join(', ')}`.trim(),
      cites: /^revert\b/i.test(message) ? [] : [...new Set(cited)],
    }
  })
}

/** The questions whose note is in a memory of this size. A commit that cites several asks for the first. */
export function questionsIn(history: Commit[], size: number): Question[] {
  return history.flatMap(({ cites }, position) => {
    const needed = cites.find((cited) => position - cited <= size)
    const isAsked = needed !== undefined && position >= Math.max(size, history.length - LATEST_COMMITS)
    return isAsked ? { position, needed } : []
  })
}
