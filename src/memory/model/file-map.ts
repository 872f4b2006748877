import { isUtf8 } from 'node:buffer'

/** The files of a store or a folder, by their path within it, with forward slashes. */
export type Files = Map<string, Buffer>

export function sameContent(a: Buffer | undefined, b: Buffer | undefined): boolean {
  return a && b ? a.equals(b) : a === b
}

/** The files that `now` has added or rewritten. */
export function changedFiles(before: Files, now: Files): Files {
  return filter(now, (content, name) => !sameContent(content, before.get(name)))
}

export function filter<K, V>(map: Map<K, V>, keeps: (value: V, key: K) => unknown): Map<K, V> {
  return new Map([...map].filter(([key, value]) => keeps(value, key)))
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
  if (!isText(content) || !(content.includes('\r') || content[0] === 0xef)) return content
  return Buffer.from(new TextDecoder().decode(content).replaceAll('\r\n', '\n'))
}
