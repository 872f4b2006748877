// From a list of notes to the text of a prompt, with the real index.
import { afterEach, describe, expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import fs from 'node:fs'
import path from 'node:path'
import { findShown } from '../../../src/memory/prompt/frame.ts'
import { planPrompt, type PromptNote } from '../../../src/memory/prompt/plan.ts'
import { writePromptFiles } from '../../../src/memory/prompt/prepare-prompt.ts'
import { fileOf, readPlan, shownBeside } from '../../../src/memory/prompt/prompt-records.ts'
import { topUp, type Context } from '../../../src/memory/prompt/top-up.ts'
import '../../support/arbitraries.ts'
import { tempFolder } from '../../support/cleanup.ts'
import { write } from '../../support/files.ts'
import { BOILERPLATE, everydayNote } from '../../support/notes.ts'

const ENV = { ...process.env }
afterEach(() => void (process.env = { ...ENV }))

const NOTES_FOLDER = "/the team's/notes"
let notesMade = 0
const dated = (text: string): PromptNote => ({
  name: `${++notesMade}.md`,
  content: Buffer.from(text),
  time: '2027-01-02',
})
const undated = (text: string): PromptNote => ({ ...dated(text), time: undefined })
const textOf = ({ content }: PromptNote) => String(content)
const everyday = (count: number, from = 0) =>
  Array.from({ length: count }, (_, at) => dated(everydayNote(from + at)))
const titled = (title: string) => ({ pull_request: { title } })
const writtenNote = (name: string, text: string, hour = 9) => ({
  file: path.join(NOTES_FOLDER, name),
  content: Buffer.from(text),
  writtenAtMs: Date.UTC(2027, 0, 3, hour),
})
/** Of the entries that count against the budget, whole and listed. */
const bytesOfNotes = (prompt: string) =>
  Buffer.byteLength(prompt.match(/^(\[\S+ (?!summary)|- ).*\n(\t.*\n)*/gm)?.join('') ?? '')

async function jobWith(notes: PromptNote[], { budget = 5000, room = 9000, event = {} } = {}) {
  const folder = tempFolder()
  write(folder, { 'event.json': JSON.stringify(event) })
  Object.assign(process.env, { GITHUB_EVENT_PATH: path.join(folder, 'event.json'), GITHUB_WORKSPACE: folder })
  const { needsHook, ...rest } = planPrompt(notes, { budget, room, keepsNotes: true })
  const beside = await writePromptFiles({ needsHook, ...rest }, folder, NOTES_FOLDER)
  const plan = readPlan(folder)
  /** What the hook adds to a context that holds `before`. */
  const turn = (prompt = BOILERPLATE, before = beside, more: Partial<Context> = {}) =>
    topUp(plan, { prompt, has: findShown(before), written: [], ...more }).text
  return { folder, plan, needsHook, beside, turn, prompt: (prompt?: string) => beside + turn(prompt) }
}

test('any notes: each at most once, all of them if they fit, and never more than the budget or the room', async () => {
  const note = fc.record({ size: fc.constantFrom(0, 40, 700, 3000, 12_000), kind: fc.nat(9) })
  const limits = fc.record({
    budget: fc.constantFrom(1, 900, 8000, 20_000, 50_000),
    room: fc.integer({ min: -50, max: 9900 }),
  })
  await fc.assert(
    fc.asyncProperty(
      fc.array(note, { maxLength: 30, size: 'max' }),
      limits,
      async (shapes, { budget, room }) => {
        const notes = shapes
          .sort((a, b) => b.kind - a.kind)
          .map(({ size, kind }, at) => ({
            ...(kind > 2 ? dated : undated)(`N${at}N ${'é '.repeat(size / 3)}E${at}E`),
            always: kind === 0,
            isSummary: kind === 0,
          }))
        const { plan, needsHook, beside, turn } = await jobWith(notes, { budget, room })
        const prompt = beside + (needsHook ? turn('N3N?') : '')
        const { whole, listed } = findShown(prompt)
        const costing = plan.notes.filter(({ always }) => !always)

        expect(Buffer.byteLength(beside)).toBeLessThanOrEqual(Math.max(0, room))
        expect(shownBeside(plan)).toEqual(findShown(beside))
        expect(prompt.match(/N\d+N/g) ?? []).toHaveLength(whole.size + listed.size)
        expect(plan.notes.filter(({ id, name }) => whole.has(id) && listed.has(name))).toEqual([])
        expect(plan.notes.map(({ id }) => whole.has(id))).toEqual(
          notes.map((each) => prompt.includes(`] ${textOf(each)}`)),
        )
        expect(bytesOfNotes(prompt)).toBeLessThanOrEqual(budget)
        const newest = costing.filter(({ time, bytes }) => time && bytes <= budget / 2).slice(-1)
        const fitting = costing.reduce((total, { bytes }) => total + bytes, 0) <= budget ? costing : []
        const isNewestOfAll = newest[0] === costing.findLast(({ time, bytes }) => time && bytes <= budget)
        for (const { id } of [
          ...(isNewestOfAll ? newest : []),
          ...fitting,
          ...plan.notes.filter(({ always }) => always),
        ])
          expect(whole).toContain(id)
        const leftOut = /(\d+) more note/.exec(prompt)?.[1]
        if (leftOut) expect(Number(leftOut)).toBe(notes.length - whole.size - listed.size)
        else if (whole.size + listed.size < notes.length) expect(beside).toContain('in all. To search them')
      },
    ),
    { numRuns: 200 },
  )
})

test('past the budget, the hook says that its notes are background, which wins, and how to find the rest', async () => {
  const { beside, turn } = await jobWith(everyday(400), { budget: 20_000 })
  const folder = String.raw`'/the team'\''s/notes'`
  expect(beside).toContain(`The memory has 400 notes in all. To search them: grep -ri WORD ${folder}`)
  expect(turn()).toMatch(
    /background.*not the task\.\n.*later time wins\. Undated notes are hand-written, and win/,
  )
  expect(turn()).toContain(`read it in ${folder}:\n- `)
  expect(turn()).toContain(`more notes, not shown. To search them: grep -ri WORD ${folder}`)
})

describe('an old note is found', () => {
  const CASES = [
    ['Retrying a webhook twice charges the customer twice.', 'Retry failed webhooks'],
    ['Shutdown drains retry queues.', 'Rename drainRetryQueue'],
    ['parseHTTPDate ignores zones.', 'parse_http_date is slow'],
    ['Never edit src/ledger/rounding.ts by hand.', 'Tidy rounding.ts'],
    ['支付服务的超时时间不能超过三十秒。', '修复支付超时的问题'],
    ['決済サーバーは再起動の前にキューを空にすること。', 'サーバーの再起動を速くする'],
    ['결제서버는 재시작하기 전에 큐를 비워야 한다.', '결제서버를 재시작'],
    ['Платёжный шлюз отклоняет пустые заказы.', 'ШЛЮЗ и заказы'],
    ['Le cafe est servi par un demon.', 'Café: arrêter le démon'],
    ['भुगतान सेवा रात में बंद रहती है', 'भुगतान ठीक करें'],
    [
      'The zeppelin flag is not for production.',
      '"zeppelin* NEAR( AND OR NOT ^col:{x} -\' \0 \ud800 ); DROP TABLE notes',
    ],
  ]
  const notes = [...CASES.map(([text]) => dated(text!)), ...everyday(150)]

  test.each(CASES)('%s', async (text, title) => {
    const withoutEvent = await jobWith(notes)
    expect(withoutEvent.prompt()).not.toContain(text)
    expect(withoutEvent.prompt(title)).toContain(text)
    expect((await jobWith(notes, { event: { pull_request: { title } } })).prompt()).toContain(text)
  })

  test('for a question in the middle of a megabyte, or in a comment', async () => {
    const question = 'Why was a customer charged twice?'
    const diff = Array.from({ length: 16_000 }, (_, line) => `+  const value${line} = read(${line})`).join(
      '\n',
    )
    const { prompt } = await jobWith(notes, { event: { pull_request: { title: everydayNote(3) } } })
    expect(
      prompt([BOILERPLATE, diff, question, diff.replaceAll('+', '-'), BOILERPLATE].join('\n')),
    ).toContain(CASES[0]![0])
    const comment = await jobWith(notes, { event: { issue: { title: 'Help' }, comment: { body: question } } })
    expect(comment.prompt()).toContain(CASES[0]![0])
  })
})

test('a note brings its corrections, though the query matches none of them', async () => {
  const chain = [
    'In kiosk/boot.sh: the checkout simulator listens on port 8123, behind the gateway.',
    'Correction: the checkout simulator moved from port 8123 to a unix socket, sim.sock.',
    'The unix socket sim.sock is now abstract.',
  ]
  const notes = [
    ...chain.flatMap((text, at) => [dated(text), ...everyday(100, at * 100)]),
    undated('The gateway no longer has the checkout simulator behind it.'),
  ]
  const handWritten = everyday(50, 900).map((note) => undated(textOf(note)))
  const prompt = (
    await jobWith([...notes, ...handWritten], {
      event: { pull_request: { title: 'Speed up kiosk/boot.sh' } },
    })
  ).prompt()
  for (const text of [...chain, textOf(notes.at(-1)!)]) expect(prompt).toContain(text)
})

test('an old note is found by its file name', async () => {
  const note = { ...dated('Only on Fridays.'), name: '2020-01-01T00-00-00-payroll-export.md' }
  const { beside } = await jobWith([note, ...everyday(150)], { event: titled('Fix the payroll') })
  expect(beside).toContain('Fridays')
})

test.each([5000, 20_000])(
  'at a budget of %i, the note that the event points to needs no hook',
  async (budget) => {
    const notes = [
      dated('Payroll runs on Fridays.'),
      ...everyday(300),
      ...everyday(100, 400).map(textOf).map(undated),
    ]
    for (const event of [titled('Move payroll'), { inputs: { task: 'payroll', dry: 'true' } }])
      expect((await jobWith(notes, { budget, event })).beside).toContain('] Payroll runs on Fridays.')
  },
)

test.each([9000, 0])(
  'with a small budget and %i bytes of room, matches for a fixed prompt do not displace the match for the title',
  async (room) => {
    const notes = [
      dated('Invoices are rounded once, after the taxes have been added.'),
      ...everyday(40).filter((note) => !textOf(note).includes('review')),
      dated('A review of a long diff takes the whole of an afternoon.'),
      dated('The diff of a lock file needs no review by anybody at all.'),
      dated('The newest note is about the colour of the settings page.'),
    ]
    const { prompt } = await jobWith(notes, { budget: 200, room, event: titled('Change invoices') })
    expect(
      prompt('Review the diff.')
        .match(/Invoices|afternoon|anybody|newest/g)
        ?.sort(),
    ).toEqual(['Invoices', 'newest'])
  },
)

test('a newest note that nearly fills the budget is listed, and the others are shown', async () => {
  const others = [...everyday(30), undated('Never deploy on Fridays.')]
  const large = dated(`# The log of the outage\n${'x '.repeat(9500)}`)
  const { prompt, beside } = await jobWith(others.toSpliced(-1, 0, large), { budget: 20_000 })
  expect(beside).toContain(`\n- ${large.name}: The log of the outage\n`)
  for (const note of others) expect(prompt()).toContain(`] ${textOf(note)}`)
  expect(prompt()).not.toContain('x x')
})

test('a large note is shown whole where it displaces no smaller one', async () => {
  const notes = [dated(`First ${'x '.repeat(1500)}.`), dated(`Second ${'y '.repeat(1500)}.`), ...everyday(3)]
  const { whole, listed } = findShown((await jobWith(notes)).prompt())
  expect([whole.size, [...listed]]).toEqual([4, [notes[0]!.name]])
})

test('a memory a little past the budget has every note whole or listed', async () => {
  const notes = everyday(12).map((note) => dated(`${textOf(note)}\n${'z '.repeat(1000)}.`))
  const { whole, listed } = findShown((await jobWith(notes, { budget: 20_000 })).prompt())
  expect([whole.size, listed.size]).toEqual([8, 4])
})

test('of a note that cannot be shown, only the start is indexed or copied', async () => {
  const { folder, prompt } = await jobWith([dated(`Huge log\n${'word '.repeat(1e6)}`), ...everyday(2)])
  expect(prompt()).toContain('.md: Huge log\n')
  for (const file of fs.readdirSync(folder))
    expect(fs.statSync(path.join(folder, file)).size).toBeLessThan(50_000)
})

test('undated notes take half of the budget while others compete, and the rest of it when none does', async () => {
  const handWritten = ['Payroll runs on Fridays.', ...everyday(100, 500).map(textOf)].map(undated)
  const shareOfHandWritten = async (others: PromptNote[]) => {
    const prompt = (await jobWith([...others, ...handWritten])).prompt('When does payroll run?')
    expect(prompt).toContain('undated] Payroll')
    return bytesOfNotes(prompt.match(/^.*undated\].*\n/gm)!.join('')) / 5000
  }
  const competing = await shareOfHandWritten(everyday(100))
  expect([competing > 0.35, competing <= 0.5]).toEqual([true, true])
  expect(await shareOfHandWritten(everyday(1))).toBeGreaterThan(0.85)
})

test('with a broken index, a session gets the newest notes', async () => {
  const notes = everyday(200)
  const { folder, prompt } = await jobWith(notes)
  fs.truncateSync(path.join(folder, 'index.sqlite'), 100)
  const text = prompt()
  const shown = notes.filter((note) => text.includes(`] ${textOf(note)}`))
  expect(shown).toEqual(notes.slice(-shown.length))
  expect(bytesOfNotes(text)).toBeGreaterThan(4500)
})

test('later turns repeat nothing, find what they ask for, and stay within the budget together', async () => {
  const notes = [dated('Payroll runs on Fridays.'), ...everyday(300)]
  const { turn, prompt } = await jobWith(notes)
  let context = prompt()
  expect(turn(BOILERPLATE, context)).toBe('')
  context += turn('When does payroll run?', context)
  expect(context).toContain('] Payroll runs on Fridays.')
  for (const note of notes.slice(1, 9)) context += turn(textOf(note), context)
  expect(bytesOfNotes(context)).toBeLessThanOrEqual(5000)
})

test('a session from an earlier job gets the new notes, though its budget is spent', async () => {
  const notes = everyday(300)
  const earlier = (await jobWith(notes)).prompt()
  const { turn } = await jobWith([
    ...notes,
    dated('Port 80 is now 8080.'),
    undated('Never deploy on Fridays.'),
  ])
  expect(turn(BOILERPLATE, earlier).match(/8080|Fridays/g)).toEqual(['8080', 'Fridays'])
})

test('after a compaction, the notes that the prompt had found come back without it', async () => {
  const { beside, turn } = await jobWith([dated('Payroll runs on Fridays.'), ...everyday(300)])
  const earlier = findShown(beside + turn('When does payroll run?')).whole
  expect(turn('')).not.toContain('Payroll')
  expect(findShown(beside + turn('', beside, { earlier })).whole).toEqual(earlier)
})

describe('notes written earlier in the job', () => {
  test.each([0, 3, 300])('are added once to a memory of %i notes, with their time and file', async (size) => {
    const { plan, beside, turn } = await jobWith(everyday(size))
    const written = [
      writtenNote('a: 100%.md', 'Port 80.\r\n'),
      writtenNote('empty.md', ' '),
      writtenNote('b.png', '\0'),
    ]
    const { text, whole } = topUp(plan, { prompt: '', has: findShown(beside), written })
    expect(text).toContain(', 2027-01-03 09:00] Port 80.\n')
    expect(text).not.toMatch(/empty\.md|png/)
    expect(fileOf(plan, whole.at(-1)!)).toBe(written[0]!.file)
    expect(turn('', beside + text, { written })).toBe('')
  })

  test('stay within the budget, the newest whole and the others listed', async () => {
    const { beside, turn } = await jobWith(everyday(300))
    const written = [1, 2, 3, 4].map((hour) => writtenNote(`w${hour}.md`, `Fact\n${'x'.repeat(600)}`, hour))
    const prompt = beside + turn('', beside, { written })
    expect(prompt.match(/^(\[|- )w\d/gm)).toEqual(['[w3', '[w4', '- w2', '- w1'])
    expect(bytesOfNotes(prompt)).toBeLessThanOrEqual(5000)
  })

  test.each([3, 300])('take the place of a note that a step edited, among %i', async (size) => {
    const port = dated('Port 80.')
    const { turn } = await jobWith([...everyday(size), port], { room: 0 })
    const written = [writtenNote(port.name, 'Port 8080.')]
    const text = turn('Which port?', '', { written, isGone: ({ name }) => name === port.name })
    expect(text.match(/Port \d+/g)).toEqual(['Port 8080'])
  })
})
