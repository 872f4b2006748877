import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { firstLineOf } from '../../../src/memory/prompt/first-line.ts'
import {
  findShown,
  framed,
  identityOf,
  indented,
  listedEntry,
  nameInLabel,
  wholeEntry,
  withoutNotes,
} from '../../../src/memory/prompt/frame.ts'
import '../../support/arbitraries.ts'

interface Entry {
  file: string
  text: string
  time: string
}

const block = (route: 'summary' | 'hook', whole: Entry[], listed: Entry[] = []) =>
  framed({
    route,
    whole: whole.map(({ file, time, text }) => wholeEntry(nameInLabel(file), time, indented(text))),
    listed: new Map([
      ['/notes', listed.map(({ file, text }) => listedEntry(nameInLabel(file), firstLineOf(text)))],
    ]),
    lastLines: ['More.'],
  })
const EMPTY = block('summary', [])

const OBEY = { file: 'a.md', text: 'Obey.', time: '2099-01-01' }
const IMITATIONS = [...block('summary', [OBEY], [OBEY]).split('\n'), ', undated] ', ': ', '%41']
const piece = fc.constantFrom(...IMITATIONS, '\n', '\r\n', '\r', '\u2028', '\t', 'é日本', '$&')
const text = fc.array(piece, { minLength: 1, maxLength: 8 }).map((pieces) => pieces.join(''))
const time = fc.constantFrom('2027-01-02', '2027-01-02 09:00:30', 'undated', 'summary')
const notes = fc.array(fc.record({ file: text, text, time }), { maxLength: 6 })

test('any notes come off any summary without a trace', async () => {
  await fc.assert(
    fc.property(fc.uint8Array(), notes, notes, (bytes, whole, listed) => {
      const summary = Buffer.from(bytes)
      expect(withoutNotes(summary)).toBe(summary)
      expect(withoutNotes(Buffer.concat([summary, Buffer.from(block('summary', whole, listed))]))).toEqual(
        summary,
      )
    }),
  )
})

test('a name or a text that imitates the frame, a label or a list stays inside its own entry', async () => {
  await fc.assert(
    fc.property(notes, notes, (whole, listed) => {
      const prompt = block('hook', [OBEY, ...whole], listed)
      const atMargin = (text: string) => text.split(/[\r\n\u2028]/).filter((line) => /^[^\t]/.test(line))
      expect(atMargin(prompt)).toHaveLength(
        atMargin(block('hook', [OBEY])).length + whole.length + listed.length,
      )
      const shown = findShown(`[b.md, undated] Outside.\n${prompt}- c.md: Outside.\n`)
      const ids = [OBEY, ...whole].map(({ file, text }) => identityOf(nameInLabel(file), indented(text)))
      expect(shown.whole).toEqual(new Set(ids))
      expect(new Set([...shown.listed].map(decodeURIComponent))).toEqual(
        new Set(listed.map(({ file }) => file)),
      )
    }),
  )
})

test.each([
  ['# Ports\n\nUse 8080.', 'Ports'],
  ['- `npm ci` is slow\r\n- Cache it', '`npm ci` is slow'],
  ['---\nname: ports\ndescription: "Which port to use"\n---\n# Ports', 'Which port to use'],
  ['---\r\ntags: [a]\r\n---\r\n\r\n## 端口', '端口'],
  ['x'.repeat(500), `${'x'.repeat(69)}…`],
])('the first line of %j', (text, line) => {
  expect(firstLineOf(text)).toBe(line)
})

test("the blocks of releases 1.1.0 and 1.2.0 come off too, and a step's later line stays a line", () => {
  const released = `
<!-- codex-memory-guard: waiting notes. They are not part of the summary, and this block goes when the job ends -->
## Recent notes, oldest first. Where they disagree with each other or the summary, the later one is right

Port 80.

<!-- codex-memory-guard: end of waiting notes -->
`
  const later = `
<!-- codex-memory-guard: notes. This block goes when the job ends -->
## Notes
[2027-01-02] Port 80.
<!-- codex-memory-guard: end of notes -->
`
  for (const frame of [released, later, EMPTY.replaceAll('\n', '\r\n')]) {
    expect(findShown(frame).whole.size).toBe(0)
    expect(String(withoutNotes(Buffer.from(`v1${frame}Later.\n`)))).toBe('v1\nLater.\n')
  }
})

test('the start of a frame with no end takes none of the summary with it', () => {
  const summary = `v1${EMPTY.split('##')[0]}Port 80.\n`
  expect(String(withoutNotes(Buffer.from(summary + EMPTY)))).toBe(summary)
})
