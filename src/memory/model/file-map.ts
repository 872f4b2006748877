import { isUtf8 } from 'node:buffer'

/** The files of a store or a folder, by their path within it, with forward slashes. */
export type Files = Map<string, Buffer>

const CR = 0x0d
const LF = 0x0a

export function sameContent(a: Buffer | undefined, b: Buffer | undefined): boolean {
  return a === b || (!!a && !!b && a.equals(b))
}

/** The files that `now` has added or rewritten. */
export function changedFiles(before: Files, now: Files): Files {
  return filter(now, (content, name) => !sameContent(content, before.get(name)))
}

export function filter<K, V>(map: Map<K, V>, keeps: (value: V, key: K) => unknown): Map<K, V> {
  const kept = new Map<K, V>()
  for (const [key, value] of map) if (keeps(value, key)) kept.set(key, value)
  return kept
}

/** The folders that a name lies in. */
export function foldersOf(name: string): string[] {
  return [...name.matchAll(/\//g)].map(({ index }) => name.slice(0, index))
}

export function isText(content: Buffer): boolean {
  return isUtf8(content) && !content.includes(0)
}

/** Text with no byte order mark and with Unix line endings. Anything else is left as it is. */
export function plainText(content: Buffer): Buffer {
  const hasMark = content[0] === 0xef && content[1] === 0xbb && content[2] === 0xbf
  if (!(hasMark || content.includes(CR)) || !isText(content)) return content
  const text = hasMark ? content.subarray(3) : content
  if (!text.includes('\r\n')) return text
  // Decoding a large note would take several times its size.
  const plain = Buffer.allocUnsafe(text.length)
  let size = 0
  for (let at = 0; at < text.length; at++)
    if (text[at] !== CR || text[at + 1] !== LF) plain[size++] = text[at] as number
  return plain.subarray(0, size)
}

export function jsonFile(value: object): Buffer {
  return Buffer.from(`${JSON.stringify(value, null, 2)}\n`)
}
