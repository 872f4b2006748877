// Importing this file seeds fast-check, so that a property test fails every time or never.
import * as fc from 'fast-check'

fc.configureGlobal({ seed: 20270101, numRuns: 300 })

const HOSTILE = [
  '\n',
  '\n\n',
  '\r',
  '::',
  '::error::',
  '##[',
  '##[error]',
  '</td>',
  '<b>',
  '|',
  '`',
  '```',
  '%0A',
  '&amp;',
  '**',
  '[a](b)',
  '\u001b[31m',
  '\\',
  "'",
  '"',
  '$(x)',
]
export const anyText = fc
  .array(fc.oneof(fc.string({ unit: 'binary', maxLength: 5 }), fc.constantFrom(...HOSTILE)), {
    maxLength: 12,
  })
  .map((parts) => parts.join(''))
