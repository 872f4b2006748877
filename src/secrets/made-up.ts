// Tells a made-up value from a credential. A wrong "yes" lets a secret out, so whatever is in doubt is a credential.
import { isWord, readPhrase, type Phrase } from './phrase.ts'
import { isFiller, isPlaceholder } from './placeholder.ts'
import { isPublished } from './published.ts'

/** What a URL says around its password. */
export interface PasswordContext {
  /** The words that are there for anyone to read, such as the name of the user. */
  publicWords: string[]
  /** Whether the host is on the developer's own machine. */
  isLocal: boolean
}

const MIN_PASSWORD_LENGTH = 4
const MAX_LOCAL_WORD_LENGTH = 10
/** A name such as `neo4j`, `Shop_admin` or `1001`. Anything else in the place of a user may be a token. */
const PLAIN_NAME = /^(?=.{2,24}$)[A-Za-z][a-z_.-]*\d{0,2}[a-z_.-]*$|^\d{4}$/
/** As in `CI_JOB_TOKEN` and `url_encoded_password`. */
const VARIABLE_NAME =
  /^([A-Z][A-Z\d]{0,11}_)*(PASS(WORD)?|PWD?|SECRET|TOKEN|KEY|PAT)(_[A-Z]{1,12})*$|^([a-z]{1,12}_)+(password|token)$/
const LONG_MARKER = /example|placeholder|redacted|changeme/i

/** Judges the value of a variable or setting that the job itself calls a credential, so plain words are not enough. */
export function isMadeUpCredential(value: string): boolean {
  if (isPlaceholder(value) || isPublished(value)) return true
  const phrase = readPhrase(value)
  if (!phrase) return false
  const { meanings } = phrase
  const isWordForCredential = meanings.size === 1 && meanings.has('credential')
  return (
    saysItIsMadeUp(phrase) ||
    (hasOtherWordsUpTo(0, phrase) && (meanings.has('account') || isWordForCredential))
  )
}

/** Judges the password in a URL. */
export function isMadeUpPassword(password: string, { publicWords, isLocal }: PasswordContext): boolean {
  if (password.length < MIN_PASSWORD_LENGTH || isPlaceholder(password) || isFiller(password)) return true
  if (VARIABLE_NAME.test(password) || isHarmlessPhrase(password)) return true
  // As in `shop:shop_password` and `neo4j:neo4j`.
  const lowerCase = password.toLowerCase()
  const repeatsPublicWord = publicWords
    .filter((word) => PLAIN_NAME.test(word))
    .map((word) => word.toLowerCase())
    .some((word) => lowerCase.includes(word) && isHarmlessPhrase(lowerCase.replace(word, '-user-')))
  // As in `rabbit:bunny@localhost`. On any other host, one word may be a weak but real password.
  const word = /^([a-z]+)(1|123|1234)?$/.exec(password)?.[1] ?? ''
  const isLocalDefault = isLocal && word.length <= MAX_LOCAL_WORD_LENGTH && isWord(word)
  return repeatsPublicWord || isLocalDefault || isPublished(password)
}

/** Judges text that has the shape of a vendor's token. */
export function isExampleToken(token: string): boolean {
  // A webhook's secret is the last part of its URL.
  const secret = token.replace(/^https:.*\//i, '')
  if (isPlaceholder(secret) || isFiller(secret)) return true
  if (isIdentifier(secret) || LONG_MARKER.test(secret)) return true
  // A short word such as "fake" can turn up in random text by chance, unless it stands alone.
  const isMarked = secret.split(/[_-]/).some((part) => /^(?!test)[a-z]{4}/i.test(part) && isMadeUpWord(part))
  const isTooShort = secret !== token && secret.length < 16
  return isMarked || isTooShort || isPublished(secret)
}

function isMadeUpWord(word: string): boolean {
  const phrase = readPhrase(word)
  return !!phrase && hasOtherWordsUpTo(0, phrase) && phrase.meanings.has('madeUp')
}

/**
 * Whether the text is a name in code that only starts like a token, as `npm_package_devDependencies_typescript` does.
 */
function isIdentifier(token: string): boolean {
  const parts = token.split(/[_./-]/)
  const isWords = (part: string): boolean =>
    /^([a-z]{1,12}|[A-Z]{1,12}|\d{1,4})$/.test(part) ||
    (/^[a-z]*([A-Z][a-z]{2,})*$/.test(part) && part.split(/(?=[A-Z])/).every(isWord))
  return parts.length > 1 && parts.every(isWords)
}

/**
 * True of `shop_test` and `test-jwt-signing-secret`, but not of a passphrase that happens to hold the word "sample".
 */
function saysItIsMadeUp(phrase: Phrase): boolean {
  return phrase.meanings.has('madeUp') && (hasOtherWordsUpTo(1, phrase) || phrase.meanings.has('credential'))
}

function isHarmlessPhrase(value: string): boolean {
  const phrase = readPhrase(value)
  if (!phrase) return false
  return saysItIsMadeUp(phrase) || hasOtherWordsUpTo(phrase.meanings.has('credential') ? 1 : 0, phrase)
}

function hasOtherWordsUpTo(limit: number, phrase: Phrase): boolean {
  return phrase.otherWords <= limit && !phrase.endsInYear
}
