export interface Connection {
  /** Parameters are named in the query, as `:name`. */
  all<Row>(query: string, parameters?: Record<string, string | number | null>): Row[]
  /** For a statement whose rows are not wanted. */
  run(statement: string, parameters?: Record<string, string | number>): void
}

/** Opens a database that exists. Every driver gives the same rows for the same query. */
export type Driver = (file: string, readonly: boolean) => Connection & { close(): void }

export const BUSY_TIMEOUT_MS = 5000
