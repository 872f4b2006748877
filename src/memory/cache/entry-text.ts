// An entry is JSON with the files in base64. As one string a full memory would take several times its size, so the text
// comes and goes in pieces, and only its outline is parsed or printed whole. There a long file is `@` and a number.
import { keepScratch, scratch } from '../store/shared-bytes.ts'

/** A text in pieces. */
export type EntryText = Iterable<string>

const MIN_LONG_BYTES = 768
const MIN_LONG_BASE64 = (MIN_LONG_BYTES * 4) / 3
/** A multiple of three, so that the pieces of a file join up to its base64. */
const ENCODED_PIECE_BYTES = 48 * 1024
const BASE64 = /^[A-Za-z0-9+/]*={0,2}$/

/**
 * Prints an entry in pieces. `outline` builds its JSON value, and calls `encode` for the string that stands for each
 * file. The result can be read more than once.
 */
export function printEntry(outline: (encode: (content: Buffer) => string) => unknown): EntryText {
  const files: Buffer[] = []
  const mark = `@${process.getBuiltinModule('node:crypto').randomUUID()}`
  const encode = (content: Buffer): string =>
    content.length < MIN_LONG_BYTES ? content.toString('base64') : `${mark}${files.push(content) - 1}`
  const [start = '', ...parts] = JSON.stringify(outline(encode)).split(mark)
  return {
    *[Symbol.iterator]() {
      yield start
      for (const part of parts) {
        const end = part.indexOf('"')
        const content = files[Number(part.slice(0, end))] as Buffer
        for (let at = 0; at < content.length; at += ENCODED_PIECE_BYTES)
          yield content.toString('base64', at, at + ENCODED_PIECE_BYTES)
        yield part.slice(end)
      }
    },
  }
}

/**
 * Parses an entry. `decode` turns a string of the outline into the file that it stands for. Two such strings are equal
 * if their files are.
 */
export function parseEntry(text: EntryText): { outline: unknown; decode: (encoded: string) => Buffer } {
  const marks = new Map<Buffer, string>()
  const outline: string[] = []
  /** What has come since the last quotation mark: first `decodedBytes` in the scratch space, and then `pending`. */
  let decodedBytes = 0
  let pending = ''

  const decodePending = (length: number): void => {
    decodedBytes += scratch(decodedBytes + length).write(pending.slice(0, length), decodedBytes, 'base64')
    pending = pending.slice(length)
  }
  const takeAsText = (): string => {
    const whole = decodedBytes > 0 ? scratch(decodedBytes).toString('base64') + pending : pending
    decodedBytes = 0
    pending = ''
    return whole
  }
  const isLong = (): boolean => decodedBytes > 0 || pending.length >= MIN_LONG_BASE64
  const finish = (rest: string): string => {
    pending += rest
    if (!isLong() || !BASE64.test(pending)) return takeAsText()
    decodePending(pending.length)
    const content = keepScratch(decodedBytes)
    decodedBytes = 0
    if (!marks.has(content)) marks.set(content, `@${marks.size}`)
    return marks.get(content) as string
  }

  for (const piece of text) {
    const parts = piece.split('"')
    const unfinished = parts.pop() ?? ''
    outline.push([...parts.map(finish), ''].join('"'))
    pending += unfinished
    if (pending.length < MIN_LONG_BASE64) continue
    // The last characters wait, as they can be padding.
    if (BASE64.test(pending)) decodePending(4 * Math.floor((pending.length - 2) / 4))
    else outline.push(takeAsText())
  }
  outline.push(takeAsText())

  const files = new Map([...marks].map(([content, mark]) => [mark, content]))
  return {
    outline: JSON.parse(outline.join('')),
    decode: (encoded) => files.get(encoded) ?? keepScratch(scratch(encoded.length).write(encoded, 'base64')),
  }
}

export function hashOfText(text: EntryText): string {
  const hash = process.getBuiltinModule('node:crypto').createHash('sha256')
  for (const piece of text) hash.update(piece)
  return hash.digest('hex')
}
