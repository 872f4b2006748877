import { expect, test } from '@jest/globals'
import { ownPart } from '../../../src/guard/audit/ownership.ts'
import { lacks } from '../../../src/codex/capabilities.ts'
import { commandLine, trustHash, withMovedTrust } from '../../../src/codex/hook-config.ts'
import type { WorkRow } from '../../../src/codex/work-rows.ts'
import { decide } from '../../../src/guard/keep-alive/decide.ts'
import type { HookEvent } from '../../../src/guard/keep-alive/hook-files.ts'
import { entriesAt } from '../../../src/platform/toml.ts'
import { buildReport } from '../../../src/guard/report/report.ts'
import { renderSummary } from '../../../src/guard/report/job-summary.ts'
import { aWorkRow, aSnapshot, NO_EXPECTATIONS } from '../../support/values.ts'

test.each<[string, Partial<WorkRow>[], object, string]>([
  ['its own job runs', [{}], {}, 'wait'],
  ['its own job has failed', [{ status: 'error' }], {}, 'settled'],
  ['its extraction runs', [{ kind: 'extraction' }], { nowMs: 2_000_000 }, 'wait'],
  [
    'its extraction has just ended',
    [{ kind: 'extraction', status: 'done' }],
    { nowMs: 2_000_000, extractingAtMs: 1_999_900 },
    'wait',
  ],
  ['the claim is on its way', [], {}, 'wait'],
  ['the claim is overdue', [], { nowMs: 1_020_000 }, 'no-job'],
  ['memories are off', [], { pipelineStarted: false }, 'no-job'],
  ['another guard has the lease', [{ worker: 'other', leaseUntil: 4600 }], {}, 'no-job'],
  ['that lease has expired', [{ worker: 'other', leaseUntil: 900 }], {}, 'wait'],
  ['its own row is from a killed turn', [{ startedAt: 999, leaseUntil: 4600 }], {}, 'no-job'],
  ['a retry is not due', [{ worker: 'other', status: 'error', error: 'x', retryAt: 4600 }], {}, 'no-job'],
  [
    'a retry is due',
    [{ worker: 'other', status: 'error', error: 'x', retryAt: 900, finishedAt: 800 }],
    {},
    'wait',
  ],
  ['the cooldown runs', [{ worker: 'other', status: 'done', finishedAt: 900 }], {}, 'no-job'],
])('the hook, when %s', (_, rows, seen, expected) => {
  const turn = { type: 'turn-end', session: 'me', turn: 't', turnStartedAtMs: 1_000_500 } as const
  const usual = { store: 'v2', pipelineStarted: true, extractingAtMs: 0, nowMs: 1_001_000 }
  expect(decide(turn, { ...usual, rows: rows.map(aWorkRow), ...seen })).toBe(expected)
})

test('the trust hash is the one that Codex reports', () => {
  expect(trustHash({ event: 'Stop', command: '/opt/node /opt/wait.cjs', timeoutSeconds: 900 })).toBe(
    'sha256:17c5ce72559fdc49d6cbb2620d7012388002811d4fc87373909909d4408643ef',
  )
})

test('trust moves with its file, and an entry that already names the new home is dropped', () => {
  const state = {
    '/old/hooks.json:stop:0:0': 1,
    '/old-2/hooks.json:stop:0:0': 2,
    '/new/config.toml:stop:0:0': 3,
  }
  expect(
    Object.fromEntries(entriesAt(withMovedTrust({ hooks: { state } }, '/old', '/new'), 'hooks', 'state')),
  ).toEqual({
    '/old/hooks.json:stop:0:0': 1,
    '/new/hooks.json:stop:0:0': 1,
    '/old-2/hooks.json:stop:0:0': 2,
  })
})

test.each([
  [['C:\\runner\\node.exe', 'D:\\a\\_temp\\hook.js'], 'C:\\runner\\node.exe D:\\a\\_temp\\hook.js'],
  [
    ['C:\\Program Files\\node.exe', "D:\\it's $x’\\hook.js"],
    "& 'C:\\Program Files\\node.exe' 'D:\\it''s $x’’\\hook.js'",
  ],
])('the command line on Windows for %j', (words, expected) => {
  expect(commandLine(words, 'win32')).toBe(expected)
})

test.each([
  ['0.164.0', true],
  ['0.99.0', true],
  ['0.165.0-alpha.1', false],
  ['1.0.0', false],
  ['0.0.0', false],
  [undefined, false],
])('Codex %s lacks the lock: %s', (version, expected) => {
  expect(lacks(version, 'workspaceLock')).toBe(expected)
})

test("the summary stays under the runner's limit", () => {
  const text = '"'.repeat(5000)
  const hookEvents = (['v1', 'v2'] as const).flatMap((store): HookEvent[] => [
    { type: 'agent-start', store, model: 'a-model' },
    ...Array<HookEvent>(5000).fill({ type: 'agent-command', store, command: text }),
  ])
  const rows = ['v1', 'v2'].map((store) => aWorkRow({ store, error: text }))
  const summary = renderSummary(buildReport(aSnapshot({ home: text, rows, hookEvents }), NO_EXPECTATIONS, []))
  expect(Buffer.byteLength(summary)).toBeLessThan(1024 * 1024)
  expect(summary).toMatch(/with 5000 commands[^]*And \d+ more/)
})

test.each<[string, object, Partial<WorkRow>, object, number]>([
  ['this job', {}, {}, {}, 1],
  ['another home that shares the databases', { transcript: '/other/sessions/a' }, {}, {}, 0],
  ['a home whose name only starts the same', { transcript: '/home-2/sessions/a' }, {}, {}, 0],
  ['this home, mounted elsewhere', { transcript: '/mounted/sessions/a' }, {}, { home: undefined }, 1],
  ['an earlier job', { updatedAtMs: 900_000 }, { startedAt: 900 }, {}, 0],
  ['an earlier job, in the same second', { updatedAtMs: 1_000_100 }, {}, {}, 0],
  ['an earlier job whose session this one resumed', {}, { startedAt: 900 }, {}, 0],
  ['a neighbour', {}, {}, { belongsToThisJob: () => false }, 0],
  ['a session that is in no database', {}, { worker: 'unknown' }, {}, 1],
  [
    'such a session, in a home that is not the guarded one',
    {},
    { worker: 'unknown' },
    { knownOnly: true },
    0,
  ],
])('a row of %s', (_, threadFields, jobFields, claimant, counted) => {
  const thread = {
    id: 'me',
    transcript: '/home/sessions/a',
    cwd: '/',
    version: '',
    provider: '',
    unsandboxed: false,
    isSubagent: false,
  }
  const threads = [{ ...thread, updatedAtMs: 1_001_000, ...threadFields }]
  const records = { stores: ['v2'], unreadable: [], threads, rows: [aWorkRow(jobFields)] }
  expect(ownPart(records, { home: '/home', sinceMs: 1_000_500, ...claimant }).rows).toHaveLength(counted)
})
