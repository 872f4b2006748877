// Tells a stand-in from a credential. A wrong "yes" lets a secret out, so whatever is in doubt is a credential.

const TEMPLATE =
  /^(<[\w .-]+>|\[[a-z _-]+\]|\$?\{\{? *[\w.:-]+ *\}?\}|\$\([\w .-]+\)|\$[A-Z][A-Z\d_]*|\$[a-z_]+|%[A-Z_]+%|%s)$/
const FILE_NAME = /^[\w./\\~ -]+\.(json|ya?ml|toml|ini|conf|cfg|env|txt|pem|key|crt|p12|pfx)$/i
const PATH = /^(~|\.{0,2})(\/[a-z._-]+)+$/
/** As in `********` and `ghp_xxxxxxxx`. */
const BLANKED = /^([a-z]{2,10}[_-]){0,3}(x{3,}|X{3,}|\*{3,}|0{6,}|\.{3}|…)[xX*0.…_-]*$/

/** Words that say a value is made up. */
const MARKERS =
  'change.?(me|it|this)|replace.?me|placeholder|redacted|example|sample|dummy|fake|your|not.?a.?real'
const PLAIN_WORDS =
  'pass(word|wd)?|pwd?|secret|token|key|api|access|value|here|goes|my|the|some|super|very|strong|secure|top|' +
  'test(ing)?|dev|local|demo|default|ci|db|database|app|user(name)?|admin|root|guest|foo|bar|baz|' +
  'postgres(ql)?|mysql|mongo(db)?|redis|github|openai|p[a@]ssw0rd|p@ssword|s3cr[e3]t|hunter2|letmein|qwerty|abc'
/** Longer than any example. It also bounds the backtracking of WORDS_ONLY. */
const MAX_WORDS_LENGTH = 48
const MARKED = new RegExp(MARKERS, 'i')
const WORDS_ONLY = new RegExp(
  `^((${MARKERS}|${PLAIN_WORDS})[ _.-]?)*(1|12|123|1234|12345|123456|12345678)?!?$`,
  'i',
)

/** Whether the value of a variable or setting with a credential's name is no credential. */
export function isPlaceholder(value: string): boolean {
  return (
    [TEMPLATE, FILE_NAME, PATH, BLANKED].some((pattern) => pattern.test(value)) ||
    (MARKED.test(value) && isWordsOnly(value))
  )
}

/** Whether a token, or a URL with a password, that has the shape of a real one was made up for an example. */
export function isExample(text: string): boolean {
  const logins = [...text.matchAll(/:\/\/([^:/\s]*):([^@/\s]+)@/g)]
  if (logins.length === 0) return isExampleToken(text)
  return logins.every(([, user = '', password = '']) => isExamplePassword(user, password))
}

function isExamplePassword(user: string, password: string): boolean {
  // As in `shop:shop_password`. A user name that is no plain word may be a token itself.
  const withoutName = /^[a-z_-]{1,20}$/.test(user) ? password.replace(user, 'user') : password
  return isPlaceholder(password) || isFiller(password) || [password, withoutName].some(isWordsOnly)
}

function isExampleToken(token: string): boolean {
  // A short marker such as "fake" can turn up in random text by chance, unless it stands alone.
  const marked =
    token.includes('EXAMPLE') || token.split(/[_-]/).some((part) => MARKED.test(part) && isWordsOnly(part))
  return marked || isPlaceholder(token) || isFiller(token) || /^[a-z]{1,12}([_-][a-z]{1,12})+$/.test(token)
}

function isWordsOnly(value: string): boolean {
  return value.length <= MAX_WORDS_LENGTH && WORDS_ONLY.test(value)
}

/** Whether most of it is runs such as `xxxx`, `1234` or `abcd`. */
function isFiller(value: string): boolean {
  const codes = [...value.replace(/[^a-z\d]/gi, '').toLowerCase()].map((character) => character.charCodeAt(0))
  const steps = codes.slice(1).map((code, index) => code - (codes[index] ?? 0))
  const runs =
    steps
      .map((step) => (step === 0 || step === 1 ? 'r' : ' '))
      .join('')
      .match(/r{3,}/g) ?? []
  return runs.reduce((total, run) => total + run.length + 1, 0) > codes.length * 0.55
}
