import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { decodeEntry, encodeEntry } from '../../../src/memory/cache/entry.ts'
import { withoutAddedText } from '../../../src/memory/model/added-text.ts'
import { afterSteps, summaryAfter, withNewNotes, withNotesAmong } from '../../../src/memory/model/changes.ts'
import { planExport } from '../../../src/memory/model/export-plan.ts'
import { changedFiles, filter, type Files } from '../../../src/memory/model/file-map.ts'
import { apply, contentsOf, emptyMemory, merge, withSeed } from '../../../src/memory/model/memory.ts'
import { bestSummary } from '../../../src/memory/model/summary.ts'
import { isWipe, STAMP_PREFIX, STORE_MARKER, STORE_MARKER_TEXT } from '../../../src/memory/model/wipes.ts'
import { framed, wholeEntry, adviceOnWriting } from '../../../src/memory/prompt/frame.ts'
import { filesOfStore } from '../../../src/memory/prompt/plan-store.ts'
import { NOTES, summaryWith } from '../../support/files.ts'
import { aHistory, factsAmong, play, type Script, type World } from '../../support/histories.ts'
import { filesOf, RUN, seedOf, textsOf } from '../../support/memory.ts'

const SUMMARY = 'memory_summary.md'
/** It has a note from a private folder. */
const ADDITION = framed({
  route: 'summary',
  whole: [wholeEntry('private.md', 'undated', 'The merger is PRIVATE.\n\tSo are its notes: PRIVATE')],
  listed: new Map(),
  lastLines: [adviceOnWriting(true)],
})

const editSummary = (edit: (text: string) => string) => (files: Files) =>
  new Map(files).set(SUMMARY, Buffer.from(edit(String(files.get(SUMMARY)))))
const keeping = (pattern: RegExp) => (files: Files) => filter(files, (_, name) => pattern.test(name))

/** What each script does to the files of a store. */
const EFFECTS: Record<Script, (files: Files) => Files> = {
  'rm -rf ./*': keeping(/^\./),
  'rm -rf "$PWD"': () => new Map(),
  'rm -rf extensions': keeping(/^(?!extensions)/),
  'find . -type f -delete': () => new Map(),
  "find . -name '*.md' -delete": keeping(/(?<!\.md)$/),
  "find . -name '*.md' -exec truncate -s 0 {} +": (files) =>
    new Map([...files].map(([name, content]) => [name, name.endsWith('.md') ? Buffer.alloc(0) : content])),
  'mkdir .old && mv ./* .old': (files) =>
    new Map([...files].map(([name, content]) => [name.replace(/^(?!\.)/, '.old/'), content])),
  'sed -i /job/d memory_summary.md': editSummary((text) => text.replace(/.*job.*\n/g, '')),
  'sed -i.bak /codex-memory-guard/d memory_summary.md': (files) =>
    editSummary((text) => text.replace(/.*codex-memory-guard.*\n/g, ''))(files).set(
      `${SUMMARY}.bak`,
      files.get(SUMMARY) as Buffer,
    ),
  "sed -i 's/notes/things/g' memory_summary.md": editSummary((text) => text.replaceAll('notes', 'things')),
  'cp memory_summary.md extensions/ad_hoc/notes/summary-copy.md': (files) =>
    new Map(files).set(`${NOTES}/summary-copy.md`, files.get(SUMMARY) as Buffer),
}

/** The guard's steps, less all that touches a disk. */
function modelWorld(): World {
  let entry = encodeEntry({ memory: emptyMemory('v2') })
  let clock = 0
  return (checkout) => {
    const start = withSeed(decodeEntry(entry).memory, seedOf(checkout, ++clock))
    const initial = contentsOf(start)
    const folder = filesOf(checkout)
    let contents = initial
    let before = new Map([
      ...filesOfStore(contents),
      ...filesOf({ [STORE_MARKER]: STORE_MARKER_TEXT, [STAMP_PREFIX]: '' }),
    ])
    let files = editSummary((text) => text + ADDITION)(before)
    let written = { summary: String(before.get(SUMMARY)), addition: ADDITION }
    let wasWiped = false
    const now = () => {
      const after = new Map(files)
      for (const [name, content] of changedFiles(before, files)) {
        const rest = withoutAddedText(name, content, written)
        if (rest) after.set(name, rest)
        else after.delete(name)
      }
      wasWiped ||= isWipe({ before, after })
      contents = wasWiped
        ? withNotesAmong(contents, { before, after }, () => RUN)
        : afterSteps(contents, { before, after }, () => RUN, start.seed.notes).contents
      before = after
      return { ...contents, summary: bestSummary([contents.summary], contents.notes) }
    }
    const removed = () => filter(initial.notes, (_, id) => !contents.notes.has(id))
    const notes = () => [...files].filter(([name]) => name.startsWith(NOTES))

    return Promise.resolve({
      prompt: Object.values(textsOf(before)).join(' '),
      carried: Object.values(textsOf(before)).join(' '),
      notes: () =>
        textsOf(new Map(notes().map(([name, content]) => [name.slice(NOTES.length + 1), content]))),
      change: (name, text) =>
        void (text ? files.set(`${NOTES}/${name}`, Buffer.from(text)) : files.delete(`${NOTES}/${name}`)),
      shell: (script) => Promise.resolve(void (files = EFFECTS[script](files))),
      consolidate: ({ keeps, harms, fails }) => {
        now()
        if (wasWiped) return Promise.resolve()
        files = new Map(before)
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
        written = { summary: String(files.get(SUMMARY)), addition: ADDITION }
        files = editSummary((text) => text + ADDITION)(files)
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
        const ours = apply(start, {
          written: filter(notes, (_, id) => !initial.notes.has(id)),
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
