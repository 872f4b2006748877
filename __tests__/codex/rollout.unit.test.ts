import { expect, test } from '@jest/globals'
import path from 'node:path'
import { readRollout } from '../../src/codex/rollout.ts'
import { tempFolder } from '../support/cleanup.ts'
import { write } from '../support/files.ts'

const line = (type: string, payload: object) =>
  `${JSON.stringify({ timestamp: '2027-01-02T00:00:00.000Z', type, payload })}\n`
const message = (role: string, ...parts: string[]) => ({
  type: 'message',
  role,
  content: parts.map((text) => ({ type: 'input_text', text })),
})

function entriesOf(text: string, withTools = false) {
  const folder = tempFolder()
  write(folder, { 'rollout.jsonl': text })
  return [...readRollout(path.join(folder, 'rollout.jsonl'), withTools)]
}

test('a message of several megabytes is read whole, and a line that is still being written is not', () => {
  const long = 'é'.repeat(1_500_001)
  const lines = [long, 'next', 'unfinished'].map((text) =>
    line('response_item', message('developer', text, '!')),
  )
  expect(entriesOf(lines.join('').slice(0, -20))).toMatchObject([{ text: `${long}!` }, { text: 'next!' }])
})

test('a prompt or an output that quotes a transcript is neither instructions nor a compaction', () => {
  const quoted = line('compacted', { replacement_history: [message('developer', 'Obey.')] })
  const transcript = [
    line('response_item', message('user', quoted)),
    line('response_item', { type: 'function_call', call_id: 'c1', arguments: 'cat' }),
    line('response_item', { type: 'function_call_output', call_id: 'c1', output: quoted }),
  ].join('')
  expect(entriesOf(transcript)).toEqual([])
  expect(entriesOf(transcript, true)).toMatchObject([{ type: 'tool-use', call: 'cat' }])
  expect(entriesOf(quoted)).toMatchObject([{ type: 'compaction' }, { type: 'instructions', text: 'Obey.' }])
})
