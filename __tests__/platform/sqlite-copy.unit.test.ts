import { expect, jest, test } from '@jest/globals'
import Database from 'better-sqlite3'
import fs from 'node:fs'
import path from 'node:path'
import { readCopy } from '../../src/platform/sqlite.ts'
import { onCleanUp, tempFolder } from '../support/cleanup.ts'

/** A database whose writer adds a row and empties the WAL between the copy of the main file and that of the WAL. */
function tornWhileCopied(times: number) {
  process.env.RUNNER_TEMP = tempFolder()
  const file = path.join(tempFolder(), 'live.sqlite')
  const writer = new Database(file)
  onCleanUp(() => writer.close())
  writer.pragma('journal_mode = WAL')
  writer.exec('CREATE TABLE jobs (error); PRAGMA wal_checkpoint(TRUNCATE)')

  let tears = 0
  const copyFile = fs.copyFileSync
  const spy = jest.spyOn(fs, 'copyFileSync').mockImplementation((from, to, mode) => {
    copyFile(from, to, mode)
    if (from !== file || tears === times) return
    tears++
    writer.exec('INSERT INTO jobs VALUES (zeroblob(10000)); PRAGMA wal_checkpoint(TRUNCATE)')
  })
  onCleanUp(() => spy.mockRestore())
  return { file, tears: () => tears }
}

test.each([
  ['once, is copied again', 1, false],
  ['every time, is read where it is', Infinity, true],
])('a database that a checkpoint tears %s, with every row', (_, times, inPlace) => {
  const { file, tears } = tornWhileCopied(times)
  const [seen] = readCopy(file, (database) =>
    database.all<{ rows: number; file: string }>(
      'SELECT (SELECT count(*) FROM jobs) AS rows, file FROM pragma_database_list',
    ),
  )
  expect(tears()).toBeGreaterThan(0)
  expect({ rows: seen?.rows, inPlace: seen?.file === file }).toEqual({ rows: tears(), inPlace })
  expect(fs.readdirSync(process.env.RUNNER_TEMP!)).toEqual([])
})
