import { knownFacts } from '../../guard/report/facts.ts'
import { details, list, MAX_LIST_BYTES, more, text, within } from '../../guard/report/html.ts'
import type { Section } from '../../guard/report/report.ts'
import { count } from '../../platform/text.ts'
import type { ListedNote } from './inventory.ts'
import type { MemoryReport } from './memory-report.ts'
import { noteItem, noteLabel } from './note-list.ts'
import { promptSection } from './prompt-section.ts'

/** More copies of one text than this would not fit into a list. */
const MAX_COPIES = 300

/** The memory's part of the log and of the job summary. */
export function sectionOf(memory: MemoryReport): Section {
  const prompt = promptSection(memory)
  const facts = knownFacts([
    ['Restored', memory.restored],
    ...prompt.facts,
    ['Learned', memory.learned],
    ['Saved', memory.saved],
  ])
  return { facts, blocks: [...renderMemory(memory), ...prompt.blocks, ...renderInventory(memory)] }
}

function renderMemory({ newNotes, deletedNotes, summaryDiff }: MemoryReport): string[] {
  // Only as many texts are shown as leave room to name every note.
  let textBytes = 0
  const newItem = (note: MemoryReport['newNotes'][number]): string => {
    const item = noteItem(note)
    textBytes += Buffer.byteLength(item)
    return textBytes <= MAX_LIST_BYTES / 2 ? item : labelItem(note)
  }
  const diff = within(summaryDiff.map(text), MAX_LIST_BYTES)
  const diffBlock = [
    `<pre lang="diff">${diff.join('&#10;')}</pre>`,
    ...more(summaryDiff.length - diff.length),
  ]
  return [
    newNotes.length > 0 && details(count(newNotes.length, 'new note'), listOf(newNotes, newItem), true),
    deletedNotes.length > 0 &&
      details(count(deletedNotes.length, 'deleted note'), listOf(deletedNotes, labelItem), true),
    diff.length > 0 && details('Changes to the summary', diffBlock, true),
  ].filter((block) => block !== false)
}

function renderInventory({ allNotes, repeatedNotes }: MemoryReport): string[] {
  const copiesItem = (copies: ListedNote[]): string =>
    `<li>${copies.slice(0, MAX_COPIES).map(noteLabel).join('<br>')}</li>`
  return [
    repeatedNotes.length > 0 &&
      details(
        `${count(repeatedNotes.length, 'text')} in more than one note. To remove a fact, delete every copy`,
        listOf(repeatedNotes.toReversed(), copiesItem),
      ),
    allNotes.length > 0 &&
      details(
        `The memory has ${count(allNotes.length, 'note')}, latest first`,
        listOf(allNotes.toReversed(), labelItem),
      ),
  ].filter((block) => block !== false)
}

function labelItem(note: ListedNote): string {
  return `<li>${noteLabel(note)}</li>`
}

function listOf<T>(all: T[], itemOf: (each: T) => string): string[] {
  const items: string[] = []
  let bytes = 0
  for (const each of all) {
    if (bytes > MAX_LIST_BYTES) break
    const item = itemOf(each)
    items.push(item)
    bytes += item.length
  }
  return list('ul', items, all.length)
}
