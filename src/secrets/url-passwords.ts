// Finds the passwords in URLs. The URL parser alone would miss many: people write `#`, `?` and `@` in a password
// without encoding them, and it rejects a list of hosts or `${PORT}`. So a login is cut out first, and the parser
// decides whether that text is a host and a port instead.
import { isMadeUpPassword, type PasswordContext } from './made-up.ts'
import { onceEach } from './once-each.ts'
import { isPlaceholder, looksRandom } from './placeholder.ts'

interface UrlLogin {
  user: string
  password: string
  /** The host, and whatever follows it. */
  location: string
}

/** From `://` up to a space or the next URL. */
const AFTER_SCHEME = /:\/\/(?:[^\s:]|:(?!\/\/)){1,1200}/g
/** A user may be a variable with a colon in it, as in `${USER:-app}`. */
const LOGIN = /^((?:\$\{[^{}]{0,60}\}|\$[Ee]nv:|\$(?!\{[^{}]{0,60}\}|[Ee]nv:)|[^:/$])*):([^@]*)@(.+)$/
/** Ends a host or a port: the rest of the URL, or the prose, Markdown or JSON around it. */
const END_OF_HOST = /[/?#,;|()"'`<>*\\]|(?<!:[\da-f]*)\]|\](?=\()|[^\0-\x7f]/
/** Text after a dotted name that shows it to be a user and not a host, as in `corp.local\sam` and `maria.josé`. */
const CONTINUES_USER = /^(\\\w|\p{Script=Latin})/u
const PARAMETER = /^[?#;][\w.[\]-]{2,}=|^\?[a-z]=/
const PASSWORD_PARAMETER = /[?&;][Pp]assword=([^&;,"'`<>()|\x80-\uffff]+)/
/** As in `docker://node:22@sha256:…`, where the tag of an image is in the place of a password. */
const IMAGE_DIGEST = /^(sha\d{3}|blake3)(?![\w-]|\.\w)|^[<{$[]+\w*(digest|sha\d*)\b/i
/** This machine, a name that is reserved for tests, or the bare name of a service in a Compose file. */
const LOCAL_HOST =
  /^(127(\.\d+){3}|0\.0\.0\.0|\[::1\]|host\.docker\.internal|(.+\.)?(localhost|test|invalid)|example\.(com|org|net)|(?!.*(prod|stag|live))[a-z][a-z\d_]*)$/
/** A regular expression that describes URLs, as in `://([^:]+):([^@]+)@`. */
const PATTERN_AS_USER = /^(\\?\((\?P?<\w+>|\?)?)*(\[\^|\.[*+]|\\[wS][*+]|\[[\w\\.-]+\][*+])/
/** A host name without a domain, such as `db`, `HOST:PORT` and `ServerName`. */
const BARE_HOST = /^([a-z][a-z\d_-]+|[A-Z_]{4,}|([A-Z][a-z]{2,})+[A-Z]*)(:|$)/
const MAX_SCHEME_LENGTH = 20
const MIN_TOKEN_LENGTH = 12

/** Where in the text there are URLs whose password could be real. */
export function* urlsWithPassword(text: string): Generator<number> {
  const isReal = onceEach(hasRealPassword)
  for (const { 0: afterScheme, index } of text.matchAll(AFTER_SCHEME)) {
    if (!afterScheme.includes('@') && !PASSWORD_PARAMETER.test(afterScheme)) continue
    const scheme = /[a-z\d]*$/i.exec(text.slice(Math.max(0, index - MAX_SCHEME_LENGTH), index))?.[0] ?? ''
    if (isReal(scheme + afterScheme)) yield index
  }
}

function hasRealPassword(url: string): boolean {
  const [scheme = '', rest = ''] = url.split('://')
  return hasRealLogin(scheme, rest) || hasRealParameter(scheme, rest)
}

function hasRealLogin(scheme: string, rest: string): boolean {
  const [, user = '', password = '', location] = LOGIN.exec(rest) ?? []
  if (!location || IMAGE_DIGEST.test(location) || PATTERN_AS_USER.test(user)) return false
  if (isAddress(scheme, `${user}:${password}`)) return false
  const login = withWholePassword({ user, password, location })
  // A slash far more often starts a path, as in `git@github.com:team/app@v1`.
  if (password.includes('/')) return !user.startsWith('git@') && isRandomPassword(login.password)

  // Some services take a token as the user, with a fixed or one-letter password.
  const isStub = /^(\w|x-oauth-basic)$/.test(login.password)
  return isStub ? couldBeToken(user) : couldBeReal(login.password, contextOf(scheme, login))
}

/**
 * Judges a parameter, as in `jdbc:mysql://db/shop?user=app&password=…`. A short word there mostly describes the
 * password.
 */
function hasRealParameter(scheme: string, rest: string): boolean {
  const password = PASSWORD_PARAMETER.exec(rest)?.[1]?.replace(/[.:\\]+$/, '') ?? ''
  const user = /[?&;]user(?:name)?=(\w+)/i.exec(rest)?.[1] ?? ''
  const looksChosen = /\d/.test(password) || looksRandom(password) || /^[A-Za-z]{12,}$/.test(password)
  const location = rest.replace(/^[^/?;]*@/, '')
  return looksChosen && couldBeReal(password, contextOf(scheme, { user, password, location }))
}

/** Whether the text before an at sign is a host with something after it, as in `localhost:8025?to=dev`. */
function isAddress(scheme: string, text: string): boolean {
  const hostEnd = text.search(END_OF_HOST)
  if (hostEnd < 0) return false
  const authority = text.slice(0, hostEnd)
  const after = text.slice(hostEnd)
  // A variable may stand for the port or the host.
  const url = URL.parse(
    `any://${authority.replace(/:\W*\w*port\W*$/i, ':80').replace(/^\$?\{\w+\}|^\$\w+/, 'host')}`,
  )
  if (!url?.hostname) return false
  const cannotBeUser = /^(localhost|[\d.]{7,}|\[.+\])$/.test(url.hostname)
  const hasDomain = url.hostname.includes('.')
  if (!authority.includes(':')) {
    if (/^[?#]/.test(after)) return true
    const endsLikeHost = hasDomain
      ? !CONTINUES_USER.test(after)
      : cannotBeUser || /^["，。、（）]/.test(after)
    return endsLikeHost && !looksRandom(after.slice(after.lastIndexOf(':')))
  }
  if (cannotBeUser) return url.port !== '' || after.startsWith('/')
  // One digit is more likely the start of a password than a port.
  if (url.port.length < 2) return false
  if (after.startsWith('/') || PARAMETER.test(after)) return true
  // What is left may also be a password that starts with digits, unless it ends like an e-mail address.
  return (
    (hasDomain || /^(http|ws)s?$/i.test(scheme)) &&
    /[^A-Za-z\d][a-z]{2,}\d?$/.test(after) &&
    !looksRandom(after)
  )
}

/** Extends a password that has an at sign in it. As for the URL parser, the last one before the host counts. */
function withWholePassword(login: UrlLogin): UrlLogin {
  const { user, password, location } = login
  const hostEnd = location.search(END_OF_HOST)
  const host = hostEnd < 0 ? location : location.slice(0, hostEnd)
  const isHost = /^([a-z\d_-]{2,}(\.[a-z\d-]+)+|localhost|[\w.-]+:\d{2,5})$/.test(host)
  const nextAt = location.indexOf('@')
  if (nextAt < 0 || isHost) return login
  const longer = `${password}@${location.slice(0, nextAt)}`
  const couldEndHere = BARE_HOST.test(host) && (password.length > 3 || location[host.length] === '/')
  const isInPassword = nextAt < host.length || !couldEndHere || looksRandom(longer)
  return isInPassword && !isPlaceholder(host)
    ? withWholePassword({ user, password: longer, location: location.slice(nextAt + 1) })
    : login
}

function contextOf(scheme: string, { user, location }: UrlLogin): PasswordContext {
  const host = /^(\[[\da-f:]+\]|[\w.-]*\w)/i.exec(location)?.[0] ?? ''
  const isLocal = LOCAL_HOST.test(host.toLowerCase())
  const database = /\/(\w+)/.exec(location)?.[1] ?? ''
  return { isLocal, publicWords: isLocal ? [user, scheme, host, database] : [user, scheme] }
}

function couldBeReal(password: string, context: PasswordContext): boolean {
  // Quotes, emphasis, or the brackets of a syntax such as `[user[:password]@]host`.
  const bare = password.replace(/^[\\"'`*<[]{1,3}|[\\"'`*>\]]{1,3}$/g, '')
  const spellings = new Set([password, bare, percentDecoded(password)])
  return !spellings.values().some((spelling) => isMadeUpPassword(spelling, context))
}

function isRandomPassword(password: string): boolean {
  const [beforeSlash = ''] = password.split('/')
  return looksRandom(password) && !isPlaceholder(password) && !isPlaceholder(beforeSlash)
}

function couldBeToken(user: string): boolean {
  const isName = user.length < MIN_TOKEN_LENGTH || /^[a-z]{1,12}([_.-][a-z]{1,12})*$/.test(user)
  return !isName && couldBeReal(user, { publicWords: [], isLocal: false })
}

function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text)
  } catch {
    return text
  }
}
