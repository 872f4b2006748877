import { mayHoldToken, mayHoldUrlPassword, TOKEN_SHAPES } from './cues.ts'
import { excerptsOf, wholeText, type Excerpt } from './excerpts.ts'
import { isExampleToken, isMadeUpCredential } from './made-up.ts'
import { secretlintMatches, type TokenMatch } from './secretlint.ts'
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
    const real = tokensIn(text, fileName).find(
      ({ index, token }) => counts(index) && (token === undefined || !isExampleToken(token)),
    )
    if (real) return real.kind
    if (mayHoldUrlPassword(text) && urlsWithPassword(text).some(counts)) return 'a password in a URL'
  }
  return undefined
}

function tokensIn(text: string, fileName: string): TokenMatch[] {
  if (!mayHoldToken(text)) return []
  // secretlint overlooks a token that follows a letter, but Chinese and Japanese put no space before one.
  const ascii = text.replace(/[\x80-\uffff]/g, ' ')
  const shaped = Object.entries(TOKEN_SHAPES).flatMap(([kind, shape]) =>
    Array.from(ascii.matchAll(shape), (match) => ({ kind, index: match.index, token: match[1] ?? match[0] })),
  )
  return [...secretlintMatches(ascii, fileName), ...shaped]
}
