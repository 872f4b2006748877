import { describe, expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { adapt } from '../../src/memory/adapt.ts'
import { decodeEntry, encodeEntry } from '../../src/cache/entry.ts'
import { learn, type Ending } from '../../src/memory/learn.ts'
import { emptyMemory, notesOf, sameMemory, type Memory } from '../../src/memory/memory.ts'
import { merge } from '../../src/memory/merge.ts'
import { screen } from '../../src/store/screen.ts'
import { tempFolder } from '../support/cleanup.ts'
import { NOTES } from '../support/files.ts'

// In these tables `summary` is the summary, a single letter is a note, and `*` after a text marks a waiting note.
type Sketch = Record<string, string>

const nameOf = (short: string) =>
  short === 'summary' ? 'memory_summary.md' : short.length === 1 ? `${NOTES}/${short}.md` : short
const filesOf = (sketch: Sketch) =>
  new Map(Object.entries(sketch).map(([name, text]) => [nameOf(name), Buffer.from(text.replace(/\*$/, ''))]))

function memoryOf(sketch: Sketch, fields: Partial<Memory> = {}): Memory {
  const waiting = Object.keys(sketch).filter((name) => sketch[name]?.endsWith('*'))
  return { ...emptyMemory('v2'), files: filesOf(sketch), waiting: new Set(waiting.map(nameOf)), ...fields }
}

function sketchOf({ files, waiting }: Memory): Sketch {
  const short = (name: string) =>
    name === 'memory_summary.md' ? 'summary' : name.replace(/^extensions.*notes\/(.*)\.md$/, '$1')
  return Object.fromEntries(
    [...files].map(([name, content]) => [short(name), `${String(content)}${waiting.has(name) ? '*' : ''}`]),
  )
}

const runAt = (day: number) => ({
  serverUrl: 'https://github.com',
  repository: 'team/app',
  workflow: 'Nightly',
  runId: String(day),
  attempt: '1',
  at: `2027-01-0${day}T00:00:00.000Z`,
})

function after(start: Memory, sketch: Sketch, fields: Partial<Ending> = {}): Memory {
  const wasRead = (note: string) => String(start.files.get(note)) === String(filesOf(sketch).get(note))
  const ending = { wiped: false, consolidation: 'none', wasRead, run: runAt(1) } as const
  return learn(start, { ...ending, files: filesOf(sketch), ...fields })
}

const DONE = { consolidation: 'done' } as const
const FAILED = { consolidation: 'failed' } as const
const textsOf = (memory: Memory) =>
  notesOf(memory)
    .map((name) => String(memory.files.get(name)))
    .sort()

describe('adapt', () => {
  test.each<[string, Sketch, Sketch, Sketch, Sketch]>([
    ['no seed changes nothing', { summary: 'S' }, { summary: 'L', a: '1' }, {}, { summary: 'L', a: '1' }],
    ['a first seed is taken whole', {}, {}, { summary: 'S', a: '1' }, { summary: 'S', a: '1*' }],
    [
      'an unchanged seed gives way',
      { summary: 'S', a: '1' },
      { summary: 'L', a: '1' },
      { summary: 'S', a: '1' },
      { summary: 'L', a: '1' },
    ],
    [
      'a changed seed replaces the summary, and the notes wait',
      { summary: 'S' },
      { summary: 'L', 'MEMORY.md': 'L', a: '1' },
      { summary: 'T' },
      { summary: 'T', a: '1*' },
    ],
    [
      'an exported summary stands for the notes that it took in, so that git can correct it',
      { summary: 'S' },
      { summary: 'L', 'MEMORY.md': 'L', a: '1', b: '2*' },
      { summary: 'L', a: '1', b: '2', c: '3' },
      { summary: 'L', 'MEMORY.md': 'L', b: '2*', c: '3*' },
    ],
    [
      'an export is known despite its line endings',
      { summary: 'S' },
      { summary: 'L\r\n', a: '1\r\n' },
      { summary: 'L\n', a: '1\n' },
      { summary: 'L\n' },
    ],
    [
      'a file that the seed dropped goes',
      { summary: 'S', 'x.md': '1', a: '1' },
      { summary: 'S', 'x.md': '1', a: '1', 'y.md': '2' },
      { summary: 'S' },
      { summary: 'S', 'y.md': '2' },
    ],
    [
      'it goes even if the agent had rewritten it',
      { summary: 'S', 'x.md': '1' },
      { summary: 'L', 'x.md': '2' },
      { summary: 'S' },
      { summary: 'S' },
    ],
    [
      "a seed's corrected note replaces its old text",
      { summary: 'S', a: '1' },
      { summary: 'L', a: '1' },
      { summary: 'S', a: '2' },
      { summary: 'S', a: '2*' },
    ],
    [
      "a seed's note that a step deleted stays deleted",
      { summary: 'S', a: '1' },
      { summary: 'S' },
      { summary: 'S', a: '1' },
      { summary: 'S' },
    ],
    [
      'also when the seed changes elsewhere',
      { summary: 'S', a: '1' },
      { summary: 'S' },
      { summary: 'T', a: '1' },
      { summary: 'T' },
    ],
  ])('%s', (_, oldSeed, cached, seed, expected) => {
    const adapted = adapt(memoryOf(cached, { seed: filesOf(oldSeed) }), 'v2', filesOf(seed))
    expect(sketchOf(adapted)).toEqual(expected)
    expect(adapt(adapted, 'v2', filesOf(seed))).toEqual(adapted)
  })

  test("a seed's note does not displace a learned one of the same name", () => {
    expect(textsOf(adapt(memoryOf({ a: '1' }), 'v2', filesOf({ summary: 'S', a: '2' })))).toEqual(['1', '2'])
  })

  test('another store version makes every note wait', () => {
    const adapted = adapt(memoryOf({ summary: 'L', a: '1' }), 'v1', new Map())
    expect([adapted.store, sketchOf(adapted)]).toEqual(['v1', { summary: 'L', a: '1*' }])
  })

  test('a run that still has the old seed does not bring a dropped note back', () => {
    const old = adapt(emptyMemory('v2'), 'v2', filesOf({ summary: 'S', a: '1' }))
    expect(sketchOf(merge(old, adapt(old, 'v2', filesOf({ summary: 'T' }))))).toEqual({ summary: 'T' })
  })
})

describe('learn', () => {
  const START = { summary: 'S', a: '1', b: '2*' }
  const ALL = { summary: 'T', a: '1', b: '2', c: '3' }

  test.each<[string, Sketch, Partial<Ending>, Sketch]>([
    ['a new note waits', { ...START, c: '3' }, {}, { ...START, c: '3*' }],
    ['a rewritten note waits', { ...START, a: '9' }, {}, { ...START, a: '9*' }],
    ['a consolidation reads what was there before it', ALL, { ...DONE, wasRead: () => true }, ALL],
    ['but not a note written during it', ALL, DONE, { ...ALL, c: '3*' }],
    ['a failed one leaves only its notes', ALL, FAILED, { ...START, c: '3*' }],
    [
      "and a step's earlier edit",
      ALL,
      { ...FAILED, lastGood: filesOf({ summary: 'E' }) },
      { ...START, summary: 'E', c: '3*' },
    ],
    ['a deleted note goes', { summary: 'S', a: '1' }, {}, { summary: 'S', a: '1' }],
    ['also after a failed consolidation', { summary: 'T', b: '2' }, FAILED, { summary: 'S', b: '2*' }],
    ['an empty store deletes nothing', {}, {}, START],
    ['nor does one with no summary', { c: '3' }, {}, { ...START, c: '3*' }],
    [
      'nor one that was wiped and refilled',
      { summary: 'T', c: '3' },
      { ...DONE, wiped: true },
      { ...START, c: '3*' },
    ],
  ])('%s', (_, files, ending, expected) => {
    expect(sketchOf(after(memoryOf(START), files, ending))).toEqual(expected)
  })

  test('what Codex prunes is put back', () => {
    const start = { summary: 'S', 'rollout_summaries/x.md': '1', 'raw_memories.md': '2' }
    expect(sketchOf(after(memoryOf(start), { summary: 'S', 'raw_memories.md': '' }, DONE))).toEqual(start)
  })

  test('a note keeps the run in which it was first learned, and calls chain', () => {
    const first = after(memoryOf(START), { ...START, c: '3' })
    const second = after(first, { ...START, c: '3', d: '4' }, { run: runAt(2) })
    expect([...second.origins]).toEqual([
      [nameOf('c'), runAt(1)],
      [nameOf('d'), runAt(2)],
    ])
    expect(after(second, sketchOf(second), { run: runAt(3) })).toEqual(second)
    expect(sameMemory(second, { ...second, origins: new Map() })).toBe(true)
  })

  test('failures are counted until a consolidation works, and each change is worth a save', () => {
    const once = after(memoryOf(START), START, FAILED)
    const twice = after(after(once, START), START, { ...FAILED, run: runAt(2) })
    const done = after(twice, START, DONE)
    expect(twice.failures).toEqual({ count: 2, lastAtMs: Date.parse(runAt(2).at) })
    expect(sameMemory(once, twice)).toBe(false)
    expect(merge(once, twice).failures).toEqual(twice.failures)
    expect([done.failures, merge(twice, done).failures]).toEqual([undefined, undefined])
  })

  test('deleting a full store is remembered, and older deletions make room', () => {
    const full = Object.fromEntries(Array.from({ length: 9_999 }, (_, i) => [`${NOTES}/${i}.md`, 'x']))
    const start = after(memoryOf(START), { summary: 'S', ...full })
    const emptied = after(start, { summary: 'S' })
    expect(emptied.deleted.size).toBe(10_000)
    expect(notesOf(merge(start, emptied))).toEqual([])
  })
})

describe('merge', () => {
  const base = memoryOf({ summary: 'S', a: '1*' })
  const deleted = after(base, { summary: 'S' })

  test.each<[string, Memory, Memory, Sketch]>([
    [
      'both new notes are kept',
      after(base, { summary: 'S', a: '1', b: '2' }),
      after(base, { summary: 'S', a: '1', c: '3' }),
      { summary: 'S', a: '1*', b: '2*', c: '3*' },
    ],
    [
      'a consolidation stands, and the note that it missed waits',
      after(base, { summary: 'T', a: '1' }, DONE),
      after(base, { summary: 'S', a: '1', b: '2' }),
      { summary: 'T', a: '1', b: '2*' },
    ],
    [
      'a deletion holds against a run that still has the note',
      deleted,
      after(base, { summary: 'S', a: '1', b: '2' }),
      { summary: 'S', b: '2*' },
    ],
    [
      'a note written again holds against its deletion',
      deleted,
      after(deleted, { summary: 'S', a: '1' }),
      { summary: 'S', a: '1*' },
    ],
    [
      'and can be deleted again',
      after(deleted, { summary: 'S', a: '1' }),
      after(after(deleted, { summary: 'S', a: '1' }), { summary: 'S' }),
      { summary: 'S' },
    ],
    [
      'a correction replaces the old text',
      base,
      after(base, { summary: 'S', a: '2' }),
      { summary: 'S', a: '2*' },
    ],
    [
      'a run that restored nothing buries nothing',
      after(base, { summary: 'T', a: '1' }, DONE),
      after(emptyMemory('v2'), { b: '2' }),
      { summary: 'T', a: '1', b: '2*' },
    ],
  ])('%s', (_, a, b, expected) => {
    expect([sketchOf(merge(a, b)), sketchOf(merge(b, a))]).toEqual([expected, expected])
  })

  test('of two consolidations, the first stands', () => {
    const [first, second] = ['T', 'U'].map((summary) => after(base, { summary, a: '1' }, DONE)) as [
      Memory,
      Memory,
    ]
    expect(sketchOf(merge(first, second)).summary).toBe('T')
  })

  test('a note that moved beside its namesake stays deleted', () => {
    const [one, two] = [memoryOf({ summary: 'S', a: '1' }), memoryOf({ summary: 'S', a: '2' })]
    const merged = merge(one, two)
    expect(textsOf(merged)).toEqual(['1', '2'])
    expect(textsOf([after(merged, { summary: 'S' }), one, two].reduce(merge))).toEqual([])
  })

  test("a note and another run's folder of the same name make a sound entry", () => {
    const memory = merge(memoryOf({ a: '1' }), memoryOf({ [`${nameOf('a')}/b.md`]: '2' }))
    expect(textsOf(decodeEntry(encodeEntry({ memory })).memory)).toEqual(['1', '2'])
  })

  test('after any runs, order and repetition do not matter, no new note is lost, and unseen notes wait', async () => {
    const notes = fc.dictionary(fc.constantFrom('a', 'b', 'c'), fc.constantFrom('1', '2', '3'))
    const runs = fc.array(fc.tuple(notes, fc.boolean()), { maxLength: 3 })
    const live = (from: Memory, history: [Sketch, boolean][], who: string) =>
      history.reduce((memory, [written, consolidates], index) => {
        const texts = Object.entries(written).map(([name, text]) => [name, name + text])
        const summary = consolidates ? `${who}${index}` : (sketchOf(memory).summary ?? '')
        return after(memory, { ...Object.fromEntries(texts), summary }, consolidates ? DONE : {})
      }, from)
    const named = (memory: Memory) =>
      notesOf(memory)
        .map((name) => `${name} ${String(memory.files.get(name))}`)
        .sort()

    await fc.assert(
      fc.property(runs, fc.tuple(runs, runs, runs), (shared, histories) => {
        const start = live(memoryOf({ summary: 'S' }), shared, 'start')
        const [a, b, c] = histories.map((history, who) => live(start, history, `run${who}-`)) as [
          Memory,
          Memory,
          Memory,
        ]
        const merged = merge(a, b)
        expect(named(merged)).toEqual(named(merge(b, a)))
        expect(sketchOf(merge(merged, b))).toEqual(sketchOf(merged))
        expect(sameMemory(merge(a, a), a)).toBe(true)
        expect(textsOf(merge(merged, c))).toEqual(textsOf(merge(a, merge(b, c))))
        expect(decodeEntry(encodeEntry({ memory: merged })).memory).toEqual(merged)

        const everHeld = (history: [Sketch, boolean][], text: string) =>
          history.some(([written]) => written[text.charAt(0)] === text.charAt(1))
        const onlyOurs = textsOf(a).filter((text) => !everHeld([...shared, ...histories[1]], text))
        expect(textsOf(merged)).toEqual(expect.arrayContaining(onlyOurs))

        const standing = Object.values(sketchOf(b.revision > a.revision ? b : a))
        const read = Object.values(sketchOf(merged)).filter((text) => !text.endsWith('*'))
        expect(standing).toEqual(expect.arrayContaining(read))
      }),
      { numRuns: 300 },
    )
  })
})

describe('screen', () => {
  // Assembled here so that scanners do not flag this file.
  const TOKEN = ['ghp', 'wWPw5k4aXcaT4fNP0UcnZwJUVFk6LO0pINUx'].join('_')
  const url = (scheme: string, login: string) => `${scheme}://${login}@db.example.com:5432/app`
  const START = { summary: 'S', a: '1', b: '2*' }
  const screened = (start: Memory, learned: Memory, secrets: string[] = []) =>
    screen(start, learned, tempFolder(), secrets)

  test.each<[string, Sketch, Partial<Ending>, Sketch]>([
    ['a new note goes alone', { ...START, c: TOKEN, d: '4' }, {}, { ...START, d: '4*' }],
    ['a rewritten note falls back', { ...START, a: TOKEN, d: '4' }, {}, { ...START, d: '4*' }],
    [
      'a summary falls back, and what it absorbed waits',
      { summary: TOKEN, a: '1', b: '2', d: '4' },
      { ...DONE, wasRead: () => true },
      { ...START, d: '4*' },
    ],
    ['a secret name goes', { ...START, [`${NOTES}/${TOKEN}.md`]: 'x' }, {}, START],
  ])('%s', async (_, files, ending, expected) => {
    const start = memoryOf(START)
    const { memory, findings } = await screened(start, after(start, files, ending))
    expect(sketchOf(memory)).toEqual(expected)
    expect(sketchOf(merge(start, memory))).toEqual(expected)
    expect(memory.deleted.size).toBe(0)
    expect(findings.map(({ code }) => code)).toEqual(['secret-in-memory'])
    expect(JSON.stringify(findings) + encodeEntry({ memory })).not.toContain(TOKEN)
  })

  test('an unchanged file is not scanned, and a tainted version is no fallback', async () => {
    const start = memoryOf({ summary: 'S', a: TOKEN, b: TOKEN })
    const { memory, findings } = await screened(
      start,
      after(start, { summary: 'S', a: TOKEN, b: `${TOKEN} 2` }),
    )
    expect(findings.map(({ message }) => message)).toEqual([expect.stringContaining('/b.md')])
    expect(sketchOf(memory)).toEqual({ summary: 'S', a: TOKEN })
  })

  test("a new seed's secret is withheld from the files and from the record of the seed", async () => {
    const start = adapt(memoryOf({ a: '1' }), 'v2', filesOf({ summary: 'S', b: TOKEN, c: '3' }))
    const { memory, findings } = await screened(start, start)
    expect(findings).toHaveLength(1)
    expect(sketchOf(memory)).toEqual({ summary: 'S', a: '1*', c: '3*' })
    expect([...memory.seed.keys()]).toEqual(['summary', 'c'].map(nameOf))
  })

  const findingsFor = async (text: string, known: string[] = []) =>
    (await screened(memoryOf({}), memoryOf({ a: `Use ${text} here.` }), known)).findings.length

  test.each([
    ...[
      'changeme',
      'CHANGE_ME',
      'password',
      'mysecretpassword',
      'postgres',
      'shop',
      'shop_password',
      'secret123',
      'hunter2',
      '<password>',
      '${DB_PASSWORD}',
      '$DB_PASSWORD',
      '{{password}}',
      '********',
      'your-password-here',
      '12345678',
    ].map((password) => url('postgres', `shop:${password}`)),
    url('mysql', 'root:example'),
    url('mongodb+srv', 'admin:admin123'),
    url('https', 'user:s3cr3t'),
    `ghp_${'x'.repeat(36)}`,
    `ghp_${'0'.repeat(36)}`,
    `sk-ant-api03-${'x'.repeat(93)}AA`,
    ['ghp', '1234567890abcdefghijklmnopqrstuvwxyz'].join('_'),
    ['ghp', 'your_token_here'.padEnd(36, '_')].join('_'),
    `github_pat_${'X'.repeat(22)}_${'X'.repeat(59)}`,
    `npm_${'X'.repeat(36)}`,
    `sk_test_${'x'.repeat(24)}`,
    `glpat-${'x'.repeat(20)}`,
    ['xoxb', 'your-bot-token'].join('-'),
    ['https://hooks.slack.com/services', 'T00000000', 'B00000000', 'X'.repeat(24)].join('/'),
    'AKIAIOSFODNN7EXAMPLE',
    'AWS_SECRET_ACCESS_KEY=wJalrXUtnFEMI/K7MDENG/bPxRfiCYEXAMPLEKEY',
  ])('%s is an example', async (text) => {
    expect(await findingsFor(text)).toBe(0)
  })

  test.each([
    url('postgres', 'shop:Zk39dLq0vTx7'),
    url('postgres', 'example:Zk39dLq0vTx7'),
    url('https', 'Zk39dLq0vTx7:Zk39dLq0vTx7'),
    url('postgres', 'shop:changeme-Zk39dLq0vTx7'),
    url('mysql', 'shop:correct-horse-battery'),
    `${url('postgres', 'a:changeme')},${url('postgres', 'b:Zk39dLq0vTx7')}`,
    `ghp_${'x'.repeat(36)} or ${TOKEN}`,
    TOKEN.replace('fNP0', 'fake'),
    TOKEN.replace('fNP0Uc', 'xxxxxx'),
    ['xoxb', '2983471092', '8127364509', 'pQz7Lm2VxT9aKd4RbY6cWn1E'].join('-'),
  ])('real-looking text %# is a secret', async (text) => {
    expect(await findingsFor(text)).toBe(1)
  })

  test.each([
    ['credentials.json', 0],
    ['config/service-account.json', 0],
    ['/run/secrets/db_password', 0],
    ['<your-token-here>', 0],
    ['${{ secrets.TOKEN }}', 0],
    ['your-api-key-here', 0],
    ['dummy-password', 0],
    ['sk-xxxxxxxxxxxxxxxx', 0],
    ['plain-job-secret-value', 1],
    ['supersecretpassword', 1],
    ['sk-0123456789', 1],
    ['/Zk39dLq0vTx7/bPxRfiCY', 1],
  ])("%s as the value of one of this job's variables gives %i findings", async (value, expected) => {
    expect(await findingsFor(value, [value])).toBe(expected)
  })
})
