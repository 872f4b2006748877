// Reads a thread's transcript, which Codex calls a rollout. It has one JSON object on each line.
import fs from 'node:fs'
import path from 'node:path'
import { MIB } from '../platform/files.ts'

/** Codex puts this line before the summary, and only in a session that reads memories. */
export const MEMORY_SECTION = 'MEMORY_SUMMARY BEGINS'

// These marks tell the kind of a line. No message can imitate one, because inside a string its quotes would be escaped.
const HEADER = '"type":"session_meta"'
const COMPACTION = '"type":"compacted"'
const DEVELOPER_MESSAGE = '"role":"developer"'
const TURN_START = '"type":"task_started"'
const TOOL_USE = /"payload":{"type":"(custom_tool|function)_call(_output)?"/
/** A line says what it is within this many bytes. */
const LINE_START_BYTES = 300
const NEWLINE = 10
const UUID_LENGTH = 36

export type RolloutEntry = { atMs: number } & (
  | { type: 'turn-start' }
  | { type: 'compaction' }
  /** A developer message, from Codex or a hook. A prompt or a tool's output is never one. */
  | { type: 'instructions'; text: string }
  /** A tool call and its output, both as JSON text. */
  | { type: 'tool-use'; call: string; output: string }
)

interface Item {
  role?: string
  content?: { text?: string }[]
  replacement_history?: Item[]
  history_base?: { thread_id: string; end_byte_offset: number }
  call_id?: string
  input?: string
  arguments?: string
  output?: unknown
}

interface Line {
  timestamp: string
  payload: Item
}

/** A transcript's name ends with the id of its thread. */
export function threadOf(transcript: string): string {
  return path.basename(transcript, '.jsonl').slice(-UUID_LENGTH)
}

/** The entries in order. Tools' outputs are most of a transcript, so they are parsed only `withTools`. */
export function* readRollout(file: string, withTools: boolean, length = Infinity): Generator<RolloutEntry> {
  const calls = new Map<string | undefined, string>()
  for (const bytes of linesOf(file, length)) {
    const start = bytes.toString('latin1', 0, LINE_START_BYTES)
    const kind = [HEADER, COMPACTION, DEVELOPER_MESSAGE, TURN_START].find((mark) => start.includes(mark))
    if (!kind && !(withTools && TOOL_USE.test(start))) continue
    const { timestamp, payload } = JSON.parse(bytes.toString()) as Line
    const atMs = Date.parse(timestamp)
    if (kind === HEADER) {
      const base = payload.history_base
      if (base) yield* readRollout(originOf(file, base.thread_id), withTools, base.end_byte_offset)
    } else if (kind === TURN_START) {
      yield { type: 'turn-start', atMs }
    } else if (kind) {
      if (kind === COMPACTION) yield { type: 'compaction', atMs }
      yield { type: 'instructions', atMs, text: developerTextOf(payload.replacement_history ?? [payload]) }
    } else if (payload.output === undefined) {
      calls.set(payload.call_id, payload.input ?? payload.arguments ?? '')
    } else {
      const call = calls.get(payload.call_id) ?? ''
      calls.delete(payload.call_id)
      yield { type: 'tool-use', atMs, call, output: JSON.stringify(payload.output) }
    }
  }
}

/** Joins the developer messages with nothing between them, because Codex splits the v2 summary at any character. */
function developerTextOf(items: Item[]): string {
  return items
    .filter(({ role }) => role === 'developer')
    .flatMap(({ content = [] }) => content.map(({ text }) => text))
    .join('')
}

/**
 * The transcript of the thread from which a fork was made, in `sessions/YEAR/MONTH/DAY/`. A fork does not repeat the
 * part that the two share.
 */
function originOf(file: string, thread: string): string {
  const sessions = path.join(file, '../../../..')
  const [origin = ''] = fs.globSync(`*/*/*/*-${thread}.jsonl`, { cwd: sessions })
  return path.join(sessions, origin)
}

/** The complete lines in a file's first `length` bytes. A transcript can be too large to hold at once. */
function* linesOf(file: string, length: number): Generator<Buffer> {
  const descriptor = fs.openSync(file, 'r')
  try {
    let unfinished: Buffer[] = []
    for (let position = 0; position < length;) {
      const space = Buffer.allocUnsafe(Math.min(MIB, length - position))
      let rest = space.subarray(0, fs.readSync(descriptor, space, { position }))
      if (rest.length === 0) return
      position += rest.length
      for (let end = rest.indexOf(NEWLINE); end >= 0; end = rest.indexOf(NEWLINE)) {
        yield Buffer.concat([...unfinished, rest.subarray(0, end)])
        unfinished = []
        rest = rest.subarray(end + 1)
      }
      unfinished.push(rest)
    }
  } finally {
    fs.closeSync(descriptor)
  }
}
