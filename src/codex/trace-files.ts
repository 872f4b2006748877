import fs from 'node:fs'
import path from 'node:path'
import { readStart } from '../platform/files.ts'
import { parseJsonObject } from '../platform/json.ts'

// A trace is a folder: manifest.json, an event on each line of trace.jsonl, and the events' payloads. Schemas 1 and 2 keep
// each payload in a JSON file, and schema 3 in zstd shards of records. Codex may be writing to any of them.

export const KNOWN_SCHEMAS = [1, 2, 3]

interface PayloadReference {
  raw_payload_id: string
  path?: string
  shard?: number
}

export interface TraceEvent {
  atMs: number
  type: string
  /** Which event of Codex's protocol was observed. */
  event_type?: string
  status?: string
  error?: string
  tool_call_id?: string
  kind?: { type: string }
  metadata_payload?: PayloadReference
  response_payload?: PayloadReference
  event_payload?: PayloadReference
  result_payload?: PayloadReference
}

export interface Trace {
  events: TraceEvent[]
  /** The payload's JSON; undefined if it is not on disk yet. */
  payload: (reference: PayloadReference | undefined) => string | undefined
}

/** A record starts with the length of its id in two bytes, and that of its payload in eight. */
const RECORD_HEADER_BYTES = 10

/** Reads at most `maxBytes` of each file, which for a long session is a small part. */
export function openTrace(folder: string, maxBytes: number = Infinity): Trace {
  const read = (name: string): Buffer => {
    const file = path.join(folder, name)
    return fs.existsSync(file) ? readStart(file, maxBytes) : Buffer.alloc(0)
  }
  const shards = new Map<number, Map<string, Buffer>>()
  const recordsOf = (shard: number): Map<string, Buffer> => {
    const records =
      shards.get(shard) ?? splitRecords(decompress(read(`payloads/${String(shard).padStart(6, '0')}.zst`)))
    shards.set(shard, records)
    return records
  }
  return {
    events: read('trace.jsonl')
      .toString()
      .split('\n')
      .flatMap((line) => {
        const { payload, wall_time_unix_ms: atMs } = parseJsonObject(line) ?? {}
        return payload ? ({ ...(payload as object), atMs } as TraceEvent) : []
      }),
    payload: (reference) => {
      if (!reference) return undefined
      const { path: file, shard = 0, raw_payload_id: id } = reference
      return (file ? read(file) : recordsOf(shard).get(id))?.toString() || undefined
    },
  }
}

function splitRecords(bytes: Buffer): Map<string, Buffer> {
  const records = new Map<string, Buffer>()
  for (let at = 0; at + RECORD_HEADER_BYTES <= bytes.length;) {
    const start = at + RECORD_HEADER_BYTES + bytes.readUInt16LE(at)
    const end = start + Number(bytes.readBigUInt64LE(at + 2))
    if (end <= bytes.length)
      records.set(bytes.toString('utf8', at + RECORD_HEADER_BYTES, start), bytes.subarray(start, end))
    at = end
  }
  return records
}

/** Node decompresses one frame at a time. The last may be unfinished. */
function decompress(bytes: Buffer): Buffer {
  const { zstdDecompressSync, constants } = process.getBuiltinModule('node:zlib')
  const options = { info: true, finishFlush: constants.ZSTD_e_flush }
  const frames: Buffer[] = []
  for (let at = 0; at < bytes.length;) {
    // The published types lack the result that `info` gives.
    const { buffer, engine } = zstdDecompressSync(bytes.subarray(at), options) as unknown as {
      buffer: Buffer
      engine: { bytesWritten: number }
    }
    frames.push(buffer)
    at += engine.bytesWritten || Infinity
  }
  return Buffer.concat(frames)
}
