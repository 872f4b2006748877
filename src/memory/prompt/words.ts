// Notes and queries become search terms in the same way. A term holds only letters, marks and digits.

/** These scripts put no spaces between words, or join endings to them. */
const UNSPACED =
  /[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Hang}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}]+/gu
/** A word, or words joined into a name or a path. */
const NAME = /[\p{L}\p{M}\p{N}]+(?:[-_./\\]+[\p{L}\p{M}\p{N}]+)*/gu
const PART = /\p{Lu}+(?!\p{Ll})|\p{Lu}?[^-_./\\\p{Lu}]+/gu
/** A chunk of text without spaces that has joined words, a capital within a word, or a character outside ASCII. */
const BEYOND_PLAIN_WORDS =
  /(?<![^\0- ])[^\0- ]*?(?:[^\0-\x7f]|[A-Za-z\d](?:[A-Z]|[-_./\\]+[A-Za-z\d]))[^\0- ]*/g
const HEADING_MARK = '§'
const MAX_NAME_LENGTH = 200
const MAX_SENTENCE_LENGTH = 400
/** From each end of a long text, and of the questions between. */
const MAX_SENTENCES = 100

/** The terms of each chunk of text that was met before. The same paths and names recur in many notes. */
export type TermsByChunk = Map<string, string>

export function termsOf(text: string): string[] {
  const terms = new Set<string>()
  for (const name of new Set(withPlainWords(text).match(NAME))) {
    if (name.length > MAX_NAME_LENGTH) continue
    if (/^.[a-z\d]*$/.test(name)) terms.add(name.toLowerCase())
    else for (const form of formsOf(name)) terms.add(form.replace(/[-_./\\]/g, '').toLowerCase())
  }
  terms.delete('')
  return [...terms]
}

/**
 * A text that has the same terms, for a tokenizer that only splits at ASCII punctuation and lowers ASCII letters.
 * Most words need no more than that, so this is faster than `termsOf`.
 */
export function withTermsSpeltOut(text: string, known: TermsByChunk): string {
  return text.replace(BEYOND_PLAIN_WORDS, (chunk) => {
    if (!known.has(chunk)) known.set(chunk, termsOf(chunk).join(' '))
    return known.get(chunk) as string
  })
}

/** The terms of a note's name and first line are indexed a second time, behind a mark that no other term has. */
export function headingTermsOf(text: string): string[] {
  return termsOf(text).map((term) => HEADING_MARK + term)
}

export function withHeadingTermsSpeltOut(text: string, known: TermsByChunk): string {
  return withTermsSpeltOut(text, known).replace(/[A-Za-z\d\x80-\uffff]+/g, `${HEADING_MARK}$&`)
}

/** Drops accents, and turns unspaced text into overlapping pairs of characters, which need no dictionary. */
function withPlainWords(text: string): string {
  if (!/[^\0-\x7f]/.test(text)) return text
  const pairs = (run: string): string[] =>
    [...run]
      .map((character, at, all) => character + (all[at + 1] ?? ''))
      .slice(0, Math.max(1, [...run].length - 1))
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .replace(UNSPACED, (run) => ` ${pairs(run).join(' ')} `)
}

/** `src/retryQueue.ts` is found by its path, its file name with or without the ending, and each word. */
function formsOf(name: string): string[] {
  const segments = name.split(/[/\\]/)
  const stems = segments.map((segment) => segment.replace(/\.\w+$/, ''))
  return [name, ...segments, ...stems, ...(name.match(PART) ?? [])]
}

/** A bounded number of sentences: a long prompt has its instructions at its ends, around a diff or a log. */
export function sentencesOf(text: string): string[] {
  const pieces = new RegExp(`.{1,${MAX_SENTENCE_LENGTH}}`, 'g')
  const all = [...new Set(text.replace(/[.?!](?=\s)|[。？！]/g, '$&\n').match(pieces))]
  const questions = all.filter(isQuestion).slice(0, MAX_SENTENCES)
  return [...new Set([...all.slice(0, MAX_SENTENCES), ...questions, ...all.slice(-MAX_SENTENCES)])]
}

export function isQuestion(sentence: string): boolean {
  return /[?？]$/.test(sentence)
}
