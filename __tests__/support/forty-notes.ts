import { datedNotes } from './notes.ts'

export const FORTY_FACTS = Array.from({ length: 40 }, (_, at) => `n${at + 10}`)
/** 400 bytes each: within the default budget, and about twice what fits beside a summary. */
export const FORTY_NOTES = datedNotes(
  FORTY_FACTS.map((fact) => `Note ${fact}\nFACT-${fact} ${'is so. '.repeat(54)}`),
)
