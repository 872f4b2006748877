import { expect, test } from '@jest/globals'
import { summaryAfter } from '../../../src/memory/model/changes.ts'
import { planExport } from '../../../src/memory/model/export-plan.ts'
import { apply, contentsOf, emptyMemory, withSeed, type Memory } from '../../../src/memory/model/memory.ts'
import { waitingNotes } from '../../../src/memory/model/summary.ts'
import { filesOfStore } from '../../../src/memory/prompt/plan-store.ts'
import { NOTES } from '../../support/files.ts'
import { factsOf, filesOf, notesOf, seedOf, textsOf } from '../../support/memory.ts'

const A = { [`${NOTES}/a.md`]: 'A' }
const NOTHING = { written: new Map(), removed: new Map() }
const seeded = (folder: Record<string, string>) => withSeed(emptyMemory('v2'), seedOf(folder))

function exported(start: Memory, present: Record<string, string>, isSeedFolder: boolean) {
  const request = {
    start,
    now: contentsOf(start),
    removed: new Set<string>(),
    isSeedFolder,
    withheld: new Set<string>(),
    usesCache: true,
  }
  const { write, remove } = planExport(filesOf(present), request)
  return { write: textsOf(write), remove }
}

function consolidated(memory: Memory, postponed = new Set<string>()) {
  const before = filesOfStore(contentsOf(memory))
  const after = new Map(before).set('memory_summary.md', Buffer.from('v1\nA digest.\n'))
  return apply(memory, {
    ...NOTHING,
    summary: summaryAfter(contentsOf(memory), { before, after }, 'v2', postponed),
  })
}

test("a note of git's that has left the folder during the job is not put back", () => {
  expect(exported(seeded(A), {}, true)).toEqual({ write: {}, remove: [] })
})

test('a note that the cache has deleted leaves a folder that only mirrors it, but never the seed', () => {
  const cached = apply(emptyMemory('v2'), { ...NOTHING, written: notesOf({ 'a.md': 'A' }) })
  const deleted = apply(cached, { ...NOTHING, removed: notesOf({ 'a.md': 'A' }) })
  expect([false, true].map((isSeed) => exported(deleted, A, isSeed).remove)).toEqual([Object.keys(A), []])
})

test("the agent's summary that a reviewer deletes is not given or offered again", () => {
  const memory = consolidated(seeded(A))
  const receipts = Object.entries(exported(memory, A, true).write).filter(([name]) =>
    name.includes('receipts/'),
  )
  const merged = { ...A, ...Object.fromEntries(receipts) }
  const next = withSeed(memory, seedOf(merged))
  expect([contentsOf(next).summary, exported(next, merged, true).write]).toEqual([undefined, {}])
})

test("the agent's summary outlasts a line that people add to theirs, and gives way to one that they change", () => {
  const memory = consolidated(seeded({ 'memory_summary.md': 'Port 80\n' }))
  const stands = (text: string) =>
    !!contentsOf(withSeed(memory, seedOf({ 'memory_summary.md': text }))).summary
  expect(['Port 80\nBe brief\n', 'Port 81\n'].map(stands)).toEqual([true, false])
})

test('a note that the agent was not asked to take in still waits, and deleting it still undoes the summary', () => {
  const late = notesOf({ 'b.md': 'B' })
  const memory = consolidated(apply(seeded(A), { ...NOTHING, written: late }), new Set(late.keys()))
  expect(waitingNotes(contentsOf(memory)).map(({ content }) => String(content))).toEqual(factsOf(late))
  expect(contentsOf(apply(memory, { ...NOTHING, removed: late })).summary).toBeUndefined()
})
