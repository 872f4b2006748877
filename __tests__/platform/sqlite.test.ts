import { describe, expect, test } from '@jest/globals'
import Database from 'better-sqlite3'
import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { onCleanUp } from '../support/cleanup.ts'
import { DATABASES, exists, read, REPO, sql, write } from '../support/files.ts'
import { Job, visibleText } from '../support/job.ts'
import { describeIf } from '../support/optional.ts'
import { signalCodex, waitFor } from '../support/process.ts'

const ADDON = 'dist/sqlite/linux-x64.node'

/** Notes which driver each process loaded, and warns of node:sqlite as Node did before 24.15. */
const WATCH = `
  const fs = require('fs'), { dlopen, getBuiltinModule } = process
  const note = (driver) => fs.appendFileSync(__dirname + '/drivers', require('path').basename(process.argv[1]) + ' ' + driver + '\\n')
  process.dlopen = (...args) => (dlopen(...args), note('better-sqlite3'))
  process.getBuiltinModule = (name) => {
    if (name === 'node:sqlite') note(name), process.emitWarning('SQLite is experimental', 'ExperimentalWarning')
    return getBuiltinModule(name)
  }`
const OLD_NODE_API = "Object.defineProperty(process.versions, 'napi', { value: '9' })"

interface Machine {
  preload?: string
  oldGlibc?: boolean
}

const MACHINES: [name: string, driver: string, machine: Machine][] = [
  ['Linux x64', 'better-sqlite3', {}],
  ['an old glibc', 'node:sqlite', { oldGlibc: true }],
  ['Node-API 9', 'node:sqlite', { preload: OLD_NODE_API }],
  [
    'another processor',
    'node:sqlite',
    // Codex's launcher must go on seeing the real one.
    {
      preload:
        "if (!/codex(.js)?$/.test(process.argv[1])) Object.defineProperty(process, 'arch', { value: 'arm64' })",
    },
  ],
]
const BOTH_DRIVERS = MACHINES.slice(0, 2)

async function jobOn({ preload = '', oldGlibc }: Machine) {
  const job = await Job.create()
  job.action = path.join(job.root, 'action')
  fs.cpSync(path.join(REPO, 'dist'), path.join(job.action, 'dist'), { recursive: true })
  if (oldGlibc) {
    // The loader now asks for a glibc that no machine has.
    const addon = path.join(job.action, ADDON)
    fs.writeFileSync(addon, fs.readFileSync(addon, 'latin1').replaceAll('GLIBC_2.34', 'GLIBC_9.34'), 'latin1')
  }
  write(job.root, { 'machine.cjs': `${WATCH}\n${preload}`, drivers: '' })
  job.env.NODE_OPTIONS = `--require ${job.root}/machine.cjs`
  return job
}

const driversOf = (job: Job, script: string) => [
  ...new Set(read(job.root, 'drivers').match(new RegExp(`(?<=^${script} ).*`, 'gm'))),
]

describe.each(MACHINES)('on %s, with %s', (_, driver, machine) => {
  test('the hook holds the session, and the post step finds the consolidation done', async () => {
    const job = await jobOn(machine)
    job.model.hidden = { delayMs: 500 }
    const { main, post } = await job.guarded({ memories: 'v2', consolidation: 'keep-alive' })
    expect(job.model.hiddenFinishedAt).toHaveLength(1)
    expect(post).toMatchObject({ code: 0, codes: [], stderr: '' })
    expect([driversOf(job, 'hook.js'), driversOf(job, 'post.js')]).toEqual([[driver], [driver]])
    expect(visibleText(main) + visibleText(post)).not.toMatch(/experimental/i)
  })
})

describe.each(BOTH_DRIVERS)('on %s, with %s', (_, driver, machine) => {
  test('the audit sees a row that is only in the WAL', async () => {
    const job = await jobOn(machine)
    job.model.hidden = job.model.user = { until: () => false }
    const main = await job.guard({ memories: 'v2', consolidation: 'unmanaged' })
    const codex = job.exec()
    await waitFor('the hidden agent', () => job.model.hiddenRequests.length > 0)
    signalCodex(codex, 'SIGKILL')
    await codex
    const withoutWal = path.join(job.root, 'without-wal.sqlite')
    fs.copyFileSync(path.join(main.home, DATABASES.v2), withoutWal)
    expect(sql(withoutWal, "SELECT name FROM sqlite_master WHERE name = 'jobs'")).toEqual([])

    const { report, stderr } = await job.audit()
    expect(report.stores).toContainEqual(
      expect.objectContaining({ job: expect.objectContaining({ status: 'running' }) }),
    )
    expect([report.verdict, stderr, driversOf(job, 'audit.js')]).toEqual(['fail', '', [driver]])
  })
})

test('a Node too old for both drivers gets a plain message', async () => {
  const job = await jobOn({ preload: `${OLD_NODE_API}\nprocess.getBuiltinModule = () => undefined` })
  expect(await job.audit()).toMatchObject({ code: 1, errors: expect.stringMatching(/needs Node 24/) })
})

type Read = [how: 'readLive' | 'readCopy', file: string, query: string, parameters?: object]

/** The rows of each read as Node prints them, which shows their types; or why it failed. */
async function answers(job: Job, reads: Read[]): Promise<string[]> {
  write(job.action, {
    'dist/probe.mjs': `
      import { inspect } from 'node:util'
      import * as sqlite from '${REPO}/src/platform/sqlite.ts'
      for (const [how, file, query, parameters] of JSON.parse(process.argv[2])) {
        try {
          console.log(inspect(sqlite[how](file, (database) => database.all(query, parameters ?? undefined)), { breakLength: Infinity }))
        } catch (error) {
          console.log(sqlite.whyUnreadable(error))
        }
      }`,
  })
  const { stdout, stderr } = await job.run([job.node, `${job.action}/dist/probe.mjs`, JSON.stringify(reads)])
  expect(stderr).toBe('')
  return stdout.trim().split('\n')
}

/** Leaves its writer open, so that its rows stay in the WAL. */
function liveDatabase(file: string): void {
  const database = new Database(file)
  onCleanUp(() => database.close())
  database.exec("PRAGMA journal_mode = WAL; CREATE TABLE t (a); INSERT INTO t VALUES (1), ('two'), (NULL)")
}

describe.each(BOTH_DRIVERS)('on %s, %s', (_, driver, machine) => {
  test('gives these rows', async () => {
    const cases: [query: string, rows: string, parameters?: object][] = [
      ['SELECT a FROM t', "[ { a: 1 }, { a: 'two' }, { a: null } ]"],
      ['SELECT a FROM t WHERE 0', '[]'],
      ["SELECT -1.5 AS a, 'é😀' AS b, x'00ff' AS c", "[ { a: -1.5, b: 'é😀', c: <Buffer 00 ff> } ]"],
      ['SELECT 9223372036854775807 AS a', '[ { a: 9223372036854776000 } ]'],
      ["SELECT CAST(x'61ff0062' AS TEXT) AS a", "[ { a: 'a\ufffd\\x00b' } ]"],
      [
        'SELECT :a AS a, :b AS b, :a IS NULL AS c',
        '[ { a: null, b: 1799999999999, c: 1 } ]',
        { a: null, b: 1799999999999 },
      ],
      ['SELECT :timeout AS a', "[ { a: 'used' } ]", { timeout: 'used', time: 'unused' }],
      ['SELECT value FROM json_each(:ids)', "[ { value: 'x' } ]", { ids: '["x"]' }],
      ["SELECT name FROM pragma_table_info('t')", "[ { name: 'a' } ]"],
      ['PRAGMA busy_timeout', '[ { timeout: 5000 } ]'],
    ]
    const job = await jobOn(machine)
    liveDatabase(path.join(job.workspace, 'live'))
    for (const how of ['readLive', 'readCopy'] as const) {
      const reads = cases.map(([query, , parameters]): Read => [how, 'live', query, parameters])
      expect(await answers(job, reads)).toEqual(cases.map(([, rows]) => rows))
    }
    expect(driversOf(job, 'probe.mjs')).toEqual([driver])
  })

  test('tells why a database is unreadable', async () => {
    const job = await jobOn(machine)
    const whole = path.join(job.workspace, 'whole')
    sql(whole, 'CREATE TABLE t AS SELECT 1 AS a')
    write(job.workspace, {
      text: 'Not a database. '.repeat(99),
      torn: fs.readFileSync(whole).fill(0xff, 4096),
    })
    const cases: [Read, string][] = [
      [['readCopy', 'text', 'SELECT a FROM t'], 'corrupt'],
      [['readCopy', 'torn', 'SELECT a FROM t'], 'corrupt'],
      [['readCopy', 'whole', 'SELECT b FROM t'], 'schema'],
      [['readCopy', 'whole', 'SELECT a FROM jobs'], 'schema'],
      [['readLive', 'whole', 'DELETE FROM t RETURNING a'], 'denied'],
      [['readLive', 'missing', 'SELECT 1'], 'denied'],
    ]
    expect(
      await answers(
        job,
        cases.map(([read]) => read),
      ),
    ).toEqual(cases.map(([, cause]) => cause))
    expect(exists(job.workspace, 'missing')).toBe(false)
  })

  const MOUNTS = ['unshare', '--mount', '--map-root-user']
  const canMount = spawnSync('env', [...MOUNTS, 'true']).status === 0
  describeIf(canMount, 'a mount namespace')('on a full disk', () => {
    // The smaller has no room for the copy, and the larger none for the index that SQLite makes of its WAL.
    test.each(['4k', '24k'])('of %s, says so', async (size) => {
      const job = await jobOn(machine)
      liveDatabase(path.join(job.workspace, 'live'))
      job.wrapper = [
        ...MOUNTS,
        'sh',
        '-c',
        `mount -t tmpfs -o size=${size} none "$RUNNER_TEMP" && exec "$@"`,
        'sh',
      ]
      expect(await answers(job, [['readCopy', 'live', 'SELECT a FROM t']])).toEqual(['disk-full'])
    })
  })
})
