// Which notes the model went on to read, judged by its tool calls and their output.
import path from 'node:path'
import type { ToolUse } from '../prompt/transcript.ts'
import { unescapedName, type KnownNote } from './prompt-notes.ts'

interface Lookups {
  /** A call named the note, and its output has the note's text. */
  opened: Set<KnownNote>
  /** The output of a call that did not name the note has its name and a line of it. */
  found: Set<KnownNote>
  see: (use: ToolUse) => void
}

/** A shorter line, such as a heading, could be in any output. */
const TELLING_LENGTH = 12
const LONGEST_FILE_NAME = 255

export function watchLookups(notes: KnownNote[]): Lookups {
  const opened = new Set<KnownNote>()
  const found = new Set<KnownNote>()
  const byName = Map.groupBy(notes, (note) => path.basename(unescapedName(note)))
  const namedIn = (text: string): string[] => possibleNamesIn(text).filter((name) => byName.has(name))
  const see = ({ call, output }: ToolUse): void => {
    const inCall = new Set(namedIn(call))
    const names = [...new Set([...inCall, ...namedIn(output)])]
    if (names.length === 0) return
    // A name is often the note's title, and a list of names is not the notes' text.
    const shown = lettersOfEscapedText(names.reduce((rest, name) => rest.replaceAll(name, ''), output))
    for (const name of names) {
      const read = byName.get(name)?.filter((note) => holdsLineOf(shown, note.readText())) ?? []
      for (const note of read) (inCall.has(name) ? opened : found).add(note)
    }
  }
  return { opened, found, see }
}

/** A name can hold spaces, so each word before `.md` may be its first. */
function possibleNamesIn(text: string): string[] {
  return [...text.matchAll(/\.(md|markdown|txt)\b/gi)].flatMap(({ 0: extension, index }) => {
    const before = text.slice(Math.max(0, index - LONGEST_FILE_NAME), index)
    const words = (before.split(/\\+n|[\\/"'`]/).at(-1) ?? '').split(' ')
    return words.map((_, first) => words.slice(first).join(' ') + extension)
  })
}

function holdsLineOf(letters: string, text: string): boolean {
  const lines = text.split('\n').map(lettersOfEscapedText)
  const telling = lines.filter((line) => line.length >= TELLING_LENGTH)
  return (telling.length > 0 ? telling : [lines.join('')]).some((line) => !!line && letters.includes(line))
}

/** Output is quoted as JSON once or twice, which changes everything but letters and digits. */
function lettersOfEscapedText(text: string): string {
  return text.replace(/\\+[nrt]|[^\p{L}\p{N}]/gu, '')
}
