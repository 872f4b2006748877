import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { decodeEntry, encodeEntry } from '../../../src/memory/cache/entry.ts'
import { afterSteps, summaryAfter, withNewNotes } from '../../../src/memory/model/changes.ts'
import { planExport } from '../../../src/memory/model/export-plan.ts'
import { filter } from '../../../src/memory/model/file-map.ts'
import { apply, contentsOf, emptyMemory, merge, withSeed } from '../../../src/memory/model/memory.ts'
import { bestSummary } from '../../../src/memory/model/summary.ts'
import { filesOfStore } from '../../../src/memory/prompt/plan-store.ts'
import { NOTES, summaryWith } from '../../support/files.ts'
import { aHistory, factsAmong, play, type World } from '../../support/histories.ts'
import { filesOf, RUN, seedOf, textsOf } from '../../support/memory.ts'

/** The guard's steps, less all that touches a disk. */
function modelWorld(): World {
  let entry = encodeEntry({ memory: emptyMemory('v2') })
  let clock = 0
  return (checkout) => {
    const start = withSeed(decodeEntry(entry).memory, seedOf(checkout, ++clock))
    const initial = contentsOf(start)
    const folder = filesOf(checkout)
    let contents = initial
    let before = filesOfStore(contents)
    let files = new Map(before)
    const now = () => {
      contents = afterSteps(contents, { before, after: files }, () => RUN, start.seed.notes).contents
      before = new Map(files)
      return { ...contents, summary: bestSummary([contents.summary], contents.notes) }
    }
    const removed = () => filter(initial.notes, (_, id) => !contents.notes.has(id))
    const notes = () => [...files].filter(([name]) => name.startsWith(NOTES))

    return Promise.resolve({
      prompt: Object.values(textsOf(files)).join(' '),
      notes: () =>
        textsOf(new Map(notes().map(([name, content]) => [name.slice(NOTES.length + 1), content]))),
      change: (name, text) =>
        void (text ? files.set(`${NOTES}/${name}`, Buffer.from(text)) : files.delete(`${NOTES}/${name}`)),
      consolidate: ({ keeps, harms, fails }) => {
        now()
        const read = factsAmong(Object.values(textsOf(files)).join(' '))
        const kept = read.filter((_, index) => keeps === 'all' || (keeps === 'some' && index % 3 === 0))
        const after = new Map(files).set('memory_summary.md', Buffer.from(summaryWith(...kept)))
        for (const [name] of harms === 'nothing' ? [] : notes()) {
          if (harms === 'edits') after.set(name, Buffer.from('Spoilt.'))
          else after.delete(name)
        }
        const stretch = { before, after }
        const summary = fails ? contents.summary : summaryAfter(contents, stretch, 'v2', new Set())
        contents = { ...withNewNotes(contents, stretch, () => RUN).contents, summary }
        // As the hook does.
        if (!fails) files = new Map([...after, ...notes()])
        before = new Map(files)
        return Promise.resolve()
      },
      export: () => {
        const request = {
          start,
          now: now(),
          removed: new Set(removed().keys()),
          isSeedFolder: true,
          withheld: new Set<string>(),
          usesCache: true,
        }
        const { write, remove } = planExport(folder, request)
        for (const name of remove) folder.delete(name)
        for (const file of write) folder.set(...file)
        return Promise.resolve(textsOf(folder))
      },
      save: () => {
        const { notes, summary } = now()
        const written = filter(notes, (_, id) => !initial.notes.has(id))
        const ours = apply(start, {
          written,
          removed: removed(),
          summary: summary === initial.summary ? undefined : summary,
        })
        entry = encodeEntry({ memory: merge(decodeEntry(entry).memory, ours) })
        return Promise.resolve()
      },
    })
  }
}

test('in any history, every note that was saved and not removed is given, and no removed fact is', async () => {
  await fc.assert(
    fc.asyncProperty(aHistory(150), async (history) => {
      expect((await play(history, modelWorld())).faults).toEqual([])
    }),
    { seed: 15, numRuns: 400, endOnFailure: true },
  )
})
