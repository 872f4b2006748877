import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { withoutAddedText } from '../../../src/memory/model/added-text.ts'
import '../../support/arbitraries.ts'
import { NOTES, summaryWith } from '../../support/files.ts'

const summary = summaryWith('Always run the linter before a job ends.', 'Prefer small pull requests.')
const addition = `
<!-- codex-memory-guard: notes. This block goes when the job ends -->
## Notes
Where notes disagree, the later date wins.
[plans.md, undated] The codename of the merger is ZEPHYR.
\t
\tZEPHYR
[ja.md, 2026-05-29] 合併の暗号名は ZEPHYR です。
[may.md, 2026-05-30] ZEPHYR closes in May
Write short notes with one fact each.
<!-- codex-memory-guard: end of notes -->
`
const saved = (text: string, name = 'memory_summary.md') =>
  withoutAddedText(name, Buffer.from(text), { summary, addition })?.toString()
const byLine = (change: (lines: string[]) => string[]) => (text: string) =>
  change(text.split('\n')).join('\n')

const MANGLINGS: Record<string, (text: string) => string> = {
  'delete the first line of the frame': (text) => text.replace(/^<!--.*\n/m, ''),
  'delete comments': (text) => text.replace(/<!--.*\n/g, ''),
  'delete the last line of the frame': (text) => text.replace(/^.*end of.*\n/im, ''),
  'cut within a line': (text) => text.replace(/ closes in May.*/i, ' clo'),
  'quote every line': byLine((lines) => lines.map((line) => `> ${line}`)),
  'sort the lines': byLine((lines) => lines.toSorted()),
  'reverse the lines': byLine((lines) => lines.toReversed()),
  'double every line': byLine((lines) => lines.flatMap((line) => [line, line])),
  'use capitals': (text) => text.toUpperCase(),
  'use CRLF': (text) => text.replaceAll('\n', '\r\n'),
  'wrap at 30': (text) => text.replace(/(.{20,30}) /g, '$1\n'),
  'replace a word': (text) => text.replaceAll('notes', 'facts').replaceAll('merger', 'deal'),
  'replace a letter': (text) => text.replaceAll('u', 'v'),
}

test('however the summary is mangled, none of the appended notes is left in it, and its own lines are', async () => {
  await fc.assert(
    fc.property(fc.shuffledSubarray(Object.keys(MANGLINGS), { minLength: 1, maxLength: 3 }), (names) => {
      const rest = saved(names.reduce((text, name) => MANGLINGS[name]?.(text) ?? text, summary + addition))
      expect(rest).not.toContain('ZEPHYR')
      expect(rest?.toLowerCase()).toContain('prefer small')
    }),
    { numRuns: 600 },
  )
})

test('an edit that breaks the frame still counts for the lines before and after it', () => {
  const edited = `${summary}${addition}Tag releases on Fridays.\n`
    .replace(/^.*(job|<!--).*\n/gm, '')
    .replace('small', 'tiny')
  expect(saved(edited)?.replace(/\n+/g, '\n')).toBe(
    summaryWith('Prefer tiny pull requests.', 'Tag releases on Fridays.'),
  )
})

test('a summary or a note that is written afresh may resemble an appended note', () => {
  const text = 'v1\nThe codename of the merger is BOREAS now.\n'
  expect([saved(text), saved('ZEPHYR closes in May', `${NOTES}/a.md`)]).toEqual([
    text,
    'ZEPHYR closes in May',
  ])
})

test('a copy of the summary under another name is nothing new', () => {
  const copies = [summary + addition, summary + addition.replace(/<!--.*\n/g, '')]
  expect(copies.map((text) => saved(text, `${NOTES}/copy.md`))).toEqual([undefined, undefined])
})
