import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { printable } from '../../src/platform/text.ts'
import { anyText } from '../support/arbitraries.ts'
import { commandsIn } from '../support/protocol.ts'

test('any text stays one harmless line in the log, and plain text is left alone', async () => {
  await fc.assert(
    fc.property(anyText, (text) => {
      expect(commandsIn(printable(text))).toEqual([])
      expect(printable(text)).not.toMatch(/[\p{Cc}]/u)
    }),
  )
  await fc.assert(
    fc.property(fc.stringMatching(/^[^#:\p{C}\p{Zl}\p{Zp}]*$/u), (text) => printable(text) === text),
  )
})
