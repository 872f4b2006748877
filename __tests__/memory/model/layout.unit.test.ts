import { expect, test } from '@jest/globals'
import { layOut, notesIn } from '../../../src/memory/model/layout.ts'
import { byId } from '../../../src/memory/model/notes.ts'
import { planStore } from '../../../src/memory/prompt/plan-store.ts'
import { NOTES } from '../../support/files.ts'
import { notesOf, RUN } from '../../support/memory.ts'

test.each(['linux', 'win32'] as const)(
  'on %s every note gets a name that the system can hold, and is known by it again',
  (platform) => {
    const real = process.platform
    Object.defineProperty(process, 'platform', { value: platform })
    const notes = notesOf({
      'Flaky.md': '1',
      'flaky.md': '2',
      '10:00.md': '3',
      'a\\..\\b.md': '4',
      'é.md': '5',
      'e\u0301.md': '6',
      dir: '7',
      'dir/x.md': '8',
    })
    const files = layOut([...notes.values()])
    Object.defineProperty(process, 'platform', { value: real })
    const names = [...files.keys()].map((name) => name.normalize().toLowerCase())
    expect(new Set(names).size).toBe(8)
    expect(names).not.toContain(`${NOTES}/dir`)
    expect(names.some((name) => /[:\\]/.test(name))).toBe(platform === 'linux')
    expect([...byId(notesIn(files)).keys()]).toEqual([...notes.keys()])
  },
)

test("the prompt has each text once, by the run's date or else the name's, and people's notes last", () => {
  const notes = notesOf({
    'port-correction.md': 'by hand',
    '2027-01-01-b.md': 'second',
    '2026-01-01-a.md': 'same',
    '2026-06-01-c.md': 'first',
    '2027-01-03-d.md': 'same\n',
  })
  const misdated = { name: `${NOTES}/2020-01-01-e.md`, content: Buffer.from('third'), origin: RUN }
  const shared = [...notesOf({ 'z.md': 'shared' }).values()]
  const { prompt } = planStore(
    { notes: new Map([...notes, ...byId([misdated])]), summary: undefined },
    shared.map((note) => ({ ...note, folder: '/shared', isPrivate: true })),
    20_000,
    true,
    true,
  )
  expect(prompt.contents.map((content) => String(content).trim())).toEqual([
    'first',
    'second',
    'third',
    'same',
    'shared',
    'by hand',
  ])
})
