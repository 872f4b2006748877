const MAX_QUOTE_LENGTH = 300
const ESCAPES: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' }

/** One line that neither a terminal nor the runner acts on. Control characters are spelt out. */
export function printable(text: string): string {
  return text
    .toWellFormed()
    .replace(
      // eslint-disable-next-line no-control-regex -- they are what this escapes
      /[\0-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g,
      (character) => ESCAPES[character] ?? `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
    )
    .replaceAll('##[', '##\\[')
    .replace(/^(\s*):(?=:)/, '$1\\:')
}

export function escapeHtml(text: string): string {
  return printable(text).replace(/[&<>"'`|]/g, (character) => `&#${character.charCodeAt(0)};`)
}

export function shorten(text: string, maxLength: number): string {
  return text.length > maxLength ? `${text.slice(0, maxLength - 1).toWellFormed()}…` : text
}

export function quote(text: string): string {
  return `"${shorten(text, MAX_QUOTE_LENGTH)}"`
}

export function count(amount: number, noun: string): string {
  return `${amount === 0 ? 'no' : amount} ${noun}${amount === 1 ? '' : 's'}`
}

export function timestamp(seconds: number): string {
  const date = new Date(seconds * 1000)
  return Number.isNaN(date.getTime()) ? String(seconds) : date.toISOString().replace('.000Z', 'Z')
}

/** Outside text as code in a finding's fix, where a backtick would end it. */
export function asCode(text: string): string {
  return `\`${text.replaceAll('`', "'")}\``
}

/** One word for a POSIX shell, whatever characters it holds. */
export function shellWord(text: string): string {
  return `'${text.replaceAll("'", `'\\''`)}'`
}

/** With commas between thousands. Intl would take longer to load than the rest of a step. */
export function grouped(amount: number): string {
  return String(amount).replace(/\B(?=(\d{3})+$)/g, ',')
}
