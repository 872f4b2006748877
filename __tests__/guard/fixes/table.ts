// Every cause of every finding has a row here. The type checker refuses a cause in src/guard/findings.ts that has none.
import type { CauseId } from '../../../src/guard/findings.ts'
import { BREACHES } from './breaches.ts'
import { FAILED_WORK } from './failed-work.ts'
import { LOST_AGENTS } from './lost-agents.ts'
import { LOST_NOTES } from './lost-notes.ts'
import { MISSING_RECORDS } from './missing-records.ts'
import type { Row } from './row.ts'
import { WRONG_HOMES } from './wrong-homes.ts'

export const TABLE: Record<CauseId, Row | Row[]> = {
  ...LOST_AGENTS,
  ...FAILED_WORK,
  ...BREACHES,
  ...MISSING_RECORDS,
  ...WRONG_HOMES,
  ...LOST_NOTES,
}

/** Each row once, with its ids. A lost agent has two, because a race inside Codex decides its code. */
export const ROWS = [
  ...Map.groupBy(
    Object.entries(TABLE).flatMap(([id, rows]) => [rows].flat().map((row) => ({ id, row }))),
    ({ row }) => row,
  ),
].map(([row, entries]) => ({ row, ids: entries.map(({ id }) => id) }))
