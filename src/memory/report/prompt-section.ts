import { knownFacts } from '../../guard/report/facts.ts'
import { details, ICONS, list, text } from '../../guard/report/html.ts'
import type { Section } from '../../guard/report/report.ts'
import { count, grouped, quote } from '../../platform/text.ts'
import { noteItem } from './note-list.ts'
import type { NoteNames } from './prompt-notes.ts'
import type { PromptReport } from './prompt-report.ts'

/** What the log and the job summary say of the notes that sessions were given. */
export function promptSection(report: PromptReport): Section {
  const { notes, prompt, cost, missed, givenNotes, listedNotes, openedNotes, foundNotes } = report
  const title = `${count(givenNotes.length, 'note')} that the model was given`
  return {
    facts: knownFacts([
      ['Notes', notes && describeNotes(notes)],
      ['In the prompt', prompt],
      ['Listed by name', listedNotes.count > 0 && count(listedNotes.count, 'more note')],
      ['Cost of the notes', cost && describeCost(cost)],
      ['Opened by the model', describeNames(openedNotes)],
      ['Found by its searches', describeNames(foundNotes)],
    ]),
    blocks: [
      !!missed && `<p>${ICONS.warning} ${text(missed)}</p>`,
      givenNotes.length > 0 && details(title, list('ul', givenNotes.map(noteItem))),
    ].filter((block) => block !== false),
  }
}

function describeCost({ bytes, approximateTokens }: NonNullable<PromptReport['cost']>): string {
  return `up to about ${grouped(approximateTokens)} tokens (${grouped(bytes)} bytes) in each request`
}

function describeNames({ count: notes, names }: NoteNames): string | undefined {
  if (notes === 0) return undefined
  const unnamed = notes - names.length
  if (names.length === 0) return `${count(unnamed, 'note')} that may be private`
  return `${count(notes, 'note')}: ${quote(names.join(', '))}${unnamed > 0 ? `, and ${grouped(unnamed)} that may be private` : ''}`
}

function describeNotes({ count: notes, bytes, budget }: NonNullable<PromptReport['notes']>): string {
  return `${grouped(notes)}, with ${grouped(bytes)} bytes against a budget of ${grouped(budget)}`
}
