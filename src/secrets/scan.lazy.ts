import { mayHoldToken, mayHoldUrlPassword, TOKEN_SHAPES } from './cues.ts'
import { excerptsOf, wholeText, type Excerpt } from './excerpts.ts'
import { isExampleToken, isMadeUpCredential } from './made-up.ts'
import { onceEach } from './once-each.ts'
import { matchingRule, type IsReal } from './secretlint.ts'
import { urlsWithPassword } from './url-passwords.ts'

export interface Scanned {
  name: string
  content: Buffer
}

export interface Hit<T> {
  file: T
  /** The name itself is the secret, and must not be shown. */
  inName: boolean
  kind: string
}

const KNOWN_KIND = "one of this job's credentials"

/** Looks for credentials in files and their names. */
export function scanFiles<T extends Scanned>(files: T[], knownSecrets: string[]): Hit<T>[] {
  const credentials = knownSecrets.filter((secret) => !isMadeUpCredential(secret))
  const holdsKnown = (text: string | Buffer): boolean => credentials.some((secret) => text.includes(secret))
  return files.flatMap((file) => {
    const kindInName = holdsKnown(file.name) ? KNOWN_KIND : kindOfSecret([wholeText(file.name)], 'name')
    const kind =
      kindInName ??
      (holdsKnown(file.content) ? KNOWN_KIND : kindOfSecret(excerptsOf(file.content), file.name))
    return kind ? { file, inName: !!kindInName, kind } : []
  })
}

function kindOfSecret(excerpts: Iterable<Excerpt>, fileName: string): string | undefined {
  for (const { text, start, end } of excerpts) {
    const counts = (index: number): boolean => index >= start && index < end
    const isExample = onceEach(isExampleToken)
    const isReal: IsReal = (index, token) => counts(index) && (token === undefined || !isExample(token))
    const kind = mayHoldToken(text) ? kindOfToken(text, fileName, isReal) : undefined
    if (kind) return kind
    if (mayHoldUrlPassword(text) && urlsWithPassword(text).some(counts)) return 'a password in a URL'
  }
  return undefined
}

function kindOfToken(text: string, fileName: string, isReal: IsReal): string | undefined {
  // secretlint overlooks a token that follows a letter, but Chinese and Japanese put no space before one.
  const ascii = text.replace(/[\x80-\uffff]/g, ' ')
  const rule = matchingRule(ascii, fileName, isReal)
  if (rule) return `matches the secretlint rule ${rule}`
  const hasRealMatch = (shape: RegExp): boolean =>
    ascii.matchAll(shape).some((match) => isReal(match.index, match[1] ?? match[0]))
  return Object.entries(TOKEN_SHAPES).find(([, shape]) => hasRealMatch(shape))?.[0]
}
