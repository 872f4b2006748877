// Reads a value such as `myTestPassword123` as words, and sorts them by what they say about it.

const MEANINGS = {
  /** The word for a credential, in the languages in which developers most often write. */
  credential:
    'pass(?:word|wd|phrase|code|wort|ord)?|pwd?|pswd?|secret[eo]?|token|key|pat|credentials?|' +
    'kennwort|geheim|wachtwoord|l[öo]senord|adgangskode|salasana|contrase[ñn]a|clave|senha|segredo|' +
    'motdepasse|passe|mdp|jeton|parola|has[łl]o|heslo|lozinka|jelsz[óo]|[şs]ifre|sandi|rahasia|m[ậa]tkh[ẩa]u|' +
    'пароль|парола|токен|секрет|ключ|κωδικός|סיסמה|المرور|رمز|पासवर्ड|รหัสผ่าน|' +
    '密码|密碼|口令|密钥|令牌|パスワード|トークン|비밀번호|암호|토큰',
  /** Says that the value is made up, or is not for production. */
  madeUp:
    'change(?:me|it|this)?|replace(?:me)?|placeholder|redacted|masked|hidden|example|sample|dummy|fake|mock|your|' +
    'notareal|insecure|unused|test(?:ing|s)?|dev(?:elopment)?|local(?:host)?|demo|ci',
  /** Names an account or a service. */
  account:
    'db|database|app|user(?:name)?|admin|root|guest|default|anonymous|integration|' +
    'postgres(?:ql)?|pg|mysql|mariadb|mongo(?:db)?|redis|rabbit(?:mq)?|minio|github|openai',
  /** Says nothing, but is no secret either. */
  plain:
    'api|access|auth|value|here|goes|my|the|some|super|very|strong|secure|top|foo|bar|baz|abc|xyz|' +
    'hunter|letmein|qwerty|me|it|this|not?|an?|real|for|only|in|to|please|new|' +
    'tu|su|mi|de|la|le|mon|ton|votre|[dm]ein|ihr|hier|sua|seu|minha|tua|aqu[ií]|ici',
}

export type Meaning = keyof typeof MEANINGS

export interface Phrase {
  meanings: Set<Meaning>
  /** How many of its words are not listed here. */
  otherWords: number
}

/** Longer than any example. It also bounds the backtracking of the patterns below. */
const MAX_PHRASE_LENGTH = 64
const LISTED = Object.values(MEANINGS).join('|')
const LISTED_ONLY = new RegExp(`^(?:${LISTED})+$`)
const FIRST_LISTED = new RegExp(
  `^(?:${Object.entries(MEANINGS)
    .map(([meaning, words]) => `(?<${meaning}>${words})`)
    .join('|')})(?=(?:${LISTED})*$)`,
)
/** A short word turns up inside random letters by chance, so only longer ones are split off an unlisted word. */
const TELLING = `(?:${MEANINGS.credential}|${MEANINGS.madeUp})`
const TELLING_START = new RegExp(`^${TELLING}(?<=.{4}|dev)`)
const TELLING_END = new RegExp(`(?=.{4}|pwd|dev)${TELLING}$`)
const CREDENTIAL_WORD = new RegExp(MEANINGS.credential)
/** The ending that people add to satisfy a password policy, as in `Admin@123!`. */
const COUNTING = /(?<!\d)(0?\d|12|123|1234|12345|123456|1234567|12345678|1234567890?)?[!.#]{0,2}$/
const WORD_BREAK = /[ _.@!()+-]+|(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/u

/** Returns nothing unless the value consists of words, with at most a counting number after them. */
export function readPhrase(value: string): Phrase | undefined {
  if (value.length > MAX_PHRASE_LENGTH) return undefined
  const words = withoutLookalikes(value.normalize()).replace(COUNTING, '').split(WORD_BREAK).filter(Boolean)
  const phrase: Phrase = { meanings: new Set(), otherWords: 0 }
  return words.length > 0 && words.every((word) => addWord(phrase, word.toLowerCase())) ? phrase : undefined
}

/** Whether it can be spoken, or is short enough for an abbreviation. */
export function isWord(word: string): boolean {
  if (!/^[\p{L}\p{M}]{1,14}$/u.test(word)) return false
  const isLatin = /^[a-z]+$/i.test(word)
  return !isLatin || word.length <= 3 || (/[aeiouy]/i.test(word) && !/[^aeiouy]{5}/i.test(word))
}

function withoutLookalikes(value: string): string {
  return value.replace(/p[a@4][s$5]{2}w[o0]rd|p@ss|s[e3]cr[e3]t|str0ng|t0ken|t3st|adm1n/gi, (word) =>
    word.replace(/[@4]/, 'a').replace(/[$5]/g, 's').replace(/3/g, 'e').replace('0', 'o').replace('1', 'i'),
  )
}

/** `word` may be several that are written as one. Returns false if it is no word at all. */
function addWord(phrase: Phrase, word: string): boolean {
  if (LISTED_ONLY.test(word)) {
    addListedWords(phrase, word)
    return true
  }
  // Scripts without spaces put the word for a credential in the middle of a sentence.
  const isOtherScript = /^[^\0-\x7f]+$/.test(word)
  const telling = isOtherScript
    ? CREDENTIAL_WORD.exec(word)
    : (TELLING_END.exec(word) ?? TELLING_START.exec(word))
  if (telling) addListedWords(phrase, telling[0])
  phrase.otherWords++
  return isWord(word.replace(telling?.[0] ?? '', ''))
}

function addListedWords(phrase: Phrase, words: string): void {
  const first = FIRST_LISTED.exec(words)
  if (!first) return
  for (const [meaning, word] of Object.entries(first.groups ?? {})) {
    if (word) phrase.meanings.add(meaning as Meaning)
  }
  addListedWords(phrase, words.slice(first[0].length))
}
