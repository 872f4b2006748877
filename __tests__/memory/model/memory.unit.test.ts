import { expect, test } from '@jest/globals'
import { decodeEntry, encodeEntry } from '../../../src/memory/cache/entry.ts'
import {
  apply,
  contentsOf,
  emptyMemory,
  merge,
  sameMemory,
  withSeed,
  type Memory,
} from '../../../src/memory/model/memory.ts'
import { NOTES } from '../../support/files.ts'
import { factsOf, notesOf, seedOf } from '../../support/memory.ts'

const EMPTY = emptyMemory('v2')
const after = (memory: Memory, written: Record<string, string>, removed = {}) =>
  apply(memory, { written: notesOf(written), removed: notesOf(removed) })
const given = (memory: Memory) => factsOf(contentsOf(memory).notes)

test('a deleted note stays deleted whichever way it is merged, until it is written again', () => {
  const start = after(EMPTY, { 'a.md': '1' })
  const deleted = after(start, {}, { 'a.md': '1' })
  const again = after(deleted, { 'a.md': '1' })
  expect([merge(start, deleted), merge(deleted, start)].map(given)).toEqual([[], []])
  expect([merge(again, deleted), merge(deleted, again)].map(given)).toEqual([['1'], ['1']])
})

test('deleting a full store is remembered, and older deletions make room', () => {
  const many = (tag: string) =>
    Object.fromEntries(Array.from({ length: 10_000 }, (_, index) => [`${index}.md`, tag]))
  let memory = EMPTY
  for (const tag of ['a', 'b', 'c']) memory = after(after(memory, many(tag)), {}, many(tag))
  expect([memory.deleted.size, given(merge(memory, after(EMPTY, many('c'))))]).toEqual([20_000, []])
})

test('the seed that was read last stands, whichever run saves last', () => {
  const [old, current] = [seedOf({ [`${NOTES}/a.md`]: 'wrong' }, 1), seedOf({}, 2)].map((seed) =>
    withSeed(EMPTY, seed),
  )
  expect([merge(old!, current!), merge(current!, old!)].map(given)).toEqual([[], []])
})

test("a note that repeats an older one of git's keeps its own date, and one that git has reformatted is git's", () => {
  const cached = after(EMPTY, { '2027-03-01.md': 'Port 80', '2027-01-01-b.md': 'Be  brief' })
  const seed = seedOf({ [`${NOTES}/2027-01-01.md`]: 'Port 80', [`${NOTES}/brief.md`]: 'Be brief\n' })
  expect(factsOf(withSeed(cached, seed).notes)).toEqual(['Port 80'])
})

test('a receipt takes the note that was offered, and not one that is written again later', () => {
  const [id = ''] = notesOf({ 'a.md': '1' }).keys()
  const seed = seedOf({ 'guard-records/receipts/x.json': JSON.stringify({ offered: { [id]: 0 } }) })
  expect(given(withSeed(after(EMPTY, { 'a.md': '1' }), seed))).toEqual([])
  expect(given(after(withSeed(EMPTY, seed), { 'a.md': '1' }))).toEqual(['1'])
})

test('a memory is the same after the cache, and a change to its seed is worth a save', () => {
  const memory = withSeed(
    after(after(EMPTY, { 'a.md': '1', 'b.md': '2' }), {}, { 'a.md': '1' }),
    seedOf({ [`${NOTES}/c.md`]: '3' }),
  )
  expect(sameMemory(decodeEntry(encodeEntry({ memory })).memory, memory)).toBe(true)
  expect(sameMemory(withSeed(memory, seedOf({})), memory)).toBe(false)
})
