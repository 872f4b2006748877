import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import path from 'node:path'
import { firstLineOf } from '../../../src/memory/prompt/first-line.ts'
import { planPrompt } from '../../../src/memory/prompt/plan.ts'
import { withIndex, writeIndex } from '../../../src/memory/prompt/search-index.ts'
import { headingTermsOf, termsOf } from '../../../src/memory/prompt/words.ts'
import '../../support/arbitraries.ts'
import { tempFolder } from '../../support/cleanup.ts'

function indexOf(texts: string[]): string {
  const file = path.join(tempFolder(), 'index.sqlite')
  const notes = texts.map((text) => ({ name: '.md', time: undefined, content: Buffer.from(text) }))
  writeIndex(file, planPrompt(notes, { budget: 20_000, room: 0, keepsNotes: true }))
  return file
}

test('every term that a query makes of a text finds the note with that text', async () => {
  const words = ['retry', 'Queue', 'HTTP', 'x', '7', 'é', 'É', '支付', 'шлюз']
  const piece = fc.constantFrom(...words, ...' \n\t\u00a0\u007f-_./\\()"*—§')
  const text = fc.array(piece, { maxLength: 12, size: 'max' }).map((pieces) => pieces.join(''))
  await fc.assert(
    fc.property(fc.array(text, { minLength: 30, maxLength: 30 }), (texts) => {
      withIndex(indexOf(texts), (search) => {
        texts.forEach((text, at) => {
          const terms = [...termsOf(text), ...headingTermsOf(firstLineOf(text.trim()))]
          const holders = search(terms)
          expect([text, terms.filter((_, term) => !holders[term]!.includes(at))]).toEqual([text, []])
        })
      })
    }),
    { numRuns: 50 },
  )
})

test('notes keep their positions when they are indexed in several statements', () => {
  const texts = Array.from({ length: 300 }, (_, at) => `only${at} ${'filler '.repeat(600)}`)
  expect(withIndex(indexOf(texts), (search) => search(['only0', 'only150', 'only299']))).toEqual([
    [0],
    [150],
    [299],
  ])
})
