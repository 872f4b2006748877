import fs from 'node:fs'
import { readLive } from '../platform/sqlite.ts'
import { termsOf } from './words.ts'

/** The positions of the notes that hold a term, or another form of the same English word. */
export type Search = (term: string) => number[]

const NOTES_PER_INSERT = 500

export function writeIndex(file: string, texts: string[]): void {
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
      for (let first = 0; first < texts.length; first += NOTES_PER_INSERT) {
        const rows = texts.slice(first, first + NOTES_PER_INSERT).map((text) => termsOf(text).join(' '))
        database.run('INSERT INTO notes (rowid, terms) SELECT :first + key, value FROM json_each(:rows)', {
          first,
          rows: JSON.stringify(rows),
        })
      }
      database.run('COMMIT')
    },
    false,
  )
}

export function withIndex<T>(file: string, use: (search: Search) => T): T {
  return readLive(file, (database) => {
    const found = new Map<string, number[]>()
    const lookUp = (term: string): number[] => {
      const query = 'SELECT json_group_array(rowid) AS positions FROM notes WHERE notes MATCH :term'
      const [row] = database.all<{ positions: string }>(query, { term: `"${term}"` })
      return JSON.parse(row?.positions ?? '[]') as number[]
    }
    return use((term) => found.get(term) ?? found.set(term, lookUp(term)).get(term) ?? [])
  })
}
