import { expect, test } from '@jest/globals'
import fs from 'node:fs'
import path from 'node:path'
import { appendJsonLine, readJsonLines } from '../../src/platform/json-lines.ts'
import { tempFolder } from '../support/cleanup.ts'

test('a line that was cut short costs neither the entries before it nor those after', () => {
  const file = path.join(tempFolder(), 'log.jsonl')
  expect(readJsonLines(file)).toEqual([])
  appendJsonLine(file, { text: 'two\nlines' })
  fs.appendFileSync(file, '\n{"text":"cut sh')
  appendJsonLine(file, { text: 'last' })
  expect(readJsonLines(file)).toEqual([{ text: 'two\nlines' }, { text: 'last' }])
})
