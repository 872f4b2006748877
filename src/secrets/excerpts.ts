/** A part of a file. Only a match that starts between `start` and `end` counts, since the rest may be cut off. */
export interface Excerpt {
  text: string
  start: number
  end: number
}

/** Larger excerpts are no faster, and make V8 grow its heap. */
export const EXCERPT_BYTES = 32 * 1024
/** More than any rule looks behind a match. */
const BYTES_BEFORE = 256
/** More than the longest credential: secretlint allows 10 kB for a private key and 12 kB for a token. */
const BYTES_AFTER = 16 * 1024

/** Decodes a file in overlapping parts, so that a large one is never in memory a second time. */
export function* excerptsOf(content: Buffer): Generator<Excerpt> {
  if (content.length <= EXCERPT_BYTES) {
    yield wholeText(content.toString())
    return
  }
  const decode = (from: number, to: number): string =>
    content.toString('utf8', characterStart(content, from), characterStart(content, to))
  for (let from = 0; from < content.length; from += EXCERPT_BYTES) {
    const to = from + EXCERPT_BYTES
    const before = decode(Math.max(0, from - BYTES_BEFORE), from)
    const own = decode(from, to)
    const after = decode(to, to + BYTES_AFTER)
    yield { text: before + own + after, start: before.length, end: before.length + own.length }
  }
}

export function wholeText(text: string): Excerpt {
  return { text, start: 0, end: text.length }
}

/** The first offset from here on that is not inside a UTF-8 character. */
function characterStart(content: Buffer, offset: number): number {
  const continuesCharacter = (index: number): boolean => ((content[index] ?? 0) & 0xc0) === 0x80
  let start = offset
  while (start < offset + 3 && continuesCharacter(start)) start++
  return start
}
