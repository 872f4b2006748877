import * as cache from '@actions/cache'
import * as core from '@actions/core'
import fs from 'node:fs'
import path from 'node:path'
import { remove } from '../platform/files.ts'
import { scratchFolder } from '../platform/runner.ts'
import { printable } from '../platform/text.ts'
import { MAX_ENTRY_BYTES } from './entry.ts'

/** The cache's version hashes this literal path, so it must be the same in every run and every release. */
const ENTRY_FILE = 'memory.json'

export type Download = { status: 'found'; text: string } | { status: 'missing' } | { status: 'damaged' }

interface Heard<T> {
  result: T
  log: string
  /** The library's last warning or error, which is its only way of telling an outage from a miss. */
  problem: string | undefined
}

// Each function throws if the service cannot be used.

export function newestKey(prefix: string): Promise<string | undefined> {
  return inScratchWorkspace(async () => {
    const { result, problem } = await listen(() =>
      cache.restoreCache([ENTRY_FILE], prefix, [prefix], { lookupOnly: true }),
    )
    if (!result && problem) throw new Error(problem)
    return result
  })
}

export function download(key: string): Promise<Download> {
  return inScratchWorkspace(async (file) => {
    const { result, problem } = await listen(() => cache.restoreCache([ENTRY_FILE], key))
    if (!result) {
      if (!problem) return { status: 'missing' }
      // The archive arrived, and tar refused it.
      if (/failed with error: The process .* failed with exit code/.test(problem))
        return { status: 'damaged' }
      throw new Error(problem)
    }
    const stats = fs.lstatSync(file, { throwIfNoEntry: false })
    if (!stats?.isFile() || stats.size > MAX_ENTRY_BYTES) return { status: 'damaged' }
    return { status: 'found', text: fs.readFileSync(file, 'utf8') }
  })
}

/** False if the key is taken. */
export function upload(key: string, text: string): Promise<boolean> {
  return inScratchWorkspace(async (file) => {
    fs.writeFileSync(file, text)
    const { result, log, problem } = await listen(() => cache.saveCache([ENTRY_FILE], key))
    if (result !== -1) return true
    if (log.includes('another job may be creating this cache')) return false
    throw new Error(
      problem ?? /Cache save skipped.*/.exec(log)?.[0] ?? 'the service did not accept the entry',
    )
  })
}

/** The library packs and unpacks relative to the workspace. In a folder of our own, no real path enters an entry. */
async function inScratchWorkspace<T>(work: (entryFile: string) => Promise<T>): Promise<T> {
  if (!cache.isFeatureAvailable()) throw new Error('this runner has no cache service')
  const scratch = fs.realpathSync(scratchFolder())
  const { GITHUB_WORKSPACE = '', RUNNER_TEMP, TAR_OPTIONS = '' } = process.env
  const cwd = process.cwd()
  // GNU tar then gives every member this name, so that an archive cannot write anywhere else.
  const flatten = `--transform=s,.*,${ENTRY_FILE},`
  Object.assign(process.env, { GITHUB_WORKSPACE: scratch, RUNNER_TEMP: scratch, TAR_OPTIONS: flatten })
  process.chdir(scratch)
  try {
    return await work(path.join(scratch, ENTRY_FILE))
  } finally {
    Object.assign(process.env, { GITHUB_WORKSPACE, RUNNER_TEMP, TAR_OPTIONS })
    process.chdir(cwd)
    remove(scratch)
  }
}

/** Takes over what the library logs: it swallows errors, annotates them itself, and prints servers' text raw. */
async function listen<T>(call: () => Promise<T>): Promise<Heard<T>> {
  const write = process.stdout.write.bind(process.stdout)
  let log = ''
  process.stdout.write = (chunk: string | Uint8Array): boolean => {
    log += chunk.toString()
    return true
  }
  const result = await call().finally(() => (process.stdout.write = write))
  let problem: string | undefined
  for (const line of log.split(/\r?\n/)) {
    if (line.startsWith('::add-mask::')) write(`${line}\n`)
    else if (core.isDebug()) core.debug(printable(line))
    problem = /^::(?:warning|error)::(.*)/.exec(line)?.[1] ?? problem
  }
  return { result, log, problem }
}
