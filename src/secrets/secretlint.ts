// Runs secretlint's rules through their plug-in interface. Its own engine compares every match with every other
// and indexes every line, which takes minutes on a large note that is full of examples.
import { rules } from '@secretlint/secretlint-rule-preset-recommend'
import path from 'node:path'
import { SECRETLINT_CUES } from './cues.ts'

export interface TokenMatch {
  kind: string
  index: number
  /** Missing where the whole file is the credential. */
  token?: string
}

/** The part of the plug-in interface that the preset's scanners use. */
interface Scanner {
  create(
    context: {
      createTranslator(): (messageId: string, data: object) => object
      report(found: { message: object; range: [number, number] }): void
    },
    options: object,
  ): { file(source: { content: string; filePath: string; ext: string }): unknown }
}

/** Only the rules that have a cue are run. */
const SCANNERS = rules.flatMap((rule) => {
  const name = rule.meta.id.replace('@secretlint/secretlint-rule-', '')
  const cue = SECRETLINT_CUES[name]
  return cue ? { name, cue, scanner: rule as unknown as Scanner } : []
})

export function secretlintMatches(content: string, filePath: string): TokenMatch[] {
  const matches: TokenMatch[] = []
  for (const { name, cue, scanner } of SCANNERS) {
    if (!cue.test(content)) continue
    const handlers = scanner.create(
      {
        createTranslator: () => (_, data) => data,
        report: ({ message, range: [index] }) => {
          // A message's first datum is what its rule matched. The rules for key files give the file's name instead.
          const token = 'FILE_NAME' in message ? undefined : String(Object.values(message)[0])
          matches.push({ kind: `matches the secretlint rule ${name}`, index, token })
        },
      },
      {},
    )
    handlers.file({ content, filePath, ext: path.extname(filePath) })
  }
  return matches
}
