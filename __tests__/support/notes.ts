import { NOTES } from './files.ts'

export const BOILERPLATE = `Review this pull request. Report only bugs that a maintainer would want fixed, with file and line.
Be concise. If you learn something that later reviews should know, save a note.`

const AREAS =
  'search billing login upload email admin report mobile api cache docs locale theme export audit'.split(' ')
const THINGS = 'handler schema worker client fixture router form config logger parser view mock index'.split(
  ' ',
)
const LESSONS = [
  'needs a test for an empty request',
  'is slow when the file is large',
  'hides errors that a review should report',
  'changes whenever the build is updated',
  'has an owner who wants small pull requests',
  'breaks if a line is too long',
  'was fixed once and should stay simple',
]

/** A note of about 110 bytes, like many others and the same as none. */
export function everydayNote(number: number): string {
  const [area, thing, lesson] = [AREAS, THINGS, LESSONS].map((list) => list[number % list.length])
  return `The ${area} ${thing} in src/${area}/${thing}${number}.ts ${lesson} (seen in run ${7000 + number}).`
}

/** The notes of a memory are a day apart, and end with 2026. */
export function nameOfDatedNote(position: number, noteCount: number): string {
  const day = new Date(Date.UTC(2027, 0, position - noteCount + 1)).toISOString().slice(0, 10)
  return `${day}T00-00-00-note.md`
}

/** As the files of a store, oldest first. */
export function datedNotes(texts: string[]): Record<string, string> {
  return Object.fromEntries(texts.map((text, at) => [`${NOTES}/${nameOfDatedNote(at, texts.length)}`, text]))
}
