import { knownFacts } from '../../guard/report/facts.ts'
import { details, ICONS, lines, list, MAX_LIST_BYTES, more, text, within } from '../../guard/report/html.ts'
import type { Section } from '../../guard/report/report.ts'
import { count, grouped } from '../../platform/text.ts'
import type { MemoryReport } from './memory-report.ts'

/** The memory's part of the log and of the job summary. */
export function sectionOf(memory: MemoryReport): Section {
  const facts = knownFacts([
    ['Restored', memory.restored],
    ['Notes', memory.notes && describeNotes(memory.notes)],
    ['In the prompt', memory.prompt],
    ['Learned', memory.learned],
    ['Saved', memory.saved],
  ])
  return { facts, blocks: renderMemory(memory) }
}

function describeNotes({ count: notes, bytes, budget }: NonNullable<MemoryReport['notes']>): string {
  return `${grouped(notes)}, with ${grouped(bytes)} bytes against a budget of ${grouped(budget)}`
}

function renderMemory({ newNotes, givenNotes, summaryDiff, missed }: MemoryReport): string[] {
  const item = ({
    name,
    date,
    text: content,
  }: {
    name: string
    date?: string | null
    text: string
  }): string =>
    `<li><code>${text(name)}</code>${date ? `, ${text(date)}` : ''}<pre>${lines(content.split(/\r?\n/))}</pre></li>`
  const diff = within(summaryDiff.map(text), MAX_LIST_BYTES)
  const diffBlock = [
    `<pre lang="diff">${diff.join('&#10;')}</pre>`,
    ...more(summaryDiff.length - diff.length),
  ]
  return [
    !!missed && `<p>${ICONS.warning} ${text(missed)}</p>`,
    newNotes.length > 0 && details(count(newNotes.length, 'new note'), list('ul', newNotes.map(item)), true),
    diff.length > 0 && details('Changes to the summary', diffBlock, true),
    givenNotes.length > 0 &&
      details(
        `${count(givenNotes.length, 'note')} that the model was given`,
        list('ul', givenNotes.map(item)),
      ),
  ].filter((block) => block !== false)
}
