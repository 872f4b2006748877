// Installs each Codex from npm and runs the contract on it. Exits 1 if a release breaks something that the action
// takes it to have.
import { execFileSync } from 'node:child_process'
import path from 'node:path'
import * as contract from '../__tests__/support/contract.ts'
import { exists, REPO } from '../__tests__/support/files.ts'
import { Job } from '../__tests__/support/job.ts'
import { SINCE } from '../src/codex/capabilities.ts'
import { goOfflineAsRunner, isOffline } from './offline.ts'
import { inPool } from './pool.ts'
import { printTable } from './table.ts'
import { readArguments } from './usage.ts'

interface Check {
  name: string
  /** Older releases may lack it. */
  since?: string
  run: (codex: string, version: string) => Promise<boolean>
  /** Where the capability is missing: whether the guard tells the user so, with the version. */
  explains?: (codex: string, version: string) => Promise<boolean>
}

/** Those that public workflows pin, and those around each change that the action knows of. */
const RELEASES = '0.128.0 0.136.0 0.150.1 0.163.0 0.164.0 0.165.0 0.166.0 0.172.0 latest'.split(' ')
/** Older releases have no note tool, or one that the stand-in model cannot call. */
const NOTE_TOOL_SINCE = '0.150.1'
/** The oldest release on which the stand-in model has been seen to compact a context and to start a sub-agent. */
const TOP_UP_SINCE = '0.150.1'

const isOlder = (version: string, other: string): boolean =>
  version.localeCompare(other, 'en', { numeric: true }) < 0

const ON = 'features.memories = true\n'
const pinned = (store: string) => async (codex: string) =>
  (await contract.storesUsed(codex, `${ON}memories.version = "${store}"\nmemories.dual_write = false`)) ===
  store

const explainedUnder =
  (inputs: Record<string, string>, status?: number) =>
  async (codex: string, version: string): Promise<boolean> => {
    const job = await Job.create({ codex })
    job.model.loseHiddenAgent()
    job.model.user.status = status
    const { post } = await job.guarded({ 'keep-alive-timeout': '1', ...inputs })
    return (
      post.code === 1 && Object.values(post.findings).some(({ text }) => text.includes(`Codex ${version} `))
    )
  }

const noteLoop =
  (store: 'v1' | 'v2') =>
  async (codex: string, version: string): Promise<boolean> => {
    return (await contract.noteLoop(codex, store, isOlder(version, NOTE_TOOL_SINCE) ? 'a step' : 'Codex'))
      .works
  }

const CHECKS: Check[] = [
  { name: 'a clean default job', run: contract.offIsQuiet },
  { name: 'a clean job with memories', run: contract.autoLosesNoAgent },
  {
    name: '15 kB of notes, by hook',
    since: SINCE.uncutHook,
    run: contract.notesArriveByHook,
    explains: contract.missingNotesAreExplained,
  },
  { name: "the hook's events are accepted", run: contract.hookEventsAreAccepted },
  { name: 'no notes with memories off', run: contract.memoriesOffIsSeen },
  { name: 'notes after compaction', since: TOP_UP_SINCE, run: contract.notesOutlastCompaction },
  { name: 'notes after compaction in a review', since: TOP_UP_SINCE, run: contract.reviewGetsNotesBack },
  { name: 'notes in a sub-agent', since: TOP_UP_SINCE, run: contract.subAgentHasNotes },
  {
    name: 'v2 by default',
    since: SINCE.v2ByDefault,
    run: async (codex) => (await contract.storesUsed(codex, ON)) === 'v2',
  },
  { name: 'v1 pin', run: pinned('v1') },
  {
    name: 'v2 pin',
    since: SINCE.versionPin,
    run: pinned('v2'),
    explains: explainedUnder({ memories: 'v2' }),
  },
  {
    name: 'lock',
    since: SINCE.workspaceLock,
    run: contract.lockStopsAgent,
    explains: explainedUnder({ memories: 'v1', consolidation: 'skip' }),
  },
  { name: 'hook trust', run: contract.hooksAreTrusted },
  { name: 'a refused agent is found', run: contract.jobsSchemaIsKnown },
  { name: 'holding', run: (codex) => contract.sessionIsHeld(codex, 'succeeds') },
  {
    name: 'holding a failed turn',
    since: SINCE.failedTurnHook,
    run: (codex) => contract.sessionIsHeld(codex, 'fails'),
    explains: explainedUnder({ memories: 'v1', consolidation: 'keep-alive' }, 401),
  },
  { name: 'trace format', run: (codex) => contract.tokensAreCounted(codex) },
  { name: 'token cap', run: contract.capHolds },
  { name: 'consolidate step', run: contract.consolidatesAlone },
  { name: 'note loop, v1', run: noteLoop('v1') },
  { name: 'note loop, v2', since: SINCE.versionPin, run: noteLoop('v2') },
]

const prefixOf = (version: string): string => path.join(REPO, '.tools/codex', version)
const packageOf = (version: string): string => path.join(prefixOf(version), 'node_modules/@openai/codex')

function install(spec: string): string {
  const npm = (...args: string[]): string =>
    execFileSync('npm', ['--silent', ...args], { encoding: 'utf8' }).trim()
  const version = /^\d/.test(spec) ? spec : npm('view', `@openai/codex@${spec}`, 'version')
  if (!exists(packageOf(version)))
    npm('install', '--ignore-scripts', '--prefix', prefixOf(version), `@openai/codex@${version}`)
  return version
}

async function cell({ name, since, run, explains }: Check, version: string): Promise<string> {
  const attempt = (check: Promise<boolean>): Promise<boolean> =>
    check.catch((error) => (console.error(`${version}, ${name}:`, error), false))
  if (await attempt(run(packageOf(version), version))) return 'yes'
  if (since && isOlder(version, since)) {
    if (!explains) return 'no'
    if (await attempt(explains(packageOf(version), version))) return 'no, reported'
  }
  process.exitCode = 1
  return 'BROKEN'
}

const { words: specs } = readArguments(
  'npm run compat [-- VERSION...], each such as 0.177.4, latest or alpha',
  { rest: /^(\d+\.\d+\.\d+[\w.-]*|latest|alpha)$/ },
)
const versions = isOffline() ? specs : [...new Set((specs.length > 0 ? specs : RELEASES).map(install))]
goOfflineAsRunner(versions)

const rows: string[][] = []
for (const check of CHECKS)
  rows.push([check.name, ...(await inPool(versions, (version) => cell(check, version)))])
printTable(['Codex', ...versions], rows)
