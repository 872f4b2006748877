import { parseArgs } from 'node:util'

interface Grammar {
  flags?: string[]
  /** What each word must match, by position. Any may be left off the end. */
  words?: RegExp[]
  /** What any further words must match. */
  rest?: RegExp
}

export interface Arguments {
  flags: Set<string>
  words: string[]
}

/** Reads a script's command line. Exits with its usage line on --help, or on anything that it does not take. */
export function readArguments(usage: string, { flags = [], words = [], rest }: Grammar = {}): Arguments {
  const { values, positionals } = parseArgs({
    strict: false,
    options: { help: { type: 'boolean', short: 'h' } },
  })
  if (values.help) {
    console.log(`Usage: ${usage}`)
    process.exit(0)
  }
  const valid =
    Object.entries(values).every(([name, value]) => flags.includes(name) && value === true) &&
    positionals.every((word, index) => (words[index] ?? rest)?.test(word))
  if (!valid) {
    console.error(`Usage: ${usage}`)
    process.exit(2)
  }
  return { flags: new Set(Object.keys(values)), words: positionals }
}
