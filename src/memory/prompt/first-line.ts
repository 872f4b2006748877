import { shorten } from '../../platform/text.ts'

const MAX_LENGTH = 70
/** Other tools start a note with YAML, which often says what the note is about. */
const FRONT_MATTER = /^---\r?\n([^]*?)\n---\r?(?:\n|$)/
const DESCRIPTION_LINE = /^(?:description|title): *["']?([\p{L}\p{N}`].*?)["']? *$/mu
const FROM_FIRST_WORD = /[\p{L}\p{N}`][^\n\v\f\r\x85\u2028\u2029]*/u

/** The line that stands for a note in a list, without the marks of a heading or a bullet. */
export function firstLineOf(text: string): string {
  const [frontMatter = '', fields = ''] = FRONT_MATTER.exec(text) ?? []
  const line = DESCRIPTION_LINE.exec(fields)?.[1] ?? FROM_FIRST_WORD.exec(text.slice(frontMatter.length))?.[0]
  return shorten(line?.trimEnd() ?? '', MAX_LENGTH)
}
