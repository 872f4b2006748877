import { knownFacts } from '../../guard/report/facts.ts'
import { details, list, MAX_LIST_BYTES, more, text, within } from '../../guard/report/html.ts'
import type { Section } from '../../guard/report/report.ts'
import { count } from '../../platform/text.ts'
import type { MemoryReport } from './memory-report.ts'
import { noteItem } from './note-list.ts'
import { promptSection } from './prompt-section.ts'

/** The memory's part of the log and of the job summary. */
export function sectionOf(memory: MemoryReport): Section {
  const prompt = promptSection(memory)
  const facts = knownFacts([
    ['Restored', memory.restored],
    ...prompt.facts,
    ['Learned', memory.learned],
    ['Saved', memory.saved],
  ])
  return { facts, blocks: [...renderMemory(memory), ...prompt.blocks] }
}

function renderMemory({ newNotes, summaryDiff }: MemoryReport): string[] {
  const diff = within(summaryDiff.map(text), MAX_LIST_BYTES)
  const diffBlock = [
    `<pre lang="diff">${diff.join('&#10;')}</pre>`,
    ...more(summaryDiff.length - diff.length),
  ]
  return [
    newNotes.length > 0 &&
      details(count(newNotes.length, 'new note'), list('ul', newNotes.map(noteItem)), true),
    diff.length > 0 && details('Changes to the summary', diffBlock, true),
  ].filter((block) => block !== false)
}
