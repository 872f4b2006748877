import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { parseEntry, printEntry } from '../../../src/memory/cache/entry-text.ts'
import { anyText } from '../../support/arbitraries.ts'

const aFile = fc
  .tuple(fc.uint8Array({ maxLength: 7 }), fc.constantFrom(1, 109, 110, 256, 30_000))
  .map(([bytes, times]) => Buffer.alloc(bytes.length * times, bytes.length > 0 ? bytes : 0))

test('an entry is plain JSON, and gives back its files and texts however it is cut into pieces', async () => {
  await fc.assert(
    fc.property(
      fc.array(aFile, { maxLength: 4 }),
      anyText,
      fc.constantFrom(7, 1000, 1025, 65_536),
      (files, short, size) => {
        const texts = [short, `${short} `.repeat(1500), `${'A'.repeat(1500)} is no file`]
        const whole = [...printEntry((encode) => ({ texts, files: files.map(encode) }))].join('')
        expect(whole).toBe(JSON.stringify({ texts, files: files.map((file) => file.toString('base64')) }))

        const pieces = Array.from({ length: Math.ceil(whole.length / size) }, (_, at) =>
          whole.slice(at * size, (at + 1) * size),
        )
        const { outline, decode } = parseEntry(pieces)
        const parsed = outline as { texts: string[]; files: string[] }
        expect(parsed.texts).toEqual(texts)
        expect(parsed.files.map((encoded, index) => files[index]?.equals(decode(encoded)))).toEqual(
          files.map(() => true),
        )
      },
    ),
    { numRuns: 100 },
  )
})
