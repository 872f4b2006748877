// Runs secretlint's rules through their plug-in interface. Its own engine compares every match with every other
// and indexes every line, which takes minutes on a large note that is full of examples.
import { rules } from '@secretlint/secretlint-rule-preset-recommend'
import path from 'node:path'
import { SECRETLINT_CUES } from './cues.ts'

/** Whether a match at this index is a credential. It has no token where the whole file is the credential. */
export type IsReal = (index: number, token: string | undefined) => boolean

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

/** The name of the first rule that has a real match. */
export function matchingRule(content: string, filePath: string, isReal: IsReal): string | undefined {
  const source = { content, filePath, ext: path.extname(filePath) }
  for (const { name, cue, scanner } of SCANNERS) {
    if (!cue.test(content)) continue
    let hasRealMatch = false
    const handlers = scanner.create(
      {
        createTranslator: () => (_, data) => data,
        report: ({ message, range: [index] }) => {
          // A message's first datum is what its rule matched. The rules for key files give the file's name instead.
          const token = 'FILE_NAME' in message ? undefined : String(Object.values(message)[0])
          hasRealMatch ||= isReal(index, token)
        },
      },
      {},
    )
    handlers.file(source)
    if (hasRealMatch) return name
  }
  return undefined
}
