import { knownFacts } from '../../guard/report/facts.ts'
import { details, ICONS, list, text } from '../../guard/report/html.ts'
import type { Section } from '../../guard/report/report.ts'
import { count, grouped } from '../../platform/text.ts'
import { noteItem } from './note-list.ts'
import type { PromptReport } from './prompt-report.ts'

/** What the log and the job summary say of the notes that sessions were given. */
export function promptSection({ notes, prompt, missed, givenNotes }: PromptReport): Section {
  const title = `${count(givenNotes.length, 'note')} that the model was given`
  return {
    facts: knownFacts([
      ['Notes', notes && describeNotes(notes)],
      ['In the prompt', prompt],
    ]),
    blocks: [
      !!missed && `<p>${ICONS.warning} ${text(missed)}</p>`,
      givenNotes.length > 0 && details(title, list('ul', givenNotes.map(noteItem))),
    ].filter((block) => block !== false),
  }
}

function describeNotes({ count: notes, bytes, budget }: NonNullable<PromptReport['notes']>): string {
  return `${grouped(notes)}, with ${grouped(bytes)} bytes against a budget of ${grouped(budget)}`
}
