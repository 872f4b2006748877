import fs from 'node:fs'
import path from 'node:path'
import { textsIn } from './frame.ts'

// No text can imitate these: inside a string, their quotes would be escaped.
const COMPACTION = '"type":"compacted"'
const INSTRUCTIONS = '"role":"developer"'
const NEWLINE = 10

interface Item {
  role?: string
  content?: { text?: string }[]
  replacement_history?: Item[]
}

interface Header {
  payload: { history_base?: { thread_id: string; end_byte_offset: number } }
}

/**
 * The indented texts of the notes that a session has, beside the summary or from earlier turns. Codex reads the
 * summary only when a session starts and when it compacts one, which drops all that came before.
 */
export function textsInTranscript(file: string): Set<string> {
  const transcript = readWithOrigins(file)
  const items: Item[] = []
  let at = Math.max(0, transcript.lastIndexOf(COMPACTION))
  while ((at = transcript.indexOf(INSTRUCTIONS, at)) >= 0) {
    const start = transcript.lastIndexOf(NEWLINE, at) + 1
    at = transcript.indexOf(NEWLINE, at)
    if (at < 0) break
    const { payload } = JSON.parse(transcript.toString('utf8', start, at)) as { payload: Item }
    items.push(...(payload.replacement_history ?? [payload]))
  }
  // A prompt or a command's output may quote a frame too. Store v2 comes in parts, cut at any character.
  const parts = items.flatMap((item) => (item.role === 'developer' && item.content) || [])
  return new Set(textsIn(parts.map(({ text }) => text).join('')))
}

/** A fork's transcript only points at the part that it shares with its origin, in `sessions/YEAR/MONTH/DAY/`. */
function readWithOrigins(file: string, length?: number): Buffer {
  const own = fs.readFileSync(file).subarray(0, length)
  const base = (JSON.parse(own.toString('utf8', 0, own.indexOf(NEWLINE))) as Header).payload.history_base
  if (!base) return own
  const sessions = path.join(file, '../../../..')
  const [origin = ''] = fs.globSync(`*/*/*/*-${base.thread_id}.jsonl`, { cwd: sessions })
  return Buffer.concat([readWithOrigins(path.join(sessions, origin), base.end_byte_offset), own])
}
