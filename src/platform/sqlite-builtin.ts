import type { SQLOutputValue } from 'node:sqlite'
import { BUSY_TIMEOUT_MS, type Driver } from './sqlite-driver.ts'

/** node:sqlite, made to answer as better-sqlite3 does. */
export function builtinDriver(): Driver {
  const sqlite = withoutWarnings(() => process.getBuiltinModule?.('node:sqlite'))
  if (!sqlite) {
    throw new Error(
      `This action needs Node 24, but was started with Node ${process.version}. Update the runner.`,
    )
  }
  return (file, readOnly) => {
    const database = new sqlite.DatabaseSync(file, { readOnly })
    database.exec(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}`)
    return {
      all<Row>(query: string, parameters: Record<string, string | number | null> = {}): Row[] {
        const statement = database.prepare(query)
        // Otherwise an integer above 2^53 throws, as does a parameter that the query leaves unused.
        statement.setReadBigInts(true)
        const used = Object.entries(parameters).filter(([name]) => new RegExp(`:${name}\\b`).test(query))
        return statement.all(Object.fromEntries(used)).map(plainRow) as Row[]
      },
      run: (statement, parameters = {}) => void database.prepare(statement).run(parameters),
      close: () => database.close(),
    }
  }
}

function plainRow(row: Record<string, SQLOutputValue>): object {
  const plain: Record<string, unknown> = { ...row }
  for (const column in row) {
    const value = row[column]
    if (typeof value === 'bigint') plain[column] = Number(value)
    else if (value instanceof Uint8Array) plain[column] = Buffer.from(value)
  }
  return plain
}

/** Before Node 24.15, loading the module prints that it is experimental. */
function withoutWarnings<T>(load: () => T): T {
  const emitWarning = process.emitWarning.bind(process)
  process.emitWarning = () => undefined
  try {
    return load()
  } finally {
    process.emitWarning = emitWarning
  }
}
