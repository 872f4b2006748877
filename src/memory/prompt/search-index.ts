import fs from 'node:fs'
import { readLive } from '../../platform/sqlite.ts'
import { firstLineOf } from './first-line.ts'
import { decoded, type PlannedNote, type PromptPlan } from './plan.ts'
import { withHeadingTermsSpeltOut, withTermsSpeltOut, type TermsByChunk } from './words.ts'

/** For each term, the positions of the notes that hold it or another form of the same English word. */
type Search = (terms: string[]) => number[][]

export interface IndexedNotes {
  notes: PlannedNote[]
  search: Search
  textAt: (position: number) => string
}

/** Each statement writes a segment of the index, so few large ones are fastest. */
const LENGTH_PER_INSERT = 500_000
/** The folders, the time and the ending of a note's name, which do not say what it is about. */
const AROUND_SUBJECT = /^(?:.*[/\\])?(?:\d[\dTZ:_-]{7,})?|\.\w+$/g

export function writeIndex(file: string, plan: PromptPlan): void {
  // Emptied rather than replaced, so that it keeps its owner.
  fs.writeFileSync(file, '')
  readLive(
    file,
    (database) => {
      database.all('PRAGMA journal_mode = MEMORY')
      database.run('PRAGMA synchronous = OFF')
      // The `ascii` tokenizer splits no term further. FTS5 adds stemming to it.
      database.run(
        "CREATE VIRTUAL TABLE notes USING fts5(terms, content='', detail=none, columnsize=0, tokenize='porter ascii')",
      )
      database.run('BEGIN')
      // The segments are merged once, at the end.
      database.run("INSERT INTO notes (notes, rank) VALUES ('automerge', 0)")
      let first = 0
      for (const rows of batchesOf(plan)) {
        database.run('INSERT INTO notes (rowid, terms) SELECT :first + key, value FROM json_each(:rows)', {
          first,
          rows: JSON.stringify(rows),
        })
        first += rows.length
      }
      database.run("INSERT INTO notes (notes) VALUES ('optimize')")
      database.run('COMMIT')
    },
    false,
  )
}

function* batchesOf({ notes, contents }: PromptPlan): Generator<string[]> {
  let rows: string[] = []
  let length = 0
  const known: TermsByChunk = new Map()
  for (const [at, note] of notes.entries()) {
    const row = rowOf(note, contents[at] as Buffer, known)
    rows.push(row)
    length += row.length
    if (length < LENGTH_PER_INSERT) continue
    yield rows
    rows = []
    length = 0
    // Each key keeps the whole text of its note in memory.
    known.clear()
  }
  yield rows
}

function rowOf({ name, always }: PlannedNote, content: Buffer, known: TermsByChunk): string {
  if (always) return ''
  const subject = name.replace(AROUND_SUBJECT, '')
  const text = decoded(content)
  const heading = withHeadingTermsSpeltOut(`${subject} ${firstLineOf(text)}`, known)
  return `${withTermsSpeltOut(`${subject} ${text}`, known)} ${heading}`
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
