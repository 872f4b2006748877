// From a list of notes to the text of a prompt, with the real index.
import { afterEach, describe, expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import path from 'node:path'
import { findShown } from '../../../src/memory/prompt/frame.ts'
import { readPlan } from '../../../src/memory/prompt/prompt-records.ts'
import { writePromptFiles } from '../../../src/memory/prompt/prepare-prompt.ts'
import { topUp } from '../../../src/memory/prompt/top-up.ts'
import { costOf, planPrompt, type PromptNote } from '../../../src/memory/prompt/plan.ts'
import '../../support/arbitraries.ts'
import { tempFolder } from '../../support/cleanup.ts'
import { write } from '../../support/files.ts'
import { BOILERPLATE, everydayNote } from '../../support/notes.ts'

const sizeOfNotes = (notes: PromptNote[]) => costOf(planPrompt(notes, { budget: 0, room: 0 }).notes)

const ENV = { ...process.env }
afterEach(() => void (process.env = { ...ENV }))

const dated = (text: string): PromptNote => ({
  name: 'note.md',
  text,
  date: '2027-01-02',
  always: false,
  isPrivate: false,
})
const undated = (text: string): PromptNote => ({ ...dated(text), date: undefined })
const everyday = (count: number, from = 0) =>
  Array.from({ length: count }, (_, at) => dated(everydayNote(from + at)))

async function jobWith(
  notes: PromptNote[],
  { budget = 5000, room = 9000, event = {}, folder = tempFolder() } = {},
) {
  write(folder, { 'event.json': JSON.stringify(event) })
  Object.assign(process.env, { GITHUB_EVENT_PATH: path.join(folder, 'event.json'), GITHUB_WORKSPACE: folder })
  const plan = planPrompt(notes, { budget, room })
  const beside = await writePromptFiles(plan, folder, ["/the team's/notes"])
  const turn = (prompt = BOILERPLATE) =>
    topUp(readPlan(folder), { prompt, has: findShown(beside), written: [] }).text
  return { folder, plan, beside, turn, prompt: (prompt?: string) => beside + turn(prompt) }
}

test('any notes: each at most once, all of them within the budget, and never more than it or the room', async () => {
  const note = fc.record({ size: fc.constantFrom(0, 40, 700, 3000, 12_000), kind: fc.nat(9) })
  const limits = fc.record({
    budget: fc.constantFrom(0, 900, 8000, 50_000),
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
            ...(kind > 2 ? dated : undated)(`N${at}N ${'é '.repeat(size / 3)}.`),
            always: kind === 0,
          }))
        const { plan, beside, turn } = await jobWith(notes, { budget, room })
        const prompt = beside + (plan.needsHook ? turn('N3N?') : '')
        const shown = notes.filter(({ text }) => prompt.includes(text))
        const showable = notes.filter((note) => sizeOfNotes([note]) <= budget)

        expect(Buffer.byteLength(beside)).toBeLessThanOrEqual(Math.max(0, room))
        expect(prompt.match(/N\d+N/g) ?? []).toHaveLength(shown.length)
        expect(sizeOfNotes(shown)).toBeLessThanOrEqual(budget)
        const newest = showable.filter(({ date }) => date).slice(-1)
        expect(shown).toEqual(expect.arrayContaining([...newest, ...notes.filter(({ always }) => always)]))
        if (sizeOfNotes(showable) <= budget) expect(shown).toEqual(showable)
      },
    ),
    { numRuns: 150 },
  )
})

test('past the budget, the hook says that its notes are background, which wins, and how to find the rest', async () => {
  const { beside, turn } = await jobWith(everyday(200))
  const search = String.raw`grep -ri WORD '/the team'\''s/notes'`
  expect(beside).toContain(`The memory has 200 notes in all. To search them: ${search}`)
  expect(turn()).toMatch(
    /background.*not the task\.\n.*later date wins\. Undated notes are people's, and win/,
  )
  expect(turn()).toContain(search)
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
  const people = everyday(50, 900).map(({ text }) => undated(text))
  const prompt = (
    await jobWith([...notes, ...people], { event: { pull_request: { title: 'Speed up kiosk/boot.sh' } } })
  ).prompt()
  for (const text of [...chain, notes.at(-1)!.text]) expect(prompt).toContain(text)
})

test('undated notes take half of the budget while others compete, and the rest of it when none does', async () => {
  const people = ['Payroll runs on Fridays.', ...everyday(100, 500).map(({ text }) => text)].map(undated)
  const shareOfPeople = async (others: PromptNote[]) => {
    const prompt = (await jobWith([...others, ...people])).prompt('When does payroll run?')
    expect(prompt).toContain('undated] Payroll')
    return sizeOfNotes(people.filter(({ text }) => prompt.includes(text))) / 5000
  }
  const competing = await shareOfPeople(everyday(100))
  expect([competing > 0.35, competing <= 0.5]).toEqual([true, true])
  expect(await shareOfPeople(everyday(1))).toBeGreaterThan(0.85)
})
