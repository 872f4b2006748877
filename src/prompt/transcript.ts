import fs from 'node:fs'
import { MARK, textsIn } from './frame.ts'

/** This can occur only as a record's own type: inside a string, its quotes would be escaped. */
const COMPACTION = '"type":"compacted"'
const NEWLINE = 10

interface Item {
  role?: string
  content?: { text?: string }[]
  replacement_history?: Item[]
}

/**
 * The indented texts of the notes that a session has, beside the summary or from earlier turns. Codex reads the
 * summary only when a session starts and when it compacts one, which drops all that came before.
 */
export function textsInTranscript(file: string): Set<string> {
  const transcript = fs.readFileSync(file)
  const items: Item[] = []
  let at = Math.max(0, transcript.lastIndexOf(COMPACTION))
  while ((at = transcript.indexOf(MARK, at)) >= 0) {
    const start = transcript.lastIndexOf(NEWLINE, at) + 1
    at = transcript.indexOf(NEWLINE, at)
    if (at < 0) break
    const { payload } = JSON.parse(transcript.toString('utf8', start, at)) as { payload: Item }
    items.push(...(payload.replacement_history ?? [payload]))
  }
  // A prompt or a command's output may quote a frame too.
  const parts = items.flatMap((item) => (item.role === 'developer' && item.content) || [])
  return new Set(parts.flatMap((part) => textsIn(part.text ?? '')))
}
