// Reads a value such as `myTestPassword123` as words, and sorts them by what they say about it.
import { MEANING_OF, type Meaning } from './vocabulary.ts'

export interface Phrase {
  meanings: Set<Meaning>
  /** How many of its words are not in the vocabulary. */
  otherWords: number
  /** People end real passwords with a year. */
  endsInYear: boolean
}

/** Longer than any example. */
const MAX_PHRASE_LENGTH = 64
const LONGEST_LISTED = Math.max(...MEANING_OF.keys().map(({ length }) => length))
/**
 * The words that count even when they are joined to one that is not listed, longest first.
 * Most short ones would turn up in random letters by chance.
 */
const TELLING_WORDS = [...MEANING_OF]
  .filter(([, meaning]) => meaning === 'credential' || meaning === 'madeUp')
  .map(([word]) => word)
  .filter((word) => word.length >= 4 || word === 'dev' || word === 'pwd' || !isAscii(word))
  .sort((a, b) => b.length - a.length)
/** The ending that people add to satisfy a password policy, as in `Admin@123!`. */
const COUNTING = /(?<!\d)(0?\d|12|123|1234|12345|123456|1234567|12345678|1234567890?)?[!.#]{0,2}$/
const TRAILING_YEAR = /20\d\d!?$/
/** Harmless words that together say that a value is made up. */
const DENIAL = /not[ _.-]?((a|so|for)[ _.-]?)?(real|secret|prod(uction)?)/i
const WORD_BREAK = /[ _.@!()+-]+|(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/u

/** Returns nothing unless the value consists of words, with at most a counting number or a year after them. */
export function readPhrase(value: string): Phrase | undefined {
  if (value.length > MAX_PHRASE_LENGTH) return undefined
  // Examples of percent-encoding put a delimiter into a word, as in `pa#ss`.
  const plain = withoutLookalikes(value.normalize().replace(/(?<=[a-z])[#/:?](?=[a-z])/g, '')).replace(
    DENIAL,
    '-fake-',
  )
  const withoutYear = plain.replace(TRAILING_YEAR, '')
  const words = withoutYear.replace(COUNTING, '').split(WORD_BREAK).filter(Boolean)
  const phrase: Phrase = { meanings: new Set(), otherWords: 0, endsInYear: withoutYear !== plain }
  return words.length > 0 && words.every((word) => addWord(phrase, word.toLowerCase())) ? phrase : undefined
}

/** Whether it can be spoken, or is short enough for an abbreviation. */
export function isWord(word: string): boolean {
  // As in `s3` and `e2e`.
  if (/^[a-z]{1,3}\d[a-z]?$/.test(word)) return true
  if (!/^[\p{L}\p{M}]{1,14}$/u.test(word)) return false
  const isLatin = /^[a-z]+$/i.test(word)
  return !isLatin || word.length <= 3 || (/[aeiouy]/i.test(word) && !/[^aeiouy]{5}/i.test(word))
}

function withoutLookalikes(value: string): string {
  return value.replace(/p[a@4][s$5]{2}w[o0]rd|p@ss|s[e3]cr[e3]t|str0ng|t0p|t0ken|t3st|adm1n/gi, (word) =>
    word.replace(/[@4]/, 'a').replace(/[$5]/g, 's').replace(/3/g, 'e').replace('0', 'o').replace('1', 'i'),
  )
}

/** `word` may be several that are written as one. Returns false if it is no word at all. */
function addWord(phrase: Phrase, word: string): boolean {
  const listed = meaningsOfJoinedWords(word)
  if (listed) {
    for (const meaning of listed) phrase.meanings.add(meaning)
    return true
  }
  // Scripts without spaces put the word for a credential in the middle of a sentence.
  const telling =
    TELLING_WORDS.find((part) =>
      isAscii(part) ? word.startsWith(part) || word.endsWith(part) : word.includes(part),
    ) ?? ''
  const meaning = MEANING_OF.get(telling)
  if (meaning) phrase.meanings.add(meaning)
  phrase.otherWords++
  return isWord(word.replace(telling, ''))
}

/** Returns nothing unless the text is listed words from its start to its end, as `mydbpassword` is. */
function meaningsOfJoinedWords(text: string): Meaning[] | undefined {
  const whole = MEANING_OF.get(text)
  if (whole) return [whole]
  const meaningsUpTo: (Meaning[] | undefined)[] = [[]]
  for (let start = 0; start < text.length; start++) {
    const before = meaningsUpTo[start]
    if (!before) continue
    for (let end = start + 1; end <= Math.min(text.length, start + LONGEST_LISTED); end++) {
      const meaning = MEANING_OF.get(text.slice(start, end))
      if (meaning) meaningsUpTo[end] ??= [...before, meaning]
    }
  }
  return meaningsUpTo[text.length]
}

function isAscii(text: string): boolean {
  return !/[\x80-\uffff]/.test(text)
}
