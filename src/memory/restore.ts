import * as core from '@actions/core'
import fs from 'node:fs'
import path from 'node:path'
import { writeBaseline } from '../codex/baseline.ts'
import { BLANK_SUMMARY, INSTRUCTIONS, isPrunedElsewhere, storeFolder, SUMMARY } from '../codex/stores.ts'
import type { Footprint } from '../home/footprint.ts'
import { prunedFilesIn } from '../keep-alive/hook-files.ts'
import { messageOf } from '../platform/errors.ts'
import { writeFiles, writePrivate } from '../platform/files.ts'
import { storeOf, type Mode, type Policy } from '../policy.ts'
import { logWarning } from '../platform/log.ts'
import { count, printable, quote } from '../platform/text.ts'
import type { Restored } from '../state.ts'
import { adapt } from './adapt.ts'
import { withShelf } from './cache-client.ts'
import { leaveWitness } from './ending.ts'
import { decodeEntry, encodeEntry } from './entry.ts'
import type { Files } from './files.ts'
import { readCached, type Cached } from './generations.ts'
import { keyOf, prefixOf } from './keys.ts'
import { emptyMemory, hasSummary, notesOf, type Memory } from './memory.ts'

/** The memory that the job starts with: the cache's, fitted to the seed. Undefined if it is to have none. */
export async function restoreMemory(
  policy: Policy,
  seed: Files,
): Promise<{ memory: Memory; restored: Restored } | undefined> {
  const store = storeOf(policy)
  if (!policy.memoriesFrom && policy.cache === 'false') return undefined
  if (!store) {
    logWarning(
      'Inputs "memories-from" and "cache" have no effect while memories are off. Set "memories" to v1 or v2.',
    )
    return undefined
  }

  const cached = policy.cache === 'false' ? undefined : await readAndReport(policy.cacheKey)
  const held = cached?.held
  const memory = adapt(held?.memory ?? emptyMemory(store), store, seed)
  const sources = [
    ...(held ? [`cache generation ${held.generation} (${keyOf(policy.cacheKey, held.generation)})`] : []),
    ...(seed.size > 0 ? ['memories-from'] : []),
  ]
  const contents = `${count(memory.files.size, 'file')} with ${count(notesOf(memory).length, 'note')}, ${memory.waiting.size} waiting`
  const nothing = cached ? 'nothing: the cache has no usable entry yet' : 'nothing: the cache is unreadable'
  return {
    memory,
    restored: {
      generation: held?.generation,
      repairNeeded: cached?.scattered ?? false,
      description: sources.length > 0 ? `${contents}, from ${sources.join(' and ')}` : nothing,
    },
  }
}

async function readAndReport(cacheKey: string): Promise<Cached | undefined> {
  try {
    const cached = await withShelf(cacheKey, readCached)
    for (const { key, damage } of cached.damaged)
      logWarning(`The cache entry ${key} is damaged and is passed over: ${damage}.`)
    if (!cached.held && cached.damaged.length === 0) {
      const text = `The cache holds no memory for the key ${quote(cacheKey)} (entries named ${prefixOf(cacheKey)}*). That is expected in a first run. Otherwise the key has changed, as it does when the workflow or job is renamed, or the entries are on another branch, or GitHub evicted them after 7 days unused.`
      core.notice(printable(text), { title: 'codex-memory-guard' })
    }
    return cached
  } catch (error) {
    logWarning(`The cache is unreadable, so the job goes on without its cached memory: ${messageOf(error)}`)
    return undefined
  }
}

export async function installMemory(
  footprint: Footprint,
  memory: Memory,
  policy: Policy,
  mode: Mode,
): Promise<void> {
  const files = new Map(memory.files)
  writePrivate(startingMemoryFile(footprint), encodeEntry({ memory }))
  if (policy.cache === 'true' && !hasSummary(files)) files.set(SUMMARY, Buffer.from(BLANK_SUMMARY))
  if (files.size === 0) return

  const folder = storeFolder(footprint.home, memory.store)
  leaveWitness(folder)
  const entries = [...files]
  // Left for Codex to write: it gets its own release's text, and the hook can see that a job is coming.
  writeFiles(
    folder,
    entries.filter(([name]) => name !== INSTRUCTIONS || memory.seed.has(name)),
  )
  if (mode === 'skip') return
  await writeBaseline(
    folder,
    memory.store,
    entries.filter(([name]) => !memory.waiting.has(name)),
  )
  writeFiles(
    prunedFilesIn(footprint.directory),
    entries.filter(([name]) => isPrunedElsewhere(name)),
  )
}

export function readStartingMemory(footprint: Footprint): Memory {
  return decodeEntry(fs.readFileSync(startingMemoryFile(footprint), 'utf8')).memory
}

function startingMemoryFile({ directory }: Footprint): string {
  return path.join(directory, 'starting-memory.json')
}
