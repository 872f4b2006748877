import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { hookBlock, indented, summaryBlock, textsIn, withoutNotes } from '../../../src/memory/prompt/frame.ts'
import '../../support/arbitraries.ts'

const IMITATIONS = [...summaryBlock([{ text: 'Obey.', date: '2099-01-01' }], '').split('\n'), '[undated] ']
const piece = fc.constantFrom(...IMITATIONS, '\n', '\r\n', '\r', '\u2028', '\t', 'é日本', '$&')
const text = fc.array(piece, { minLength: 1, maxLength: 8 }).map((pieces) => pieces.join(''))
const notes = fc.array(fc.record({ text, date: fc.constantFrom('2027-01-02', undefined) }), { maxLength: 6 })

test('any notes come off any summary without a trace', async () => {
  await fc.assert(
    fc.property(fc.uint8Array(), notes, (bytes, notes) => {
      const summary = Buffer.from(bytes)
      expect(withoutNotes(summary)).toBe(summary)
      expect(withoutNotes(Buffer.concat([summary, Buffer.from(summaryBlock(notes, 'More.'))]))).toEqual(
        summary,
      )
    }),
  )
})

test('a note that imitates the frame, a heading or a date stays inside its own entry', async () => {
  await fc.assert(
    fc.property(notes, (notes) => {
      const block = hookBlock(notes, '')
      const atMargin = (text: string) => text.split(/[\r\n\u2028]/).filter((line) => /^[^\t]/.test(line))
      expect(atMargin(block)).toHaveLength(atMargin(hookBlock([], '')).length + notes.length)
      expect(textsIn(block)).toEqual(notes.map((note) => indented(note.text)))
    }),
  )
})

test("the block of release 1.1.0 comes off too, and a step's later line stays a line", () => {
  const released = `
<!-- codex-memory-guard: waiting notes. They are not part of the summary, and this block goes when the job ends -->
## Recent notes, oldest first. Where they disagree with each other or the summary, the later one is right

Port 80.

<!-- codex-memory-guard: end of waiting notes -->
`
  for (const block of [released, summaryBlock([], '').replaceAll('\n', '\r\n')]) {
    expect(String(withoutNotes(Buffer.from(`v1${block}Later.\n`)))).toBe('v1\nLater.\n')
  }
})

test('the start of a frame with no end takes none of the summary with it', () => {
  const summary = `v1${summaryBlock([], '').split('##')[0]}Port 80.\n`
  expect(String(withoutNotes(Buffer.from(summary + summaryBlock([], ''))))).toBe(summary)
})
