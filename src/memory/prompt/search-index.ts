import fs from 'node:fs'
import { readLive } from '../../platform/sqlite.ts'
import { firstLineOf } from './first-line.ts'
import { decoded, type PlannedNote, type PromptPlan } from './plan.ts'
import { headingTermsOf, termsOf } from './words.ts'

/** For each term, the positions of the notes that hold it or another form of the same English word. */
export type Search = (terms: string[]) => number[][]

export interface IndexedNotes {
  notes: PlannedNote[]
  search: Search
  textAt: (position: number) => string
}

const NOTES_PER_INSERT = 100
/** The folders, the time and the ending of a note's name, which do not say what it is about. */
const AROUND_SUBJECT = /^(?:.*[/\\])?(?:\d[\dTZ:_-]{7,})?|\.\w+$/g

export function writeIndex(file: string, { notes, contents }: Pick<PromptPlan, 'notes' | 'contents'>): void {
  // Emptied rather than replaced, so that it keeps its owner.
  fs.writeFileSync(file, '')
  readLive(
    file,
    (database) => {
      database.all('PRAGMA journal_mode = MEMORY')
      database.run('PRAGMA synchronous = OFF')
      // The `ascii` tokenizer splits no term further, so all that FTS5 adds to them is stemming.
      database.run(
        "CREATE VIRTUAL TABLE notes USING fts5(terms, content='', detail=none, columnsize=0, tokenize='porter ascii')",
      )
      database.run('BEGIN')
      for (let first = 0; first < notes.length; first += NOTES_PER_INSERT) {
        const rows = notes
          .slice(first, first + NOTES_PER_INSERT)
          .map((note, at) => rowOf(note, contents[first + at] as Buffer))
        database.run('INSERT INTO notes (rowid, terms) SELECT :first + key, value FROM json_each(:rows)', {
          first,
          rows: JSON.stringify(rows),
        })
      }
      database.run("INSERT INTO notes (notes) VALUES ('optimize')")
      database.run('COMMIT')
    },
    false,
  )
}

function rowOf({ name, always }: PlannedNote, content: Buffer): string {
  if (always) return ''
  const subject = name.replace(AROUND_SUBJECT, '')
  const text = decoded(content)
  return [...termsOf(`${subject} ${text}`), ...headingTermsOf(`${subject} ${firstLineOf(text)}`)].join(' ')
}

export function withIndex<T>(file: string, use: (search: Search) => T): T {
  return readLive(file, (database) => {
    const known = new Map<string, number[]>()
    // Otherwise each query takes and drops a lock on the file.
    database.run('BEGIN')
    return use((terms) => {
      const unknown = terms.filter((term) => !known.has(term))
      const rows = database.all<{ holders: string }>(
        `SELECT (SELECT json_group_array(rowid) FROM notes WHERE notes MATCH '"' || term.value || '"') AS holders
         FROM json_each(:terms) AS term`,
        { terms: JSON.stringify(unknown) },
      )
      unknown.forEach((term, at) => known.set(term, JSON.parse(rows[at]?.holders ?? '[]') as number[]))
      return terms.map((term) => known.get(term) ?? [])
    })
  })
}
